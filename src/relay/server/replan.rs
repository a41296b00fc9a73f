//! Planning a client's change again. Nothing that it says of the cluster is believed.

use crate::base::{Error, Kind, Result};
use crate::change::{Change, Plan, Step};
use crate::engine::{Node, Rig, Roster, drain, impala};
use crate::statestore::{Which, network, switchover, write};

/// A plan of that one change, or of none if there is nothing left to do.
pub(super) fn replan(rig: &Rig, step: &Step) -> Result<Plan> {
    let mut plan = plan_of(rig, step)?;
    match &mut plan.steps[..] {
        [] => {}
        [own] if own.change == step.change => {
            own.undo =
                own.undo.take().or(step.undo.clone().filter(|undo| undoes(undo, &step.change)));
            if let Some(Change::Restore { topic, entries }) = &own.undo {
                write::plan_restore(topic, entries)?;
            }
        }
        _ => {
            return Err(Error::refused(format!(
                "the relay's own plan differs: it would {}",
                plan.summary
            ))
            .hint(
                "run the command again, and leave out any port that the relay can read for itself",
            ));
        }
    }
    Ok(plan)
}

fn plan_of(rig: &Rig, step: &Step) -> Result<Plan> {
    let (cluster, engine) = (&*rig.cluster, &*rig.engine);
    let on_node =
        |id: &str, topic: Option<&String>, plan: &dyn Fn(&Roster, &Node) -> Result<Plan>| {
            let roster = engine.roster()?;
            let is_it = |node: &&Node| {
                node.id.as_deref() == Some(id) && topic.is_none_or(|_| node.topic.as_ref() == topic)
            };
            let missing = || Error::new(Kind::NoSuchName, format!("there is no node {id}"));
            plan(&roster, roster.nodes.iter().find(is_it).ok_or_else(missing)?)
        };
    match &step.change {
        Change::DisableNetwork { statestore } => network::plan_disable(
            cluster,
            Some(&Which::At(statestore.clone().into())),
            step.undo.is_some(),
            None,
        ),
        Change::EnableNetwork { statestore } => {
            network::plan_enable(cluster, Some(&Which::At(statestore.clone().into())))
        }
        Change::Put { topic, create, entries, .. } => {
            write::plan_put(cluster, topic, entries, *create)
        }
        Change::Delete { topic, keys } => write::plan_delete(cluster, topic, keys),
        Change::Clear { topic } => write::plan_clear(cluster, topic),
        Change::Restore { topic, entries } => write::plan_restore(topic, entries),
        Change::Switchover { .. } => switchover::plan(cluster, &[]),
        Change::RestoreActive { former, other } => switchover::plan_restore(cluster, former, other),
        Change::ForceDrain { topic, node } => on_node(node, Some(topic), &|roster, node| {
            impala::plan_force_drain(roster, node, false)
        }),
        Change::RemoveNode { topic, node } => on_node(node, Some(topic), &impala::plan_removal),
        Change::Drain { node, deadline, .. } => on_node(node, None, &|roster, node| {
            drain::plan_drain(engine, roster, &[node], *deadline)
        }),
        Change::Undrain { node, .. } => {
            on_node(node, None, &|_, node| drain::plan_undrain(engine, &[node]))
        }
        Change::Halt { node, .. } => {
            on_node(node, None, &|roster, node| drain::plan_halt(engine, roster, node))
        }
        other @ (Change::Register { .. } | Change::Swarm { .. } | Change::Run { .. }) => {
            Err(Error::refused(format!("a relay will not {other}")))
        }
    }
}

/// Whether the relay may owe `undo` on the client's word: it reaches no further than the change.
fn undoes(undo: &Change, change: &Change) -> bool {
    match (undo, change) {
        (Change::Undrain { node: same, .. }, Change::Drain { node, .. }) => same == node,
        (
            Change::Restore { topic: same, .. },
            Change::Put { topic, .. } | Change::Delete { topic, .. } | Change::Clear { topic },
        ) => same == topic,
        _ => false,
    }
}
