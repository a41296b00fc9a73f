//! The two calls of the HA port, from both ends.

use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use super::Process;
use super::role::MAX_MISSED;
use crate::base::lock;
use crate::wire::{
    Call, Connection, HandshakeReply, Protocol, Rpc, Service, StatestoreHaHandshake,
    StatestoreHaHeartbeat, Status, StatusReply, WireError,
};

const CALL_LIMIT: Duration = Duration::from_secs(5);

pub(super) struct HaService(pub(super) Arc<Process>);

fn too_old() -> Status {
    Status::error(Status::INCOMPATIBLE_PROTOCOL, "The peer speaks V1, and this statestore V2")
}

impl Service for HaService {
    fn handle(&self, call: Call<'_>) -> Result<(), WireError> {
        let process = &self.0;
        match call.method() {
            StatestoreHaHandshake::METHOD => call.answer(|hello: StatestoreHaHandshake| {
                if hello.src_protocol_version < Protocol::V2 {
                    return HandshakeReply { status: too_old(), ..HandshakeReply::default() };
                }
                if hello.src_statestore_id == process.id {
                    return HandshakeReply::default();
                }
                let mut role = lock(&process.role);
                role.take_handshake(
                    hello.src_statestore_id,
                    hello.src_force_active,
                    Instant::now(),
                );
                HandshakeReply {
                    status: Status::ok(),
                    dst_protocol_version: Protocol::V2,
                    dst_statestore_id: process.id,
                    dst_statestore_active: role.is_active,
                }
            }),
            StatestoreHaHeartbeat::METHOD => call.answer(|beat: StatestoreHaHeartbeat| {
                if beat.protocol_version < Protocol::V2 {
                    return StatusReply { status: too_old() };
                }
                if !process.is_network_disabled() {
                    lock(&process.role).take_heartbeat(Instant::now());
                }
                StatusReply { status: Status::ok() }
            }),
            _ => call.reject(),
        }
    }
}

/// Takes the role that the peer leaves free or, if no peer answers, becomes active.
pub(super) fn join(process: &Arc<Process>) {
    let period = process.seat.options.speed.heartbeat();
    if process.seat.peer.is_none() {
        return lock(&process.role).promote();
    }
    let mut attempts = 1;
    while process.shake_hands().is_none() {
        if attempts == MAX_MISSED {
            lock(&process.role).promote();
            break;
        }
        attempts += 1;
        thread::sleep(period);
    }
    let mut connection = None;
    process.every(period, move |process| process.tend_peer(&mut connection));
}

impl Process {
    fn is_cut_off(&self) -> bool {
        let is_cut =
            |(peer, _): &(String, u16)| self.seat.surroundings.is_cut(&self.seat.name, peer);
        self.is_network_disabled() || self.seat.peer.as_ref().is_some_and(is_cut)
    }

    fn dial_peer(&self) -> Option<Connection> {
        Connection::open("127.0.0.1", self.seat.peer.as_ref()?.1, CALL_LIMIT).ok()
    }

    fn shake_hands(&self) -> Option<()> {
        let hello = StatestoreHaHandshake {
            src_protocol_version: Protocol::V2,
            src_statestore_id: self.id,
            src_statestore_address: self.seat.ha.address().to_string(),
            src_force_active: false,
        };
        let reply =
            (!self.is_cut_off()).then(|| self.dial_peer())??.call(&hello, CALL_LIMIT).ok()?;
        lock(&self.role).handshake_answered(reply.dst_statestore_id, reply.dst_statestore_active);
        Some(())
    }

    fn tend_peer(&self, connection: &mut Option<Connection>) {
        let role = lock(&self.role);
        let (is_recovering, sends_heartbeats, peer) =
            (role.is_recovering, role.is_active && role.has_peer, role.peer);
        drop(role);
        if is_recovering {
            self.shake_hands();
            return;
        }
        if sends_heartbeats && self.is_cut_off() {
            lock(&self.role).heartbeat_sent(false);
        } else if sends_heartbeats
            && let Some(mut open) = connection.take().or_else(|| self.dial_peer())
        {
            let beat = StatestoreHaHeartbeat {
                protocol_version: Protocol::V2,
                dst_statestore_id: peer,
                src_statestore_id: self.id,
            };
            *connection = open.call(&beat, CALL_LIMIT).is_ok().then_some(open);
            lock(&self.role).heartbeat_sent(connection.is_some());
        }
        let tally = lock(&self.registry).tally();
        lock(&self.role).review(tally, self.seat.options.speed.timeout(), Instant::now());
    }
}
