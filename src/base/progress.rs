//! Waiting for something, and saying what. The binary decides how that is shown.

use std::time::Duration;

use super::units::{elapsed, size};
use super::{Deadline, Error, Result, interrupt};

/// The log target of what is being waited for. An empty message ends the wait.
pub const TARGET: &str = "ssctl::progress";

/// The log target of a long job's milestones.
pub const MILESTONE: &str = "ssctl::milestone";

pub fn milestone(text: impl std::fmt::Display) {
    log::info!(target: MILESTONE, "{text}");
}

/// What one look at the cluster found.
pub enum Look<T> {
    Done(T),
    /// What is still missing, in words that follow "waiting for".
    Awaiting(String),
}

/// Shows what is being waited for until it is dropped.
pub struct Waiting(());

impl Waiting {
    pub fn start() -> Self {
        Self(())
    }

    pub fn on(&self, what: &str) {
        log::info!(target: TARGET, "waiting for {what}");
    }
}

impl Drop for Waiting {
    fn drop(&mut self) {
        log::info!(target: TARGET, "");
    }
}

/// Looks every `interval` until it is done, the deadline passes, or a signal comes.
pub fn poll<T>(
    deadline: Deadline,
    interval: Duration,
    mut look: impl FnMut() -> Result<Look<T>>,
) -> Result<T> {
    let mut waiting = None;
    loop {
        let missing = match look()? {
            Look::Done(found) => return Ok(found),
            Look::Awaiting(missing) => missing,
        };
        if deadline.passed() {
            let limit = elapsed(deadline.limit());
            return Err(Error::unknown(format!("gave up after {limit} waiting for {missing}")));
        }
        waiting.get_or_insert_with(Waiting::start).on(&missing);
        interrupt::sleep(interval.min(deadline.left()))?;
    }
}

/// Long work on a known number of bytes.
pub struct Transfer {
    what: &'static str,
    total: u64,
    done: u64,
    waiting: Option<Waiting>,
}

impl Transfer {
    /// Less than this is over before anyone could read of it.
    const STEP: u64 = 32 << 20;

    /// With a `total` of 0, nothing is shown.
    pub fn start(what: &'static str, total: u64) -> Self {
        Self { what, total, done: 0, waiting: None }
    }

    pub fn advance(&mut self, bytes: u64) {
        let steps = self.done / Self::STEP;
        self.done += bytes;
        if self.total > 0 && self.done / Self::STEP > steps {
            let filled = (self.done.min(self.total) * 20 / self.total) as usize;
            let shown = format!(
                "{} [{:20}] {} of {}",
                self.what,
                "#".repeat(filled),
                size(self.done),
                size(self.total)
            );
            self.waiting.get_or_insert_with(Waiting::start).on(&shown);
        }
    }
}
