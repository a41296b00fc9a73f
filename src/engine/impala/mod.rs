//! Impala's nodes, as the statestore knows them.

mod force;
mod membership;

pub use force::{await_departure, plan_force_drain, plan_removal, refuse_run};
pub use membership::{Membership, read_roster};
