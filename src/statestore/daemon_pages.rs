//! What the web pages of an impalad or an admissiond say.

use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Cluster;
use super::pages::Flags;
use crate::base::{Address, Error, Result};
use crate::payload::membership::Backend;
use crate::wire::NetworkAddress;
use crate::wire::http::Url;

/// Only pages that change nothing: others cancel queries, or reset pools.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DaemonPage {
    Home,
    Metrics,
    Flags,
    Queries,
    Admission,
    Backends,
}

impl DaemonPage {
    pub fn path(self) -> &'static str {
        match self {
            Self::Home => "/",
            Self::Metrics => "/jsonmetrics",
            Self::Flags => "/varz",
            Self::Queries => "/queries",
            Self::Admission => "/admission",
            Self::Backends => "/backends",
        }
    }
}

/// Where a backend says that its pages are, if that is a host name and a port and nothing more.
pub fn site_of(backend: &Backend) -> Result<Url> {
    let named = backend.debug_http_address.clone().map(NetworkAddress::from);
    let mut address = named
        .ok_or_else(|| Error::unreachable(format!("{} names no web page", backend.location())))?;
    if matches!(address.hostname.as_str(), "0.0.0.0" | "::") {
        address.hostname = backend.location().hostname;
    }
    Ok(Url::new(Address::try_from(&address)?, backend.secure_webserver()))
}

pub trait Visited: DeserializeOwned {
    const PAGE: DaemonPage;

    fn visit(cluster: &dyn Cluster, site: &Url) -> Result<Self> {
        serde_json::from_str(&cluster.daemon_page(site, Self::PAGE)?).map_err(|cause| {
            Error::unreachable(format!(
                "{site}{} is not one of Impala's pages: {cause}",
                Self::PAGE.path()
            ))
        })
    }
}

macro_rules! pages {
    ($($name:ident: $page:ident),+) => {$(
        impl Visited for $name {
            const PAGE: DaemonPage = DaemonPage::$page;
        }
    )+};
}

pages!(Home: Home, DaemonMetrics: Metrics, Flags: Flags, Queries: Queries, Admission: Admission, Backends: Backends);

#[derive(Clone, Debug, Deserialize)]
pub struct Home {
    pub is_quiescing: Option<bool>,
    shutdown_status: Option<String>,
}

impl Home {
    pub fn is_cancelling(&self) -> bool {
        self.left("cancel deadline") == Some(Duration::ZERO)
    }

    /// Whether its work is all that keeps it from exiting, at the check it makes once a second.
    pub fn exits_when_idle(&self) -> bool {
        self.left("shutdown grace period") == Some(Duration::ZERO)
            && self.left("deadline") > Some(Duration::from_secs(1))
    }

    /// From a status such as "shutdown grace period left: 0, deadline left: 59s998ms".
    fn left(&self, of: &str) -> Option<Duration> {
        let mut parts = self.shutdown_status.as_deref()?.split(", ");
        let left = parts.find_map(|part| part.strip_prefix(of)?.strip_prefix(" left: "))?;
        humantime::parse_duration(left).ok()
    }
}

#[derive(Clone, Debug, Deserialize)]
pub struct DaemonMetrics(serde_json::Map<String, Value>);

impl DaemonMetrics {
    pub fn number(&self, name: &str) -> Option<u64> {
        self.0.get(name)?.as_u64()
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.0.get(name)?.as_str()
    }
}

#[derive(Clone, Debug, Deserialize)]
pub struct Queries {
    pub in_flight_queries: Vec<Query>,
    #[serde(default)]
    pub completed_queries: Vec<Query>,
    #[serde(default)]
    pub query_locations: Vec<QueryLocation>,
}

/// The statement is left out: it may hold a secret.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Query {
    pub query_id: String,
    pub effective_user: String,
    pub stmt_type: String,
    pub state: String,
    pub resource_pool: String,
    pub executing: bool,
}

impl Query {
    /// Whether it has been admitted, and certainly still holds what it was given.
    pub fn is_running(&self) -> bool {
        matches!(self.stmt_type.as_str(), "QUERY" | "DML")
            && self.state == "RUNNING"
            && self.executing
    }

    pub fn is_queued(&self) -> bool {
        self.state == "COMPILED"
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.state.as_str(), "EXCEPTION" | "RETRYING" | "RETRIED")
    }
}

impl Queries {
    pub fn failed_ids(&self) -> impl Iterator<Item = String> {
        self.in_flight_queries
            .iter()
            .chain(&self.completed_queries)
            .filter(|query| query.has_failed())
            .map(|query| query.query_id.clone())
    }
}

#[derive(Clone, Debug, Deserialize)]
pub struct QueryLocation {
    pub location: String,
    pub backend_id: Option<String>,
    pub count: u64,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Admission {
    /// Present only when its view of the request queue is stale.
    pub statestore_update_staleness_detail: Option<String>,
    #[serde(default)]
    pub resource_pools: Vec<AdmissionPool>,
}

/// A limit below zero is no limit.
#[derive(Clone, Debug, Deserialize)]
pub struct AdmissionPool {
    pub pool_name: String,
    pub agg_mem_reserved: Option<i64>,
    pub pool_max_requests: Option<i64>,
    pub pool_max_queued: Option<i64>,
    pub pool_max_mem_resources: Option<i64>,
    #[serde(default)]
    pub running_queries: Vec<AdmittedQuery>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct AdmittedQuery {
    pub query_id: String,
}

/// Its figures count only this daemon's own admissions.
#[derive(Clone, Debug, Deserialize)]
pub struct Backends {
    pub backends: Vec<BackendRow>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct BackendRow {
    pub address: String,
    pub num_admitted: Option<u64>,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shutdown_status_says_what_the_daemon_is_waiting_for() {
        for (grace, deadline, cancel, expected) in [
            ("1m59s", "59m59s", "58m59s", (false, false)),
            ("0", "1h", "59m", (true, false)),
            ("0", "59s008ms", "0", (true, true)),
            ("0", "998ms", "0", (false, true)),
        ] {
            let status = format!(
                "shutdown grace period left: {grace}, deadline left: {deadline}, cancel deadline left: {cancel}, queries executing: 0"
            );
            let home = Home { is_quiescing: Some(true), shutdown_status: Some(status) };
            assert_eq!((home.exits_when_idle(), home.is_cancelling()), expected, "{home:?}");
        }
    }
}
