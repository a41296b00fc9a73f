//! What the members of a swarm write, and what each of them sees.

use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use super::Swarm;
use super::figures::{Samples, SwarmReport};
use crate::base::{Deadline, lock};
use crate::statestore::{Pulse, Response, Subscriber};
use crate::wire::{Entry, TopicDelta};

pub(super) const KEY_PREFIX: &str = "swarm/";
/// Four numbers: the run, the publisher, the entry's place in its sequence, and when it was sent.
pub(super) const HEADER: usize = 32;
const PUBLISHERS: usize = 4;
/// Deleted entries are never dropped, so each publisher goes round this many keys.
const KEYS: u64 = 1024;

#[derive(Clone, Default)]
struct Seen {
    next: [u64; PUBLISHERS],
    last_heartbeat: Option<Instant>,
}

#[derive(Default)]
struct Tally {
    members: Vec<Seen>,
    publishing_since: Option<Instant>,
    published: [u64; PUBLISHERS],
    latency: Samples,
    heartbeat_gaps: Samples,
    superseded: u64,
    lost: u64,
    out_of_order: u64,
    is_on_standby: bool,
    /// The first member's heartbeats and updates.
    rounds: [u64; 2],
}

pub(super) struct Hive {
    swarm: Swarm,
    run: u64,
    start: Instant,
    tally: Mutex<Tally>,
}

struct Member(Arc<Hive>, usize);

impl Hive {
    pub(super) fn new(swarm: &Swarm) -> Self {
        let tally = Tally { members: vec![Seen::default(); swarm.size], ..Tally::default() };
        Self {
            swarm: swarm.clone(),
            run: fastrand::u64(..),
            start: Instant::now(),
            tally: Mutex::new(tally),
        }
    }

    pub(super) fn member(self: &Arc<Self>, number: usize) -> Arc<dyn Subscriber> {
        Arc::new(Member(Arc::clone(self), number))
    }

    pub(super) fn size(&self) -> usize {
        self.swarm.size
    }

    pub(super) fn publish(&self, is_on: bool) {
        lock(&self.tally).publishing_since = is_on.then(Instant::now);
    }

    pub(super) fn is_on_standby(&self) -> bool {
        lock(&self.tally).is_on_standby
    }

    /// How many members have yet to see the last entry.
    pub(super) fn behind(&self) -> usize {
        let tally = lock(&self.tally);
        tally.members.iter().filter(|seen| seen.next != tally.published).count()
    }

    /// Waits until the statestore has been through its whole queues of heartbeats and of updates.
    pub(super) fn await_round(&self, limit: Duration) {
        let (deadline, start) = (Deadline::after(limit), lock(&self.tally).rounds);
        let is_done = |tally: &Tally| {
            tally.rounds[0] >= start[0] + 2
                && (tally.is_on_standby || tally.rounds[1] >= start[1] + 2)
        };
        while !deadline.passed() && !is_done(&lock(&self.tally)) {
            thread::sleep(Duration::from_millis(10));
        }
    }

    pub(super) fn report(&self, evicted: Option<usize>) -> SwarmReport {
        let tally = lock(&self.tally);
        let published = tally.published.iter().sum::<u64>();
        let undelivered =
            tally.members.iter().map(|seen| published - seen.next.iter().sum::<u64>()).sum::<u64>();
        SwarmReport {
            subscribers: self.swarm.size,
            evicted,
            published,
            superseded: tally.superseded,
            lost: tally.lost + undelivered,
            out_of_order: tally.out_of_order,
            propagation: tally.latency.distribution(),
            heartbeat_gap: tally.heartbeat_gaps.distribution(),
        }
    }

    fn receive(&self, tally: &mut Tally, member: usize, value: &[u8], now: Duration) -> Option<()> {
        let [run, publisher, sequence, sent] =
            value.as_chunks().0.first_chunk()?.map(u64::from_be_bytes);
        let published = *tally
            .published
            .get(publisher as usize)
            .filter(|published| run == self.run && sequence < **published)?;
        let next = &mut tally.members[member].next[publisher as usize];
        if sequence < *next {
            tally.out_of_order += 1;
            return None;
        }
        // The statestore keeps only a key's last value, so a slow reader rightly misses the others.
        let superseded = sequence.min(published.saturating_sub(KEYS)).saturating_sub(*next);
        tally.superseded += superseded;
        tally.lost += sequence - *next - superseded;
        *next = sequence + 1;
        tally.latency.record(now.saturating_sub(Duration::from_micros(sent)));
        Some(())
    }

    fn due(&self, tally: &mut Tally, publisher: usize) -> Option<Vec<(String, Vec<u8>)>> {
        let share = self.swarm.rate / self.swarm.size.min(PUBLISHERS) as f64;
        let target = (tally.publishing_since?.elapsed().as_secs_f64() * share) as u64;
        let published = tally.published.get_mut(publisher)?;
        let due = *published..target.min(*published + KEYS);
        *published = due.end.max(*published);
        let entry = |sequence| {
            let mut value =
                [self.run, publisher as u64, sequence, self.start.elapsed().as_micros() as u64]
                    .map(u64::to_be_bytes)
                    .concat();
            value.resize(self.swarm.value_size, b'.');
            (format!("{KEY_PREFIX}{publisher}/{}", sequence % KEYS), value)
        };
        Some(due.map(entry).collect())
    }
}

impl Subscriber for Member {
    fn delta(&self, delta: TopicDelta) -> Response {
        let Self(hive, number) = self;
        let (now, mut tally) = (hive.start.elapsed(), lock(&hive.tally));
        tally.rounds[1] += u64::from(*number == 0);
        let _ = delta.entries.for_each(|entry| {
            _ = (!entry.deleted).then(|| hive.receive(&mut tally, *number, entry.value, now))
        });
        let due = hive.due(&mut tally, *number).unwrap_or_default();
        Response {
            entries: due.iter().map(|(key, value)| Entry::put(key.as_bytes(), value)).collect(),
            ..Response::default()
        }
    }

    fn heartbeat(&self, asks_vote: bool) -> Pulse {
        let Self(hive, number) = self;
        let mut tally = lock(&hive.tally);
        tally.rounds[0] += u64::from(*number == 0);
        tally.is_on_standby |= asks_vote;
        if let Some(last) = tally.members[*number].last_heartbeat.replace(Instant::now()) {
            tally.heartbeat_gaps.record(last.elapsed());
        }
        Pulse::Answer(None)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::units::Span;

    #[test]
    fn a_gap_is_a_loss_unless_its_key_was_written_again() {
        let hive = Hive::new(&Swarm {
            size: 1,
            topic: String::new(),
            rate: 0.0,
            value_size: HEADER,
            lasting: Span(Duration::ZERO),
        });
        let mut tally = lock(&hive.tally);
        tally.published[0] = KEYS + 5;
        for sequence in [0, 7, 6, 8] {
            hive.receive(
                &mut tally,
                0,
                &[hive.run, 0, sequence, 0].map(u64::to_be_bytes).concat(),
                Duration::ZERO,
            );
        }
        assert_eq!((tally.superseded, tally.lost, tally.out_of_order), (4, 2, 1));
    }
}
