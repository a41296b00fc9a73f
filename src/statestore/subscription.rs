//! What a subscriber asks for, and what it is told.

use serde::{Deserialize, Serialize};

use super::guards::require_listed;
use super::pages::{Parsed, SubscriberKind, Topics};
use super::{Cluster, HaView};
use crate::base::units::Timestamp;
use crate::base::{Address, Error, Result};
use crate::change::{Change, Hazard, Plan};
use crate::wire::{Entries, SubscriberType, TopicDelta, TopicRegistration, UniqueId};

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

/// Who a test subscriber says it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Persona {
    pub id: Option<String>,
    pub subscriber_type: i32,
    /// Stay on this standby, and not with whichever statestore is active.
    pub standby: Option<Address>,
    pub creates_topics: bool,
}

impl Persona {
    pub fn kind(&self) -> SubscriberType {
        SubscriberType(self.subscriber_type)
    }

    /// What would break if it passed for a daemon.
    fn posing(&self) -> Option<String> {
        let has_daemon_id = self.id.as_deref().is_some_and(|id| SubscriberKind::of(id).is_daemon());
        Some(match self.kind() {
            SubscriberType::CATALOGD => "a subscriber of type CATALOGD can replace the active \
                catalogd, and coordinators stay with it until the real one registers again"
                .into(),
            kind @ (SubscriberType::EXECUTOR | SubscriberType::COORDINATOR_EXECUTOR) => {
                format!("a subscriber of type {kind} is taken for one of the cluster's executors")
            }
            _ if has_daemon_id => "with a daemon's id, it is counted as that daemon, and leaving \
                throws the real one out if that has registered meanwhile"
                .into(),
            _ => return None,
        })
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

    /// The change that this is, if it does more than listen.
    pub fn as_change(&self) -> Option<Change> {
        let persona = self.persona.as_ref()?;
        let is_change =
            persona.creates_topics || persona.standby.is_some() || persona.posing().is_some();
        is_change.then(|| Change::Register {
            id: persona.id.clone(),
            subscriber_type: persona.kind().to_string(),
            topics: self.topics.iter().map(|interest| interest.topic.clone()).collect(),
            standby: persona.standby.clone(),
        })
    }

    pub fn plan(&self, cluster: &dyn Cluster) -> Result<Plan> {
        let (Some(change), Some(persona)) = (self.as_change(), &self.persona) else {
            return Err(Error::invalid("a subscriber that only listens needs no plan"));
        };
        let mut plan = Plan::of(change);
        let statestore = match &persona.standby {
            Some(standby) => standby.clone(),
            None => HaView::roles(cluster).active()?.address.clone(),
        };
        let listed = Topics::fetch(cluster, &statestore).ok();
        for Interest { topic, .. } in &self.topics {
            match listed.as_ref().map(|topics| require_listed(topics, topic)) {
                Some(Ok(())) => {}
                Some(Err(missing)) if !persona.creates_topics => return Err(missing),
                None if !persona.creates_topics => {}
                _ => plan.effect(format!(
                    "Topic {topic} is created if it is new, and stays until {statestore} restarts."
                )),
            }
        }
        if let Some(harm) = persona.posing() {
            plan.risk(Hazard::Posing, harm);
        }
        if let Some(standby) = &persona.standby {
            let harm = format!(
                "a subscriber of {standby} votes on failover, and can block one or help to start one"
            );
            plan.risk(Hazard::Voting, harm);
        }
        Ok(plan)
    }
}

/// A whole topic, or what changed in it.
#[derive(Clone, Debug, Default)]
pub struct Batch {
    pub topic: String,
    pub entries: Entries,
    pub from_version: i64,
    pub version: i64,
    pub minimum_version: Option<i64>,
    /// Why the whole topic was sent, if it was: whatever was held of it is void.
    pub resync: Option<String>,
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

#[derive(Clone, Debug)]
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
    /// Changes are being missed until the next resync.
    Lost {
        reason: String,
    },
}

#[derive(Clone, Debug)]
pub struct Event {
    pub time: Timestamp,
    pub notice: Notice,
}
