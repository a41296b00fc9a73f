//! Making the changes of a confirmed plan, and reporting those that were seen to be made.

use serde::Serialize;

use super::App;
use crate::base::{Error, Result};
use crate::change::Applied;
use crate::ui::{Report, Screen, Tone, stderr};

#[derive(Default, Serialize)]
pub(super) struct Changes {
    changes: Vec<Applied>,
    #[serde(skip)]
    failures: Vec<Error>,
}

impl Extend<Result<Applied>> for Changes {
    fn extend<I: IntoIterator<Item = Result<Applied>>>(&mut self, outcomes: I) {
        for outcome in outcomes {
            match outcome {
                Ok(applied) => self.changes.push(applied),
                Err(failure) => self.failures.push(failure),
            }
        }
    }
}

impl Changes {
    pub(super) fn of(outcomes: impl IntoIterator<Item = Result<Applied>>) -> Self {
        let mut changes = Self::default();
        changes.extend(outcomes);
        changes
    }

    pub(super) fn has_failed(&self) -> bool {
        !self.failures.is_empty()
    }

    /// Prints what was done. The last failure is the command's; any before it are shown too.
    pub(super) fn finish(mut self, app: &App) -> Result<()> {
        let printed =
            if self.changes.is_empty() && self.has_failed() { Ok(()) } else { app.ui.print(&self) };
        let last = self.failures.pop();
        self.failures
            .iter()
            .filter(|failure| failure.kind != crate::base::Kind::Interrupted)
            .for_each(stderr::error);
        last.map_or(printed, Err)
    }
}

impl Report for Changes {
    const ROWS: Option<&str> = Some("changes");

    fn draw(&self, screen: &mut Screen) {
        self.changes.iter().for_each(|applied| applied.draw(screen));
        if self.changes.is_empty() {
            screen.line([Tone::Plain.on("Nothing had to be changed.")]);
        }
    }
}
