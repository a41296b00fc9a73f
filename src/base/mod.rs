//! What every layer needs: errors, addresses, units, safe text, time limits and signals.

mod address;
mod blob;
mod error;
pub mod files;
pub mod interrupt;
mod patience;
pub mod process;
pub mod progress;
pub mod secret;
pub mod text;
pub mod units;

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;

pub use address::{Address, Endpoint};
pub use blob::Blob;
pub use error::{Error, Kind, Result};
pub use patience::{Deadline, Patience};

/// Locks a mutex even if a thread panicked while holding it: clean-up must still run.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs both at once, so that one slow peer does not add its wait to the other's.
pub fn both<A: Send, B>(first: impl FnOnce() -> A + Send, second: impl FnOnce() -> B) -> (A, B) {
    thread::scope(|scope| {
        let first = scope.spawn(first);
        let second = second();
        (first.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)), second)
    })
}

/// Maps every item at once, keeping their order.
pub fn each<T: Send, R: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    fn split<T: Send, R: Send>(mut items: Vec<T>, work: &(impl Fn(T) -> R + Sync)) -> Vec<R> {
        if items.len() <= 1 {
            return items.into_iter().map(work).collect();
        }
        let later = items.split_off(items.len() / 2);
        let (mut done, later) = both(|| split(items, work), || split(later, work));
        done.extend(later);
        done
    }
    split(items.into_iter().collect(), &work)
}
