//! Each kind of write. All return how they were seen to have taken effect.

use std::collections::{BTreeMap, BTreeSet};

use super::exchange::exchange;
use super::{Prefix, covering};
use crate::base::{Blob, Error, Kind, Result};
use crate::payload::membership::mark_quiescing;
use crate::statestore::{Direct, HaView, Interest, Response};
use crate::wire::{Entries, EntriesBuilder, Entry};

fn writing(entries: Entries) -> Response {
    Response { entries, ..Response::default() }
}

fn read_back(version: i64) -> String {
    format!("it read back at version {version}")
}

pub(in crate::statestore) fn put(
    direct: &Direct,
    topic: &str,
    entries: &Entries,
    create: bool,
) -> Result<String> {
    let mut prefix = Prefix::default();
    entries.for_each(|entry| prefix.include(entry.key))?;
    let response = writing(entries.clone());
    exchange(direct, &prefix.interest(topic), create, Box::new(|_| Ok(response))).map(read_back)
}

pub(in crate::statestore) fn delete(
    direct: &Direct,
    topic: &str,
    keys: &[String],
) -> Result<String> {
    let mut unseen: BTreeSet<_> = keys.iter().map(|key| key.as_bytes().to_vec()).collect();
    let decide = move |there: &Entries| {
        let mut deletions = EntriesBuilder::default();
        // As in the statestore's own deletions, an entry keeps its value.
        there.try_for_each(|entry| {
            if unseen.remove(entry.key) {
                deletions.push(Entry { deleted: true, ..entry })
            } else {
                Ok(())
            }
        })?;
        match unseen.first() {
            Some(key) => {
                Err(Error::invalid(format!("the entry {} has gone", String::from_utf8_lossy(key))))
            }
            None => Ok(writing(deletions.finish()?)),
        }
    };
    exchange(direct, &covering(topic, keys), false, Box::new(decide)).map(read_back)
}

/// It may be repeated, and may find that there is nothing left to do.
pub(in crate::statestore) fn restore(
    direct: &Direct,
    topic: &str,
    entries: &[(Blob, Option<Blob>)],
) -> Result<String> {
    let mut wanted: BTreeMap<_, _> =
        entries.iter().map(|(key, value)| (key.0.clone(), value.clone())).collect();
    let interest = covering(topic, wanted.keys());
    let decide = move |there: &Entries| {
        let mut writes = EntriesBuilder::default();
        there.try_for_each(|entry| match wanted.get(entry.key) {
            Some(None) => writes.push(Entry { deleted: true, ..entry }),
            Some(Some(Blob(value))) if value == entry.value => {
                wanted.remove(entry.key);
                Ok(())
            }
            _ => Ok(()),
        })?;
        wanted.iter().try_for_each(|(key, value)| {
            value.iter().try_for_each(|value| writes.push(Entry::put(key, &value.0)))
        })?;
        Ok(writing(writes.finish()?))
    };
    match exchange(direct, &interest, false, Box::new(decide)) {
        Err(error) if error.kind == Kind::NoSuchName => Ok("the topic is no longer there".into()),
        written => written.map(read_back),
    }
}

pub(in crate::statestore) fn clear(direct: &Direct, topic: &str) -> Result<String> {
    let clears = || HaView::roles(direct).active().ok()?.metrics.as_ref()?.clears;
    let before = clears();
    let decide = |_: &Entries| Ok(Response { clear: true, ..Response::default() });
    // No entry need be copied to ssctl: the version falls to 0 whatever the prefix.
    match exchange(direct, &Interest::key(topic, "\u{1}"), false, Box::new(decide))? {
        0 => Ok("it read back as empty".into()),
        _ if before.is_some() && clears() > before => {
            Ok("the statestore counted a clear, and others have written since".into())
        }
        _ => Err(Error::unknown(format!(
            "the clear was sent, but {topic} did not read back as empty"
        ))),
    }
}

pub(in crate::statestore) fn force_drain(
    direct: &Direct,
    topic: &str,
    node: &str,
) -> Result<String> {
    let key = node.as_bytes().to_vec();
    let decide = move |there: &Entries| {
        let value =
            there.value_of(&key)?.ok_or_else(|| Error::invalid("the node's entry has gone"))?;
        let marked =
            mark_quiescing(&value).map_err(|cause| Error::refused(format!("{cause:#}")))?;
        Ok(writing([Entry::put(&key, &marked)].into_iter().collect()))
    };
    exchange(direct, &Interest::key(topic, node), false, Box::new(decide)).map(read_back)
}

pub(in crate::statestore) fn remove_node(
    direct: &Direct,
    topic: &str,
    node: &str,
) -> Result<String> {
    delete(direct, topic, &[node.into()])
}
