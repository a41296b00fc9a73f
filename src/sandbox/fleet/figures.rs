//! What a daemon publishes and shows of admission control.

use std::collections::BTreeMap;
use std::sync::Mutex;

use serde_json::{Value, json};

use super::Post;
use super::workload::{MAX_QUEUED, POOLS, Pool, Query, Workload};
use crate::base::lock;
use crate::payload::request_queue::{
    HeavyQuery, HostStats, HostStatsElement, HostStatsUpdate, PoolStats,
};
use crate::wire::{TopicDelta, to_bytes};

/// One daemon's part in the request queue.
pub(super) struct Figures {
    writer: Post,
    /// Whether it admits queries: the admissiond does or, without one, each coordinator.
    is_controller: bool,
    /// The workload's generation when it last wrote, and what it wrote.
    published: Mutex<(u64, BTreeMap<String, Vec<u8>>)>,
}

impl Figures {
    pub(super) fn new(writer: Post, is_controller: bool) -> Self {
        Self { writer, is_controller, published: Mutex::default() }
    }

    fn admitted<'a>(&self, workload: &'a Workload) -> impl Iterator<Item = &'a Query> + Clone {
        let is_own = |query: &&Query| {
            self.writer == Post::Admissiond || self.writer == Post::Impalad(query.coordinator)
        };
        workload.counted().filter(move |query| self.is_controller && is_own(query))
    }

    /// The entries that have changed.
    pub(super) fn writes(
        &self,
        workload: &Workload,
        update: &TopicDelta,
    ) -> Vec<(String, Vec<u8>)> {
        let (generation, published) = &mut *lock(&self.published);
        if !update.is_delta {
            published.clear();
        } else if *generation == workload.generation {
            return Vec::new();
        }
        *generation = workload.generation;
        let writer = self.writer.address();
        let pools = POOLS.iter().enumerate();
        let mut values: Vec<_> = pools
            .map(|(number, pool)| {
                (
                    format!("POOL:{}!{writer}", pool.name),
                    to_bytes(&self.pool_stats(workload, number)),
                )
            })
            .collect();
        if self.is_controller {
            let element = |(node, stats)| HostStatsElement {
                host_addr: Post::Impalad(node).address().to_string(),
                stats,
            };
            let per_host_stats = self.hosts(workload).into_iter().map(element).collect();
            values.push((format!("STAT:{writer}"), to_bytes(&HostStatsUpdate { per_host_stats })));
        }
        values.retain(|(key, value)| {
            published.insert(key.clone(), value.clone()).as_ref() != Some(value)
        });
        values
    }

    fn pool_stats(&self, workload: &Workload, pool: usize) -> PoolStats {
        let own = self.admitted(workload).filter(|query| query.pool == pool);
        let here = workload.queries.iter().filter(|query| {
            query.pool == pool
                && query.executors.iter().any(|node| Post::Impalad(*node) == self.writer)
        });
        let mut heaviest: Vec<_> = here
            .map(|query| HeavyQuery { memory_consumed: query.memory / 4 * 3, query_id: query.id })
            .collect();
        heaviest.sort_by_key(|query| -query.memory_consumed);
        let consumed = || heaviest.iter().map(|query| query.memory_consumed);
        let mut user_loads = BTreeMap::new();
        own.clone().for_each(|query| *user_loads.entry(query.user.into()).or_default() += 1);
        PoolStats {
            num_admitted_running: own.clone().filter(|query| query.is_running()).count() as i64,
            num_queued: own.filter(|query| !query.is_running()).count() as i64,
            backend_mem_reserved: consumed().sum::<i64>() / 3 * 4,
            min_memory_consumed: Some(consumed().min().unwrap_or(0)),
            max_memory_consumed: Some(consumed().max().unwrap_or(0)),
            total_memory_consumed: Some(consumed().sum()),
            num_running: Some(heaviest.len() as i64),
            user_loads: Some(user_loads),
            heavy_memory_queries: Some(heaviest.into_iter().take(5).collect()),
        }
    }

    fn hosts(&self, workload: &Workload) -> BTreeMap<usize, HostStats> {
        let mut hosts = BTreeMap::<usize, HostStats>::new();
        for query in &workload.queries {
            query
                .executors
                .iter()
                .for_each(|node| hosts.entry(*node).or_default().mem_reserved += query.memory);
        }
        for (query, node) in self
            .admitted(workload)
            .flat_map(|query| query.executors.iter().map(move |node| (query, *node)))
        {
            let host = hosts.entry(node).or_default();
            (host.mem_admitted, host.num_admitted, host.slots_in_use) =
                (host.mem_admitted + query.memory, host.num_admitted + 1, host.slots_in_use + 1);
        }
        hosts
    }

    /// `/admission` and `/backends`, which only a daemon that admits has.
    pub(super) fn page(&self, workload: &Workload, path: &str) -> Option<Value> {
        let pool = |(number, pool): (usize, &Pool)| {
            let running =
                self.admitted(workload).filter(|query| query.pool == number && query.is_running());
            let reserved = workload
                .queries
                .iter()
                .filter(|query| query.pool == number)
                .map(|query| query.memory * query.executors.len() as i64);
            json!({
                "pool_name": pool.name,
                "agg_mem_reserved": reserved.sum::<i64>(),
                "pool_max_requests": pool.max_running,
                "pool_max_queued": MAX_QUEUED,
                "pool_max_mem_resources": -1,
                "running_queries": running.map(|query| json!({"query_id": query.id, "num_backends": query.executors.len()})).collect::<Vec<_>>(),
            })
        };
        let hosts = self.hosts(workload);
        let backend = |node| json!({"address": Post::Impalad(node).address(), "num_admitted": hosts.get(&node).map_or(0, |host| host.num_admitted)});
        match path {
            "/admission" if self.is_controller => Some(
                json!({"resource_pools": POOLS.iter().enumerate().map(pool).collect::<Vec<_>>()}),
            ),
            "/backends" => Some(
                json!({"backends": (0..workload.in_service.len()).map(backend).collect::<Vec<_>>()}),
            ),
            _ => None,
        }
    }
}
