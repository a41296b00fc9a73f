//! `ssctl context show`

use serde::Serialize;

use crate::base::Result;
use crate::cells;
use crate::cmd::App;
use crate::config::{Key, Source};
use crate::ui::{Report, Screen, Table, Tone};

/// Show the settings that a command would use, and where each comes from
#[derive(clap::Args)]
#[command(after_help = examples!["ssctl context show", "ssctl context show sandbox --timeout 10s"])]
pub(super) struct Args {
    /// The context's name [default: the one in use]
    #[arg(id = "saved", value_name = "CONTEXT")]
    name: Option<String>,
}

#[derive(Serialize)]
struct Shown<'a> {
    context: Option<String>,
    settings: Vec<Setting<'a>>,
}

#[derive(Serialize)]
struct Setting<'a> {
    name: &'static str,
    value: &'a str,
    source: &'a Source,
}

pub(super) fn run(app: &App, args: Args) -> Result<()> {
    let (context, settings) = app.settings_with(args.name.as_deref())?;
    // First, so that a password typed into an address is refused and not printed.
    settings.validate()?;
    let setting = |key: &Key| {
        settings.typed(key.name).map(|(value, source)| Setting { name: key.name, value, source })
    };
    app.ui.print(&Shown { context, settings: Key::ALL.iter().filter_map(setting).collect() })
}

impl Report for Shown<'_> {
    const ROWS: Option<&'static str> = Some("settings");

    fn draw(&self, screen: &mut Screen) {
        screen.line(cells![Tone::Strong.on("Context:"), self.context.as_deref().unwrap_or("none")]);
        screen.gap();
        let mut table = Table::new(&["SETTING", "VALUE~", "FROM"]);
        self.settings
            .iter()
            .for_each(|setting| table.row(cells![setting.name, setting.value, setting.source]));
        screen.table(table);
    }
}
