//! What a client and a relay say to each other.
//!
//! Thrift carries numbered pieces. The pieces make up a [`Parcel`](super::Parcel), whose text is a
//! [`Request`] on the way in and a [`Reply`] on the way out.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::base::units::Span;
use crate::base::{Address, Endpoint, Error, Kind};
use crate::change::{Hazard, Permit, Step};
use crate::engine::EngineKind;
use crate::statestore::{Consent, DaemonPage, Interest, Page, Subscription};
use crate::wire::http::Url;
use crate::wire::{methods, thrift_enum, thrift_struct};

pub(super) const VERSION: i32 = 1;

/// The longest that the relay keeps a request waiting, well within any gateway's patience.
pub(super) const HOLD: Duration = Duration::from_secs(2);
/// Under nginx's default limit for a request's body.
pub(super) const MAX_PIECE_IN: usize = 512 << 10;
pub(super) const MAX_PIECE_OUT: usize = 4 << 20;

thrift_struct! {
    /// The relay chooses the session's id, so a late copy of this can never revive an old session.
    pub struct OpenRelay {
        1: version: i32,
        /// The same on each retry, so that those open no further sessions.
        2: key: String,
        /// Who the client says that it is, for the log.
        3: user: String,
        4: timeout_millis: Option<i64>,
        5: call_millis: Option<i64>,
    }

    /// One message of one operation. A retry is the same message, byte for byte.
    pub struct Relay {
        1: session: String,
        2: operation: i64,
        3: message: i64,
        /// The next piece of a request. It is carried out once a piece has no more after it.
        4: piece: Vec<u8>,
        5: has_more: bool,
        /// Asks for the operation's last reply from here on, and for nothing to be carried out.
        6: offset: Option<i64>,
        /// The longest piece to send back.
        7: most: i32,
    }

    pub struct Answer {
        1: standing: Standing,
        2: piece: Vec<u8>,
        /// The length of the whole reply.
        3: total: i64,
    }
}

thrift_enum! {
    pub enum Standing {
        ANSWERED = 0,
        RUNNING = 1,
        UNKNOWN_SESSION = 2,
        STALE = 3,
        GAP = 4,
        MISMATCH = 5,
        FULL = 6,
        OTHER_VERSION = 7,
    }
}

methods! {
    OpenRelay -> Answer,
    Relay -> Answer,
}

impl From<Standing> for Answer {
    fn from(standing: Standing) -> Self {
        Self { standing, ..Self::default() }
    }
}

/// The piece that answers [`OpenRelay`], as JSON.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Welcome {
    pub(super) session: String,
    /// A session ends after this long without a message.
    pub(super) idle: Span,
    pub(super) allows_changes: bool,
    #[serde(flatten)]
    pub(super) offer: Offer,
}

/// Which cluster a relay serves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Offer {
    pub(super) host: String,
    pub(super) statestores: Vec<Address>,
    pub(super) engine: EngineKind,
    pub(super) engine_addresses: Vec<Address>,
}

/// The methods of `Cluster`, `Feed` and `Engine`, and the upkeep of a session.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Request {
    Page(Address, Page),
    DaemonPage(Url, DaemonPage),
    AdmissiondSite(Endpoint),
    Identify(Address),
    Probe(Address),
    Read(Vec<Interest>, Consent),
    /// The feed belongs to the operation that asks for it.
    Follow(Subscription, Consent, Mandate),
    NextEvents,
    /// Ends another operation's feed.
    Leave(i64),
    Apply(Box<Step>, Mandate),
    Roster,
    Load(String),
    Holders(String),
    Advise(String, Option<Span>),
    Shards,
    /// Keeps the session from ending.
    Ping,
    Close,
}

/// What a client's permit says, beyond the change itself.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Mandate {
    /// The number in the client's journal, by which an undo is matched with its fault.
    pub(super) operation: String,
    pub(super) allowed: Vec<Hazard>,
    pub(super) is_undo: bool,
}

impl From<&Permit> for Mandate {
    fn from(permit: &Permit) -> Self {
        Self {
            operation: permit.operation().into(),
            allowed: permit.allowed().into(),
            is_undo: permit.is_undo(),
        }
    }
}

pub(super) type Reply<T> = Result<T, Failure>;

/// An [`Error`], whole.
#[derive(Serialize, Deserialize)]
pub(super) struct Failure {
    kind: Kind,
    message: String,
    hints: Vec<String>,
}

impl From<Error> for Failure {
    fn from(Error { kind, message, hints }: Error) -> Self {
        Self { kind, message, hints }
    }
}

impl From<Failure> for Error {
    fn from(Failure { kind, message, hints }: Failure) -> Self {
        match kind {
            // These say what became of the relay's process, and must not be taken for this one's.
            Kind::Interrupted | Kind::OutputClosed | Kind::DryRun => {
                Self::unknown("the relay is stopping")
            }
            _ => Self { kind, message, hints },
        }
    }
}
