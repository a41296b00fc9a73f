//! Thrift on the wire: the messages, and the loops that call and serve them.

mod acceptor;
mod client;
mod codec;
mod entries;
mod envelope;
pub mod http;
mod messages;
mod server;
mod shared;

pub use acceptor::Server;
pub use client::{CallError, Connection, resolve};
pub use codec::{Decoder, Encoder, Field, Wire, WireError, from_bytes, to_bytes};
pub(crate) use codec::{thrift_enum, thrift_struct};
pub use entries::{Entries, EntriesBuilder, Entry};
pub use envelope::{Exception, Header, Rpc};
pub use messages::*;
pub use server::{Call, Service};
pub use shared::{NetworkAddress, Status, UniqueId};
pub use thrift::protocol::{TMessageType as MessageType, TType};
