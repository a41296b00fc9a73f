//! The daemons that know what has been admitted, and one reading of all their pages.

use std::collections::{BTreeMap, BTreeSet};

use crate::base::{Endpoint, Error, Result, both, each};
use crate::engine::State;
use crate::engine::impala::Membership;
use crate::payload::KnownTopic;
use crate::payload::membership::Backend;
use crate::statestore::daemon_pages::{Admission, Queries, Query, Visited, site_of};
use crate::statestore::{Cluster, HaView};
use crate::wire::http::Url;

/// One Impala cluster's. A statestore may serve several, each with a prefix on its topics and ids.
pub struct Sources {
    prefix: String,
    pub backends: Vec<Backend>,
    /// Its subscriber id, and its pages.
    pub admissiond: Option<(String, Result<Url>)>,
    /// Whatever else may have queries, and cannot be asked.
    unknown: Vec<String>,
}

impl Sources {
    pub fn find(cluster: &dyn Cluster, membership: &Membership) -> Vec<Self> {
        let view = HaView::roles(cluster);
        let ids: Vec<_> = view
            .active()
            .iter()
            .flat_map(|active| &active.metrics)
            .flat_map(|metrics| metrics.daemon_ids())
            .map(String::from)
            .collect();
        let mut clusters = BTreeMap::<_, Vec<_>>::new();
        for (topic, _, backend) in membership.backends() {
            clusters
                .entry(topic.strip_suffix(KnownTopic::Membership.name()).unwrap_or_default())
                .or_default()
                .push(backend.clone());
        }
        let sources = |(prefix, backends): (&str, _)| {
            let admissiond = ids.iter().find_map(|id| {
                let host = id
                    .strip_prefix(prefix)?
                    .strip_prefix("admissiond@")?
                    .parse::<Endpoint>()
                    .map_err(Error::unreachable);
                Some((id.clone(), host.and_then(|host| cluster.admissiond_site(&host))))
            });
            Self { prefix: prefix.into(), backends, admissiond, unknown: Vec::new() }
        };
        clusters.into_iter().map(sources).collect()
    }

    /// Those of the cluster that has an admissiond or, if none has, of the first.
    pub fn read(cluster: &dyn Cluster) -> Result<Self> {
        let (membership, roster) = Membership::survey(cluster)?;
        let mut all = Self::find(cluster, &membership);
        all.sort_by_key(|sources| sources.admissiond.is_none());
        let mut all = all.into_iter();
        let chosen =
            all.next().ok_or_else(|| Error::unknown("there is no impalad in membership"))?;
        let starting = roster.nodes.iter().filter(|node| node.state == State::Start);
        let unknown = (starting
            .map(|node| format!("{} is subscribed, and not in membership", node.address)))
        .chain(
            roster
                .unreadable
                .iter()
                .map(|entry| format!("the entry of {} cannot be read", entry.id)),
        )
        .chain(all.filter_map(|other| {
            Some(format!("{} serves another cluster, which was left out", other.admissiond?.0))
        }));
        Ok(Self { unknown: unknown.collect(), ..chosen })
    }

    pub fn owns(&self, request_queue: &str) -> bool {
        request_queue.strip_suffix(KnownTopic::RequestQueue.name()) == Some(&self.prefix)
    }

    pub fn coordinators(&self) -> impl Iterator<Item = &Backend> {
        self.backends.iter().filter(|backend| backend.is_coordinator())
    }

    /// The admissiond's `/admission` or, without one, a coordinator's.
    pub fn controller_page(&self, cluster: &dyn Cluster) -> Result<Admission> {
        let site = match (&self.admissiond, self.coordinators().next()) {
            (Some((_, site)), _) => site.clone()?,
            (None, Some(coordinator)) => site_of(coordinator)?,
            (None, None) => return Err(Error::unknown("there is no coordinator")),
        };
        Admission::visit(cluster, &site)
    }

    pub fn sample(&self, cluster: &dyn Cluster) -> Sample {
        let visit = |coordinator: &Backend| {
            (
                coordinator.location().to_string(),
                site_of(coordinator).and_then(|site| Queries::visit(cluster, &site)),
            )
        };
        let (admission, mut coordinators) =
            both(|| self.controller_page(cluster), || each(self.coordinators(), visit));
        coordinators
            .extend(self.unknown.iter().map(|what| (String::new(), Err(Error::unknown(what)))));
        Sample { admission, coordinators }
    }
}

pub struct Sample {
    pub admission: Result<Admission>,
    pub coordinators: Vec<(String, Result<Queries>)>,
}

impl Sample {
    /// Each query that a coordinator has, with that coordinator.
    pub fn in_flight(&self) -> impl Iterator<Item = (&str, &Query)> {
        self.coordinators.iter().flat_map(|(coordinator, page)| {
            page.iter()
                .flat_map(|page| &page.in_flight_queries)
                .map(move |query| (&**coordinator, query))
        })
    }

    /// The pool of each query that admission control counts as running, by id.
    pub fn admitted(&self) -> BTreeMap<&str, &str> {
        let pools = self.admission.iter().flat_map(|page| &page.resource_pools);
        pools
            .flat_map(|pool| {
                pool.running_queries.iter().map(|query| (&*query.query_id, &*pool.pool_name))
            })
            .collect()
    }

    pub fn failed(&self) -> BTreeSet<String> {
        self.coordinators.iter().flat_map(|(_, page)| page).flat_map(Queries::failed_ids).collect()
    }

    /// Fails unless every coordinator answered.
    pub fn of_every_coordinator(self) -> Result<Self> {
        let silent = self.coordinators.iter().find_map(|(_, page)| page.as_ref().err().cloned());
        silent.map_or(Ok(self), Err)
    }
}
