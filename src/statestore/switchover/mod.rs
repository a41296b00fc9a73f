//! Moving the active role without a restart. This is the only code that uses the HA port.

mod handshakes;
mod plan;

pub(super) use handshakes::{restore, switch};
pub use plan::{plan, plan_restore};
