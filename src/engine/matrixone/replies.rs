//! Reading what MatrixOne answers, much of which is text inside a cell.

use serde::Deserialize;

use crate::base::{Error, Result};
use crate::engine::shards::{Replica, Shard};
use crate::engine::{Node, NodeRole, State};
use crate::wire::NetworkAddress;

pub(super) fn number(cell: &str) -> Result<u64> {
    cell.parse()
        .map_err(|_| Error::unreachable(format!("MatrixOne gave {cell:?} where a number belongs")))
}

/// A row of `SHOW BACKEND SERVERS`. Labels look like `k1:v1,v2;k2:v3;`.
pub(super) fn node([id, address, work_state, labels]: [String; 4]) -> Node {
    let state = match work_state.as_str() {
        "Working" => State::Run,
        "Draining" => State::Drain,
        "Drained" => State::Stop,
        _ => State::Start,
    };
    let labels = labels.split(';').filter_map(|label| label.split_once(':'));
    // A node that has just started has no address yet.
    let address = address.parse().unwrap_or_else(|_| NetworkAddress::new(&*id, 0));
    Node {
        roles: vec![NodeRole::Cn],
        labels: labels
            .map(|(key, values)| (key.into(), values.split(',').map(Into::into).collect()))
            .collect(),
        ..Node::new(Some(id), address, state)
    }
}

/// The JSON of `get-table-shards`, whose result has lines such as `shard 7, replicas 1: [cn:Running]`.
pub(super) fn shards(cell: &str) -> Result<Option<Vec<Shard>>> {
    #[derive(Deserialize)]
    struct Reply {
        result: Option<String>,
    }
    let unreadable = |what: &str| {
        Error::unreachable(format!("cannot read MatrixOne's list of shards at {what:?}"))
    };
    let text = serde_json::from_str::<Reply>(cell)
        .map_err(|cause| unreadable(&cause.to_string()))?
        .result
        .unwrap_or_default();
    let replica = |text: &str| {
        let (node, state) = text.rsplit_once(':')?;
        Some(Replica {
            node: Some(node.into()).filter(|_| !node.is_empty()),
            state: serde_json::from_value(state.into()).ok()?,
        })
    };
    let shard = |line: &str| {
        let (id, rest) = line.strip_prefix("shard ")?.split_once(',')?;
        let replicas = rest
            .split_once('[')?
            .1
            .strip_suffix(']')?
            .split(", ")
            .filter(|replica| !replica.is_empty());
        Some(Shard {
            id: id.parse().ok()?,
            replicas: replicas.map(replica).collect::<Option<_>>()?,
        })
    };
    let shards = text
        .lines()
        .map(|line| shard(line).ok_or_else(|| unreadable(line)))
        .collect::<Result<Vec<_>>>()?;
    Ok(Some(shards).filter(|shards| !shards.is_empty()))
}
