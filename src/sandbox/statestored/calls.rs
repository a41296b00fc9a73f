//! The statestored's calls to its subscribers, over connections that it keeps.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

use super::Process;
use crate::base::lock;
use crate::sandbox::fleet::daemon_name;
use crate::wire::{CallError, Connection, NetworkAddress, Rpc, Security, Stream, resolve};

/// The idle connections, by address and by the method that they are for.
#[derive(Default)]
pub(super) struct Connections(
    Mutex<HashMap<NetworkAddress, HashMap<&'static str, Vec<Connection>>>>,
);

impl Connections {
    pub(super) fn close(&self, address: &NetworkAddress) {
        lock(&self.0).remove(address);
    }
}

/// The sandbox never calls beyond this machine, whatever address it is given.
fn dial(address: &NetworkAddress, limit: Duration, security: &Security) -> Option<Connection> {
    let port = u16::try_from(address.port).ok().filter(|port| *port != 0)?;
    let sockets = resolve(&address.hostname, port, limit).ok()?;
    let mut local = sockets.into_iter().filter(|socket| socket.ip().is_loopback());
    let stream =
        local.find_map(|socket| Stream::open(&socket.ip().to_string(), port, limit).ok())?;
    security.greet(stream, &address.try_into().ok()?).ok().map(Connection::from)
}

impl Process {
    /// `None` if the call failed in any way.
    pub(super) fn call<R: Rpc>(
        &self,
        id: &str,
        address: &NetworkAddress,
        request: &R,
        limit: Duration,
    ) -> Option<R::Reply> {
        if self.has_stopped() || self.seat.surroundings.is_cut(&self.seat.name, daemon_name(id)) {
            return None;
        }
        let idle = &self.connections.0;
        let mut kept =
            lock(idle).get_mut(address).and_then(|methods| methods.get_mut(R::METHOD)?.pop());
        loop {
            let is_fresh = kept.is_none();
            let mut connection =
                kept.take().or_else(|| dial(address, limit, &self.seat.options.security))?;
            match connection.call(request, limit) {
                Ok(reply) => {
                    lock(idle)
                        .entry(address.clone())
                        .or_default()
                        .entry(R::METHOD)
                        .or_default()
                        .push(connection);
                    return Some(reply).filter(|_| !self.has_stopped());
                }
                Err(CallError::Closed) if !is_fresh => {}
                Err(_) => return None,
            }
        }
    }
}
