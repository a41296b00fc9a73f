//! `ssctl drill list`

use serde::Serialize;

use crate::base::Result;
use crate::cells;
use crate::cmd::App;
use crate::drill::{self, BUILT_IN};
use crate::ui::{Report, Screen, Table};

/// List the built-in drills
#[derive(clap::Args)]
#[command(after_help = examples!["ssctl drill list"])]
pub(super) struct Args;

#[derive(Serialize)]
struct DrillList {
    drills: Vec<Listed>,
}

#[derive(Serialize)]
struct Listed {
    name: String,
    about: String,
}

pub(super) fn run(app: &App, _: Args) -> Result<()> {
    let listed = |(name, _): &(&str, &str)| {
        drill::load(name, &[]).map(|drill| Listed { name: drill.name, about: drill.about })
    };
    app.ui.print(&DrillList { drills: BUILT_IN.iter().map(listed).collect::<Result<_>>()? })
}

impl Report for DrillList {
    const ROWS: Option<&str> = Some("drills");

    fn draw(&self, screen: &mut Screen) {
        let mut table = Table::new(&["NAME", "ABOUT~"]);
        self.drills.iter().for_each(|drill| table.row(cells![&drill.name, &drill.about]));
        screen.table(table);
    }
}
