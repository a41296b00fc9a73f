//! Whether the statestore and its subscribers are in touch.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use super::{some, unless_blind};
use crate::base::units::elapsed;
use crate::base::{Error, Result};
use crate::doctor::Severity::{self, Info, Warning};
use crate::doctor::evidence::Look;
use crate::doctor::{Evidence, Finding};
use crate::statestore::pages::{Durations, Metrics, SubscriberRow};
use crate::statestore::{Instance, Role};

const SILENT_PERIODS: u32 = 4;
const THREADS: usize = 10;

pub(super) fn thrift_port(evidence: &Evidence) -> Result<Vec<Finding>> {
    let deaf = evidence.looks[0].view.statestores.iter().filter(|one| one.metrics.is_some());
    let finding = |one: &Instance| {
        Some(Severity::Error.finding(format!("the web page of {} answers, but {}", one.address, one.thrift_error.as_ref()?), "daemons cannot register if it is hung, whatever /healthz says; unless a firewall hides the port from this machine, restart it"))
    };
    Ok(deaf.filter_map(finding).collect())
}

fn silence_limit(evidence: &Evidence, statestore: &Instance) -> Result<Duration> {
    Ok(evidence.flags(&statestore.address)?.heartbeat() * SILENT_PERIODS)
}

fn is_silent(row: &SubscriberRow, limit: Duration) -> bool {
    row.silence().is_some_and(|silence| silence > limit)
}

pub(super) fn network_disabled(evidence: &Evidence) -> Result<Vec<Finding>> {
    let (mut found, mut doubt) = (Vec::new(), None);
    for one in evidence.last().view.statestores.iter().filter(|one| one.role != Role::Unreachable) {
        if evidence.flags(&one.address)?.text("debug_actions") != Some("DISABLE_STATESTORE_NETWORK")
        {
            continue;
        }
        let (limit, page) =
            (silence_limit(evidence, one)?, evidence.last().subscribers(&one.address)?);
        let was_refused = one.role == Role::Active
            && evidence
                .contents()
                .is_err_and(|error| error.message.contains("network is disabled"));
        let has_witnesses = evidence.looks.iter().any(|look| {
            look.subscribers(&one.address).is_ok_and(|page| page.daemons().count() > 0)
        });
        let peer_has_daemons =
            evidence.last().view.statestores.iter().any(|peer| peer.daemons > Some(0));
        let evidence = match page.live().all(|row| is_silent(row, limit)) {
            _ if was_refused => "refuses registrations, saying so",
            true if one.role == Role::Recovering && peer_has_daemons => {
                "is recovering, and reaches neither its peer nor any daemon"
            }
            true if has_witnesses => "has stopped heartbeating all of its subscribers",
            true if evidence.contents().is_err() || one.role != Role::Active => {
                doubt = Some(Error::unknown(format!(
                    "{} has no subscriber whose heartbeats would show it",
                    one.address
                )));
                continue;
            }
            _ => continue,
        };
        found.push(Severity::Error.finding(
            format!("the network of {} seems disabled: it {evidence}", one.address),
            "`ssctl debug enable-network` undoes that",
        ));
    }
    unless_blind(found, doubt.as_ref())
}

pub(super) fn heartbeats(evidence: &Evidence) -> Result<Vec<Finding>> {
    let active = evidence.active()?;
    let limit = silence_limit(evidence, active)?;
    let mut silent = BTreeMap::new();
    for look in &evidence.looks {
        let page = look.subscribers(&active.address)?;
        // When all are silent, the fault is the statestore's.
        if page.live().count() == 1 || !page.live().all(|row| is_silent(row, limit)) {
            silent
                .extend(page.live().filter(|row| is_silent(row, limit)).map(|row| (&row.id, row)));
        }
    }
    let finding = |row: &SubscriberRow| {
        let message = format!(
            "{} at {} has answered no heartbeat for {}",
            row.id,
            row.address,
            elapsed(row.silence().unwrap_or_default())
        );
        Warning.finding(message, "it is down or hung or, if it has just registered, the statestore cannot resolve or reach that address; see --statestore_subscriber_use_resolved_address")
    };
    Ok(silent.into_values().take(20).map(finding).collect())
}

pub(super) fn re_registration(evidence: &Evidence) -> Result<Vec<Finding>> {
    let (active, _) = (&evidence.active()?.address, evidence.ends()?);
    let mut registrations = BTreeMap::<_, BTreeSet<_>>::new();
    for look in &evidence.looks {
        look.subscribers(active)?.daemons().for_each(|row| {
            _ = registrations.entry(&row.id).or_default().insert(&row.registration_id)
        });
    }
    let finding = |(id, seen): (&String, BTreeSet<_>)| {
        match seen.len() - 1 {
        0 => None,
        1 => Some(Info.finding(format!("{id} registered again during the sample"), "once is what a restart does")),
        times => Some(Warning.finding(format!("{id} registered again {times} times during the sample"), "each time deletes its entries, and loads the statestore; two hosts may share its id, or it may be in a restart loop")),
    }
    };
    Ok(registrations.into_iter().filter_map(finding).collect())
}

pub(super) fn update_threads(evidence: &Evidence) -> Result<Vec<Finding>> {
    let ((first, last), active) = (evidence.ends()?, &evidence.active()?.address);
    let (flags, page) = (evidence.flags(active)?, last.subscribers(active)?);
    let has_priority = |row: &&SubscriberRow| row.num_priority_topics > Some(0);
    let has_other = |row: &&SubscriberRow| row.num_topics > row.num_priority_topics;
    type Kind = (&'static str, fn(&Metrics) -> Option<Durations>, usize);
    let kinds: [Kind; 2] = [
        (
            "membership and admission updates",
            |metrics| metrics.priority_updates,
            page.live().filter(has_priority).count(),
        ),
        ("catalog updates", |metrics| metrics.updates, page.live().filter(has_other).count()),
    ];
    let mut found = Vec::new();
    for (name, durations, readers) in kinds {
        let at = |look: &Look| {
            durations(
                look.view
                    .instance(active)
                    .filter(|one| one.role == Role::Active)?
                    .metrics
                    .as_ref()?,
            )
        };
        let Some((before, after)) = at(first).zip(at(last)) else { continue };
        let slow = flags.update_period().max(Duration::from_secs(1)).as_secs_f64();
        if before.count == after.count
            && readers >= THREADS
            && evidence.span >= flags.update_period() * 2
        {
            found.push(Severity::Error.finding(format!("{name} have stopped: none of {readers} subscribers answered one in {}", elapsed(evidence.span)), "ten stuck subscribers hold every thread for up to 5 minutes; topic-lag names the one furthest behind"));
        } else if let Some(seconds) = evidence
            .looks
            .iter()
            .map(|look| at(look)?.last.filter(|last| *last > slow))
            .collect::<Option<Vec<_>>>()
        {
            let laggards = last
                .topics(active)?
                .topics
                .iter()
                .filter_map(|topic| topic.laggard())
                .map(|(id, _)| id)
                .collect::<BTreeSet<_>>();
            found.push(Warning.finding(format!("{name} take {:.1}s each; furthest behind: {}", seconds[seconds.len() - 1], some(laggards)), "each holds one of ten threads meanwhile; `ssctl topic stats` shows what makes them large"));
        }
    }
    Ok(found)
}
