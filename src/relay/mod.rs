//! Reaching a cluster over HTTP, through gateways that may lose, delay or repeat any message.
//!
//! The relay runs inside the cluster and offers the seam's operations, and nothing else.
//! `docs/secured.md` describes the protocol.

mod client;
mod parcel;
mod protocol;
mod server;
mod spool;

pub use client::Relayed;
pub use parcel::Parcel;
pub use protocol::{Answer, Mandate, OpenRelay, Relay, Request, Standing};
pub use server::{Door, Terms};

/// What forbids changes through it.
pub const READ_ONLY_RELAY: &str = "a relay without --allow-changes";

pub const RELAY_PORT: u16 = 23040;
