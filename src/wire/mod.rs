//! Thrift on the wire: the messages, the loops that call and serve them, and the layers beneath.

mod acceptor;
mod client;
mod codec;
mod declare;
mod entries;

mod envelope;
pub mod hive;
pub mod http;
mod messages;
pub mod secure;
mod server;
mod shared;
mod stream;

pub use acceptor::Server;
pub use client::{CallError, Connection, read_reply, write_call};
pub use codec::{Decoder, Encoder, Field, Wire, WireError, from_bytes, to_bytes};
pub(crate) use declare::{thrift_enum, thrift_struct};
pub use entries::{Entries, EntriesBuilder, Entry};
pub(crate) use envelope::methods;
pub use envelope::{Exception, Header, Rpc};
pub use messages::*;
pub use secure::Security;
pub use server::{Call, Service, answer_whole};
pub use shared::{NetworkAddress, Status, UniqueId};
pub use stream::{Duplex, Stream, resolve};
pub use thrift::protocol::{TMessageType as MessageType, TType};
