//! The three calls of the service port.

use std::sync::atomic::Ordering;
use std::time::{Instant, SystemTime};

use super::Process;
use crate::base::lock;
use crate::sandbox::Release;
use crate::wire::{
    Call, GetProtocolVersion, Protocol, ProtocolVersionReply, RegisterReply, RegisterSubscriber,
    Rpc, Service, SetStatestoreDebugAction, Status, StatusReply, SubscriberType, UniqueId,
    WireError,
};

const MAX_SUBSCRIBERS: usize = 10_000;

impl Service for Process {
    fn handle(&self, call: Call<'_>) -> Result<(), WireError> {
        let options = &self.seat.options;
        match call.method() {
            RegisterSubscriber::METHOD => call.answer(|request| self.answer_registration(request)),
            GetProtocolVersion::METHOD if options.release > Release::V4_2 => {
                call.answer(|_: GetProtocolVersion| ProtocolVersionReply {
                    status: Status::ok(),
                    protocol_version: Protocol::V2,
                    statestore_id: Some(self.id),
                })
            }
            SetStatestoreDebugAction::METHOD if options.release == Release::Latest => {
                call.answer(|action: SetStatestoreDebugAction| {
                    if let Some(disable) =
                        action.disable_network.filter(|_| options.takes_debug_action)
                    {
                        self.is_network_disabled.store(disable, Ordering::SeqCst);
                    }
                    StatusReply { status: Status::ok() }
                })
            }
            _ => call.reject(),
        }
    }
}

impl Process {
    fn answer_registration(&self, request: RegisterSubscriber) -> RegisterReply {
        let release = self.seat.options.release;
        if release > Release::V4_2 && request.protocol_version < Protocol::V2 {
            let reason =
                format!("Subscriber '{}' speaks V1, and the statestore V2", request.subscriber_id);
            return RegisterReply {
                status: Status::error(Status::INCOMPATIBLE_PROTOCOL, reason),
                ..Default::default()
            };
        }
        let mut reply =
            RegisterReply { registration_id: Some(UniqueId::default()), ..Default::default() };
        let id = request.subscriber_id.clone();
        match self.register(request) {
            Ok(registration_id) => reply.registration_id = Some(registration_id),
            Err(reason) => reply.status = Status::error(Status::GENERAL, reason),
        }
        if release > Release::V4_2 {
            (reply.protocol_version, reply.statestore_id) = (Some(Protocol::V2), Some(self.id));
            let catalogd =
                self.active_catalogd().filter(|_| reply.status.is_ok() && self.is_active());
            if let Some(member) =
                lock(&self.registry).members.get_mut(&id).filter(|_| reply.status.is_ok())
            {
                member.knows_catalogd = catalogd
                    .as_ref()
                    .map(|(version, active)| (*version, active.address.to_string()));
            }
            (reply.catalogd_version, reply.catalogd_registration) = catalogd.unzip();
        }
        if release == Release::Latest {
            let role = lock(&self.role);
            (reply.statestore_is_active, reply.active_statestored_version) =
                (Some(role.is_active), Some(role.term));
        }
        reply
    }

    /// Clients know a disabled network only by the words "network is disabled".
    fn register(&self, mut request: RegisterSubscriber) -> Result<UniqueId, &'static str> {
        let mut registry = lock(&self.registry);
        let wants_ha =
            request.catalogd_registration.as_ref().and_then(|catalogd| catalogd.enable_catalogd_ha);
        if request.subscriber_id.is_empty() {
            return Err("a subscriber id cannot be empty");
        }
        if request.subscriber_type == Some(SubscriberType::CATALOGD)
            && wants_ha.unwrap_or(false) != registry.election.is_ha
        {
            return Err("the catalogd and the statestore differ on --enable_catalogd_ha");
        }
        if self.is_network_disabled() {
            return Err("its network is disabled");
        }
        if registry.members.len() >= MAX_SUBSCRIBERS
            && !registry.members.contains_key(&request.subscriber_id)
        {
            return Err("it has all the 10000 subscribers that it takes");
        }
        if let Some(catalogd) = &mut request.catalogd_registration {
            catalogd.registration_time =
                SystemTime::UNIX_EPOCH.elapsed().ok().map(|time| time.as_millis() as i64);
        }
        let now = Instant::now();
        let (ticket, replaced) = registry.register(request, now);
        replaced.inspect(|replaced| self.connections.close(&replaced.request.subscriber_location));
        self.pools.iter().for_each(|pool| pool.offer(now, ticket.clone()));
        Ok(ticket.registration_id)
    }
}
