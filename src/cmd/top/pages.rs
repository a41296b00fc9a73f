//! The pages of `top`.

use std::collections::HashMap;
use std::ops::Range;

use serde::Serialize;

use super::model::Model;
use crate::admission::PoolTotal;
use crate::base::units::size;
use crate::cells;
use crate::cmd::topic::list::Topic;
use crate::engine::{Node, State};
use crate::statestore::HaView;
use crate::ui::{Cell, Report, Screen, Table, Tone};

pub(super) const PAGES: [&str; 6] = ["Overview", "Nodes", "Pools", "Topics", "Entries", "Events"];
const SPARKS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// A page's rows, each with what opening it shows.
pub(super) struct Listing {
    headings: &'static [&'static str],
    pub(super) rows: Vec<(Vec<Cell>, String)>,
}

fn sparkline(model: &Model, name: &str, width: usize) -> String {
    let readings: Vec<_> = model
        .history
        .get(name)
        .into_iter()
        .flatten()
        .rev()
        .take(width)
        .map(|reading| i128::from(*reading).max(0))
        .collect();
    let highest = readings.iter().copied().max().unwrap_or(0).max(1);
    readings.iter().rev().map(|reading| SPARKS[(reading * 7 / highest) as usize]).collect()
}

fn in_full(value: &impl Serialize) -> String {
    serde_yaml::to_string(value).unwrap_or_default()
}

pub(super) fn listing(model: &Model, page: usize, width: usize) -> Listing {
    let spark = |kind: &str, name: &dyn std::fmt::Display| {
        sparkline(model, &format!("{kind} {name}"), width.saturating_sub(60).clamp(8, 60))
    };
    let (headings, rows): (&[&str], Vec<_>) = match PAGES[page] {
        "Nodes" => {
            let hosts: HashMap<_, _> = model
                .queue
                .hosts(&model.membership)
                .into_iter()
                .map(|host| (host.host.clone(), host))
                .collect();
            let rows = model.roster.nodes.iter().map(|node| {
                let host = hosts.get(&node.address.to_string());
                let (queries, reserved) = (
                    Cell::known(host.and_then(|host| host.queries)),
                    Cell::known(host.and_then(|host| host.reserved).map(size)),
                );
                (
                    cells![
                        &node.address,
                        node.state.tone().on(node.state),
                        queries,
                        reserved,
                        spark("host", &node.address)
                    ]
                    .into(),
                    in_full(node),
                )
            });
            (&["NODE", "STATE", ">QUERIES", ">RESERVED", ""], rows.collect())
        }
        "Pools" => {
            let row = |pool: PoolTotal| {
                (
                    cells![
                        &pool.pool,
                        pool.running,
                        pool.queued,
                        size(pool.reserved),
                        spark("pool", &pool.pool)
                    ]
                    .into(),
                    in_full(&pool),
                )
            };
            (
                &["POOL", ">RUNNING", ">QUEUED", ">RESERVED", ""],
                model.queue.pools().into_iter().map(row).collect(),
            )
        }
        "Topics" => {
            let rows = model.topics.iter().map(|topic| {
                let (entries, bytes, lag) = (
                    Cell::known(topic.num_entries),
                    Cell::known(topic.size().map(size)),
                    topic.laggard().map_or(0, |(_, lag)| lag),
                );
                (
                    cells![&topic.topic_id, entries, bytes, lag, spark("topic", &topic.topic_id)]
                        .into(),
                    in_full(&Topic::from(topic)),
                )
            });
            (&["TOPIC", ">ENTRIES", ">SIZE", ">LAG", "WRITES"], rows.collect())
        }
        "Entries" => {
            let rows = model.entries.values().flatten().map(|(key, (gist, whole))| {
                (cells![key, gist].into(), format!("{key}\n\n{whole}"))
            });
            (&["KEY", "VALUE"], rows.collect())
        }
        _ => (
            &["TIME", "EVENT"],
            model
                .events
                .iter()
                .map(|(time, event)| {
                    (cells![&time.to_string()[11..19], event].into(), format!("{time}\n{event}"))
                })
                .collect(),
        ),
    };
    Listing { headings, rows }
}

impl Listing {
    pub(super) fn table(&self, rows: Range<usize>) -> Table {
        let mut table = Table::new(self.headings);
        self.rows
            .iter()
            .skip(rows.start)
            .take(rows.len())
            .for_each(|(cells, _)| table.row(cells.clone()));
        table
    }
}

/// The overview: as much of everything as fits.
#[derive(Serialize)]
pub(super) struct Frame<'a> {
    ha: Option<&'a HaView>,
    nodes: Option<&'a [Node]>,
    pools: Option<Vec<PoolTotal>>,
    /// Why those two are unknown, if they are.
    error: Option<&'a str>,
    topics: Vec<Topic>,
    #[serde(skip)]
    model: &'a Model,
    #[serde(skip)]
    height: usize,
}

impl<'a> Frame<'a> {
    pub(super) fn whole(model: &'a Model) -> Self {
        Self::within(model, usize::MAX)
    }

    pub(super) fn within(model: &'a Model, height: usize) -> Self {
        let topics = model.topics.iter().map(Into::into).collect();
        Self {
            ha: model.view.as_ref(),
            nodes: model.staleness.is_none().then_some(&model.roster.nodes),
            pools: model.staleness.is_none().then(|| model.queue.pools()),
            error: model.staleness.as_deref(),
            topics,
            model,
            height,
        }
    }
}

impl Report for Frame<'_> {
    fn draw(&self, screen: &mut Screen) {
        draw_header(self.model, screen);
        let listings = [1, 2, 3, 5].map(|page| listing(self.model, page, screen.width()));
        // Rows are dealt out in turn, so that a long list does not crowd out the others.
        let (mut shares, mut room) = ([0; 4], self.height.saturating_sub(2 + 2 * listings.len()));
        while let Some(next) = (0..4)
            .filter(|at| room > 0 && shares[*at] < listings[*at].rows.len())
            .min_by_key(|at| shares[*at])
        {
            (shares[next], room) = (shares[next] + 1, room - 1);
        }
        listings
            .iter()
            .zip(shares)
            .for_each(|(listing, share)| screen.section(listing.table(0..share)));
    }
}

pub(super) fn draw_header(model: &Model, screen: &mut Screen) {
    let Some(view) = &model.view else { return };
    let roles = view
        .statestores
        .iter()
        .flat_map(|one| cells![format!(" {}", one.address), one.role.tone().on(one.role)]);
    screen.line(
        cells![Tone::Strong.on("HA:"), view.state.tone().on(view.state)].into_iter().chain(roles),
    );
    let counts = State::ALL
        .into_iter()
        .filter(|state| model.roster.count(*state) > 0)
        .map(|state| state.tone().on(format!("{} {state}", model.roster.count(state))));
    let catalogd = cells![Tone::Strong.on(" Catalogd:"), view.active_catalogd().unwrap_or("-")];
    match &model.staleness {
        Some(why) => {
            screen.line([Tone::Warn.on(format!("Nodes and pools are not current: {why}"))])
        }
        None => screen.line([Tone::Strong.on("Nodes:")].into_iter().chain(counts).chain(catalogd)),
    }
}
