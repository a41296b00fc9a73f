//! Simulated queries: they arrive, queue for their pool, run on a few executors, and end.

use std::collections::BTreeMap;

use super::{COORDINATORS, Post};
use crate::payload::request_queue::{
    HeavyQuery, HostStats, HostStatsElement, HostStatsUpdate, PoolStats,
};
use crate::wire::UniqueId;

pub(super) struct Pool {
    pub(super) name: &'static str,
    pub(super) max_running: usize,
    users: &'static [&'static str],
}

pub(super) const POOLS: [Pool; 2] = [
    Pool { name: "root.default", max_running: 6, users: &["dashboards", "notebooks"] },
    Pool { name: "root.etl", max_running: 2, users: &["loader"] },
];
const MAX_QUEUED: usize = 4;

pub(super) struct Query {
    pub(super) id: UniqueId,
    pub(super) pool: usize,
    pub(super) user: &'static str,
    pub(super) coordinator: usize,
    /// Empty while it is queued.
    pub(super) executors: Vec<usize>,
    /// Bytes on each executor.
    pub(super) memory: i64,
    seconds_left: u32,
}

impl Query {
    pub(super) fn is_running(&self) -> bool {
        !self.executors.is_empty()
    }
}

pub(super) struct Workload {
    pub(super) queries: Vec<Query>,
    /// Which impalads are given new work.
    pub(super) in_service: Vec<bool>,
    /// Counts changes, so that a daemon can tell whether it has anything new to publish.
    pub(super) generation: u64,
}

impl Workload {
    pub(super) fn new(nodes: usize) -> Self {
        let mut workload =
            Self { queries: Vec::new(), in_service: vec![true; nodes], generation: 0 };
        (0..10).for_each(|_| workload.tick());
        workload
    }

    /// One simulated second.
    pub(super) fn tick(&mut self) {
        self.generation += 1;
        self.queries.retain_mut(|query| {
            query.seconds_left -= u32::from(query.is_running());
            query.seconds_left > 0
        });
        self.submit();
        self.admit();
    }

    /// A node has died, and its queries with it.
    pub(super) fn lose(&mut self, node: usize) {
        self.generation += 1;
        self.in_service[node] = false;
        self.queries.retain(|query| query.coordinator != node && !query.executors.contains(&node));
    }

    fn serving(&self) -> Vec<usize> {
        (0..self.in_service.len()).filter(|node| self.in_service[*node]).collect()
    }

    fn submit(&mut self) {
        let pool = usize::from(fastrand::u8(..4) == 0);
        let queued =
            self.queries.iter().filter(|query| query.pool == pool && !query.is_running()).count();
        let coordinators: Vec<_> =
            self.serving().into_iter().take_while(|node| *node < COORDINATORS).collect();
        let Some(coordinator) = fastrand::choice(coordinators).filter(|_| queued < MAX_QUEUED)
        else {
            return;
        };
        self.queries.push(Query {
            id: UniqueId { hi: fastrand::i64(..), lo: fastrand::i64(..) << 32 },
            pool,
            user: POOLS[pool].users[fastrand::usize(..POOLS[pool].users.len())],
            coordinator,
            executors: Vec::new(),
            memory: fastrand::i64(2..12) << 27,
            seconds_left: fastrand::u32(3..12),
        });
    }

    fn admit(&mut self) {
        let serving = self.serving();
        for (pool, Pool { max_running, .. }) in POOLS.iter().enumerate() {
            let running = self
                .queries
                .iter()
                .filter(|query| query.pool == pool && query.is_running())
                .count();
            let queued =
                self.queries.iter_mut().filter(|query| query.pool == pool && !query.is_running());
            for query in queued.take(max_running.saturating_sub(running)) {
                query.executors = fastrand::choose_multiple(serving.iter().copied(), 3);
            }
        }
    }

    /// What `node` publishes about a pool: its own admissions, and what runs on it.
    pub(super) fn pool_stats(&self, pool: usize, node: usize) -> PoolStats {
        let queries = || self.queries.iter().filter(|query| query.pool == pool);
        let own = || queries().filter(|query| query.coordinator == node);
        let here = queries().filter(|query| query.executors.contains(&node));
        let mut heaviest: Vec<_> = here
            .map(|query| HeavyQuery { memory_consumed: query.memory / 4 * 3, query_id: query.id })
            .collect();
        heaviest.sort_by_key(|query| -query.memory_consumed);
        let consumed = || heaviest.iter().map(|query| query.memory_consumed);
        let mut user_loads = BTreeMap::new();
        own().for_each(|query| *user_loads.entry(query.user.into()).or_default() += 1);
        PoolStats {
            num_admitted_running: own().filter(|query| query.is_running()).count() as i64,
            num_queued: own().filter(|query| !query.is_running()).count() as i64,
            backend_mem_reserved: consumed().sum::<i64>() / 3 * 4,
            min_memory_consumed: Some(consumed().min().unwrap_or(0)),
            max_memory_consumed: Some(consumed().max().unwrap_or(0)),
            total_memory_consumed: Some(consumed().sum()),
            num_running: Some(heaviest.len() as i64),
            user_loads: Some(user_loads),
            heavy_memory_queries: Some(heaviest.into_iter().take(5).collect()),
        }
    }

    /// What `coordinator` has admitted on each host.
    pub(super) fn host_stats(&self, coordinator: usize) -> HostStatsUpdate {
        let mut hosts = BTreeMap::<usize, HostStats>::new();
        for query in &self.queries {
            for executor in &query.executors {
                let (host, is_own) = (
                    hosts.entry(*executor).or_default(),
                    i64::from(query.coordinator == coordinator),
                );
                host.mem_reserved += query.memory;
                host.mem_admitted += query.memory * is_own;
                host.num_admitted += is_own;
                host.slots_in_use += is_own;
            }
        }
        let element = |(node, stats)| HostStatsElement {
            host_addr: Post::Impalad(node).address().to_string(),
            stats,
        };
        HostStatsUpdate { per_host_stats: hosts.into_iter().map(element).collect() }
    }
}
