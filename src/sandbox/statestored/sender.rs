//! Heartbeats and updates. As in statestored, each kind has ten threads that take work in order
//! and sleep on it until it is due, so ten stuck subscribers stop that kind for everyone.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::Process;
use super::registry::Ticket;
use crate::base::lock;
use crate::payload::KnownTopic;
use crate::sandbox::Release;
use crate::wire::{Heartbeat, Protocol, RegisterSubscriber, TopicDelta, UpdateState};

const THREADS: usize = 10;
const UPDATE_LIMIT: Duration = Duration::from_secs(300);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Duty {
    Heartbeat,
    PriorityUpdate,
    Update,
}

impl Duty {
    pub(super) const ALL: [Self; 3] = [Self::Heartbeat, Self::PriorityUpdate, Self::Update];

    pub(super) fn period_millis(self) -> u64 {
        match self {
            Self::Heartbeat => 1000,
            Self::PriorityUpdate => 100,
            Self::Update => 2000,
        }
    }

    pub(super) fn for_topic(name: &str) -> Self {
        if KnownTopic::of(name).is_some_and(KnownTopic::is_priority) {
            Self::PriorityUpdate
        } else {
            Self::Update
        }
    }
}

/// How long the calls of one kind took, in seconds.
#[derive(Clone, Copy, Default, serde::Serialize)]
pub(super) struct Durations {
    count: u64,
    last: f64,
    max: f64,
    mean: f64,
}

pub(super) struct Pool {
    duty: Duty,
    /// `None` once the process has stopped.
    queue: Mutex<Option<VecDeque<(Instant, Ticket)>>>,
    offered: Condvar,
    pub(super) durations: Mutex<Durations>,
}

impl Pool {
    pub(super) fn new(duty: Duty) -> Self {
        Self {
            duty,
            queue: Mutex::new(Some(VecDeque::new())),
            offered: Condvar::new(),
            durations: Mutex::default(),
        }
    }

    pub(super) fn offer(&self, due: Instant, ticket: Ticket) {
        if let Some(queue) = lock(&self.queue).as_mut() {
            queue.push_back((due, ticket));
        }
        self.offered.notify_one();
    }

    pub(super) fn close(&self) {
        lock(&self.queue).take();
        self.offered.notify_all();
    }

    fn take(&self) -> Option<(Instant, Ticket)> {
        let is_idle =
            |queue: &mut Option<VecDeque<_>>| queue.as_ref().is_some_and(VecDeque::is_empty);
        let queue = self.offered.wait_while(lock(&self.queue), is_idle);
        queue.unwrap_or_else(PoisonError::into_inner).as_mut()?.pop_front()
    }

    fn measure(&self, start: Instant) {
        let (last, mut all) = (start.elapsed().as_secs_f64(), lock(&self.durations));
        let count = all.count + 1;
        *all = Durations {
            count,
            last,
            max: all.max.max(last),
            mean: all.mean + (last - all.mean) / count as f64,
        };
    }
}

pub(super) fn start(process: &Arc<Process>) {
    for number in 0..THREADS * Duty::ALL.len() {
        let process = Arc::clone(process);
        thread::spawn(move || process.work(&process.pools[number / THREADS]));
    }
}

impl Process {
    fn work(&self, pool: &Pool) {
        let period = self.seat.options.speed.scale(pool.duty.period_millis());
        let is_valid = |ticket: &Ticket| lock(&self.registry).member(ticket).is_some();
        while let Some((due, ticket)) = pool.take() {
            if !is_valid(&ticket) {
                continue;
            }
            thread::sleep(due.saturating_duration_since(Instant::now()));
            let was_skipped = match pool.duty {
                Duty::Heartbeat => self.send_heartbeat(pool, &ticket).map(|()| false),
                _ => self.send_update(pool, &ticket),
            };
            if is_valid(&ticket) {
                pool.offer(
                    Instant::now() + period * (1 + u32::from(was_skipped == Some(true))),
                    ticket,
                );
            }
        }
    }

    fn send_heartbeat(&self, pool: &Pool, ticket: &Ticket) -> Option<()> {
        let address = lock(&self.registry).member(ticket)?.request.subscriber_location.clone();
        let heartbeat = if self.seat.options.release == Release::V4_2 {
            Heartbeat { v1_registration_id: Some(ticket.registration_id), ..Heartbeat::default() }
        } else {
            Heartbeat {
                protocol_version: Some(Protocol::V2),
                v1_registration_id: None,
                registration_id: Some(ticket.registration_id),
                statestore_id: Some(self.id),
                request_vote: (!self.is_active()).then_some(true),
            }
        };
        let (start, limit) = (Instant::now(), self.seat.options.speed.scale(3000));
        let reply = (!self.is_network_disabled())
            .then(|| self.call(&ticket.id, &address, &heartbeat, limit));
        let mut registry = lock(&self.registry);
        // Any reply counts, even one whose status is an error.
        if let Some(reply) = reply.flatten() {
            pool.measure(start);
            let member = registry.member(ticket)?;
            (member.missed, member.last_heartbeat) = (0, Instant::now());
            member.vote = heartbeat.request_vote.and(reply.vote).unwrap_or(member.vote);
        } else if registry.miss(ticket).is_some() {
            self.connections.close(&address);
        }
        Some(())
    }

    /// Returns whether the subscriber skipped it, if it answered.
    fn send_update(&self, pool: &Pool, ticket: &Ticket) -> Option<bool> {
        let start = Instant::now();
        let (request, update) = self.is_active().then(|| self.gather(pool.duty, ticket))??;
        let reply = self.call(&ticket.id, &request.subscriber_location, &update, UPDATE_LIMIT)?;
        pool.measure(start);
        if !reply.status.is_ok() || reply.skipped == Some(true) {
            return Some(reply.status.is_ok());
        }
        if let Some(member) = lock(&self.registry).member(ticket) {
            for (name, delta) in &update.topic_deltas {
                member.readings.get_mut(name)?.version = delta.to_version?;
            }
        }
        reply
            .topic_updates
            .iter()
            .for_each(|written| _ = self.take_write(ticket, &request, written));
        Some(false)
    }

    fn gather(&self, duty: Duty, ticket: &Ticket) -> Option<(RegisterSubscriber, UpdateState)> {
        let mut registry = lock(&self.registry);
        registry.member(ticket)?;
        let member = &registry.members[&ticket.id];
        let readings = member.readings.iter().filter(|(name, _)| Duty::for_topic(name) == duty);
        let wanted: Vec<_> = readings
            .map(|(name, reading)| {
                let minimum = reading
                    .registration
                    .populate_min_subscriber_topic_version
                    .then(|| registry.oldest(name).0);
                (
                    Arc::clone(&registry.topics[name]),
                    reading.registration.clone(),
                    reading.version,
                    minimum,
                )
            })
            .collect();
        if wanted.is_empty() || registry.is_sidelined(member) {
            return None;
        }
        let request = member.request.clone();
        drop(registry);
        let mut topic_deltas = BTreeMap::new();
        for (topic, reader, version, min_subscriber_topic_version) in wanted {
            let delta =
                TopicDelta { min_subscriber_topic_version, ..lock(&topic).since(version, &reader) };
            topic_deltas.insert(reader.topic_name, delta);
        }
        let is_v1 = self.seat.options.release == Release::V4_2;
        let update = UpdateState {
            protocol_version: if is_v1 { Protocol::V1 } else { Protocol::V2 },
            topic_deltas,
            registration_id: Some(ticket.registration_id),
            statestore_id: (!is_v1).then_some(self.id),
        };
        Some((request, update))
    }

    /// A write counts even if its registration has just been replaced.
    fn take_write(
        &self,
        ticket: &Ticket,
        writer: &RegisterSubscriber,
        written: &TopicDelta,
    ) -> Option<()> {
        let name = &written.topic_name;
        let mut registry = lock(&self.registry);
        let topic = Arc::clone(registry.topics.get(name)?);
        let Some(held) = writer.topic_registrations.iter().find(|held| held.topic_name == *name)
        else {
            self.seat
                .surroundings
                .violate(format!("{} answered about {name}, which it does not hold", ticket.id));
            return None;
        };
        if let Some((member, version)) = registry.member(ticket).zip(written.from_version) {
            member.readings.get_mut(name)?.version = version;
        }
        let clears = written.clear_topic_entries == Some(true);
        registry.clears += u64::from(clears);
        drop(registry);

        let mut transient = Vec::new();
        let mut contents = lock(&topic);
        if clears {
            contents.clear();
        }
        written
            .entries
            .for_each(|entry| {
                transient.extend(Some(contents.put(entry)).filter(|_| held.is_transient))
            })
            .ok()?;
        drop(contents);
        match lock(&self.registry).member(ticket) {
            Some(member) => member.readings.get_mut(name)?.transient.extend(transient),
            None => transient.into_iter().for_each(|(_, version)| lock(&topic).expire(version)),
        }
        Some(())
    }
}
