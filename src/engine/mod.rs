//! The life of a node: START, RUN, DRAIN, STOP.

mod capacity;
mod controls;
pub mod impala;
mod node;
mod rig;
mod switchover;

pub use controls::{Control, Controls};
pub use node::{Group, Node, NodeRole, Roster, State, Unreadable};
pub use rig::Rig;
pub use switchover::{refresh_standby, switch_over};
