//! Calls to a statestore's service port, and what each way of failing means to an operator.

use std::io;
use std::net::IpAddr;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use crate::base::units::elapsed;
use crate::base::{Address, Error, Kind, Patience, Result};
use crate::wire::{
    CallError, Connection, GetProtocolVersion, Protocol, RegisterReply, RegisterSubscriber, Rpc,
    Security, Stream, UniqueId,
};

const PROD: Duration = Duration::from_millis(300);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Identity {
    /// Impala 4.2 and earlier speak V1.
    pub is_v1: bool,
    /// New each time the process starts.
    pub id: Option<UniqueId>,
}

impl Identity {
    /// The first half of the id of a sandbox that serves a snapshot.
    pub const REPLAY_MARK: i64 = i64::from_be_bytes(*b"snapshot");

    pub(super) fn is_replay(self) -> bool {
        self.id.is_some_and(|id| id.hi == Self::REPLAY_MARK)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Probe {
    pub identity: Identity,
    /// `None` from a release before 4.4, which has no roles.
    pub is_active: Option<bool>,
}

/// How to open connections to Impala's internal ports.
#[derive(Clone, Debug, Default)]
pub struct Dialer {
    pub patience: Patience,
    pub security: Security,
}

impl Dialer {
    /// The same, but waiting at most `limit` for anything.
    #[must_use]
    pub fn impatient(&self, limit: Duration) -> Self {
        let mut dialer = self.clone();
        dialer.patience = Patience::new(Some(limit.min(self.patience.call())));
        dialer
    }

    pub fn open(&self, address: &Address) -> Result<Connection> {
        let stream = Stream::open(address.host(), address.port(), self.patience.connect())
            .map_err(|cause| {
                let error = Error::unreachable(format!("cannot connect to {address}: {cause}"));
                match cause.kind() {
                    io::ErrorKind::ConnectionRefused => error.with_kind(Kind::Down).hint(
                        "is statestored running there? Name it with --statestore HOST[:PORT]",
                    ),
                    io::ErrorKind::TimedOut => {
                        error.hint("a firewall may be dropping packets to it")
                    }
                    _ => error.hint("check the host name given with --statestore"),
                }
            })?;
        stream.allow(self.patience.call());
        self.security.greet(stream, address).map(Connection::from)
    }
}

pub struct Client {
    address: Address,
    connection: Connection,
    limit: Duration,
    identity: Identity,
}

impl Client {
    /// Connects, and finds out which protocol the server speaks.
    pub fn connect(address: &Address, dialer: &Dialer) -> Result<Self> {
        let mut client = Self {
            address: address.clone(),
            connection: dialer.open(address)?,
            limit: dialer.patience.call(),
            identity: Identity { is_v1: true, id: None },
        };
        match client.try_call(&GetProtocolVersion { protocol_version: Protocol::V2 }) {
            Ok(reply) => client.identity = Identity { is_v1: false, id: reply.statestore_id },
            Err(CallError::UnknownMethod) => client.connection = dialer.open(address)?,
            Err(CallError::Silent) => {
                let found = client.connection.prod(PROD);
                return Err(client.explain(GetProtocolVersion::METHOD, found));
            }
            Err(CallError::Closed)
                if dialer.security.uses_tls && dialer.security.kerberos.is_none() =>
            {
                return Err(Error::unreachable(format!(
                    "{address} accepted TLS, and then closed the connection"
                ))
                .hint("it may require Kerberos: see --kerberos and --flagfile"));
            }
            Err(CallError::Closed) => {
                return Err(Error::unreachable(format!(
                    "{address} closed the connection without answering"
                ))
                .hint("it may require TLS or Kerberos: see --tls-ca, --kerberos and --flagfile")
                .hint(
                    "or it is a web server, and goes in --web; the Thrift port is 24000 by default",
                ));
            }
            Err(failure) => return Err(client.explain(GetProtocolVersion::METHOD, failure)),
        }
        Ok(client)
    }

    pub fn identity(&self) -> Identity {
        self.identity
    }

    pub fn protocol(&self) -> Protocol {
        if self.identity.is_v1 { Protocol::V1 } else { Protocol::V2 }
    }

    pub fn local_ip(&self) -> IpAddr {
        self.connection.local_ip()
    }

    pub fn limit_calls_to(&mut self, limit: Duration) {
        self.limit = self.limit.min(limit);
    }

    /// A registration with no id is refused, yet the refusal carries the true role.
    pub fn probe(&mut self) -> Result<Probe> {
        let request =
            RegisterSubscriber { protocol_version: self.protocol(), ..Default::default() };
        Ok(Probe { identity: self.identity, is_active: self.call(&request)?.statestore_is_active })
    }

    /// Registers, in the server's own protocol. A refusal is an error.
    pub fn register(&mut self, request: RegisterSubscriber) -> Result<RegisterReply> {
        let reply =
            self.call(&RegisterSubscriber { protocol_version: self.protocol(), ..request })?;
        if !reply.status.is_ok() {
            let refusal = format!("{} refused to register: {}", self.address, reply.status);
            return Err(Error::refused(refusal));
        }
        Ok(reply)
    }

    pub fn call<R: Rpc>(&mut self, request: &R) -> Result<R::Reply> {
        self.try_call(request).map_err(|failure| self.explain(R::METHOD, failure))
    }

    fn try_call<R: Rpc>(&mut self, request: &R) -> Result<R::Reply, CallError> {
        let start = Instant::now();
        let reply = self.connection.call(request, self.limit);
        log::debug!("{} {} took {:.1?}", self.address, R::METHOD, start.elapsed());
        reply
    }

    fn explain(&self, method: &str, failure: CallError) -> Error {
        explain(&self.address, method, self.limit, failure)
    }
}

pub(crate) fn explain(
    address: &Address,
    method: &str,
    limit: Duration,
    failure: CallError,
) -> Error {
    let thrift_port = "--statestore takes the Thrift port, 24000 by default";
    match failure {
        CallError::Silent | CallError::Broken(crate::wire::WireError::TimedOut) => {
            Error::unknown(format!("{address} did not answer {method} within {}", elapsed(limit)))
                .hint("it may be hung or overloaded; --timeout gives a call longer, except in a wait, a drain or a drill")
        }
        CallError::Closed => {
            Error::unreachable(format!("{address} closed the connection during {method}"))
        }
        CallError::NotThrift(bytes) if bytes.starts_with(b"HTTP/") => {
            Error::unreachable(format!("{address} is a web server, not a Thrift port"))
                .hint(format!("{thrift_port}; the web page goes in --web"))
        }
        // A TLS alert or handshake record.
        CallError::NotThrift(bytes) if matches!(bytes[..], [0x15 | 0x16, 3, ..]) => {
            Error::unreachable(format!("{address} speaks TLS, and ssctl sent plain text"))
                .hint("name the cluster's CA with --tls-ca, or a daemon's flags with --flagfile")
        }
        // The statuses with which a SASL server rejects a greeting.
        CallError::NotThrift(bytes) if matches!(bytes[..], [3 | 4, 0, ..]) => {
            Error::unreachable(format!("{address} requires Kerberos, and ssctl did not offer it"))
                .hint("add --kerberos, or name a daemon's flags with --flagfile")
        }
        CallError::NotThrift(bytes) => Error::unreachable(format!(
            "{address} does not speak Thrift: it answered \"{}\"",
            bytes.escape_ascii()
        ))
        .hint(thrift_port),
        CallError::Broken(cause) => {
            Error::unreachable(format!("cannot read {address}'s reply to {method}: {cause}"))
                .hint(thrift_port)
        }
        CallError::UnknownMethod => Error::unreachable(format!(
            "{address} speaks Thrift, but is not a statestore's service port: it has no {method}"
        ))
        .hint(thrift_port),
        CallError::Exception(message) => {
            Error::unreachable(format!("{address} failed {method}: {message}"))
        }
    }
}
