//! Where the statestore calls back, and so which id ssctl goes by.

use std::io;
use std::net::{IpAddr, SocketAddr, TcpListener};
use std::ops::RangeInclusive;

use super::Route;
use super::pages::Subscribers;
use crate::base::{Address, Endpoint, Error, Result};
use crate::wire::resolve;

const PORTS: RangeInclusive<u16> = 23050..=23099;

pub(super) fn reserved_id(callback: &Address) -> String {
    format!("ssctl@{callback}")
}

/// Binds the listener, and says at which address the statestore will find it. `facing` is this
/// machine's address towards the statestore, and `subscribers` is who is there already.
pub(super) fn bind(
    route: &Route,
    facing: IpAddr,
    subscribers: Option<&Subscribers>,
) -> Result<(TcpListener, Address)> {
    let interface = interface(route, facing)?;
    let callback_port = route.callback.as_ref().and_then(Endpoint::port).filter(|port| *port != 0);
    let own = own_name(route, if interface.is_unspecified() { facing } else { interface })?;
    let callback = |bound: u16| own.or_port(bound).with_port(callback_port.unwrap_or(bound));
    // Registering a live id would throw its holder out.
    let holder = |callback: &Address| {
        let (id, address) = (reserved_id(callback), callback.to_string());
        subscribers?.live().find(|row| row.id == id || row.address == address)
    };
    let fixed = route.listen.as_ref().and_then(Endpoint::port).or(callback_port);
    let mut last_failure = None;
    for port in fixed.map_or(PORTS, |port| port..=port) {
        let socket = SocketAddr::new(interface, port);
        let cannot_listen = |cause| {
            Error::invalid(format!("cannot listen on {socket}: {cause}"))
                .hint("choose another address with --listen HOST:PORT")
        };
        let bound =
            TcpListener::bind(socket).and_then(|bound| Ok((bound.local_addr()?.port(), bound)));
        last_failure = Some(match bound {
            Ok((port, listener)) => match holder(&callback(port)) {
                None => return Ok((listener, callback(port))),
                Some(row) => Error::refused(format!("{} is subscribed at {}", row.id, row.address))
                    .hint("choose another port with --callback, or wait until it is evicted"),
            },
            Err(cause) if cause.kind() == io::ErrorKind::AddrInUse => cannot_listen(cause),
            Err(cause) => return Err(cannot_listen(cause)),
        });
    }
    Err(last_failure.expect("the range of ports is not empty"))
}

/// What to call this machine. On a secured cluster that must be a name which its certificate and
/// its keytab are for.
fn own_name(route: &Route, ip: IpAddr) -> Result<Endpoint> {
    let security = &route.dialer.security;
    let callable = |name: Endpoint| security.require_callable(name.host()).map(|()| name);
    if let Some(named) = &route.callback {
        return callable(named.clone());
    }
    let by_address = callable(Address::from(SocketAddr::new(ip, 0)).into());
    if by_address.is_ok() && security.kerberos.is_none() {
        return by_address;
    }
    let is_here = |name: &Endpoint| {
        resolve(name.host(), 0, route.dialer.patience.connect())
            .is_ok_and(|found| found.iter().any(|socket| socket.ip() == ip))
    };
    let names =
        security.own_names().into_iter().filter_map(|name| name.parse().ok()).filter(is_here);
    let mut tried: Vec<_> = names.map(callable).chain([by_address]).collect();
    tried.swap_remove(tried.iter().position(Result::is_ok).unwrap_or(0))
}

fn interface(route: &Route, facing: IpAddr) -> Result<IpAddr> {
    let lookup = |endpoint: &Endpoint| resolve(endpoint.host(), 0, route.dialer.patience.connect());
    if let Some(listen) = &route.listen {
        let found = lookup(listen).ok().and_then(|sockets| sockets.first().map(SocketAddr::ip));
        return found.ok_or_else(|| Error::invalid(format!("cannot resolve --listen {listen}")));
    }
    // A callback host that is this machine's own may be on another interface. Many machines also
    // list their own name as a loopback address, which no remote statestore could call.
    let named = route.callback.iter().flat_map(lookup).flatten();
    let mut usable = named.filter(|socket| facing.is_loopback() || !socket.ip().is_loopback());
    Ok(usable.find(|socket| TcpListener::bind(socket).is_ok()).map_or(facing, |socket| socket.ip()))
}
