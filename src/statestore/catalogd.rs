//! Which catalogd the active statestore has chosen.

use serde::Serialize;

use super::pages::{CatalogHa, Parsed, SubscriberKind};
use super::{Cluster, Instance};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum CatalogdRole {
    Active,
    Standby,
    /// Subscribed, but not known to hold either role.
    Inactive,
}

crate::shown_as_serialized!(CatalogdRole);

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Catalogd {
    pub address: String,
    pub role: CatalogdRole,
}

impl Catalogd {
    /// `None` without the web pages: over Thrift, only a subscriber is told.
    pub(super) fn all(cluster: &dyn Cluster, active: &Instance) -> Option<Vec<Self>> {
        let metrics = active.metrics.as_ref()?;
        let subscribed: Vec<_> = metrics
            .daemon_ids()
            .filter(|id| SubscriberKind::of(id) == SubscriberKind::Catalogd)
            .filter_map(|id| Some(id.split_once('@')?.1.to_owned()))
            .collect();
        let (chosen, standby) = match CatalogHa::fetch(cluster, &active.address) {
            Ok(page) => (page.active_catalogd_address, page.standby_catalogd_address),
            // Before 4.3 there is one catalogd, and no choice to report.
            Err(_) if metrics.active_catalogd.is_none() && subscribed.len() == 1 => {
                (subscribed.first().cloned(), None)
            }
            Err(_) => (metrics.active_catalogd.clone().filter(|at| subscribed.contains(at)), None),
        };
        let roles = [(chosen, CatalogdRole::Active), (standby, CatalogdRole::Standby)];
        let mut all: Vec<_> = roles
            .into_iter()
            .filter_map(|(address, role)| Some(Self { address: address?, role }))
            .filter(|catalogd| catalogd.address != ":0")
            .collect();
        for address in subscribed {
            if !all.iter().any(|known| known.address == address) {
                all.push(Self { address, role: CatalogdRole::Inactive });
            }
        }
        Some(all)
    }
}
