//! One topic: the latest write of each key, in the order of writing.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use crate::wire::{Entry, TopicDelta, TopicRegistration};

pub(super) type Key = Arc<[u8]>;

struct Stored {
    key: Key,
    value: Box<[u8]>,
    deleted: bool,
}

#[derive(Default)]
pub(super) struct Topic {
    versions: HashMap<Key, i64>,
    log: BTreeMap<i64, Stored>,
    pub(super) version: i64,
    pub(super) key_bytes: u64,
    pub(super) value_bytes: u64,
}

impl Topic {
    /// Deleted entries are kept, and counted.
    pub(super) fn len(&self) -> usize {
        self.log.len()
    }

    pub(super) fn put(&mut self, entry: Entry<'_>) -> (Key, i64) {
        let key = match self.versions.get(entry.key).and_then(|version| self.log.remove(version)) {
            Some(old) => {
                self.value_bytes -= old.value.len() as u64;
                old.key
            }
            None => {
                self.key_bytes += entry.key.len() as u64;
                entry.key.into()
            }
        };
        self.value_bytes += entry.value.len() as u64;
        self.append(Stored {
            key: Arc::clone(&key),
            value: entry.value.into(),
            deleted: entry.deleted,
        });
        (key, self.version)
    }

    /// Deletes a transient entry, unless someone has written the key since.
    pub(super) fn expire(&mut self, version: i64) {
        if let Some(stored) = self.log.remove(&version) {
            self.append(Stored { deleted: true, ..stored });
        }
    }

    /// Sends no deletions, and the next write goes on from the last version.
    pub(super) fn clear(&mut self) {
        *self = Self { version: self.version, ..Self::default() };
    }

    pub(super) fn since(&self, from: i64, reader: &TopicRegistration) -> TopicDelta {
        let is_delta = from > 0;
        let prefix = reader.filter_prefix.as_deref().unwrap_or_default().as_bytes();
        let newer = self.log.range(from.saturating_add(1)..).map(|(_, stored)| stored);
        let wanted =
            newer.filter(|stored| (is_delta || !stored.deleted) && stored.key.starts_with(prefix));
        TopicDelta {
            topic_name: reader.topic_name.clone(),
            entries: wanted
                .map(|Stored { key, value, deleted }| Entry { key, value, deleted: *deleted })
                .collect(),
            is_delta,
            from_version: Some(from),
            to_version: Some(self.log.last_key_value().map_or(0, |(version, _)| *version)),
            ..TopicDelta::default()
        }
    }

    fn append(&mut self, stored: Stored) {
        self.version += 1;
        self.versions.insert(Arc::clone(&stored.key), self.version);
        self.log.insert(self.version, stored);
    }
}
