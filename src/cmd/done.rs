//! The result of a command that only has to say what it did.

use serde::Serialize;

use super::App;
use crate::base::{Error, Kind, Result};
use crate::cells;
use crate::change::Plan;
use crate::ui::{Report, Screen};

#[derive(Serialize)]
struct Done {
    result: String,
}

impl Report for Done {
    fn draw(&self, screen: &mut Screen) {
        screen.line(cells![&self.result]);
    }
}

impl App {
    pub(super) fn say(&self, result: impl Into<String>) -> Result<()> {
        self.ui.print(&Done { result: result.into() })
    }

    /// For an act that needs no confirmation, but that a dry run must still not do.
    pub(super) fn unless_dry_run(&self, act: impl std::fmt::Display) -> Result<()> {
        if !self.globals.dry_run {
            return Ok(());
        }
        self.ui.print(&Plan::new(act.to_string()))?;
        Err(Error::new(Kind::DryRun, "dry run"))
    }
}
