//! What a subscriber asks for, and what it is told.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::pages::{Parsed, Topics};
use super::{Cluster, Persona};
use crate::base::units::Timestamp;
use crate::base::{Address, Result};
use crate::payload::KnownTopic;
use crate::wire::{Entries, Entry, TopicDelta, TopicRegistration, UniqueId};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Interest {
    pub topic: String,
    /// The statestore sends only the keys that start with this.
    pub prefix: Option<String>,
    pub transient: bool,
    /// Asks to be told the version of the subscriber that is furthest behind.
    pub minimum_version: bool,
    /// The prefix is a whole key, so the statestore copies little however large the topic is.
    pub is_key: bool,
}

impl Interest {
    pub fn all_of(topic: &str) -> Self {
        Self { topic: topic.into(), ..Self::default() }
    }

    /// Every topic of a kind, or the usual one where topics cannot be listed.
    pub fn every(kind: KnownTopic, cluster: &dyn Cluster, active: &Address) -> Vec<Self> {
        match Topics::fetch(cluster, active) {
            Ok(topics) => topics
                .names()
                .filter(|name| KnownTopic::of(name) == Some(kind))
                .map(Self::all_of)
                .collect(),
            Err(_) => vec![Self::all_of(kind.name())],
        }
    }

    pub fn under(topic: &str, prefix: Option<&str>) -> Self {
        Self { prefix: prefix.map(Into::into), ..Self::all_of(topic) }
    }

    pub fn key(topic: &str, key: &str) -> Self {
        Self { is_key: !key.is_empty(), ..Self::under(topic, Some(key)) }
    }

    pub fn registration(&self) -> TopicRegistration {
        TopicRegistration {
            topic_name: self.topic.clone(),
            is_transient: self.transient,
            populate_min_subscriber_topic_version: self.minimum_version,
            filter_prefix: self.prefix.clone(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Subscription {
    pub topics: Vec<Interest>,
    /// A test subscriber is told of every callback; a watch, only of what changes.
    pub persona: Option<Persona>,
}

impl Subscription {
    pub fn watch(topics: Vec<Interest>) -> Self {
        Self { topics, persona: None }
    }
}

/// A whole topic, or what changed in it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Batch {
    pub topic: String,
    #[serde(skip)]
    pub entries: Entries,
    pub from_version: i64,
    pub version: i64,
    pub minimum_version: Option<i64>,
    /// Why the whole topic was sent, if it was: whatever was held of it is void.
    pub resync: Option<String>,
}

/// A copy of some topics, by topic and key.
pub type Mirror<V> = BTreeMap<(String, String), V>;

impl Batch {
    pub fn apply_to<V>(
        &self,
        mirror: &mut Mirror<V>,
        mut decode: impl FnMut(Entry<'_>) -> V,
    ) -> Result<()> {
        if self.resync.is_some() {
            mirror.retain(|(topic, _), _| *topic != self.topic);
        }
        Ok(self.entries.for_each(|entry| {
            let key = (self.topic.clone(), String::from_utf8_lossy(entry.key).into_owned());
            _ = if entry.deleted { mirror.remove(&key) } else { mirror.insert(key, decode(entry)) };
        })?)
    }
}

/// A whole topic that can be gone through once, and may still be on its way.
pub struct Stream {
    pub topic: String,
    pub version: i64,
    /// As [`Entries::size`].
    pub size: u64,
    pub runs: Box<dyn Iterator<Item = Result<Entries>> + Send>,
}

impl From<Batch> for Stream {
    fn from(Batch { topic, version, entries, .. }: Batch) -> Self {
        let runs = Box::new(entries.runs().map(|run| Ok(run?)));
        Self { topic, version, size: entries.size(), runs }
    }
}

impl From<TopicDelta> for Batch {
    fn from(delta: TopicDelta) -> Self {
        Self {
            topic: delta.topic_name,
            entries: delta.entries,
            from_version: delta.from_version.unwrap_or(0),
            version: delta.to_version.unwrap_or(0),
            minimum_version: delta.min_subscriber_topic_version,
            resync: None,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Notice {
    Attached {
        statestore: Address,
        id: String,
        registration: UniqueId,
    },
    Update(Batch),
    Heartbeat {
        asks_vote: bool,
    },
    Catalogd {
        address: String,
        version: i64,
    },
    Role {
        is_active: bool,
        version: i64,
    },
    /// A test subscriber misbehaved as it was told to.
    Fault {
        what: String,
    },
    /// Changes are being missed until the next resync.
    Lost {
        reason: String,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Event {
    pub time: Timestamp,
    pub notice: Notice,
}

impl Event {
    pub fn entries(&mut self) -> Option<&mut Entries> {
        if let Notice::Update(batch) = &mut self.notice { Some(&mut batch.entries) } else { None }
    }
}
