//! What the commands that print events have in common.

use std::time::Duration;

use crate::base::units::Span;
use crate::base::{Deadline, Result, interrupt};
use crate::statestore::{Event, Feed};

const TICK: Duration = Duration::from_millis(50);

/// Without either, the command runs until it is interrupted, and that is a success.
#[derive(clap::Args)]
pub(super) struct Limits {
    /// Stop after this long
    #[arg(long = "for", value_name = "DURATION")]
    lasting: Option<Span>,
    /// Stop after this many events
    #[arg(long, value_name = "N")]
    count: Option<usize>,
}

impl Limits {
    /// Calls `step` until a limit is reached. It is told how long it may wait and how many events
    /// it may print, and returns how many it printed.
    pub(super) fn repeat(
        &self,
        mut step: impl FnMut(Duration, usize) -> Result<usize>,
    ) -> Result<()> {
        let deadline = Deadline::after(self.lasting.map_or(Duration::MAX, |span| span.0));
        let mut left = self.count.unwrap_or(usize::MAX);
        interrupt::until_signal(|| {
            while left > 0 && !deadline.passed() {
                interrupt::check()?;
                left = left.saturating_sub(step(deadline.left(), left)?);
            }
            Ok(())
        })
    }

    pub(super) fn follow(
        &self,
        mut feed: Box<dyn Feed>,
        mut print: impl FnMut(Event, usize) -> Result<usize>,
    ) -> Result<()> {
        self.repeat(|time, count| {
            feed.next(time.min(TICK))?.map_or(Ok(0), |event| print(event, count))
        })
    }
}
