//! `ssctl shard plan`

use crate::base::Result;
use crate::base::text::count;
use crate::base::units::{Span, seconds};
use crate::cells;
use crate::cmd::App;
use crate::engine::shards::{Forecast, Scenario, forecast};
use crate::ui::{Report, Screen, Table, Tone};

/// Predict what a drain or a new node will move, and how long that will take
///
/// It follows the real scheduler's rules, and changes nothing. With several tables, that scheduler
/// picks among them at random, so the counts hold but the order may not.
#[derive(clap::Args)]
#[command(after_help = examples!["ssctl shard plan --drain cn-2 --from shards.json"])]
#[command(group = clap::ArgGroup::new("scenario").required(true).multiple(true))]
pub(super) struct Args {
    /// A node that drains; give it again for more
    #[arg(long, value_name = "NODE", group = "scenario")]
    drain: Vec<String>,
    /// The id of a node that joins; give it again for more
    #[arg(long, value_name = "NODE", group = "scenario")]
    add: Vec<String>,
    /// The server's max-cn-freeze-time: how long a node rests after each move
    #[arg(long, value_name = "DURATION", default_value = "1m")]
    freeze: Span,
    /// The server's cn-select-label-name, if it has one
    #[arg(long, value_name = "NAME")]
    label_name: Option<String>,
}

pub(super) fn run(app: &App, Args { drain, add, freeze, label_name }: Args) -> Result<()> {
    app.ui.print(&forecast(
        &super::placement(app)?,
        &Scenario { drain, add, freeze, label: label_name },
    )?)
}

impl Report for Forecast {
    fn draw(&self, screen: &mut Screen) {
        let mut moves = Table::new(&[">AT", "TABLE", ">SHARD", "FROM1", "TO"]);
        self.moves.iter().for_each(|one| {
            moves.row(cells![seconds(one.at as f64), &one.table, one.shard, &one.from, &one.to])
        });
        screen.table(moves);
        let mut nodes = Table::new(&["NODE", ">BEFORE", ">AFTER"]);
        self.nodes
            .iter()
            .for_each(|(node, [before, after])| nodes.row(cells![node, before, after]));
        screen.gap();
        screen.table(nodes);
        screen.gap();
        let (moves, time) = (count(self.moves.len(), "move"), seconds(self.seconds as f64));
        screen.line(cells![
            Tone::Strong.on(format!("{moves} in about {time};")),
            format!("the fewest that would do is {}.", self.fewest_moves)
        ]);
        if self.stranded > 0 {
            screen.line([Tone::Bad.on(format!(
                "{} would have nowhere to go, so the drain would never end.",
                count(self.stranded, "replica")
            ))]);
        }
    }
}
