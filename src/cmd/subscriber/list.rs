//! `ssctl subscriber list`

use std::time::Duration;

use serde::Serialize;

use crate::base::text::list;
use crate::base::units::elapsed;
use crate::base::{Address, Error, Kind, Result};
use crate::cells;
use crate::cmd::App;
use crate::statestore::pages::{Parsed, SubscriberKind, SubscriberRow, Subscribers};
use crate::statestore::{HaView, Which};
use crate::ui::{Cell, Report, Screen, Table, Tone};

/// List who is subscribed, and when each last answered a heartbeat
///
/// This reads a web page, and does not subscribe. KIND is told from the id. A subscriber that has
/// left holds nothing, but keeps its row for about ten heartbeats.
#[derive(clap::Args)]
#[command(after_help = examples!["ssctl subscriber list", "ssctl subscriber list --on standby"])]
pub(super) struct Args {
    /// Only those whose id holds this text; give more for any of them
    #[arg(value_name = "SUBSCRIBER")]
    ids: Vec<String>,
    /// Whose subscribers: active, standby or an address
    #[arg(long, value_name = "WHO")]
    on: Option<Which>,
}

#[derive(Serialize)]
struct SubscriberList {
    statestore: Address,
    subscribers: Vec<Subscriber>,
}

#[derive(Serialize)]
struct Subscriber {
    id: String,
    kind: SubscriberKind,
    address: String,
    live: bool,
    topics: Option<u64>,
    priority_topics: Option<u64>,
    transient_entries: Option<u64>,
    seconds_since_heartbeat: Option<f64>,
    registration_id: Option<String>,
}

impl From<SubscriberRow> for Subscriber {
    fn from(row: SubscriberRow) -> Self {
        Self {
            kind: row.kind(),
            live: row.is_live(),
            seconds_since_heartbeat: row.silence().map(|silence| silence.as_secs_f64()),
            id: row.id,
            address: row.address,
            topics: row.num_topics,
            priority_topics: row.num_priority_topics,
            transient_entries: row.num_transient,
            registration_id: row.registration_id,
        }
    }
}

pub(super) fn run(app: &App, args: Args) -> Result<()> {
    let cluster = &*app.cluster()?;
    let statestore = HaView::roles(cluster).choose(args.on.as_ref())?.address.clone();
    let mut subscribers: Vec<Subscriber> =
        Subscribers::fetch(cluster, &statestore)?.subscribers.into_iter().map(Into::into).collect();
    subscribers.retain(|one| {
        args.ids.is_empty()
            || args.ids.iter().any(|id| one.id.to_lowercase().contains(&id.to_lowercase()))
    });
    if subscribers.is_empty() && !args.ids.is_empty() {
        return Err(Error::new(
            Kind::NoSuchName,
            format!("there is no subscriber {}", list(&args.ids)),
        ));
    }
    subscribers.sort_by(|one, other| (one.kind, &one.id).cmp(&(other.kind, &other.id)));
    app.ui.print(&SubscriberList { statestore, subscribers })
}

impl Report for SubscriberList {
    const ROWS: Option<&str> = Some("subscribers");

    fn draw(&self, screen: &mut Screen) {
        let mut table =
            Table::new(&["ID", "KIND1", "ADDRESS3", ">TOPICS", ">TRANSIENT2", ">HEARTBEAT"]);
        for one in &self.subscribers {
            let silence = one
                .seconds_since_heartbeat
                .map(|seconds| elapsed(Duration::from_secs_f64(seconds)));
            let heartbeat = if one.live { Cell::known(silence) } else { Tone::Dim.on("left") };
            table.row(cells![
                &one.id,
                one.kind,
                &one.address,
                Cell::known(one.topics),
                Cell::known(one.transient_entries),
                heartbeat
            ]);
        }
        screen.table(table);
    }
}
