//! Finding out what became of a change whose reply is lost for good.

use super::Relayed;
use crate::change::Change;
use crate::engine::{Engine, State};
use crate::statestore::{HaView, write};

/// How it was seen, if the cluster now shows it. That it does not proves nothing: it may yet.
pub(super) fn read_back(relayed: &Relayed, change: &Change) -> Option<String> {
    let state_of = |id: &str| {
        let roster = relayed.roster().ok()?;
        Some(roster.nodes.iter().find(|node| node.id.as_deref() == Some(id)).map(|node| node.state))
    };
    let is_shown = match change {
        Change::Put { topic, entries, .. } => write::holds(relayed, topic, entries).ok()?,
        Change::Delete { topic, keys } => write::lacks(relayed, topic, keys).ok()?,
        Change::ForceDrain { node, .. } => state_of(node)? == Some(State::Drain),
        // Membership may have said DRAIN all along, so the node itself is asked.
        Change::Drain { node, deadline: None, .. } => {
            relayed.load(node).ok()?.state == Some(State::Drain)
        }
        Change::Undrain { node, .. } => state_of(node)? == Some(State::Run),
        Change::RemoveNode { node, .. } => state_of(node)?.is_none(),
        Change::Switchover { to, .. } => {
            HaView::roles(relayed).active().ok()?.address == to.statestore
        }
        _ => false,
    };
    is_shown.then(|| "the relay's reply was lost, and the cluster shows the change".into())
}
