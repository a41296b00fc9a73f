//! The statestore copies a whole topic for each new reader, so one machine starts four at a time.

use std::fs::File;
use std::time::Duration;

use crate::base::progress::{Look, poll};
use crate::base::{Deadline, Patience, Result, files};

const SLOTS: usize = 4;
const QUEUE_LIMIT: Duration = Duration::from_secs(300);

/// A turn to read. It ends when this is dropped, or with the process.
pub(super) struct Slot {
    _lock: File,
}

impl Slot {
    pub(super) fn take(patience: Patience) -> Result<Self> {
        poll(Deadline::after(patience.or(QUEUE_LIMIT)), Duration::from_millis(10), || {
            for number in 0..SLOTS {
                if let Some(file) = files::try_machine_lock(&format!("first-read-{number}"))? {
                    return Ok(Look::Done(Self { _lock: file }));
                }
            }
            Ok(Look::Awaiting(format!("one of this machine's {SLOTS} other reads to finish")))
        })
    }
}
