//! Making the changes of a confirmed plan, and reporting those that were seen to be made.

use serde::Serialize;

use super::App;
use crate::base::{Error, Kind, Result};
use crate::cells;
use crate::change::{Applied, Hazard, Plan};
use crate::statestore::Cluster;
use crate::ui::{Report, Screen, Tone, stderr};

#[derive(Default, Serialize)]
pub(super) struct Changes {
    changes: Vec<Applied>,
    /// What is left for the operator.
    to_do: Vec<String>,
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

    pub(super) fn leave_to_do(&mut self, duty: String) {
        self.to_do.push(duty);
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
            .filter(|failure| failure.kind != Kind::Interrupted)
            .for_each(stderr::error);
        last.map_or(printed, Err)
    }
}

impl Report for Changes {
    fn draw(&self, screen: &mut Screen) {
        self.changes.iter().for_each(|applied| applied.draw(screen));
        self.to_do.iter().for_each(|duty| {
            screen.paragraph(7, cells![Tone::Warn.on("To do:"), format!("{duty}.")])
        });
        if self.changes.is_empty() {
            screen.line([Tone::Plain.on("Nothing had to be changed.")]);
        }
    }
}

impl App {
    /// For a command that is one plan, carried out and left standing.
    pub(super) fn change(
        &self,
        cluster: &dyn Cluster,
        allowed: &[Hazard],
        planner: impl Fn() -> Result<Plan>,
    ) -> Result<()> {
        let mut approval = self.confirm(cluster.statestores(), allowed, planner)?;
        Changes::of(approval.permits().into_iter().map(|permit| cluster.apply(permit))).finish(self)
    }
}
