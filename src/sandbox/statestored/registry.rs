//! Who is subscribed to what, and how far each has read.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex};
use std::time::Instant;

use super::catalogds::{Candidate, Election};
use super::role::{MAX_MISSED, Tally};
use super::topic::{Key, Topic};
use crate::base::lock;
use crate::wire::{RegisterSubscriber, SubscriberType, TopicRegistration, UniqueId, Vote};

pub(super) struct Reading {
    pub(super) registration: TopicRegistration,
    pub(super) version: i64,
    /// The version of each transient entry that it wrote.
    pub(super) transient: HashMap<Key, i64>,
}

pub(super) struct Member {
    pub(super) request: RegisterSubscriber,
    pub(super) registration_id: UniqueId,
    pub(super) readings: BTreeMap<String, Reading>,
    pub(super) last_heartbeat: Instant,
    pub(super) missed: u32,
    pub(super) vote: Vote,
    /// The catalogd version that it was last told of, and the address then.
    pub(super) knows_catalogd: Option<(i64, String)>,
}

impl Member {
    pub(super) fn is_catalogd(&self) -> bool {
        self.request.subscriber_type == Some(SubscriberType::CATALOGD)
    }

    pub(super) fn ticket(&self) -> Ticket {
        Ticket { id: self.request.subscriber_id.clone(), registration_id: self.registration_id }
    }
}

/// Names one registration. It is void once the id registers again.
#[derive(Clone)]
pub(super) struct Ticket {
    pub(super) id: String,
    pub(super) registration_id: UniqueId,
}

pub(super) struct Registry {
    pub(super) members: BTreeMap<String, Member>,
    /// Each has its own lock, so that copying a large one holds up no heartbeat.
    pub(super) topics: BTreeMap<String, Arc<Mutex<Topic>>>,
    pub(super) election: Election,
    pub(super) clears: u64,
}

impl Registry {
    pub(super) fn new(election: Election) -> Self {
        Self { members: BTreeMap::new(), topics: BTreeMap::new(), election, clears: 0 }
    }

    /// Nothing checks who owns an id. Returns the new member's ticket, and whom it replaced.
    pub(super) fn register(
        &mut self,
        request: RegisterSubscriber,
        now: Instant,
    ) -> (Ticket, Option<Member>) {
        let id = request.subscriber_id.clone();
        let replaced = self.remove(&id);
        let mut readings = BTreeMap::new();
        for registration in request.topic_registrations.iter().rev() {
            self.topics.entry(registration.topic_name.clone()).or_default();
            let reading = Reading {
                registration: registration.clone(),
                version: 0,
                transient: HashMap::new(),
            };
            readings.insert(registration.topic_name.clone(), reading);
        }
        let member = Member {
            request,
            registration_id: UniqueId::random(),
            readings,
            last_heartbeat: now,
            missed: 0,
            vote: Vote::OK,
            knows_catalogd: None,
        };
        if member.is_catalogd() {
            let registration = member.request.catalogd_registration.clone().unwrap_or_default();
            let candidate =
                Candidate { id: id.clone(), registration_id: member.registration_id, registration };
            self.election.register(candidate, replaced.is_some(), now);
        }
        let ticket = member.ticket();
        self.members.insert(id, member);
        (ticket, replaced)
    }

    pub(super) fn member(&mut self, ticket: &Ticket) -> Option<&mut Member> {
        self.members
            .get_mut(&ticket.id)
            .filter(|member| member.registration_id == ticket.registration_id)
    }

    /// Counts a missed heartbeat, and returns the member if that evicts it.
    pub(super) fn miss(&mut self, ticket: &Ticket) -> Option<Member> {
        let member = self.member(ticket)?;
        member.missed += 1;
        let evicted = (member.missed >= MAX_MISSED).then(|| self.remove(&ticket.id))??;
        if evicted.is_catalogd() {
            self.election.evict(&ticket.id);
        }
        Some(evicted)
    }

    fn remove(&mut self, id: &str) -> Option<Member> {
        let member = self.members.remove(id)?;
        for (name, reading) in
            member.readings.iter().filter(|(_, reading)| !reading.transient.is_empty())
        {
            let mut topic = lock(&self.topics[name]);
            reading.transient.values().for_each(|version| topic.expire(*version));
        }
        Some(member)
    }

    pub(super) fn is_sidelined(&self, member: &Member) -> bool {
        member.is_catalogd() && self.election.sidelines(&member.request.subscriber_id)
    }

    /// The reader that is furthest behind, as its version and its id.
    pub(super) fn oldest(&self, topic: &str) -> (i64, &str) {
        let readers = self.members.iter().filter(|(_, member)| !self.is_sidelined(member));
        let versions = readers
            .filter_map(|(id, member)| Some((member.readings.get(topic)?.version, id.as_str())));
        versions.min().unwrap_or_default()
    }

    pub(super) fn tally(&self) -> Tally {
        let failed = self.members.values().filter(|member| member.vote == Vote::FAILED).count();
        Tally { subscribers: self.members.len(), failed }
    }
}
