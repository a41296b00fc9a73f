//! What the scheduler will do about a drain or a new node, beside the least that would do.

use std::collections::{BTreeMap, HashSet};

use serde::Serialize;

use super::{Placement, Scheduler, ShardNode};
use crate::base::units::Span;
use crate::base::{Error, Result};
use crate::engine::{Node, Roster, State};

pub struct Scenario {
    /// Nodes, by any name that `node drain` takes.
    pub drain: Vec<String>,
    /// The ids of new nodes.
    pub add: Vec<String>,
    /// The server's `max-cn-freeze-time` and `cn-select-label-name`.
    pub freeze: Span,
    pub label: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Move {
    /// Seconds from now.
    pub at: u64,
    pub table: String,
    pub shard: u64,
    pub from: String,
    pub to: String,
}

#[derive(Debug, Serialize)]
pub struct Forecast {
    pub moves: Vec<Move>,
    pub fewest_moves: usize,
    /// Until the last move has finished.
    pub seconds: u64,
    /// Replicas that have nowhere to go, and would keep their node draining for ever.
    pub stranded: usize,
    /// Each node's replicas, before and after.
    pub nodes: BTreeMap<String, [usize; 2]>,
}

pub fn forecast(placement: &Placement, scenario: &Scenario) -> Result<Forecast> {
    if let Some(table) = placement.tables.iter().find(|table| table.shards.is_none()) {
        return Err(Error::unknown(format!("the placement of {} is not known yet", table.title()))
            .hint("try again in a few seconds"));
    }
    let mut start = placement.clone();
    let as_node = |node: &ShardNode| {
        Node::new(
            Some(node.id.clone()),
            node.address.as_deref().and_then(|address| address.parse().ok()).unwrap_or_default(),
            node.state,
        )
    };
    let roster = Roster { nodes: start.nodes.iter().map(as_node).collect(), ..Roster::default() };
    for name in &scenario.drain {
        let id = roster.find(name, |_| true)?.id.as_ref();
        start
            .nodes
            .iter_mut()
            .filter(|node| Some(&node.id) == id)
            .for_each(|node| node.state = State::Drain);
    }
    let accounts: Vec<_> = start
        .tables
        .iter()
        .map(|table| table.account.to_string())
        .collect::<HashSet<_>>()
        .into_iter()
        .collect();
    for id in &scenario.add {
        match start.nodes.iter_mut().find(|node| node.id == *id) {
            Some(node) if node.state == State::Run => {
                return Err(Error::invalid(format!("{id} is working already")));
            }
            Some(node) => node.state = State::Run,
            None => {
                let labels =
                    scenario.label.iter().map(|label| (label.clone(), accounts.clone())).collect();
                start.nodes.push(ShardNode {
                    id: id.clone(),
                    address: None,
                    state: State::Run,
                    labels,
                });
            }
        }
    }
    let label = scenario.label.as_deref();
    let mut scheduler = Scheduler::new(&start, &[], label, scenario.freeze.0.as_secs());
    let seconds = scheduler.settle(|_| {});
    let end = scheduler.placement();

    let mut nodes: BTreeMap<_, _> =
        start.nodes.iter().map(|node| (node.id.clone(), [0, 0])).collect();
    for (moment, placement) in [&start, &end].into_iter().enumerate() {
        for (node, replicas) in placement.tables.iter().flat_map(|table| table.counts()) {
            nodes.get_mut(node).into_iter().for_each(|counts| counts[moment] += replicas);
        }
    }
    let stranded = start
        .nodes
        .iter()
        .filter(|node| node.state != State::Run)
        .map(|node| nodes[&node.id][1])
        .sum();
    Ok(Forecast {
        fewest_moves: fewest_moves(&start, label),
        moves: scheduler.moves,
        seconds,
        stranded,
        nodes,
    })
}

/// To be even, each candidate holds the same share, and the fullest keep the remainder.
fn fewest_moves(placement: &Placement, label: Option<&str>) -> usize {
    let by_account = placement.candidates(label);
    let moves = placement.tables.iter().map(|table| {
        let candidates = &by_account[&table.account];
        let (counts, total) = (table.counts(), table.replicas().count());
        let mut kept: Vec<_> = counts
            .iter()
            .filter(|(node, _)| candidates.contains(*node))
            .map(|(_, replicas)| *replicas)
            .collect();
        kept.sort_unstable_by(|one, other| other.cmp(one));
        let Some(share) = total.checked_div(candidates.len()) else { return 0 };
        total
            - kept
                .iter()
                .enumerate()
                .map(|(rank, replicas)| {
                    *replicas.min(&(share + usize::from(rank < total % candidates.len())))
                })
                .sum::<usize>()
    });
    moves.sum()
}
