//! `ssctl node list`

use serde::Serialize;

use super::choice::Filter;
use crate::base::Result;
use crate::cells;
use crate::cmd::App;
use crate::engine::{Node, Roster, State};
use crate::ui::{Cell, Report, Screen, Table, Tone};

/// List the nodes, each as START, RUN, DRAIN or STOP
///
/// For Impala, START is an impalad that is subscribed and has no membership entry yet, and STOP is
/// an entry that has outlived its impalad.
#[derive(clap::Args)]
#[command(after_help = examples!["ssctl node list"])]
pub(super) struct Args {
    #[command(flatten)]
    filter: Filter,
    /// Only the nodes in this state
    #[arg(long, value_parser = |typed: &str| serde_json::from_value::<State>(typed.to_uppercase().into()))]
    state: Option<State>,
}

#[derive(Serialize)]
struct NodeList {
    nodes: Vec<Row>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Row {
    Node(Box<Node>),
    Unreadable { id: String, address: (), state: (), topic: String, error: String },
}

pub(super) fn run(app: &App, args: Args) -> Result<()> {
    let Roster { mut nodes, unreadable, blind_spot } = app.engine()?.roster()?;
    let selection = args.filter.selection();
    nodes.retain(|node| selection.fits(node) && args.state.is_none_or(|state| node.state == state));
    blind_spot.inspect(|blind_spot| log::info!("{blind_spot}"));
    let unreadable = unreadable.into_iter().map(|bad| Row::Unreadable {
        id: bad.id,
        address: (),
        state: (),
        topic: bad.topic,
        error: bad.error,
    });
    app.ui.print(&NodeList {
        nodes: nodes.into_iter().map(|node| Row::Node(node.into())).chain(unreadable).collect(),
    })
}

impl State {
    pub(in crate::cmd) fn tone(self) -> Tone {
        match self {
            Self::Run => Tone::Good,
            Self::Start | Self::Drain => Tone::Warn,
            Self::Stop => Tone::Bad,
        }
    }
}

impl Report for NodeList {
    const ROWS: Option<&str> = Some("nodes");

    fn draw(&self, screen: &mut Screen) {
        let mut table = Table::new(&["ADDRESS", "STATE", "ROLES3", "GROUP2", "ID1", "NOTE~4"]);
        for row in &self.nodes {
            table.row(match row {
                Row::Node(node) => cells![
                    &node.address,
                    node.state.tone().on(node.state),
                    node.roles.iter().map(ToString::to_string).collect::<Vec<_>>().join(","),
                    node.groups
                        .iter()
                        .map(|group| group.name.clone())
                        .chain(
                            node.labels
                                .iter()
                                .map(|(key, values)| format!("{key}={}", values.join("+")))
                        )
                        .collect::<Vec<_>>()
                        .join(","),
                    Cell::known(node.id.as_ref()),
                    node.note.as_deref().unwrap_or_default(),
                ],
                Row::Unreadable { id, error, .. } => {
                    cells!["", "", "", "", id, Tone::Bad.on(format!("error: {error}"))]
                }
            });
        }
        screen.table(table);
    }
}
