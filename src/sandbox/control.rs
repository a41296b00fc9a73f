//! Telling a sandbox, perhaps in another process, to stop or start a daemon or to cut a link.

use std::fmt;
use std::sync::{Arc, Weak};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Port;
use crate::base::process::CommandLine;
use crate::base::{Address, Error, Result};
use crate::engine::{Control, Controls};
use crate::wire::{
    Call, Connection, Rpc, Server, Service, Status, StatusReply, WireError, thrift_struct,
};

/// A statestored whose peer is down takes ten heartbeats to start.
const ORDER_LIMIT: Duration = Duration::from_secs(120);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "order", rename_all = "lowercase")]
pub enum Order {
    Stop { daemon: String },
    Start { daemon: String },
    Restart { daemon: String },
    Cut { ends: Vec<String> },
    Mend { ends: Vec<String> },
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stop { daemon } => write!(f, "stop {daemon}"),
            Self::Start { daemon } => write!(f, "start {daemon}"),
            Self::Restart { daemon } => write!(f, "restart {daemon}"),
            Self::Cut { ends } => write!(f, "cut the link between {}", ends.join(" and ")),
            Self::Mend { ends } => write!(f, "mend the link between {}", ends.join(" and ")),
        }
    }
}

thrift_struct! {
    struct SandboxOrder {
        1: order_json: String,
    }
}

impl Rpc for SandboxOrder {
    const METHOD: &str = "SandboxOrder";
    type Reply = StatusReply;
}

/// Whatever runs the daemons.
pub trait Obey: Send + Sync + 'static {
    fn obey(&self, order: &Order) -> Result<()>;
}

struct Desk(Weak<dyn Obey>);

impl Service for Desk {
    fn handle(&self, call: Call<'_>) -> Result<(), WireError> {
        let (SandboxOrder::METHOD, Some(sandbox)) = (call.method(), self.0.upgrade()) else {
            return call.reject();
        };
        call.answer(|SandboxOrder { order_json }| {
            let order = serde_json::from_str(&order_json)
                .map_err(|cause| Error::invalid(cause.to_string()));
            let error_msgs = order
                .and_then(|order| sandbox.obey(&order))
                .err()
                .map(|error| [vec![error.message], error.hints].concat());
            StatusReply {
                status: Status {
                    status_code: if error_msgs.is_some() { Status::GENERAL } else { 0 },
                    error_msgs,
                },
            }
        })
    }
}

/// The address at which a sandbox takes orders.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remote(pub Address);

impl Remote {
    /// Takes orders for `sandbox` until the server is dropped.
    pub fn serve(sandbox: &Arc<impl Obey>) -> Result<(Self, Server)> {
        let control = Arc::new(Desk(Arc::downgrade(sandbox) as _));
        let server = Port::reserve(0)?.serve(|port| Server::start(port, control, ORDER_LIMIT))?;
        Ok((Self(server.address().into()), server))
    }

    /// The commands that give this sandbox its orders. They name this program, so that an undo in
    /// the journal can be run by a later one.
    pub fn controls(&self) -> Result<Controls> {
        let program = std::env::current_exe()
            .map_err(|cause| Error::invalid(format!("cannot find ssctl itself: {cause}")))?;
        let command = |control: Control| {
            let other = matches!(control, Control::Cut | Control::Mend).then_some("{other}");
            let fixed = [
                &*program.to_string_lossy(),
                "sandbox",
                &control.to_string(),
                "--control",
                &self.0.to_string(),
                "{address}",
            ]
            .map(String::from);
            (control, CommandLine(fixed.into_iter().chain(other.map(Into::into)).collect()))
        };
        Ok(Controls { commands: Control::ALL.map(command).into() })
    }

    pub fn send(&self, order: &Order) -> Result<()> {
        let gone = |cause: &dyn fmt::Debug| {
            Error::unreachable(format!("the sandbox at {} does not answer: {cause:?}", self.0))
        };
        let request = SandboxOrder { order_json: serde_json::json!(order).to_string() };
        let mut connection = Connection::open(self.0.host(), self.0.port(), ORDER_LIMIT)
            .map_err(|cause| gone(&cause.kind()))?;
        let reply = connection.call(&request, ORDER_LIMIT).map_err(|cause| gone(&cause))?;
        match reply.status.error_msgs.as_deref() {
            Some([message, hints @ ..]) => {
                Err(Error { hints: hints.into(), ..Error::invalid(message) })
            }
            _ => Ok(()),
        }
    }
}
