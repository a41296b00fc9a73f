//! `ssctl status`

use std::collections::BTreeMap;

use serde::Serialize;

use super::App;
use super::topic::list::TopicList;
use crate::base::text::list;
use crate::base::{Error, Result, both};
use crate::cells;
use crate::engine::{State, impala};
use crate::statestore::HaView;
use crate::statestore::pages::{Parsed, SubscriberKind, Subscribers};
use crate::ui::{Report, Screen, Tone};

/// Show the whole cluster on one screen
///
/// A part that cannot be read says why, and the rest still prints. It exits with 0 if any
/// statestore answered; for a verdict, use `ha status`.
#[derive(clap::Args)]
#[command(after_help = examples!["ssctl status"])]
pub(super) struct Args;

#[derive(Serialize)]
struct Status {
    #[serde(flatten)]
    ha: HaView,
    nodes: Option<BTreeMap<State, Option<usize>>>,
    subscribers: Option<BTreeMap<SubscriberKind, usize>>,
    topics: Option<Vec<super::topic::list::Topic>>,
    /// Why each part that is null could not be read.
    errors: BTreeMap<&'static str, Error>,
}

pub(super) fn run(app: &App, _: Args) -> Result<()> {
    let cluster = &*app.cluster()?;
    let ha = HaView::read(cluster);
    ha.reached()?;
    let active = || ha.active().map(|active| &active.address);
    // Read before ssctl subscribes, so that it does not count itself.
    let (subscribers, topics) =
        both(|| Subscribers::fetch(cluster, active()?), || TopicList::read(cluster, active()?));
    let roster = active().and_then(|_| impala::read_roster(cluster));

    let mut errors = BTreeMap::new();
    let nodes = roster.map_err(|error| errors.insert("nodes", error)).ok().map(|roster| {
        let is_seen =
            |state| roster.blind_spot.is_none() || matches!(state, State::Run | State::Drain);
        State::ALL
            .into_iter()
            .map(|state| (state, is_seen(state).then(|| roster.count(state))))
            .collect()
    });
    let subscribers =
        subscribers.map_err(|error| errors.insert("subscribers", error)).ok().map(|page| {
            let mut kinds = BTreeMap::new();
            page.live().for_each(|row| *kinds.entry(row.kind()).or_default() += 1);
            kinds
        });
    let topics =
        topics.map_err(|error| errors.insert("topics", error)).ok().map(|list| list.topics);
    app.ui.print(&Status { ha, nodes, subscribers, topics, errors })
}

impl Report for Status {
    fn draw(&self, screen: &mut Screen) {
        self.ha.draw(screen);
        screen.gap();
        let summary =
            |counts: Vec<String>| if counts.is_empty() { "none".into() } else { list(counts) };
        if let Some(nodes) = &self.nodes {
            let present = nodes.iter().filter_map(|(state, count)| {
                Some(format!("{} {state}", count.filter(|count| *count > 0)?))
            });
            screen.line(cells![Tone::Strong.on("Nodes:"), summary(present.collect())]);
        }
        if let Some(kinds) = &self.subscribers {
            screen.line(cells![
                Tone::Strong.on("Subscribers:"),
                summary(kinds.iter().map(|(kind, count)| format!("{count} {kind}")).collect())
            ]);
        }
        for (part, error) in &self.errors {
            screen.line(cells![Tone::Warn.on(format!("Cannot read {part}:")), error]);
        }
        if let Some(topics) = &self.topics {
            screen.gap();
            screen.table(super::topic::list::table(topics));
        }
    }
}
