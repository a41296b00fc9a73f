//! `ssctl shard list`

use std::collections::{BTreeMap, HashMap};

use crate::base::Result;
use crate::cells;
use crate::cmd::App;
use crate::engine::shards::{Placement, ReplicaState};
use crate::ui::{Cell, Report, Screen, Table, Tone};

/// List the replicas by table and by node
///
/// Asking about a table that the server has not scheduled yet makes it do so.
#[derive(clap::Args)]
#[command(after_help = examples!["ssctl shard list --engine matrixone --endpoint mo.example.com --user root"])]
pub(super) struct Args;

pub(super) fn run(app: &App, _: Args) -> Result<()> {
    app.ui.print(&super::placement(app)?)
}

impl Report for Placement {
    const ROWS: Option<&str> = Some("tables");

    fn draw(&self, screen: &mut Screen) {
        let states: HashMap<_, _> =
            self.nodes.iter().map(|node| (node.id.as_str(), node.state)).collect();
        let mut rows = Table::new(&["TABLE", "NODE", "STATE", ">REPLICAS", "SHARDS~"]);
        for table in &self.tables {
            let mut by_node = BTreeMap::<_, Vec<_>>::new();
            for (shard, replica) in table.replicas() {
                let state = Some(replica.state)
                    .filter(|state| *state != ReplicaState::Running)
                    .map(|state| format!("({state})"));
                by_node
                    .entry(replica.node.as_deref())
                    .or_default()
                    .push(format!("{shard}{}", state.unwrap_or_default()));
            }
            if table.shards.is_none() {
                rows.row(cells![table.title(), "", "", "", Tone::Warn.on("not placed yet")]);
            }
            for (node, shards) in by_node {
                let state = node
                    .and_then(|node| states.get(node))
                    .map_or(Tone::Dim.on("-"), |state| state.tone().on(state));
                rows.row(cells![
                    table.title(),
                    Cell::known(node),
                    state,
                    shards.len(),
                    shards.join(" ")
                ]);
            }
        }
        screen.table(rows);
    }
}
