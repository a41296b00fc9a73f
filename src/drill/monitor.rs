//! Watching all along: the roles, the wholeness of membership, and the invariants.

use std::collections::BTreeSet;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use super::condition::Condition;
use super::report::{Figures, RoleChange};
use crate::base::{Address, Deadline, Error, Result, lock};
use crate::engine::Rig;
use crate::engine::impala::Membership;
use crate::statestore::pages::Flags;
use crate::statestore::{Consent, Feed, HaView, Notice, Role, Subscription};

const TICK: Duration = Duration::from_millis(10);

#[derive(Default)]
struct Log {
    first_fault: Option<f64>,
    timeline: Vec<RoleChange>,
    /// Whether membership is whole, each time that changes.
    membership: Vec<(f64, bool)>,
    breach: Option<String>,
}

pub(super) struct Monitor {
    start: Instant,
    cheap_pace: Duration,
    costly_pace: Duration,
    is_over: AtomicBool,
    log: Mutex<Log>,
}

impl Monitor {
    pub(super) fn new(rig: &Rig) -> Self {
        let view = HaView::roles(&*rig.cluster);
        let flags = Flags::of_any(&*rig.cluster);
        let monitor = Self {
            start: Instant::now(),
            cheap_pace: view.poll_interval() / 2,
            costly_pace: flags.heartbeat().max(view.poll_interval()),
            is_over: AtomicBool::new(false),
            log: Mutex::default(),
        };
        monitor.note_roles(&view);
        monitor
    }

    /// Seconds since the drill began, to the millisecond.
    pub(super) fn now(&self) -> f64 {
        self.start.elapsed().as_millis() as f64 / 1e3
    }

    pub(super) fn pace(&self, conditions: &[Condition]) -> Duration {
        if conditions.iter().any(Condition::is_costly) { self.costly_pace } else { self.cheap_pace }
    }

    pub(super) fn note_fault(&self) {
        lock(&self.log).first_fault.get_or_insert(self.now());
    }

    /// Fails once an invariant has been seen broken.
    pub(super) fn check(&self) -> Result<()> {
        lock(&self.log).breach.clone().map_or(Ok(()), |breach| Err(Error::failed(breach)))
    }

    /// Watches for as long as `drill` runs.
    pub(super) fn during<T>(
        &self,
        rig: &Rig,
        invariants: &[Condition],
        drill: impl FnOnce() -> T,
    ) -> T {
        let census = Census::take(rig)
            .inspect_err(|error| log::warn!("membership will not be timed: {error}"))
            .ok()
            .flatten();
        thread::scope(|scope| {
            scope.spawn(|| {
                self.repeat(self.cheap_pace, || self.note_roles(&HaView::roles(&*rig.cluster)))
            });
            for invariant in invariants {
                scope.spawn(|| {
                    self.repeat(self.pace(std::slice::from_ref(invariant)), || {
                        self.test(invariant, rig)
                    })
                });
            }
            if let Some(mut census) = census {
                scope.spawn(move || self.repeat(TICK, || self.note_membership(census.is_whole())));
            }
            // Also if the drill panics, or the scope would never end.
            struct End<'a>(&'a AtomicBool);
            impl Drop for End<'_> {
                fn drop(&mut self) {
                    self.0.store(true, Ordering::Relaxed);
                }
            }
            let _end = End(&self.is_over);
            drill()
        })
    }

    /// The last look begins after the drill has ended.
    fn repeat(&self, pace: Duration, mut look: impl FnMut()) {
        loop {
            let (is_last, next) = (self.is_over.load(Ordering::Relaxed), Deadline::after(pace));
            look();
            if is_last {
                return;
            }
            while !next.passed() && !self.is_over.load(Ordering::Relaxed) {
                thread::sleep(TICK.min(next.left()));
            }
        }
    }

    /// What cannot be read breaks no invariant: a drill is expected to take things down.
    fn test(&self, invariant: &Condition, rig: &Rig) {
        if let Some(miss) = invariant.miss(rig).filter(|miss| miss.is_certain) {
            lock(&self.log).breach.get_or_insert(format!(
                "the invariant {} broke at {:.1}s",
                miss.why,
                self.now()
            ));
        }
    }

    fn note_roles(&self, view: &HaView) {
        let (at, timeline) = (self.now(), &mut lock(&self.log).timeline);
        for one in &view.statestores {
            if timeline
                .iter()
                .rfind(|change| change.statestore == one.address)
                .is_none_or(|last| last.role != one.role)
            {
                timeline.push(RoleChange { at, statestore: one.address.clone(), role: one.role });
            }
        }
    }

    fn note_membership(&self, is_whole: bool) {
        let membership = &mut lock(&self.log).membership;
        if membership.last().map_or(!is_whole, |(_, was_whole)| *was_whole != is_whole) {
            membership.push((self.now(), is_whole));
        }
    }

    pub(super) fn was_active(&self, statestore: &Address) -> bool {
        lock(&self.log)
            .timeline
            .iter()
            .any(|change| change.statestore == *statestore && change.role == Role::Active)
    }

    pub(super) fn findings(&self) -> (Vec<RoleChange>, Figures) {
        let log = lock(&self.log);
        let whole_again =
            log.membership.last().filter(|(_, is_whole)| *is_whole).map(|(at, _)| *at);
        (
            log.timeline.clone(),
            Figures::measure(
                &log.timeline,
                log.first_fault,
                whole_again,
                self.now(),
                self.cheap_pace,
            ),
        )
    }
}

/// The nodes that there were at the start, and a live copy of membership.
struct Census {
    expected: BTreeSet<String>,
    feed: Box<dyn Feed>,
    copy: Membership,
    is_current: bool,
}

impl Census {
    fn take(rig: &Rig) -> Result<Option<Self>> {
        let cluster = &*rig.cluster;
        let view = HaView::roles(cluster);
        let Ok(active) = view.active() else { return Ok(None) };
        let copy = Membership::read(cluster, &active.address)?;
        let expected = addresses(&copy);
        if expected.is_empty() {
            return Ok(None);
        }
        let feed = cluster.follow(
            &Subscription::watch(Membership::topics(cluster, &active.address)),
            Consent::Withheld,
            None,
        )?;
        Ok(Some(Self { expected, feed, copy, is_current: true }))
    }

    fn is_whole(&mut self) -> bool {
        // One event at a time, so that a loss is noted even if it is soon made good.
        match self.feed.next(Duration::ZERO).map(|event| event.map(|event| event.notice)) {
            Ok(Some(Notice::Update(batch))) => self.is_current = self.copy.apply(&batch).is_ok(),
            Ok(Some(Notice::Lost { .. })) | Err(_) => self.is_current = false,
            Ok(_) => {}
        }
        self.is_current && addresses(&self.copy).is_superset(&self.expected)
    }
}

fn addresses(membership: &Membership) -> BTreeSet<String> {
    membership
        .backends()
        .filter(|(.., backend)| !backend.is_quiescing())
        .map(|(.., backend)| backend.location().to_string())
        .collect()
}
