//! Whether a topic shows a write.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, RandomState};

use super::{Prefix, covering};
use crate::base::Result;
use crate::statestore::{Cluster, Consent, Interest};
use crate::wire::Entries;

fn read(cluster: &dyn Cluster, interest: Interest) -> Result<Entries> {
    Ok(cluster.read(&[interest], Consent::Withheld)?.pop().unwrap_or_default().entries)
}

/// Whether the topic now has all of these entries.
pub fn holds(cluster: &dyn Cluster, topic: &str, entries: &Entries) -> Result<bool> {
    let mut prefix = Prefix::default();
    entries.for_each(|entry| prefix.include(entry.key))?;
    Ok(missing(entries, &read(cluster, prefix.interest(topic))?)? == 0)
}

/// Whether it now has none of these keys.
pub fn lacks(cluster: &dyn Cluster, topic: &str, keys: &[String]) -> Result<bool> {
    let (unwanted, mut has_one): (HashSet<_>, _) =
        (keys.iter().map(String::as_bytes).collect(), false);
    read(cluster, covering(topic, keys))?
        .for_each(|entry| has_one |= unwanted.contains(entry.key))?;
    Ok(!has_one)
}

/// How many keys of `written` are not in `seen` with the last value that was written for them.
pub(super) fn missing(written: &Entries, seen: &Entries) -> Result<usize> {
    let (hasher, mut awaited) = (RandomState::new(), HashMap::new());
    written.for_each(|entry| {
        _ = awaited
            .insert(hasher.hash_one(entry.key), hasher.hash_one((entry.value, entry.deleted)))
    })?;
    seen.for_each(|entry| {
        let key = hasher.hash_one(entry.key);
        if awaited.get(&key) == Some(&hasher.hash_one((entry.value, entry.deleted))) {
            awaited.remove(&key);
        }
    })?;
    Ok(awaited.len())
}
