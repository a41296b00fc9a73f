//! Simulated queries: they arrive, queue for their pool, run on a few executors, and end.

use std::collections::{BTreeSet, VecDeque};

use super::COORDINATORS;
use crate::sandbox::Admissiond;
use crate::wire::UniqueId;

pub(super) struct Pool {
    pub(super) name: &'static str,
    pub(super) max_running: usize,
    users: &'static [&'static str],
    seconds: (u32, u32),
    executors: usize,
}

pub(super) const POOLS: [Pool; 2] = [
    Pool {
        name: "root.default",
        max_running: 6,
        users: &["dashboards", "notebooks"],
        seconds: (3, 12),
        executors: 3,
    },
    Pool { name: "root.etl", max_running: 2, users: &["loader"], seconds: (20, 35), executors: 2 },
];
pub(super) const MAX_QUEUED: usize = 4;
const REMEMBERED: usize = 100;
/// How long a recovering admissiond waits for every coordinator: 10 s, which is also more than its
/// RPC timeout and two heartbeats.
const GRACE_SECONDS: u32 = 10;

pub(super) struct Query {
    pub(super) id: UniqueId,
    pub(super) pool: usize,
    pub(super) user: &'static str,
    pub(super) coordinator: usize,
    /// Empty while it is queued.
    pub(super) executors: Vec<usize>,
    /// Bytes on each executor.
    pub(super) memory: i64,
    /// Whether admission control knows of it.
    pub(super) is_counted: bool,
    pub(super) has_failed: bool,
    seconds_left: u32,
}

impl Query {
    pub(super) fn is_running(&self) -> bool {
        !self.executors.is_empty()
    }

    pub(super) fn involves(&self, node: usize) -> bool {
        self.coordinator == node || self.executors.contains(&node)
    }
}

pub(super) struct Workload {
    pub(super) queries: Vec<Query>,
    pub(super) completed: VecDeque<Query>,
    /// Those that ended while their coordinator could not tell the admissiond.
    pub(super) unreleased: Vec<Query>,
    /// Which impalads are given new work.
    pub(super) in_service: Vec<bool>,
    /// Counts changes, so that a daemon can tell whether it has anything new to publish.
    pub(super) generation: u64,
    admissiond: Admissiond,
    is_admitting: bool,
    /// After a restart: the coordinators that have yet to report, and for how much longer.
    recovery: (BTreeSet<usize>, u32),
}

impl Workload {
    pub(super) fn new(nodes: usize, admissiond: Admissiond) -> Self {
        let mut workload = Self {
            queries: Vec::new(),
            completed: VecDeque::new(),
            unreleased: Vec::new(),
            in_service: vec![true; nodes],
            generation: 0,
            admissiond,
            is_admitting: true,
            recovery: Default::default(),
        };
        (0..12).for_each(|_| workload.tick(|_| true));
        workload
    }

    /// One simulated second. `reaches_admissiond` is asked of each coordinator; a call that does
    /// not get through times out, and is made again a second later.
    pub(super) fn tick(&mut self, reaches_admissiond: impl Fn(usize) -> bool) {
        self.generation += 1;
        let in_touch: Vec<_> = (0..COORDINATORS)
            .filter(|node| self.is_admitting && reaches_admissiond(*node))
            .collect();
        self.queries
            .iter_mut()
            .for_each(|query| query.seconds_left -= u32::from(query.is_running()));
        self.end(|query| query.seconds_left == 0, false, &in_touch);
        self.submit();
        self.take_heartbeats(&in_touch);
        if self.recovery.0.is_empty() {
            self.admit(&in_touch);
        }
    }

    fn end(&mut self, has_ended: impl Fn(&Query) -> bool, has_failed: bool, in_touch: &[usize]) {
        self.generation += 1;
        for query in self.queries.extract_if(.., |query| has_ended(query)) {
            if query.is_counted && query.is_running() && !in_touch.contains(&query.coordinator) {
                self.unreleased.push(Query { executors: query.executors.clone(), ..query });
            }
            self.completed.push_front(Query { has_failed, ..query });
        }
        self.completed.truncate(REMEMBERED);
    }

    /// A node has died or exited, and any queries that needed it have failed.
    pub(super) fn lose(&mut self, node: usize) {
        self.in_service[node] = false;
        self.end(|query| query.involves(node), true, &[0, 1]);
    }

    /// Its state is only in memory. Today a queued query fails with it; with recovery, the query's
    /// coordinator submits it again.
    pub(super) fn lose_admissiond(&mut self) {
        if self.admissiond == Admissiond::Forgets {
            self.end(|query| query.is_counted && !query.is_running(), true, &[]);
        }
        self.queries.iter_mut().for_each(|query| query.is_counted = false);
        (self.is_admitting, self.unreleased) = (false, Vec::new());
    }

    pub(super) fn start_admissiond(&mut self) {
        if !std::mem::replace(&mut self.is_admitting, true)
            && self.admissiond == Admissiond::Recovers
        {
            self.recovery = (
                self.serving().into_iter().take_while(|node| *node < COORDINATORS).collect(),
                GRACE_SECONDS,
            );
        }
    }

    fn serving(&self) -> Vec<usize> {
        (0..self.in_service.len()).filter(|node| self.in_service[*node]).collect()
    }

    /// The pool that has the longer queries always has one waiting.
    fn submit(&mut self) {
        let queued = |pool| {
            self.queries.iter().filter(|query| query.pool == pool && !query.is_running()).count()
        };
        let pool = usize::from(queued(1) < 2);
        let coordinators: Vec<_> =
            self.serving().into_iter().take_while(|node| *node < COORDINATORS).collect();
        let Some(coordinator) =
            fastrand::choice(coordinators).filter(|_| queued(pool) < MAX_QUEUED)
        else {
            return;
        };
        let Pool { users, seconds: (least, most), .. } = POOLS[pool];
        self.queries.push(Query {
            id: UniqueId { hi: fastrand::i64(..), lo: fastrand::i64(..) << 32 },
            pool,
            user: users[fastrand::usize(..users.len())],
            coordinator,
            executors: Vec::new(),
            memory: fastrand::i64(2..12) << 27,
            is_counted: false,
            has_failed: false,
            seconds_left: fastrand::u32(least..most),
        });
    }

    /// Today's heartbeat only releases. With recovery it also reports what is running, with what
    /// it holds on each backend, and the admissiond adopts what it does not know.
    fn take_heartbeats(&mut self, in_touch: &[usize]) {
        self.unreleased.retain(|query| !in_touch.contains(&query.coordinator));
        let adopts = self.admissiond == Admissiond::Recovers;
        for query in self.queries.iter_mut().filter(|query| in_touch.contains(&query.coordinator)) {
            query.is_counted |= adopts || !query.is_running();
        }
        let (awaited, grace) = &mut self.recovery;
        *grace = grace.saturating_sub(1);
        awaited.retain(|coordinator| *grace > 0 && !in_touch.contains(coordinator));
    }

    /// What admission control believes to be running or queued.
    pub(super) fn counted(&self) -> impl Iterator<Item = &Query> + Clone {
        self.queries.iter().filter(|query| query.is_counted).chain(&self.unreleased)
    }

    fn admit(&mut self, in_touch: &[usize]) {
        let serving = self.serving();
        for (number, pool) in POOLS.iter().enumerate() {
            let running =
                self.counted().filter(|query| query.pool == number && query.is_running()).count();
            let queued = self.queries.iter_mut().filter(|query| {
                query.pool == number && !query.is_running() && in_touch.contains(&query.coordinator)
            });
            for query in queued.take(pool.max_running.saturating_sub(running)) {
                query.executors =
                    fastrand::choose_multiple(serving.iter().copied(), pool.executors);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The most that ran at once in the small pool, and how many queries failed.
    fn after_restart(admissiond: Admissiond, silent_seconds: u32) -> (usize, usize) {
        let mut workload = Workload::new(3, admissiond);
        workload.lose_admissiond();
        workload.start_admissiond();
        let running = (0..10).map(|second| {
            workload.tick(|coordinator| coordinator == 0 || second >= silent_seconds);
            workload.queries.iter().filter(|query| query.pool == 1 && query.is_running()).count()
        });
        (running.max().unwrap(), workload.completed.iter().filter(|query| query.has_failed).count())
    }

    #[test]
    fn only_an_admissiond_that_recovers_holds_its_limits_and_its_queue() {
        let (most, failed) = after_restart(Admissiond::Forgets, 0);
        assert!(most > POOLS[1].max_running && failed > 0);
        assert_eq!(after_restart(Admissiond::Recovers, 0), (POOLS[1].max_running, 0));
        assert_eq!(
            after_restart(Admissiond::Recovers, GRACE_SECONDS - 2),
            (POOLS[1].max_running, 0)
        );
    }
}
