//! `ssctl drill show`

use std::collections::BTreeMap;

use serde::Serialize;

use super::Choice;
use crate::base::Result;
use crate::cells;
use crate::cmd::App;
use crate::ui::{Report, Screen};

/// Print a drill. Saved to a file, it is a start for your own
#[derive(clap::Args)]
#[command(after_help = examples!["ssctl drill show failover"])]
pub(super) struct Args {
    #[command(flatten)]
    choice: Choice,
}

#[derive(Serialize)]
struct Shown<'a> {
    name: &'a str,
    about: &'a str,
    variables: &'a BTreeMap<String, String>,
    steps: Vec<String>,
    text: &'a str,
}

pub(super) fn run(app: &App, args: Args) -> Result<()> {
    let drill = args.choice.load()?;
    app.ui.print(&Shown {
        name: &drill.name,
        about: &drill.about,
        variables: &drill.variables,
        steps: drill.spoken_steps(),
        text: drill.text(),
    })
}

impl Report for Shown<'_> {
    fn draw(&self, screen: &mut Screen) {
        self.text.lines().for_each(|line| screen.line(cells![line]));
    }
}
