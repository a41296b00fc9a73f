//! What a write would do, and what would undo it.

use std::collections::{BTreeMap, BTreeSet};

use super::{Prefix, covering};
use crate::base::units::size;
use crate::base::{Blob, Error, Kind, Result};
use crate::change::{Change, Hazard, Plan};
use crate::payload::KnownTopic;
use crate::statestore::guards::{note_creation, require_listed};
use crate::statestore::pages::{Parsed, Topics};
use crate::statestore::{Cluster, Consent, HaView, Interest, guards};
use crate::wire::Entries;

const JOURNALED_KEYS: usize = 20;
/// An undo is kept whole in the journal.
const MAX_UNDO: usize = 1 << 20;

pub fn require_content(value: &[u8]) -> Result<()> {
    match value {
        [] => {
            Err(Error::invalid("a value cannot be empty: that aborts a debug build of statestored"))
        }
        _ => Ok(()),
    }
}

pub(in crate::statestore) fn note_raw_write(plan: &mut Plan, topic: &str) {
    let harm = match KnownTopic::of(topic) {
        None => return,
        Some(KnownTopic::Membership) => {
            "every impalad schedules by it: a false entry gets real work, and a deleted one has its queries cancelled"
        }
        Some(KnownTopic::RequestQueue) => {
            "admission control adds it up unchecked: false figures block queries, or admit too many"
        }
        Some(KnownTopic::Catalog) => {
            "coordinators take it for real metadata, privileges included, and catalogd never repairs it"
        }
    };
    plan.risk(Hazard::RawWrite, format!("{topic} is Impala's own, and {harm}"));
}

/// Starts the plan for a write to the part of a topic that `interest` covers.
fn begin(
    cluster: &dyn Cluster,
    change: Change,
    interest: &Interest,
    may_create: bool,
) -> Result<Plan> {
    let active = HaView::roles(cluster).active()?.address.clone();
    let listed = Topics::fetch(cluster, &active).ok();
    let is_put = matches!(change, Change::Put { .. });
    let mut plan = Plan::of(change);
    if let Some(topics) = listed.as_ref().filter(|_| !is_put) {
        require_listed(topics, &interest.topic)?;
    }
    note_creation(&mut plan, listed.as_ref(), &interest.topic, may_create)?;
    if let Some(Err(cost)) =
        listed.map(|topics| guards::check_size(&topics, std::slice::from_ref(interest)))
    {
        plan.effect(format!("To read it back, {cost}."));
    }
    note_raw_write(&mut plan, &interest.topic);
    Ok(plan)
}

pub fn plan_put(
    cluster: &dyn Cluster,
    topic: &str,
    entries: &Entries,
    create: bool,
) -> Result<Plan> {
    let (mut prefix, mut keys, mut bytes) = (Prefix::default(), Vec::new(), 0);
    entries.try_for_each(|entry| {
        prefix.include(entry.key);
        keys.extend(
            (keys.len() < JOURNALED_KEYS).then(|| String::from_utf8_lossy(entry.key).into_owned()),
        );
        bytes += (entry.key.len() + entry.value.len()) as u64;
        require_content(entry.value)
    })?;
    if entries.is_empty() {
        return Err(Error::invalid("there are no entries to put"));
    }
    let change = Change::Put {
        topic: topic.into(),
        create,
        count: entries.len(),
        keys,
        entries: entries.clone(),
    };
    let mut plan = begin(cluster, change, &prefix.interest(topic), create)?;
    plan.effect(format!(
        "Each subscriber of the topic is sent {}. Entries with the same keys are replaced.",
        size(bytes)
    ));
    Ok(plan)
}

pub fn plan_delete(cluster: &dyn Cluster, topic: &str, keys: &[String]) -> Result<Plan> {
    let interest = covering(topic, keys);
    let plan = begin(
        cluster,
        Change::Delete { topic: topic.into(), keys: keys.into() },
        &interest,
        false,
    )?;
    let mut unseen: BTreeSet<_> = keys.iter().map(String::as_bytes).collect();
    // A read that needs consent is left to the write itself, which checks the same thing.
    if let Ok(batches) = cluster.read(&[interest], Consent::Withheld) {
        batches
            .iter()
            .try_for_each(|batch| batch.entries.for_each(|entry| _ = unseen.remove(entry.key)))?;
        keys.iter()
            .find(|key| unseen.contains(key.as_bytes()))
            .map_or(Ok(()), |key| Err(Error::invalid(format!("{topic} has no key {key}"))))?;
    }
    Ok(plan)
}

pub fn plan_clear(cluster: &dyn Cluster, topic: &str) -> Result<Plan> {
    let mut plan = begin(
        cluster,
        Change::Clear { topic: topic.into() },
        &Interest::key(topic, "\u{1}"),
        false,
    )?;
    plan.effect("Every entry is dropped. Subscribers are sent no deletions, and writers do not know to write again.");
    Ok(plan)
}

pub fn plan_restore(topic: &str, entries: &[(Blob, Option<Blob>)]) -> Result<Plan> {
    entries.iter().flat_map(|(_, value)| value).try_for_each(|value| require_content(&value.0))?;
    let mut plan = Plan::of(Change::Restore { topic: topic.into(), entries: entries.into() });
    note_raw_write(&mut plan, topic);
    Ok(plan)
}

/// Makes a plan for a write owe the topic what is there now.
pub fn with_undo(cluster: &dyn Cluster, mut plan: Plan) -> Result<Plan> {
    for step in &mut plan.steps {
        let mut old = BTreeMap::new();
        let topic = match &step.change {
            Change::Put { topic, entries, .. } => entries
                .for_each(|entry| _ = old.insert(entry.key.to_vec(), None))
                .map(|()| topic)?,
            Change::Delete { topic, keys } => {
                old.extend(keys.iter().map(|key| (key.as_bytes().to_vec(), None)));
                topic
            }
            Change::Clear { topic } => topic,
            _ => continue,
        };
        let (is_all, mut bytes) = (old.is_empty(), 0);
        let there = match cluster.read(&[covering(topic, old.keys())], Consent::Withheld) {
            Err(error) if error.kind == Kind::NoSuchName => Vec::new(),
            read => read?,
        };
        for batch in there {
            batch.entries.try_for_each(|entry| {
                if is_all || old.contains_key(entry.key) {
                    bytes += entry.key.len() + entry.value.len();
                    old.insert(entry.key.into(), Some(Blob(entry.value.into())));
                }
                let too_much = || {
                    Error::refused(format!(
                        "that would overwrite more of {topic} than the 1MiB that can be undone"
                    ))
                };
                if bytes > MAX_UNDO { Err(too_much()) } else { Ok(()) }
            })?;
        }
        let entries = old.into_iter().map(|(key, value)| (Blob(key), value)).collect();
        step.undo = Some(Change::Restore { topic: topic.clone(), entries });
    }
    Ok(plan)
}
