//! Telling subscribers of a new active catalogd or statestore, again and again until each takes it.

use std::sync::Arc;
use std::time::Instant;

use super::Process;
use super::registry::{Member, Ticket};
use crate::base::lock;
use crate::sandbox::Release;
use crate::wire::{
    CatalogRegistration, Protocol, RegisterSubscriber, UpdateCatalogd, UpdateStatestoredRole,
};

/// The last version announced, and who has yet to take it.
#[derive(Default)]
struct Audience {
    version: i64,
    waiting: Vec<(Ticket, RegisterSubscriber)>,
}

impl Audience {
    fn refresh(&mut self, process: &Process, version: i64, cares: impl Fn(&Member) -> bool) {
        let mut registry = lock(&process.registry);
        if version > self.version {
            let members = registry.members.values().filter(|member| cares(member));
            *self = Self {
                version,
                waiting: members.map(|member| (member.ticket(), member.request.clone())).collect(),
            };
        }
        self.waiting.retain(|(ticket, _)| registry.member(ticket).is_some());
    }
}

pub(super) fn start(process: &Arc<Process>) {
    let options = &process.seat.options;
    if options.release > Release::V4_2 {
        let mut audience = Audience::default();
        process.every(options.speed.scale(100), move |process| {
            process.announce_catalogd(&mut audience)
        });
    }
    if options.is_pair() {
        let mut audience = Audience::default();
        process
            .every(options.speed.scale(100), move |process| process.announce_role(&mut audience));
    }
}

impl Process {
    pub(super) fn active_catalogd(&self) -> Option<(i64, CatalogRegistration)> {
        let election = &lock(&self.registry).election;
        Some((election.version, election.active.as_ref()?.registration.clone()))
    }

    fn announce_catalogd(&self, audience: &mut Audience) {
        lock(&self.registry).election.tick(Instant::now());
        let Some((version, registration)) = self.active_catalogd().filter(|_| self.is_active())
        else {
            return;
        };
        *lock(&self.announced_catalogd) = registration.address.to_string();
        audience.refresh(self, version, |member| {
            member.request.subscribe_catalogd_change == Some(true)
        });
        audience.waiting.retain(|(ticket, request)| {
            let news = UpdateCatalogd {
                protocol_version: Protocol::V2,
                registration_id: ticket.registration_id,
                statestore_id: self.id,
                catalogd_version: version,
                catalogd_registration: registration.clone(),
            };
            let reply = self.call(
                &ticket.id,
                &request.subscriber_location,
                &news,
                self.seat.options.speed.scale(3000),
            );
            let was_taken = reply.is_some_and(|reply| reply.skipped != Some(true));
            if let Some(member) = lock(&self.registry).member(ticket).filter(|_| was_taken) {
                member.knows_catalogd = Some((version, registration.address.to_string()));
            }
            !was_taken
        });
    }

    fn announce_role(&self, audience: &mut Audience) {
        let Some(term) = Some(lock(&self.role)).filter(|role| role.is_active).map(|role| role.term)
        else {
            return;
        };
        audience.refresh(self, term, |_| true);
        audience.waiting.retain(|(ticket, request)| {
            let catalogd =
                self.active_catalogd().filter(|_| request.subscribe_catalogd_change == Some(true));
            let (catalogd_version, catalogd_registration) = catalogd.unzip();
            let news = UpdateStatestoredRole {
                protocol_version: Protocol::V2,
                registration_id: ticket.registration_id,
                statestore_id: self.id,
                active_statestored_version: term,
                is_active: true,
                catalogd_version,
                catalogd_registration,
            };
            self.call(
                &ticket.id,
                &request.subscriber_location,
                &news,
                self.seat.options.speed.scale(3000),
            )
            .is_none()
        });
    }
}
