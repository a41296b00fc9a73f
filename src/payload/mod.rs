//! What topic values mean. Encodings changed between releases, so each is told from its bytes.

pub mod catalog;
pub mod input;
pub mod membership;
pub mod request_queue;

use anyhow::Result;
use catalog::CatalogObject;
use membership::Backend;
use request_queue::{HostStatsUpdate, PoolStats, QueueKey};
use serde::Serialize;
use serde_json::from_value;

use crate::wire::to_bytes;

/// Impala's own topics. A cluster may put `PREFIX-` before a name, so the suffix decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KnownTopic {
    Membership,
    RequestQueue,
    Catalog,
}

impl KnownTopic {
    pub const ALL: [Self; 3] = [Self::Membership, Self::RequestQueue, Self::Catalog];

    pub fn of(topic: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|known| topic.ends_with(known.name()))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Membership => "impala-membership",
            Self::RequestQueue => "impala-request-queue",
            Self::Catalog => "catalog-update",
        }
    }

    pub fn purpose(self) -> &'static str {
        match self {
            Self::Membership => "which impalads are up",
            Self::RequestQueue => "admission load by pool and host",
            Self::Catalog => "metadata from catalogd",
        }
    }

    pub fn key_examples(self) -> &'static str {
        match self {
            Self::Membership => "its keys are backend ids, as in `ssctl node list`",
            Self::RequestQueue => {
                "its keys are like POOL:root.default!host:27000 and STAT:host:27000"
            }
            Self::Catalog => {
                "its keys are like 1:TABLE:db.name, or 2:TABLE:db.name for local-catalog coordinators"
            }
        }
    }

    /// Whether the statestore sends it every 100 ms, and not every 2 s.
    pub fn is_priority(self) -> bool {
        self != Self::Catalog
    }

    /// Whether undecoded bytes may hold secrets, such as a password among table properties.
    pub fn holds_secrets(self) -> bool {
        self == Self::Catalog
    }

    /// The bytes for a value in the JSON form in which it is printed, in the newest encoding.
    pub fn encode(self, key: &[u8], value: serde_json::Value) -> Result<Vec<u8>> {
        let bytes = match self {
            Self::Membership => from_value::<Backend>(value)?.encode(),
            Self::Catalog => from_value::<CatalogObject>(value)?.encode_compressed(),
            Self::RequestQueue => match QueueKey::parse(&String::from_utf8_lossy(key))? {
                QueueKey::Pool { .. } => {
                    to_bytes(&from_value::<PoolStats>(value)?.with_every_field())
                }
                QueueKey::Hosts { .. } => to_bytes(&from_value::<HostStatsUpdate>(value)?),
            },
        };
        self.decode(key, &bytes).map(|_| bytes)
    }

    pub fn decode(self, key: &[u8], value: &[u8]) -> Result<Payload> {
        Ok(match self {
            Self::Membership => Payload::Backend(Backend::decode(value)?),
            Self::Catalog => Payload::Catalog(CatalogObject::decode(value)?),
            Self::RequestQueue => match QueueKey::parse(&String::from_utf8_lossy(key))? {
                QueueKey::Pool { .. } => Payload::Pool(PoolStats::decode(value)?),
                QueueKey::Hosts { .. } => Payload::Hosts(HostStatsUpdate::decode(value)?),
            },
        })
    }
}

/// A decoded value. It lives for one row of output, so boxing would only add an allocation.
#[derive(Debug, Serialize)]
#[serde(untagged)]
#[expect(clippy::large_enum_variant)]
pub enum Payload {
    Backend(Backend),
    Pool(PoolStats),
    Hosts(HostStatsUpdate),
    Catalog(CatalogObject),
}

impl Payload {
    /// The gist, on one line.
    pub fn summary(&self) -> String {
        match self {
            Self::Backend(backend) => backend.summary(),
            Self::Pool(pool) => pool.summary(),
            Self::Hosts(hosts) => hosts.summary(),
            Self::Catalog(object) => object.summary(),
        }
    }
}
