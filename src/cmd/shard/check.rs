//! `ssctl shard check`

use serde::Serialize;

use crate::base::text::count;
use crate::base::units::Span;
use crate::base::{Error, Result, interrupt};
use crate::cells;
use crate::cmd::App;
use crate::engine::shards::{Flaw, check};
use crate::ui::{Report, Screen, Table, Tone};

/// Check that each table is spread evenly, and find replicas that are stuck or on a draining node
///
/// It exits with 1 if it finds any.
#[derive(clap::Args)]
#[command(after_help = examples!["ssctl shard check --engine matrixone --endpoint mo.example.com --user root"])]
pub(super) struct Args {
    /// A replica that is not running for this long is stuck
    #[arg(long = "for", value_name = "DURATION", default_value = "10s")]
    lasting: Span,
    /// The server's cn-select-label-name, if it has one
    #[arg(long, value_name = "NAME")]
    label_name: Option<String>,
}

#[derive(Serialize)]
struct Checked {
    tables: usize,
    findings: Vec<Flaw>,
}

pub(super) fn run(app: &App, args: Args) -> Result<()> {
    let first = super::placement(app)?;
    let mut findings = check(&first, &first, args.label_name.as_deref());
    if app.globals.from.is_none()
        && findings.iter().any(|flaw| matches!(flaw.check, "stuck" | "unplaced"))
    {
        interrupt::sleep(args.lasting.0)?;
        findings = check(&super::placement(app)?, &first, args.label_name.as_deref());
    }
    let verdict = if findings.is_empty() {
        Ok(())
    } else {
        Err(Error::failed(count(findings.len(), "finding")))
    };
    let printed = app.ui.print(&Checked { tables: first.tables.len(), findings });
    verdict.and(printed)
}

impl Report for Checked {
    const ROWS: Option<&str> = Some("findings");

    fn draw(&self, screen: &mut Screen) {
        if self.findings.is_empty() {
            return screen.line([Tone::Good
                .on(format!("Nothing is wrong with {}.", count(self.tables, "sharded table")))]);
        }
        let mut table = Table::new(&["CHECK", "TABLE", "MESSAGE~"]);
        self.findings.iter().for_each(|flaw| {
            table.row(cells![Tone::Warn.on(flaw.check), &flaw.table, &flaw.message])
        });
        screen.table(table);
    }
}
