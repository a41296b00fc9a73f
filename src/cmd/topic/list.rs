//! `ssctl topic list`

use serde::Serialize;

use crate::base::units::size;
use crate::base::{Address, Result};
use crate::cells;
use crate::cmd::App;
use crate::payload::KnownTopic;
use crate::statestore::pages::{Parsed, TopicRow, Topics};
use crate::statestore::{Cluster, HaView, Which};
use crate::ui::{Cell, Report, Screen, Table, Tone};

/// List the topics, what each is for, and who lags
///
/// This reads a web page, and does not subscribe. The statestore counts deleted entries in ENTRIES
/// and in SIZE. LAG is how many versions the slowest subscriber is behind; a few, briefly, is normal.
#[derive(clap::Args)]
#[command(after_help = examples!["ssctl topic list"])]
pub(in crate::cmd) struct Args {
    /// Whose topics: active, standby or an address
    #[arg(long, value_name = "WHO")]
    on: Option<Which>,
}

#[derive(Serialize)]
pub(in crate::cmd) struct TopicList {
    statestore: Address,
    pub(in crate::cmd) topics: Vec<Topic>,
}

#[derive(Serialize)]
pub(in crate::cmd) struct Topic {
    topic: String,
    entries: Option<u64>,
    size: Option<u64>,
    version: Option<i64>,
    priority: Option<bool>,
    lag: Option<i64>,
    laggard: Option<String>,
    purpose: Option<&'static str>,
}

impl From<&TopicRow> for Topic {
    fn from(row: &TopicRow) -> Self {
        Self {
            topic: row.topic_id.clone(),
            entries: row.num_entries,
            size: row.size(),
            version: row.version,
            priority: row.prioritized,
            lag: row.laggard().map(|(_, lag)| lag).or(row.oldest_version.map(|_| 0)),
            laggard: row.laggard().map(|(id, _)| id.into()),
            purpose: KnownTopic::of(&row.topic_id).map(KnownTopic::purpose),
        }
    }
}

impl TopicList {
    pub(in crate::cmd) fn read(cluster: &dyn Cluster, statestore: &Address) -> Result<Self> {
        let mut topics: Vec<Topic> =
            Topics::fetch(cluster, statestore)?.topics.iter().map(Topic::from).collect();
        topics.sort_by(|one, other| one.topic.cmp(&other.topic));
        Ok(Self { statestore: statestore.clone(), topics })
    }
}

pub(super) fn run(app: &App, args: Args) -> Result<()> {
    let cluster = &*app.cluster()?;
    let view = HaView::roles(cluster);
    let statestore = view.choose(args.on.as_ref())?;
    if statestore.role != crate::statestore::Role::Active {
        log::info!(
            "{} is {}, so its topics are empty or stale",
            statestore.address,
            statestore.role
        );
    }
    app.ui.print(&TopicList::read(cluster, &statestore.address)?)
}

pub(in crate::cmd) fn table(topics: &[Topic]) -> Table {
    let mut table =
        Table::new(&["TOPIC", ">ENTRIES", ">SIZE", ">VERSION2", ">LAG", "LAGGARD3", "PURPOSE~1"]);
    for topic in topics {
        table.row(cells![
            &topic.topic,
            Cell::known(topic.entries),
            Cell::known(topic.size.map(size)),
            Cell::known(topic.version),
            Cell::known(topic.lag),
            Cell::known(topic.laggard.as_ref()),
            Tone::Dim.on(topic.purpose.unwrap_or_default()),
        ]);
    }
    table
}

impl Report for TopicList {
    const ROWS: Option<&str> = Some("topics");

    fn draw(&self, screen: &mut Screen) {
        screen.table(table(&self.topics));
    }
}
