//! The relay itself: who may come in, and for how long their sessions last.

mod account;
mod clerk;
mod numbering;
mod replan;
mod session;

use std::collections::HashMap;
use std::net::{SocketAddr, TcpListener};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, Weak};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use account::{Account, settle_abandoned};
use clerk::Clerk;
use session::Session;
use subtle::ConstantTimeEq;

use super::protocol::{MAX_PIECE_IN, Offer, VERSION, Welcome};
use super::{Answer, OpenRelay, Relay, Standing};
use crate::base::secret::Secret;
use crate::base::units::Span;
use crate::base::{Error, Patience, Result, lock};
use crate::change::Journal;
use crate::engine::{Controls, EngineRoute, Rig};
use crate::statestore::{Cluster, Direct, Route};
use crate::wire::http::{self, Method, Request, Response, Site, StatusCode};
use crate::wire::secure::{Identity, host_name};
use crate::wire::{Call, Rpc, Server, Service, WireError};

const MAX_SESSIONS: usize = 128;
const MIN_TOKEN: usize = 16;
/// However long a client is willing to wait, it may not hold the statestore for longer.
const MAX_TIMEOUT_MILLIS: i64 = 3_600_000;

/// What a relay serves, and to whom.
pub struct Terms {
    pub route: Route,
    pub engine: EngineRoute,
    pub token: Secret,
    pub identity: Option<Arc<Identity>>,
    pub allows_changes: bool,
    pub idle: Duration,
    pub journal: Journal,
}

/// What every session shares.
struct Office {
    terms: Terms,
    offer: Offer,
    /// For undoing, which must not depend on any client's patience.
    rig: Rig,
    /// By the client's number for each.
    accounts: Mutex<HashMap<String, Weak<Account>>>,
    undoing: Mutex<()>,
    /// Held from planning a drain until it shows, so that two cannot each leave the other node.
    draining: Mutex<()>,
    /// Never sent on. It closes when the last session has undone what it owed.
    _is_open: Sender<()>,
}

impl Terms {
    fn rig(&self, patience: Patience) -> Result<Rig> {
        let mut route = self.route.clone();
        route.dialer.patience = patience;
        let cluster: Arc<dyn Cluster> = Arc::new(Direct::new(route));
        let engine = self.engine.clone().connect(&cluster)?;
        Ok(Rig { engine, cluster, controls: Controls::default() })
    }
}

struct Desk {
    office: Arc<Office>,
    sessions: Mutex<HashMap<String, Arc<Session>>>,
}

/// Serves until it is dropped, and then ends every session as if its client had gone.
pub struct Door {
    address: SocketAddr,
    running: Option<(Server, Sender<()>, JoinHandle<()>)>,
}

impl Door {
    pub fn open(listener: TcpListener, terms: Terms) -> Result<Self> {
        let unusable = |cause| Error::invalid(format!("cannot serve: {cause}"));
        let address = listener.local_addr().map_err(unusable)?;
        match &terms.identity {
            Some(identity) => identity.require_key()?,
            None if address.ip().is_loopback() => {}
            None => {
                return Err(Error::refused(format!(
                    "{address} would take its token in plain text"
                ))
                .hint("add --cert, or bind 127.0.0.1 and use a tunnel"));
            }
        }
        if terms.token.reveal()?.trim().len() < MIN_TOKEN {
            return Err(Error::invalid(format!("a token needs {MIN_TOKEN} characters or more"))
                .hint("`openssl rand -hex 32` makes a good one"));
        }
        let rig = terms.rig(Patience::default())?;

        let offer = Offer {
            host: host_name(),
            statestores: rig.cluster.statestores().into(),
            engine: rig.engine.kind(),
            engine_addresses: rig.addresses(),
        };
        let (identity, pace) = (terms.identity.clone(), terms.idle / 10);
        let (_is_open, closed) = mpsc::channel();
        let office = Arc::new(Office {
            terms,
            offer,
            rig,
            accounts: Mutex::default(),
            undoing: Mutex::new(()),
            draining: Mutex::new(()),
            _is_open,
        });
        settle_abandoned(&office)?;
        let watched = Arc::downgrade(&office);
        // An undo that failed is tried again for as long as the relay runs.
        thread::spawn(move || {
            loop {
                thread::sleep(pace * 10);
                let office = watched.upgrade().filter(|office| office.terms.allows_changes);
                let Some(office) = office else { return };
                settle_abandoned(&office).unwrap_or_else(|error| log::warn!("{error}"));
            }
        });
        let desk = Arc::new(Desk { office, sessions: Mutex::default() });
        let server =
            http::serve_secured(listener, Arc::clone(&desk), identity).map_err(unusable)?;
        let (running, stopped) = mpsc::channel();
        let reaper = thread::spawn(move || {
            while stopped.recv_timeout(pace) == Err(RecvTimeoutError::Timeout) {
                desk.end_sessions(|session| session.is_over(desk.office.terms.idle));
            }
            desk.end_sessions(|_| true);
            drop(desk);
            let _ = closed.recv();
        });
        Ok(Self { address, running: Some((server, running, reaper)) })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }
}

impl Drop for Door {
    fn drop(&mut self) {
        if let Some((server, running, reaper)) = self.running.take() {
            drop((server, running));
            let _ = reaper.join();
        }
    }
}

impl Desk {
    fn end_sessions(&self, is_over: impl Fn(&Session) -> bool) {
        for (_, session) in lock(&self.sessions).extract_if(|_, session| is_over(session)) {
            // Leaving and undoing both wait on the cluster.
            thread::spawn(move || session.end());
        }
    }

    fn welcome(&self, hello: OpenRelay, peer: SocketAddr) -> Result<Welcome, Standing> {
        if hello.version != VERSION {
            return Err(Standing::OTHER_VERSION);
        }
        self.end_sessions(Session::is_closed);
        let Office { terms, offer, .. } = &*self.office;
        let welcome = |id: &str| Welcome {
            session: id.into(),
            idle: Span(terms.idle),
            allows_changes: terms.allows_changes,
            offer: offer.clone(),
        };
        let mut sessions = lock(&self.sessions);
        if let Some((id, _)) = sessions.iter().find(|(_, session)| session.key == hello.key) {
            return Ok(welcome(id));
        }
        if sessions.len() >= MAX_SESSIONS {
            return Err(Standing::FULL);
        }
        let span = |millis: i64| Duration::from_millis(millis.clamp(1, MAX_TIMEOUT_MILLIS) as u64);
        let patience =
            Patience { given: hello.timeout_millis.map(span), call: hello.call_millis.map(span) };
        let rig = terms.rig(patience).expect("the same terms made a rig at the start");
        let who =
            format!("{} from {}", hello.user.chars().take(100).collect::<String>(), peer.ip());
        // It only has to differ from every other: the token is what lets a client in.
        let id = format!("{:032x}", fastrand::u128(..));
        sessions.insert(
            id.clone(),
            Arc::new(Session::new(hello.key, Clerk::new(&self.office, rig, who))),
        );
        Ok(welcome(&id))
    }
}

struct Caller<'a>(&'a Desk, SocketAddr);

impl Service for Caller<'_> {
    fn handle(&self, call: Call<'_>) -> Result<(), WireError> {
        let Self(desk, peer) = *self;
        match call.method() {
            OpenRelay::METHOD => call.answer(|hello: OpenRelay| match desk.welcome(hello, peer) {
                Ok(welcome) => Answer {
                    piece: serde_json::json!(welcome).to_string().into(),
                    ..Answer::default()
                },
                Err(refusal) => refusal.into(),
            }),
            Relay::METHOD => call.answer(|message: Relay| {
                let session = lock(&desk.sessions).get(&message.session).cloned();
                session.map_or(Standing::UNKNOWN_SESSION.into(), |session| session.take(message))
            }),
            _ => call.reject(),
        }
    }
}

impl Site for Arc<Desk> {
    fn admit(&self, head: &Request<()>) -> Result<u64, Box<Response<Vec<u8>>>> {
        let offered = head
            .headers()
            .get("authorization")
            .and_then(|value| value.as_bytes().strip_prefix(b"Bearer "));
        let is_right = |offered: &[u8]| {
            self.office
                .terms
                .token
                .reveal()
                .is_ok_and(|token| token.trim().as_bytes().ct_eq(offered).into())
        };
        Err(Box::new(match (offered.is_some_and(is_right), head.method()) {
            (true, &Method::POST) => return Ok(MAX_PIECE_IN as u64 + 4096),
            (true, _) => http::plain(
                StatusCode::METHOD_NOT_ALLOWED,
                "this is an ssctl relay; use `ssctl --relay`\n",
            ),
            (false, _) => http::plain(StatusCode::UNAUTHORIZED, "this needs a token\n"),
        }))
    }

    fn respond(&self, request: Request<Vec<u8>>) -> Response<Vec<u8>> {
        let peer = *request.extensions().get().expect("the server notes each peer");
        http::answer_thrift(&Caller(self, peer), request.body())
    }
}
