//! Whether membership and admission control match the daemons that are there.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::{some, unless_blind};
use crate::base::process::suggested;
use crate::base::units::size;
use crate::base::{Error, Result};
use crate::doctor::Severity::{self, Info, Warning};
use crate::doctor::{Evidence, Finding};
use crate::engine::impala::{removal_command, work_in};
use crate::engine::{Node, NodeRole, State, harms_of_draining};
use crate::statestore::pages::{SubscriberRow, Subscribers};

/// The nodes in one state, which only the list of subscribers can tell for START and STOP.
fn in_state(evidence: &Evidence, state: State) -> Result<Vec<&Node>> {
    let roster = &evidence.contents()?.roster;
    match &roster.blind_spot {
        Some(blind_spot) if matches!(state, State::Start | State::Stop) => {
            Err(Error::unknown(blind_spot))
        }
        _ => Ok(roster.nodes.iter().filter(|node| node.state == state).collect()),
    }
}

pub(super) fn incomplete(evidence: &Evidence) -> Result<Vec<Finding>> {
    let (starting, page) = (
        in_state(evidence, State::Start)?,
        evidence.last().subscribers(&evidence.active()?.address)?,
    );
    // One that has written a transient entry since was only starting.
    let unwritten: HashSet<_> = page
        .live()
        .filter(|row| row.num_transient == Some(0))
        .filter_map(SubscriberRow::location)
        .collect();
    let is_still = |node: &&Node| unwritten.contains(&*node.address.to_string());
    let missing: Vec<_> = starting.into_iter().filter(is_still).map(|node| &node.address).collect();
    let finding = Warning.finding(format!("subscribed, but not in membership: {}", some(&missing)), "they get no work; one that is starting waits for a catalog update, and after a failover its queries are cancelled in 30s");
    finding.when(!missing.is_empty())
}

pub(super) fn split(evidence: &Evidence) -> Result<Vec<Finding>> {
    let mut roles = BTreeMap::<_, Vec<_>>::new();
    let nodes = evidence
        .contents()?
        .roster
        .nodes
        .iter()
        .filter(|node| matches!(node.state, State::Run | State::Drain));
    nodes.for_each(|node| {
        roles.entry(node.topic.as_deref().unwrap_or_default()).or_default().extend(&node.roles)
    });
    let finding = |(topic, roles): (&str, Vec<NodeRole>)| {
        let lacking = [NodeRole::Coordinator, NodeRole::Executor]
            .into_iter()
            .find(|role| !roles.contains(role))?;
        Some(Warning.finding(format!("{topic} has {} nodes, and no {lacking}", roles.len()), "if the others are in another membership topic, give them all the same --cluster_membership_topic_id"))
    };
    Ok(roles.into_iter().filter_map(finding).collect())
}

pub(super) fn leftovers(evidence: &Evidence) -> Result<Vec<Finding>> {
    let page = evidence.last().subscribers(&evidence.active()?.address)?;
    // One whose daemon was evicted between two reads has gone by itself.
    let present: HashSet<_> = page.live().map(|row| &row.id).collect();
    let earlier = evidence.looks[0]
        .subscribers(&evidence.active()?.address)
        .into_iter()
        .flat_map(Subscribers::live);
    let just_left: HashSet<_> = earlier
        .filter(|row| !present.contains(&row.id))
        .filter_map(SubscriberRow::location)
        .collect();
    let finding = |node: &Node| {
        let hint =
            format!("its queries are not cancelled until it is removed: {}", removal_command(node));
        Warning.finding(
            format!("{} is a {}", node.title(), node.note.as_deref().unwrap_or_default()),
            hint,
        )
    };
    let unreadable = evidence.contents()?.roster.unreadable.iter().map(|entry| {
        Warning.finding(
            format!("{} in {} is {}", entry.id, entry.topic, entry.error),
            "daemons ignore it; `ssctl topic delete --allow-raw-write` removes it",
        )
    });
    Ok(in_state(evidence, State::Stop)?
        .into_iter()
        .filter(|node| !just_left.contains(&*node.address.to_string()))
        .map(finding)
        .chain(unreadable)
        .collect())
}

pub(super) fn draining(evidence: &Evidence) -> Result<Vec<Finding>> {
    let (contents, draining) = (evidence.contents()?, in_state(evidence, State::Drain)?);
    let daemons: HashMap<_, _> =
        contents.daemons.iter().map(|(backend, metrics)| (backend.location(), metrics)).collect();
    let finding = |node: &&Node| {
        let metrics = daemons.get(&node.address).and_then(|metrics| metrics.as_ref().ok());
        let work = metrics.and_then(work_in).map_or("its work cannot be read".into(), |load| {
            format!("it has {}", load.described())
        });
        Info.finding(
            format!("{} is draining; {work}", node.address),
            format!(
                "{} follows it, and tells the node if only its entry was marked",
                suggested(&["node", "drain", &node.address.to_string()])
            ),
        )
    };
    let mut found: Vec<_> = draining.iter().map(finding).collect();
    let harms = harms_of_draining(&contents.roster);
    found.extend(
        harms
            .into_iter()
            .map(|harm| Severity::Error.finding(harm, "restart a drained node, or add one")),
    );
    Ok(found)
}

pub(super) fn versions(evidence: &Evidence) -> Result<Vec<Finding>> {
    let statestores = &evidence.looks[0].view.statestores;
    let mut versions = BTreeMap::<_, Vec<String>>::new();
    for one in statestores {
        one.version
            .as_deref()
            .inspect(|version| versions.entry(*version).or_default().push(one.address.to_string()));
    }
    for node in &evidence.contents()?.roster.nodes {
        let release = node.version.as_deref().and_then(|text| {
            text.split(' ').find(|word| word.starts_with(|c: char| c.is_ascii_digit()))
        });
        release.inspect(|release| {
            versions.entry(*release).or_default().push(node.address.to_string())
        });
    }
    let protocols: BTreeSet<_> = statestores.iter().filter_map(|one| one.protocol).collect();
    let camps = versions
        .iter()
        .map(|(version, daemons)| format!("{version} on {}", some(daemons)))
        .collect::<Vec<_>>()
        .join("; ");
    let severity = if protocols.len() > 1 { Severity::Error } else { Warning };
    let finding = severity.finding(
        format!("releases are mixed: {camps}"),
        "finish the upgrade; a statestore of 4.3 or later refuses daemons of 4.2 or earlier",
    );
    finding.when(versions.len() > 1 || protocols.len() > 1)
}

pub(super) fn stale_admission(evidence: &Evidence) -> Result<Vec<Finding>> {
    let (contents, page) =
        (evidence.contents()?, evidence.last().subscribers(&evidence.active()?.address)?);
    let subscribed = evidence.looks[0]
        .subscribers(&evidence.active()?.address)?
        .live()
        .chain(page.live())
        .filter_map(SubscriberRow::location);
    let writers: HashSet<_> = subscribed.collect();
    let mut found = Vec::new();
    for (topic, pool, writer, stats) in
        contents.queue.pool_entries().filter(|(_, _, writer, _)| !writers.contains(writer))
    {
        if stats.backend_mem_reserved != 0
            || stats.num_admitted_running != 0
            || stats.num_queued != 0
        {
            let message = format!(
                "{writer} is not subscribed, yet holds {} and {} running in {pool}",
                size(stats.backend_mem_reserved),
                stats.num_admitted_running
            );
            let removal = suggested(&[
                "topic",
                "delete",
                topic,
                &format!("POOL:{pool}!{writer}"),
                "--allow-raw-write",
            ]);
            found.push(
                Warning.finding(
                    message,
                    format!("admission control counts that; {removal} removes it"),
                ),
            );
        }
    }
    let details = contents
        .admission
        .iter()
        .flatten()
        .filter_map(|page| page.statestore_update_staleness_detail.as_ref());
    found.extend(details.map(|detail| {
        Warning.finding(
            format!("admission control says: {detail}"),
            "it is deciding on old figures; see update-threads and topic-lag",
        )
    }));
    let blind = contents.admission.iter().find_map(|page| page.as_ref().err());
    unless_blind(found, blind)
}
