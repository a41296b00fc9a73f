//! A change is planned, shown, confirmed, journaled, made, and read back.
//!
//! Only a [`Permit`] can be applied, and only a confirmed [`Plan`] makes one.

mod gate;
mod journal;
mod operation;
mod plan;

use std::fmt;

pub use gate::{Approval, Gate, Operator};
pub use journal::{Journal, Outcome, Record};
pub use operation::{Operation, Permit};
pub use plan::{Hazard, Plan, Risk, Step};
use serde::{Deserialize, Serialize};

use crate::base::text::{count, list};
use crate::base::units::Span;
use crate::base::{Address, Blob, process};
use crate::wire::Entries;

/// Everything that ssctl can do to a cluster. Journals store these, so names and fields only grow.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Change {
    DisableNetwork {
        statestore: Address,
    },
    EnableNetwork {
        statestore: Address,
    },
    /// Marks a membership entry as quiescing, behind its node's back.
    ForceDrain {
        topic: String,
        node: String,
    },
    /// Deletes the membership entry of a node that has gone.
    RemoveNode {
        topic: String,
        node: String,
    },
    /// Attaches a test subscriber that does more than listen.
    Register {
        id: Option<String>,
        subscriber_type: String,
        topics: Vec<String>,
        standby: Option<Address>,
        #[serde(default)]
        faults: Vec<String>,
    },
    Swarm {
        topic: String,
        size: usize,
    },
    /// The journal gets the first keys, and no values.
    Put {
        topic: String,
        create: bool,
        count: usize,
        keys: Vec<String>,
        #[serde(skip)]
        entries: Entries,
    },
    Delete {
        topic: String,
        keys: Vec<String>,
    },
    Clear {
        topic: String,
    },
    /// Puts back what a drill overwrote. A key with no value is deleted.
    Restore {
        topic: String,
        entries: Vec<(Blob, Option<Blob>)>,
    },
    Switchover {
        from: HaPeer,
        to: HaPeer,
    },
    /// Promotes `former` again, unless `other` has become active.
    RestoreActive {
        former: HaPeer,
        other: HaPeer,
    },
    /// Asks a node to finish its work and take no more.
    Drain {
        node: String,
        address: String,
        deadline: Option<Span>,
    },
    Undrain {
        node: String,
        address: String,
    },
    /// Asks a node to stop without waiting for its work.
    Halt {
        node: String,
        address: String,
    },
    /// Runs a program on this machine.
    Run {
        command: Vec<String>,
        within: Span,
    },
}

/// A statestore's service port, and its HA port.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HaPeer {
    pub statestore: Address,
    pub ha: Address,
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::DisableNetwork { statestore } => write!(f, "disable the network of {statestore}"),
            Self::EnableNetwork { statestore } => write!(f, "enable the network of {statestore}"),
            Self::ForceDrain { node, .. } => write!(f, "mark {node} as quiescing"),
            Self::RemoveNode { node, .. } => write!(f, "remove the entry of {node}"),
            Self::Swarm { topic, size } => {
                write!(f, "attach {} to {topic}", count(*size, "subscriber"))
            }
            Self::Put { topic, count: 1, keys, .. } => write!(f, "put {} into {topic}", list(keys)),
            Self::Put { topic, count: many, .. } => {
                write!(f, "put {} into {topic}", count(*many, "entry"))
            }
            Self::Delete { topic, keys } => write!(f, "delete {} from {topic}", list(keys)),
            Self::Drain { address, .. } => write!(f, "drain {address}"),
            Self::Undrain { address, .. } => write!(f, "put {address} back in RUN"),
            Self::Halt { address, .. } => write!(f, "stop {address} without waiting for its work"),
            Self::Clear { topic } => write!(f, "clear {topic}"),
            Self::Restore { topic, entries } => {
                write!(f, "restore {} of {topic}", count(entries.len(), "entry"))
            }
            Self::Switchover { from, to } => {
                write!(f, "move the active role from {} to {}", from.statestore, to.statestore)
            }
            Self::RestoreActive { former, .. } => {
                write!(f, "make {} active again, unless its peer is", former.statestore)
            }
            Self::Run { command, .. } => write!(f, "run `{}`", process::quoted(command)),
            Self::Register { topics, .. } if topics.is_empty() => {
                f.write_str("register a test subscriber")
            }
            Self::Register { topics, .. } => {
                write!(f, "register a test subscriber for {}", list(topics))
            }
        }
    }
}

/// A change that was made, and how it was seen to have taken effect.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Applied {
    pub change: Change,
    pub seen: String,
}
