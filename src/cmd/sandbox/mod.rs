//! `ssctl sandbox`

mod down;
mod order;
mod up;

use order::{cut, mend, restart, start, stop};

/// The name of the context that `sandbox up` saves.
const CONTEXT: &str = "sandbox";

group! {
    /// Run a practice cluster on this machine, and break it
    Up: up,
    Down: down,
    Stop: stop,
    Start: start,
    Restart: restart,
    Cut: cut,
    Mend: mend,
}
