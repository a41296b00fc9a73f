//! One statestore's role, as far as it can be seen.

use std::time::Duration;

use serde::Serialize;

use super::pages::{Metrics, Parsed, Subscribers};
use super::{Cluster, Identity};
use crate::base::{Address, Error, Kind, Result, both};
use crate::wire::UniqueId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Active,
    Standby,
    Recovering,
    /// Standby or recovering: Thrift alone cannot tell which.
    Inactive,
    Unreachable,
}

crate::shown_as_serialized!(Role);

#[derive(Clone, Debug, Serialize)]
pub struct Instance {
    pub address: Address,
    pub id: Option<UniqueId>,
    pub role: Role,
    pub ha_enabled: Option<bool>,
    pub peer_connected: Option<bool>,
    pub daemons: Option<usize>,
    pub version: Option<String>,
    pub protocol: Option<&'static str>,
    pub web_error: Option<Error>,
    pub thrift_error: Option<Error>,
    #[serde(skip)]
    pub metrics: Option<Metrics>,
}

impl Instance {
    /// From the web page if there is one, and otherwise by the probe.
    pub fn read(cluster: &dyn Cluster, address: &Address) -> Self {
        let mut instance = Self::unreachable(address);
        match Metrics::fetch(cluster, address) {
            Ok(metrics) => instance.learn_from(metrics),
            Err(error) => {
                instance.web_error = Some(error);
                match cluster.probe(address) {
                    Ok(probe) => {
                        instance.identified_as(probe.identity);
                        instance.ha_enabled =
                            probe.is_active.map_or(Some(false), |is| (!is).then_some(true));
                        instance.role = if probe.is_active == Some(false) {
                            Role::Inactive
                        } else {
                            Role::Active
                        };
                    }
                    Err(error) => instance.thrift_error = Some(error),
                }
            }
        }
        instance
    }

    /// With the id as well, which only Thrift gives.
    pub(super) fn read_with_id(cluster: &dyn Cluster, address: &Address) -> Self {
        let (identity, mut instance) =
            both(|| cluster.identify(address), || Self::read(cluster, address));
        instance.learn_identity(identity);
        instance
    }

    pub(super) fn learn_identity(&mut self, identity: Result<Identity>) {
        match identity {
            Ok(identity) => self.identified_as(identity),
            Err(error) => self.thrift_error = Some(error),
        }
    }

    pub(super) fn unreachable(address: &Address) -> Self {
        Self {
            address: address.clone(),
            id: None,
            role: Role::Unreachable,
            ha_enabled: None,
            peer_connected: None,
            daemons: None,
            version: None,
            protocol: None,
            web_error: None,
            thrift_error: None,
            metrics: None,
        }
    }

    pub(super) fn learn_from(&mut self, metrics: Metrics) {
        self.role = match (metrics.is_recovering, metrics.is_active, metrics.has_started) {
            (Some(true), ..) => Role::Recovering,
            (_, _, Some(false)) => Role::Inactive,
            (_, Some(false), _) => Role::Standby,
            _ => Role::Active,
        };
        self.ha_enabled = Some(metrics.is_recovering.is_some());
        self.peer_connected = metrics.has_peer;
        self.daemons = Some(metrics.daemon_ids().count());
        // "statestored version 4.5.0-RELEASE RELEASE (build ...)"
        self.version =
            metrics.version.as_ref().and_then(|text| text.split(' ').nth(2)).map(Into::into);
        self.metrics = Some(metrics);
    }

    fn identified_as(&mut self, identity: Identity) {
        self.id = identity.id;
        self.protocol = Some(if identity.is_v1 { "V1" } else { "V2" });
    }

    /// Differs between two runs of the daemon.
    pub fn incarnation(&self) -> Option<String> {
        match &self.metrics {
            Some(metrics) => metrics.start_time.clone(),
            None => self.id.map(|id| id.to_string()),
        }
    }

    /// An active that is cut off steps down only once it has no subscribers at all.
    pub(super) fn is_isolated(&self, cluster: &dyn Cluster, heartbeat: Duration) -> bool {
        let hears_no_daemon = |page: Subscribers| {
            page.daemons()
                .all(|daemon| daemon.silence().is_some_and(|silence| silence > heartbeat * 5))
        };
        self.role == Role::Active
            && self.peer_connected == Some(false)
            && Subscribers::fetch(cluster, &self.address).is_ok_and(hears_no_daemon)
    }

    /// Whether it is known not to be active. One that merely does not answer may well be.
    pub(super) fn is_not_active(&self) -> bool {
        match self.role {
            Role::Active => false,
            Role::Unreachable => {
                self.thrift_error.as_ref().is_some_and(|error| error.kind == Kind::Down)
            }
            _ => true,
        }
    }
}
