//! Comparing what the coordinators run with what the admissiond counts. The pages are not read at
//! one instant, so only what two samples agree on is reported.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::time::Duration;

use serde::Serialize;

use super::{Sample, Sources};
use crate::base::text::count;
use crate::base::{Error, Result, both, each, interrupt};
use crate::payload::membership::Backend;
use crate::statestore::Cluster;
use crate::statestore::daemon_pages::{Backends, DaemonMetrics, Query, Visited, site_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Clean,
    Failed,
    /// Something could not be read, and what could was clean.
    Incomplete,
}

crate::shown_as_serialized!(Verdict);

#[derive(Clone, Debug, Serialize)]
pub struct Finding {
    pub query_id: String,
    pub pool: String,
    pub user: Option<String>,
    pub coordinator: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
pub struct PoolExcess {
    pub pool: String,
    /// Throughout both samples, by the coordinators' word.
    pub running: usize,
    pub uncounted: usize,
    pub limit: Option<i64>,
    pub over_limit: Option<i64>,
}

#[derive(Clone, Debug, Serialize)]
pub struct HostExcess {
    pub host: String,
    pub uncounted: u64,
}

#[derive(Clone, Debug, Serialize)]
pub struct Audit {
    pub result: Verdict,
    pub admissiond: String,
    /// Running, and unknown to the admissiond.
    pub lost: Vec<Finding>,
    /// Counted by the admissiond, and unknown to every coordinator.
    pub leaked: Vec<Finding>,
    pub pools: Vec<PoolExcess>,
    pub hosts: Vec<HostExcess>,
    pub unreachable: Vec<Error>,
}

impl Audit {
    pub fn over_limit(&self) -> i64 {
        self.pools.iter().filter_map(|pool| pool.over_limit).sum()
    }

    pub fn verdict(&self) -> Result<()> {
        match self.result {
            Verdict::Clean => Ok(()),
            Verdict::Failed => Err(Error::failed(format!(
                "{} lost, {} leaked, {} over a pool's limit",
                count(self.lost.len(), "query"),
                self.leaked.len(),
                self.over_limit()
            ))),
            Verdict::Incomplete => {
                Err(Error::unknown(format!("the audit is incomplete: {}", self.unreachable[0])))
            }
        }
    }
}

pub fn audit(cluster: &dyn Cluster, sources: &Sources, gap: Duration) -> Result<Audit> {
    let absent = || {
        Error::unknown("no admissiond is subscribed")
            .hint("without one, each coordinator admits for itself, and there is nothing to audit")
    };
    let (admissiond, _) = sources.admissiond.as_ref().ok_or_else(absent)?;
    let first = sources.sample(cluster);
    // The hosts are visited only if there is something to place.
    let is_suspect = |sample: &Sample| !lost(sample, sample).is_empty();
    let first_hosts =
        if is_suspect(&first) { uncounted_by_host(cluster, sources) } else { BTreeMap::new() };
    interrupt::sleep(gap)?;
    let second = sources.sample(cluster);

    let errors = [&first, &second].into_iter().flat_map(|sample| {
        sample
            .coordinators
            .iter()
            .filter_map(|(_, page)| page.as_ref().err())
            .chain(sample.admission.as_ref().err())
    });
    let mut seen = HashSet::new();
    let unreachable: Vec<_> = errors.filter(|error| seen.insert(&error.message)).cloned().collect();
    let lost = lost(&first, &second);
    // A coordinator that did not answer may have any query.
    let leaked = if unreachable.is_empty() { leaked(&first, &second) } else { Vec::new() };
    let second_hosts =
        if lost.is_empty() { BTreeMap::new() } else { uncounted_by_host(cluster, sources) };
    let hosts = second_hosts.into_iter().map(|(host, now)| HostExcess {
        uncounted: now.min(first_hosts.get(&host).copied().unwrap_or(0)),
        host,
    });
    let mut audit = Audit {
        result: if unreachable.is_empty() { Verdict::Clean } else { Verdict::Incomplete },
        admissiond: admissiond.clone(),
        pools: pools(&first, &second, &lost),
        hosts: hosts.filter(|host| host.uncounted > 0).collect(),
        lost,
        leaked,
        unreachable,
    };
    if !audit.lost.is_empty() || !audit.leaked.is_empty() || audit.over_limit() > 0 {
        audit.result = Verdict::Failed;
    }
    Ok(audit)
}

fn running_in_both(first: &Sample, second: &Sample) -> Vec<Finding> {
    let earlier: HashSet<_> = first
        .in_flight()
        .filter(|(_, query)| query.is_running())
        .map(|(_, query)| &query.query_id)
        .collect();
    let running = second
        .in_flight()
        .filter(|(_, query)| query.is_running() && earlier.contains(&query.query_id));
    let finding = |(coordinator, query): (&str, &Query)| Finding {
        query_id: query.query_id.clone(),
        pool: query.resource_pool.clone(),
        user: Some(query.effective_user.clone()),
        coordinator: Some(coordinator.into()),
    };
    running.map(finding).collect()
}

fn lost(first: &Sample, second: &Sample) -> Vec<Finding> {
    let counted = [first.admitted(), second.admitted()];
    let mut lost = running_in_both(first, second);
    lost.retain(|query| {
        first.admission.is_ok()
            && second.admission.is_ok()
            && !counted.iter().any(|counted| counted.contains_key(&*query.query_id))
    });
    lost
}

fn leaked(first: &Sample, second: &Sample) -> Vec<Finding> {
    let known: HashSet<_> =
        first.in_flight().chain(second.in_flight()).map(|(_, query)| &*query.query_id).collect();
    let earlier = first.admitted();
    let leaked = second
        .admitted()
        .into_iter()
        .filter(|(id, _)| earlier.contains_key(id) && !known.contains(id));
    leaked
        .map(|(id, pool)| Finding {
            query_id: id.into(),
            pool: pool.into(),
            user: None,
            coordinator: None,
        })
        .collect()
}

fn pools(first: &Sample, second: &Sample, lost: &[Finding]) -> Vec<PoolExcess> {
    let running = running_in_both(first, second);
    let limits =
        second.admission.iter().chain(&first.admission).flat_map(|page| &page.resource_pools);
    let pool = |name: &str| {
        let within =
            |queries: &[Finding]| queries.iter().filter(|query| query.pool == name).count();
        let limit = limits
            .clone()
            .find(|pool| pool.pool_name == name)
            .and_then(|pool| pool.pool_max_requests)
            .filter(|limit| *limit >= 0);
        let over_limit = limit.map(|limit| (within(&running) as i64 - limit).max(0));
        PoolExcess {
            pool: name.into(),
            running: within(&running),
            uncounted: within(lost),
            limit,
            over_limit,
        }
    };
    running
        .iter()
        .map(|query| query.pool.as_str())
        .collect::<BTreeSet<_>>()
        .into_iter()
        .map(pool)
        .collect()
}

/// How many more queries each executor runs than the admissiond has admitted to it.
fn uncounted_by_host(cluster: &dyn Cluster, sources: &Sources) -> BTreeMap<String, u64> {
    let executing = |backend: &Backend| {
        let metrics = DaemonMetrics::visit(cluster, &site_of(backend).ok()?).ok()?;
        Some((
            backend.location().to_string(),
            metrics.number("impala-server.backend-num-queries-executing")?,
        ))
    };
    let admitted = || Backends::visit(cluster, sources.admissiond.as_ref()?.1.as_ref().ok()?).ok();
    let (Some(admitted), executing) = both(admitted, || each(&sources.backends, executing)) else {
        return BTreeMap::new();
    };
    let admitted: BTreeMap<_, _> = admitted
        .backends
        .into_iter()
        .map(|row| (row.address, row.num_admitted.unwrap_or(0)))
        .collect();
    executing
        .into_iter()
        .flatten()
        .map(|(host, executing)| {
            (host.clone(), executing.saturating_sub(admitted.get(&host).copied().unwrap_or(0)))
        })
        .collect()
}
