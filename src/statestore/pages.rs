//! What a statestore's web pages say. Releases add keys, so what one lacks is `None`.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};

use super::Cluster;
use crate::base::units::parse_size;
use crate::base::{Address, Error, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Page {
    Metrics,
    Flags,
    Subscribers,
    Topics,
    CatalogHa,
}

impl Page {
    pub const ALL: [Self; 5] =
        [Self::Metrics, Self::Flags, Self::Subscribers, Self::Topics, Self::CatalogHa];

    pub fn path(self) -> &'static str {
        match self {
            Self::Metrics => "/jsonmetrics",
            Self::Flags => "/varz",
            Self::Subscribers => "/subscribers",
            Self::Topics => "/topics",
            Self::CatalogHa => "/catalog_ha_info",
        }
    }
}

/// The contents of one page.
pub trait Parsed: DeserializeOwned {
    const PAGE: Page;

    fn parse(json: &str, statestore: &Address) -> Result<Self> {
        serde_json::from_str(json).map_err(|cause| {
            let page = Self::PAGE.path();
            Error::unreachable(format!(
                "{page} for {statestore} is not a statestored's page: {cause}"
            ))
            .hint("--web takes the statestore's own web port, 25010 by default")
        })
    }

    fn fetch(cluster: &dyn Cluster, statestore: &Address) -> Result<Self> {
        Self::parse(&cluster.page(statestore, Self::PAGE)?, statestore)
    }
}

macro_rules! pages {
    ($($name:ident),+) => {$(
        impl Parsed for $name {
            const PAGE: Page = Page::$name;
        }
    )+};
}

pages!(Metrics, Flags, Subscribers, Topics, CatalogHa);

#[derive(Clone, Debug, Default, Deserialize)]
pub struct Metrics {
    #[serde(rename = "statestore.live-backends.list")]
    pub subscriber_ids: Vec<String>,
    #[serde(rename = "statestore.active-status")]
    pub is_active: Option<bool>,
    /// Present only when HA is on.
    #[serde(rename = "statestore.in-ha-recovery-mode")]
    pub is_recovering: Option<bool>,
    #[serde(rename = "statestore.connected-with-peer-statestored")]
    pub has_peer: Option<bool>,
    #[serde(rename = "statestore.service-started")]
    pub has_started: Option<bool>,
    /// Not cleared when that catalogd goes.
    #[serde(rename = "statestore.active-catalogd-address")]
    pub active_catalogd: Option<String>,
    #[serde(rename = "statestore.num-clear-topic-entries-requests")]
    pub clears: Option<u64>,
    #[serde(rename = "statestore.version")]
    pub version: Option<String>,
    #[serde(rename = "process-start-time")]
    pub start_time: Option<String>,
    #[serde(rename = "statestore.priority-topic-update-durations")]
    pub priority_updates: Option<Durations>,
    #[serde(rename = "statestore.topic-update-durations")]
    pub updates: Option<Durations>,
    #[serde(rename = "statestore.heartbeat-durations")]
    pub heartbeats: Option<Durations>,
}

/// How many calls of one kind have been answered, and how many seconds the last one took.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
pub struct Durations {
    pub count: u64,
    pub last: Option<f64>,
}

impl Metrics {
    pub fn daemon_ids(&self) -> impl Iterator<Item = &str> {
        self.subscriber_ids
            .iter()
            .map(String::as_str)
            .filter(|id| SubscriberKind::of(id).is_daemon())
    }
}

#[derive(Clone, Debug, Default, Deserialize)]
pub struct Flags {
    #[serde(deserialize_with = "by_name")]
    flags: BTreeMap<String, String>,
}

fn by_name<'de, D: Deserializer<'de>>(input: D) -> Result<BTreeMap<String, String>, D::Error> {
    #[derive(Deserialize)]
    struct Flag {
        name: String,
        current: String,
    }
    Ok(Vec::<Flag>::deserialize(input)?.into_iter().map(|flag| (flag.name, flag.current)).collect())
}

impl Flags {
    pub fn text(&self, name: &str) -> Option<&str> {
        self.flags.get(name).map(String::as_str)
    }

    pub fn get<T: std::str::FromStr>(&self, name: &str) -> Option<T> {
        self.text(name)?.parse().ok()
    }

    /// The flags of a statestore, or none if they cannot be read: each getter has a default.
    pub fn or_default(cluster: &dyn Cluster, statestore: &Address) -> Self {
        Self::fetch(cluster, statestore).unwrap_or_default()
    }

    /// Those of the first statestore that shows its own. A pair has the same timing.
    pub fn of_any(cluster: &dyn Cluster) -> Self {
        cluster
            .statestores()
            .iter()
            .find_map(|statestore| Self::fetch(cluster, statestore).ok())
            .unwrap_or_default()
    }

    /// The time between heartbeats, which sets the pace of everything else that it does.
    pub fn heartbeat(&self) -> Duration {
        self.period("statestore_heartbeat_frequency_ms", 1000)
    }

    /// The time between updates of the topics that have no priority.
    pub fn update_period(&self) -> Duration {
        self.period("statestore_update_frequency_ms", 2000)
    }

    fn period(&self, flag: &str, usual_millis: u64) -> Duration {
        Duration::from_millis(self.get(flag).unwrap_or(usual_millis).clamp(10, 600_000))
    }

    /// The largest update that can be sent. Before 4.4 that is at most 2 GiB, whatever the flag says.
    pub fn message_limit(&self) -> u64 {
        self.get("thrift_rpc_max_message_size").filter(|limit| *limit > 0).unwrap_or(1 << 31)
    }
}

/// What a subscriber is, as far as its id says: the pages do not show its type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum SubscriberKind {
    Impalad,
    Catalogd,
    Admissiond,
    Ssctl,
    Other,
}

crate::shown_as_serialized!(SubscriberKind);

impl SubscriberKind {
    pub fn of(id: &str) -> Self {
        // `--cluster_membership_topic_id=X` puts `X-` before a daemon's id.
        let name = id.split_once('@').and_then(|(name, _)| name.rsplit('-').next());
        match name {
            Some("impalad") => Self::Impalad,
            Some("server") if id.contains("catalog-server@") => Self::Catalogd,
            Some("admissiond") => Self::Admissiond,
            Some("ssctl") => Self::Ssctl,
            _ => Self::Other,
        }
    }

    pub fn is_daemon(self) -> bool {
        self < Self::Ssctl
    }
}

#[derive(Clone, Debug, Deserialize)]
pub struct Subscribers {
    pub subscribers: Vec<SubscriberRow>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct SubscriberRow {
    pub id: String,
    pub address: String,
    pub registration_id: Option<String>,
    pub num_topics: Option<u64>,
    pub num_priority_topics: Option<u64>,
    pub num_transient: Option<u64>,
    secs_since_heartbeat: Option<String>,
}

impl SubscriberRow {
    pub fn kind(&self) -> SubscriberKind {
        SubscriberKind::of(&self.id)
    }

    /// The address by which a daemon is known, which ends its id.
    pub fn location(&self) -> Option<&str> {
        self.id.split_once('@').map(|(_, location)| location)
    }

    /// One that has left keeps its row, with port 0, until it is evicted.
    pub fn is_live(&self) -> bool {
        !self.address.ends_with(":0")
    }

    /// The time since its last heartbeat or, before the first, since it registered.
    pub fn silence(&self) -> Option<Duration> {
        Duration::try_from_secs_f64(self.secs_since_heartbeat.as_ref()?.parse().ok()?).ok()
    }
}

impl Subscribers {
    pub fn live(&self) -> impl Iterator<Item = &SubscriberRow> {
        self.subscribers.iter().filter(|row| row.is_live())
    }

    pub fn daemons(&self) -> impl Iterator<Item = &SubscriberRow> {
        self.live().filter(|row| row.kind().is_daemon())
    }
}

#[derive(Clone, Debug, Deserialize)]
pub struct Topics {
    pub topics: Vec<TopicRow>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct TopicRow {
    pub topic_id: String,
    /// Deleted entries count, here and in the size.
    pub num_entries: Option<u64>,
    pub version: Option<i64>,
    pub prioritized: Option<bool>,
    pub oldest_id: Option<String>,
    pub oldest_version: Option<i64>,
    total_size_bytes: Option<u64>,
    total_size: Option<String>,
}

impl TopicRow {
    /// Releases before 4.4 give only a rounded size, such as `1.25 GB`, in binary units.
    pub fn size(&self) -> Option<u64> {
        self.total_size_bytes.or_else(|| Some(parse_size(self.total_size.as_deref()?).ok()? as u64))
    }

    /// The subscriber that is furthest behind and by how many versions, if any is.
    pub fn laggard(&self) -> Option<(&str, i64)> {
        let id = self.oldest_id.as_deref().filter(|id| !id.is_empty())?;
        let lag = self.version?.saturating_sub(self.oldest_version?);
        // A cleared topic keeps its version, and tells its subscribers 0.
        (lag > 0 && self.num_entries != Some(0)).then_some((id, lag))
    }
}

impl Topics {
    pub fn find(&self, name: &str) -> Option<&TopicRow> {
        self.topics.iter().find(|topic| topic.topic_id == name)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.topics.iter().map(|topic| topic.topic_id.as_str())
    }
}

/// A standby statestore fills in only the first field.
#[derive(Clone, Debug, Deserialize)]
pub struct CatalogHa {
    pub is_active_statestored: bool,
    pub active_catalogd_address: Option<String>,
    pub standby_catalogd_address: Option<String>,
    pub active_catalogd_version: Option<i64>,
    #[serde(default)]
    pub notified_subscribers: Vec<Notified>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Notified {
    pub id: String,
    pub catalogd_version: Option<i64>,
    pub catalogd_address: Option<String>,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_old_release_s_rounded_size_is_read() {
        let size = |text: &str| {
            let row = serde_json::json!({"topic_id": "t", "total_size": text});
            serde_json::from_value::<TopicRow>(row).unwrap().size()
        };
        assert_eq!([size("0"), size("1.50 GB"), size("lots")], [Some(0), Some(3 << 29), None]);
    }

    #[test]
    fn ids_tell_daemons_from_the_rest() {
        use SubscriberKind::*;
        let ids = ["x-impalad@h:1", "catalog-server@h:1", "ssctl@h:1#2", "web-server@h", "impalad"];
        assert_eq!(ids.map(SubscriberKind::of), [Impalad, Catalogd, Ssctl, Other, Other]);
    }
}
