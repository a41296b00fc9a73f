//! Impala's nodes: listed from the statestore, drained by SQL, and watched on their own pages.

mod force;
mod hive_client;
mod membership;
mod shutdown;

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

pub use force::{await_departure, plan_force_drain, plan_removal, refuse_run, removal_command};
pub use hive_client::HiveClient;
pub use membership::{Membership, read_roster};

use super::{Engine, EngineKind, EngineRoute, Holders, Load, Roster, State};
use crate::base::text::count;
use crate::base::units::Span;
use crate::base::{Address, Error, Kind, Result, each, lock};
use crate::change::{Applied, Change, Permit};
use crate::payload::membership::Backend;
use crate::statestore::Cluster;
use crate::statestore::daemon_pages::{DaemonMetrics, Home, Queries, Visited, site_of};
use crate::statestore::pages::Flags;

const WORK: [(&str, &str); 3] = [
    ("client query", "impala-server.num-queries-registered"),
    ("executing query", "impala-server.backend-num-queries-executing"),
    ("fragment", "impala-server.num-fragments-in-flight"),
];

/// The work that an impalad's metrics show.
pub fn work_in(metrics: &DaemonMetrics) -> Option<Load> {
    let work: Vec<_> = WORK
        .iter()
        .filter_map(|(kind, metric)| Some((kind.to_string(), metrics.number(metric)?)))
        .collect();
    (!work.is_empty()).then(|| Load { work, ..Load::default() })
}

#[derive(Clone)]
struct Known {
    topic: String,
    backend: Backend,
    /// Whether the last roster had it, and had it up.
    is_up: bool,
}

pub struct Impala {
    cluster: Arc<dyn Cluster>,
    route: EngineRoute,
    /// Every backend that a roster has listed, by id: one that has gone is still asked about.
    known: Mutex<HashMap<String, Known>>,
    pace: OnceLock<Duration>,
}

impl Impala {
    pub(super) fn new(cluster: Arc<dyn Cluster>, route: EngineRoute) -> Self {
        Self { cluster, route, known: Mutex::default(), pace: OnceLock::new() }
    }

    fn known(&self, node: &str) -> Result<Known> {
        lock(&self.known)
            .get(node)
            .cloned()
            .ok_or_else(|| Error::new(Kind::NoSuchName, format!("there is no node {node}")))
    }

    /// The other coordinators of a node's own cluster.
    fn coordinators(&self, node: &str, topic: &str) -> Vec<Backend> {
        let known = lock(&self.known);
        let others = known.iter().filter(|(id, other)| {
            *id != node && other.is_up && other.topic == topic && other.backend.is_coordinator()
        });
        others.map(|(_, other)| other.backend.clone()).collect()
    }
}

impl Engine for Impala {
    fn kind(&self) -> EngineKind {
        EngineKind::Impala
    }

    fn addresses(&self) -> Vec<Address> {
        self.cluster.statestores().into()
    }

    fn roster(&self) -> Result<Roster> {
        let (membership, roster) = Membership::survey(&*self.cluster)?;
        let up: BTreeSet<_> = roster
            .nodes
            .iter()
            .filter(|node| node.state != State::Stop)
            .filter_map(|node| node.id.as_deref())
            .collect();
        let mut known = lock(&self.known);
        known.values_mut().for_each(|known| known.is_up = false);
        known.extend(membership.backends().map(|(topic, id, backend)| {
            (
                id.into(),
                Known { topic: topic.into(), backend: backend.clone(), is_up: up.contains(id) },
            )
        }));
        drop(known);
        Ok(roster)
    }

    fn load(&self, node: &str) -> Result<Load> {
        let (cluster, site) = (&*self.cluster, site_of(&self.known(node)?.backend)?);
        let home = Home::visit(cluster, &site)?;
        let metrics = DaemonMetrics::visit(cluster, &site)?;
        let work = work_in(&metrics)
            .ok_or_else(|| Error::unreachable(format!("{site} is not an impalad's page")))?
            .work;
        // It looks once a second for whether it can exit, so it is idle for less than that.
        let pace = || Flags::of_any(cluster).heartbeat() / 10;
        let mut queries = work.iter().filter(|(kind, _)| kind.ends_with("query"));
        Ok(Load {
            is_on_last_query: home.exits_when_idle() && queries.all(|(_, amount)| *amount <= 1),
            work,
            is_cancelling: home.is_cancelling(),
            state: home
                .is_quiescing
                .map(|is_quiescing| if is_quiescing { State::Drain } else { State::Run }),
            incarnation: metrics.text("process-start-time").map(Into::into),
            pace: *self.pace.get_or_init(pace),
        })
    }

    fn holders(&self, node: &str) -> Result<Holders> {
        let Known { topic, backend, .. } = self.known(node)?;
        let visit = |coordinator: &Backend| Queries::visit(&*self.cluster, &site_of(coordinator)?);
        let mut holders = Holders { names: Vec::new(), failed: Some(BTreeSet::new()) };
        if backend.is_coordinator() {
            // Nobody else knows of its own queries, so nobody can say how they ended.
            holders.failed = None;
            let own = visit(&backend).map(|page| page.in_flight_queries).unwrap_or_default();
            holders.names.extend(
                own.iter()
                    .map(|query| format!("query {} of {}", query.query_id, query.effective_user)),
            );
        }
        for (coordinator, page) in each(self.coordinators(node, &topic), |coordinator| {
            (coordinator.location(), visit(&coordinator))
        }) {
            let here = page.iter().flat_map(|page| &page.query_locations).filter(|place| {
                place
                    .backend_id
                    .as_deref()
                    .map_or(place.location == backend.location().to_string(), |id| id == node)
            });
            holders.names.extend(
                here.filter(|place| place.count > 0).map(|place| {
                    format!("{} of {coordinator}", count(place.count as usize, "query"))
                }),
            );
            holders.failed = holders
                .failed
                .zip(page.ok())
                .map(|(failed, page)| failed.into_iter().chain(page.failed_ids()).collect());
        }
        Ok(holders)
    }

    fn advise(&self, node: &str, deadline: Option<Span>) -> Result<Vec<String>> {
        shutdown::advise(self, node, deadline)
    }

    fn apply(&self, permit: Permit) -> Result<Applied> {
        permit.redeem(|change| match change {
            Change::Drain { node, deadline, .. } => shutdown::request(self, node, *deadline),
            other => Err(Error::refused(format!("Impala cannot {other}"))),
        })
    }
}
