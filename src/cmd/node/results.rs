//! How each node fared.

use serde::Serialize;

use crate::base::Result;
use crate::base::units::seconds;
use crate::cells;
use crate::cmd::App;
use crate::engine::drain::{Fate, NodeResult};
use crate::ui::{Report, Screen, Table, Tone};

#[derive(Serialize)]
struct Results {
    nodes: Vec<NodeResult>,
}

/// Prints them all, and fails as the first that failed did.
pub(super) fn finish(app: &App, nodes: Vec<NodeResult>) -> Result<()> {
    let verdict = nodes.iter().try_for_each(NodeResult::verdict);
    let printed = app.ui.print(&Results { nodes });
    verdict.and(printed)
}

impl Report for Results {
    const ROWS: Option<&str> = Some("nodes");

    fn draw(&self, screen: &mut Screen) {
        let mut table = Table::new(&["ADDRESS", "RESULT", ">TOOK", "DETAIL~"]);
        for node in &self.nodes {
            let tone = match node.result {
                Fate::Drained | Fate::Rolled | Fate::Reached => Tone::Good,
                Fate::Draining | Fate::Restarted | Fate::Unknown | Fate::Skipped => Tone::Warn,
                Fate::Lost | Fate::Reverted | Fate::Failed => Tone::Bad,
            };
            table.row(cells![
                &node.address,
                tone.on(node.result),
                seconds(node.seconds),
                &node.detail
            ]);
        }
        screen.table(table);
    }
}
