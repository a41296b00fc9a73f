//! What every layer needs: errors, addresses, units, safe text, time limits and signals.

mod address;
mod blob;
mod error;
pub mod files;
pub mod interrupt;
pub mod parallel;
mod patience;
pub mod process;
pub mod progress;
pub mod secret;
mod spelling;
pub mod text;
pub mod units;
pub mod yaml;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use address::{Address, Endpoint};
pub use blob::Blob;
pub use error::{Error, Kind, Result};
pub use parallel::{both, each, each_on_arrival};
pub use patience::{Deadline, Patience};

/// Locks a mutex even if a thread panicked while holding it: clean-up must still run.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
