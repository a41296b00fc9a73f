//! The life of a node: START, RUN, DRAIN, STOP.

mod capacity;
pub mod impala;
mod node;

pub use node::{Group, Node, NodeRole, Roster, State, Unreadable};
