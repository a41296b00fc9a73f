//! A change is planned, shown, confirmed, journaled, made, and read back.
//!
//! Only a [`Permit`] can be applied, and only a confirmed [`Plan`] makes one.

mod gate;
mod journal;
mod operation;
mod plan;

use std::fmt;

use serde::{Deserialize, Serialize};

pub use gate::{Approval, Gate, Operator};
pub use journal::{Journal, Outcome, Record};
pub use operation::{Operation, Permit};
pub use plan::{Hazard, Plan, Risk, Step};

use crate::base::Address;
use crate::base::text::list;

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
    },
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::DisableNetwork { statestore } => write!(f, "disable the network of {statestore}"),
            Self::EnableNetwork { statestore } => write!(f, "enable the network of {statestore}"),
            Self::ForceDrain { node, .. } => write!(f, "mark {node} as quiescing"),
            Self::RemoveNode { node, .. } => write!(f, "remove the entry of {node}"),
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
