//! MatrixOne's shard replicas: where they are, whether that is right, and what would move.

mod check;
mod forecast;
mod scheduler;

use std::collections::{BTreeMap, BTreeSet, HashMap};

pub use check::{Flaw, check};
pub use forecast::{Forecast, Move, Scenario, forecast};
pub use scheduler::Scheduler;
use serde::{Deserialize, Serialize};

use super::State;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Placement {
    pub nodes: Vec<ShardNode>,
    pub tables: Vec<ShardedTable>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ShardNode {
    pub id: String,
    pub address: Option<String>,
    pub state: State,
    #[serde(default)]
    pub labels: BTreeMap<String, Vec<String>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ShardedTable {
    pub id: u64,
    pub name: Option<String>,
    #[serde(default)]
    pub account: u64,
    /// `None` while the server does not know, or some replica has no node.
    pub shards: Option<Vec<Shard>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shard {
    pub id: u64,
    pub replicas: Vec<Replica>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Replica {
    pub node: Option<String>,
    pub state: ReplicaState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ReplicaState {
    Allocating,
    Allocated,
    Running,
    Moving,
    Tombstone,
}

crate::shown_as_serialized!(ReplicaState);

impl Placement {
    /// For each account that has a table, the working nodes that take its replicas.
    fn candidates(&self, label: Option<&str>) -> HashMap<u64, BTreeSet<&str>> {
        let mut by_account = HashMap::new();
        for ShardedTable { account, .. } in &self.tables {
            let takes =
                |node: &&ShardNode| node.state == State::Run && node.accepts(*account, label);
            by_account.entry(*account).or_insert_with(|| {
                self.nodes.iter().filter(takes).map(|node| node.id.as_str()).collect()
            });
        }
        by_account
    }
}

impl ShardedTable {
    pub fn title(&self) -> String {
        self.name.clone().unwrap_or_else(|| self.id.to_string())
    }

    /// Each replica, with its shard's id.
    pub fn replicas(&self) -> impl Iterator<Item = (u64, &Replica)> {
        self.shards
            .iter()
            .flatten()
            .flat_map(|shard| shard.replicas.iter().map(|replica| (shard.id, replica)))
    }

    /// How many replicas each node holds.
    pub fn counts(&self) -> BTreeMap<&str, usize> {
        let mut counts = BTreeMap::new();
        self.replicas()
            .filter_map(|(_, replica)| replica.node.as_deref())
            .for_each(|node| *counts.entry(node).or_default() += 1);
        counts
    }
}

impl ShardNode {
    /// With a `cn-select-label-name`, a node takes only the tables of the accounts in that label.
    fn accepts(&self, account: u64, label: Option<&str>) -> bool {
        label.is_none_or(|label| {
            self.labels.get(label).is_some_and(|accounts| accounts.contains(&account.to_string()))
        })
    }
}
