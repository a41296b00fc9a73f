//! The statestore's one debug action: it stops its heartbeats and refuses registrations.

mod plan;
mod switch;

pub use plan::{plan_disable, plan_enable, require_debug_action};
pub(super) use switch::{disable, enable};

use crate::base::{Address, Error};

/// Without exactly this value of `--debug_actions`, the call answers OK and does nothing.
const DEBUG_ACTION: &str = "DISABLE_STATESTORE_NETWORK";

fn lacks_flag(statestore: &Address) -> Error {
    Error::refused(format!(
        "{statestore} ignores debug actions: it was not started with --debug_actions={DEBUG_ACTION}"
    ))
    .hint("restart it with that flag, and no other debug action beside it")
}
