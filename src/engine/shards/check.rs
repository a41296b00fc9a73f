//! What is wrong with a placement.

use std::collections::{HashMap, HashSet};

use serde::Serialize;

use super::{Placement, ReplicaState};
use crate::base::text::count;
use crate::engine::State;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Flaw {
    pub check: &'static str,
    pub table: String,
    pub message: String,
}

/// A replica on its way is normal. It is stuck if it was in the same state in `earlier`.
pub fn check(placement: &Placement, earlier: &Placement, label: Option<&str>) -> Vec<Flaw> {
    let states: HashMap<_, _> =
        placement.nodes.iter().map(|node| (node.id.as_str(), node.state)).collect();
    let unsettled: HashSet<_> = (earlier.tables.iter())
        .flat_map(|table| {
            table
                .replicas()
                .filter(|(_, replica)| replica.state != ReplicaState::Running)
                .map(|(shard, replica)| (table.id, shard, &replica.node, replica.state as u8))
        })
        .collect();
    let by_account = placement.candidates(label);
    let mut flaws = Vec::new();
    for table in &placement.tables {
        let mut flaw = |check, message| flaws.push(Flaw { check, table: table.title(), message });
        if table.shards.is_none() {
            flaw(
                "unplaced",
                "the server has not placed every replica, or does not know the table yet".into(),
            );
        }
        for (shard, replica) in table.replicas().filter(|(shard, replica)| {
            unsettled.contains(&(table.id, *shard, &replica.node, replica.state as u8))
        }) {
            flaw(
                "stuck",
                format!(
                    "a replica of shard {shard} is still {} on {}",
                    replica.state,
                    replica.node.as_deref().unwrap_or("no node")
                ),
            );
        }
        let counts = table.counts();
        for (node, replicas) in
            counts.iter().map(|(node, replicas)| (node, count(*replicas, "replica")))
        {
            match states.get(node) {
                Some(State::Run) => {}
                Some(state) => {
                    flaw("on-draining-node", format!("{node} is in {state}, and holds {replicas}"))
                }
                None => flaw(
                    "on-missing-node",
                    format!("{node} is not in the cluster, and holds {replicas}"),
                ),
            }
        }
        let candidates = &by_account[&table.account];
        let loads = || candidates.iter().map(|node| (counts.get(node).copied().unwrap_or(0), node));
        if counts.values().any(|replicas| *replicas > 1)
            && let (Some((least, emptiest)), Some((most, fullest))) = (loads().min(), loads().max())
            && most - least > 1
        {
            flaw("uneven", format!("{fullest} holds {most}, and {emptiest} holds {least}"));
        }
    }
    flaws
}
