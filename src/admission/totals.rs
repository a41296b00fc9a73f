//! Adding up the request queue as Impala does. Some of its figures must never be summed.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Sources;
use crate::base::Result;
use crate::engine::impala::Membership;
use crate::payload::request_queue::{PoolStats, QueueKey};
use crate::payload::{KnownTopic, Payload};
use crate::statestore::{Batch, Cluster, Consent, HaView, Interest, Mirror};
use crate::wire::UniqueId;

const HEAVIEST: usize = 5;

#[derive(Clone, Debug, Default, Serialize)]
pub struct PoolTotal {
    pub pool: String,
    pub topic: String,
    pub running: i64,
    pub queued: i64,
    pub reserved: i64,
    /// From a web page; null if there is no limit, or no page.
    pub max_running: Option<i64>,
    pub max_queued: Option<i64>,
    pub max_memory: Option<i64>,
    /// Running and queued. Impala fills this in only where user quotas are set.
    pub users: BTreeMap<String, i64>,
    /// At least this much: each host reports only its five largest.
    pub heaviest: Vec<HeavyTotal>,
}

#[derive(Clone, Debug, Serialize)]
pub struct HeavyTotal {
    pub query_id: UniqueId,
    pub memory: i64,
}

/// Null is what nobody has published.
#[derive(Clone, Debug, Default, Serialize)]
pub struct HostTotal {
    pub host: String,
    pub is_member: bool,
    pub reserved: Option<i64>,
    pub admitted: Option<i64>,
    pub memory_limit: Option<i64>,
    pub queries: Option<i64>,
    pub slots_in_use: Option<i64>,
    pub slots: Option<i64>,
}

/// A copy of the request-queue topics.
#[derive(Default)]
pub struct RequestQueue(Mirror<Result<Payload, String>>);

fn add(sum: &mut i64, more: i64) {
    *sum = sum.saturating_add(more);
}

impl RequestQueue {
    /// With membership, in one subscription.
    pub fn read(cluster: &dyn Cluster) -> Result<(Self, Membership)> {
        let active = HaView::roles(cluster).active()?.address.clone();
        let (mut queue, mut membership) = (Self::default(), Membership::default());
        let mut topics = Interest::every(KnownTopic::RequestQueue, cluster, &active);
        let members = Membership::topics(cluster, &active);
        // A snapshot may hold the one without the other.
        topics.extend(members.into_iter().filter(|members| {
            !cluster.is_frozen()
                || cluster.read(std::slice::from_ref(members), Consent::Withheld).is_ok()
        }));
        for batch in
            if topics.is_empty() { Vec::new() } else { cluster.read(&topics, Consent::Withheld)? }
        {
            if KnownTopic::of(&batch.topic) == Some(KnownTopic::Membership) {
                membership.apply(&batch)
            } else {
                queue.apply(&batch)
            }?;
        }
        Ok((queue, membership))
    }

    pub fn apply(&mut self, batch: &Batch) -> Result<()> {
        batch.apply_to(&mut self.0, |entry| {
            KnownTopic::RequestQueue
                .decode(entry.key, entry.value)
                .map_err(|error| format!("{error:#}"))
        })
    }

    /// What the totals leave out, and why.
    pub fn unreadable(&self) -> impl Iterator<Item = String> {
        self.0.iter().filter_map(|((_, key), value)| {
            Some(format!("{key} is left out: {}", value.as_ref().err()?))
        })
    }

    /// Each pool's figures, with their topic, their pool and their writer.
    pub fn pool_entries(&self) -> impl Iterator<Item = (&str, &str, &str, &PoolStats)> {
        self.0.iter().filter_map(|((topic, key), value)| match (QueueKey::parse(key), value) {
            (Ok(QueueKey::Pool { pool, writer }), Ok(Payload::Pool(stats))) => {
                Some((&**topic, pool, writer, stats))
            }
            _ => None,
        })
    }

    /// `num_running` is not used: a query counts there on each host that it runs on.
    pub fn pools(&self) -> Vec<PoolTotal> {
        let mut pools = BTreeMap::<_, (PoolTotal, BTreeMap<UniqueId, i64>)>::new();
        for (topic, pool, _, stats) in self.pool_entries() {
            let (total, queries) = pools.entry((topic, pool)).or_default();
            add(&mut total.running, stats.num_admitted_running);
            add(&mut total.queued, stats.num_queued);
            add(&mut total.reserved, stats.backend_mem_reserved);
            stats
                .user_loads
                .iter()
                .flatten()
                .for_each(|(user, load)| add(total.users.entry(user.clone()).or_default(), *load));
            stats.heavy_memory_queries.iter().flatten().for_each(|query| {
                add(queries.entry(query.query_id).or_default(), query.memory_consumed)
            });
        }
        let finish =
            |((topic, pool), (total, queries)): ((&str, &str), (PoolTotal, BTreeMap<_, _>))| {
                let mut heaviest: Vec<_> = queries
                    .into_iter()
                    .map(|(query_id, memory)| HeavyTotal { query_id, memory })
                    .collect();
                heaviest.sort_by_key(|query| std::cmp::Reverse(query.memory));
                heaviest.truncate(HEAVIEST);
                PoolTotal { pool: pool.into(), topic: topic.into(), heaviest, ..total }
            };
        pools.into_iter().map(finish).collect()
    }

    /// The pools, with the limits that whoever admits to them shows.
    pub fn pools_with_limits(
        &self,
        cluster: &dyn Cluster,
        membership: &Membership,
    ) -> Vec<PoolTotal> {
        let mut pools = self.pools();
        for sources in Sources::find(cluster, membership) {
            let Ok(page) = sources
                .controller_page(cluster)
                .inspect_err(|error| log::info!("the limits are unknown: {error}"))
            else {
                continue;
            };
            for total in pools.iter_mut().filter(|total| sources.owns(&total.topic)) {
                if let Some(limits) =
                    page.resource_pools.iter().find(|limits| limits.pool_name == total.pool)
                {
                    let limits = [
                        limits.pool_max_requests,
                        limits.pool_max_queued,
                        limits.pool_max_mem_resources,
                    ];
                    [total.max_running, total.max_queued, total.max_memory] =
                        limits.map(|limit| limit.filter(|limit| *limit >= 0));
                }
            }
        }
        pools
    }

    /// A `STAT:` entry's `mem_reserved` is not used: it is each writer's copy of the same figure.
    pub fn hosts(&self, membership: &Membership) -> Vec<HostTotal> {
        let mut hosts = BTreeMap::<String, HostTotal>::new();
        let has_admissions = self.0.values().any(|value| matches!(value, Ok(Payload::Hosts(_))));
        for (.., backend) in membership.backends() {
            let none = has_admissions.then_some(0);
            let limits = HostTotal {
                is_member: true,
                memory_limit: backend.admit_mem_limit,
                slots: backend.admission_slots,
                ..HostTotal::default()
            };
            hosts.insert(
                backend.location().to_string(),
                HostTotal { admitted: none, queries: none, slots_in_use: none, ..limits },
            );
        }
        for (_, _, writer, stats) in self.pool_entries() {
            // An admissiond writes these too, but runs nothing.
            if stats.backend_mem_reserved != 0 || hosts.contains_key(writer) {
                add(
                    hosts.entry(writer.into()).or_default().reserved.get_or_insert(0),
                    stats.backend_mem_reserved,
                );
            }
        }
        let updates = self.0.values().filter_map(|value| {
            if let Ok(Payload::Hosts(update)) = value { Some(update) } else { None }
        });
        for element in updates
            .flat_map(|update| &update.per_host_stats)
            .filter(|element| element.stats.num_admitted != 0 || element.stats.mem_admitted != 0)
        {
            let host = hosts.entry(element.host_addr.clone()).or_default();
            add(host.admitted.get_or_insert(0), element.stats.mem_admitted);
            add(host.queries.get_or_insert(0), element.stats.num_admitted);
            add(host.slots_in_use.get_or_insert(0), element.stats.slots_in_use);
        }
        hosts.into_iter().map(|(host, total)| HostTotal { host, ..total }).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::payload::request_queue::{HostStats, HostStatsElement, HostStatsUpdate};
    use crate::wire::{Entry, to_bytes};

    #[test]
    fn only_what_is_additive_is_added() {
        let pool = to_bytes(&PoolStats {
            num_admitted_running: 1,
            backend_mem_reserved: 10,
            num_running: Some(2),
            ..PoolStats::default()
        });
        let stats =
            HostStats { mem_reserved: 10, mem_admitted: 7, num_admitted: 1, slots_in_use: 2 };
        let hosts = to_bytes(&HostStatsUpdate {
            per_host_stats: vec![HostStatsElement { host_addr: "a:1".into(), stats }],
        });
        let entries = [
            ("POOL:p!a:1", &pool),
            ("POOL:p!b:1", &pool),
            ("STAT:a:1", &hosts),
            ("STAT:b:1", &hosts),
            ("STAT:c:1", &pool),
        ];
        let mut queue = RequestQueue::default();
        queue
            .apply(&Batch {
                entries: entries
                    .iter()
                    .map(|(key, value)| Entry::put(key.as_bytes(), value))
                    .collect(),
                ..Batch::default()
            })
            .unwrap();
        let (pool, host) = (&queue.pools()[0], &queue.hosts(&Membership::default())[0]);
        assert_eq!((pool.running, pool.reserved, queue.unreadable().count()), (2, 20, 1));
        assert_eq!(
            (host.reserved, host.admitted, host.slots_in_use),
            (Some(10), Some(14), Some(4))
        );
    }
}
