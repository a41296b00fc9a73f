//! Talking to a statestore without harming it. The rules of `docs/safety.md` live here.

mod catalogd;
mod client;
mod courier;
mod cursor;
pub mod daemon_pages;
mod direct;
mod follow;
mod guards;
mod ha;
mod inbox;
mod instance;
mod listener;
pub mod network;
pub mod pages;
mod persona;
mod read;
mod session;
mod slots;
mod subscription;
pub mod swarm;
mod switchboard;
pub mod switchover;
pub mod takeover;
mod web;
mod which;
pub mod write;

use std::time::Duration;

pub use catalogd::{Catalogd, CatalogdRole};
pub(crate) use client::explain;
pub use client::{Client, Dialer, Identity, Probe};
pub use cursor::{Cursor, Progress};
pub use daemon_pages::DaemonPage;
pub use direct::{ADMISSIOND_WEB_PORT, Direct, Route};
pub use follow::OUTAGE_LIMIT;
pub use ha::{HaState, HaView};
pub use instance::{Instance, Role};
pub use pages::Page;
pub use persona::{Faults, Persona, UpdateFault};
pub use subscription::{Batch, Event, Interest, Mirror, Notice, Stream, Subscription};
pub use switchboard::{Conduct, Pulse, Response, Subscriber, Switchboard};
pub use web::WebSetting;
pub use which::Which;

use crate::base::{Address, Endpoint, Error, Patience, Result};
use crate::change::{Applied, Permit};
use crate::wire::http::Url;

/// Whether the operator has agreed to what a guard asked about: see `Kind::Unconfirmed`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Consent {
    Withheld,
    Given,
}

/// Everything that a command can ask of a cluster, however the cluster is reached.
pub trait Cluster: Send + Sync {
    /// One statestore, or the two of an HA pair, as the operator named them.
    fn statestores(&self) -> &[Address];

    fn patience(&self) -> Patience;

    /// The JSON of one of a statestore's web pages.
    fn page(&self, statestore: &Address, page: Page) -> Result<String>;

    /// The same for an impalad or an admissiond, at an address that the cluster gave.
    fn daemon_page(&self, site: &Url, page: DaemonPage) -> Result<String>;

    /// Where the admissiond on `host` has its pages. The cluster does not say.
    fn admissiond_site(&self, host: &Endpoint) -> Result<Url>;

    fn identify(&self, statestore: &Address) -> Result<Identity>;

    /// Asks for the role over Thrift. It registers nothing, but the statestore logs it.
    fn probe(&self, statestore: &Address) -> Result<Probe>;

    /// The whole of each topic, from the active statestore, in the order asked for.
    fn read(&self, topics: &[Interest], consent: Consent) -> Result<Vec<Batch>>;

    /// Reads one topic for a caller that can start on it before all of it is here.
    fn stream(&self, topic: &Interest, consent: Consent) -> Result<Stream> {
        Ok(self.read(std::slice::from_ref(topic), consent)?.swap_remove(0).into())
    }

    /// Stays subscribed, across failovers, until the feed is dropped. A subscription that is a
    /// change needs its permit.
    fn follow(
        &self,
        subscription: &Subscription,
        consent: Consent,
        permit: Option<Permit>,
    ) -> Result<Box<dyn Feed>>;

    /// Makes a change, and reads it back.
    fn apply(&self, permit: Permit) -> Result<Applied>;

    /// Whether it is a record of one moment, in which nothing changes.
    fn is_frozen(&self) -> bool {
        false
    }

    /// Fails if its topics are from a snapshot. The daemons that those name may well be running,
    /// in a cluster that the operator does not mean to touch.
    fn require_live(&self) -> Result<()> {
        if self.is_frozen() { Err(not_live()) } else { Ok(()) }
    }

    /// The connection itself, for what cannot go through a relay.
    fn direct(&self) -> Result<&Direct> {
        Err(Error::invalid("this needs a direct connection to the statestore"))
    }
}

fn not_live() -> Error {
    Error::refused("its daemons are from a snapshot, so they are left alone")
}

/// What a lasting subscription sees.
pub trait Feed: Send {
    /// The next event, or `None` if there is none within `limit`.
    fn next(&mut self, limit: Duration) -> Result<Option<Event>>;
}
