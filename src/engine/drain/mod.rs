//! Draining nodes, whatever the engine: the plan, the wait for each node, and rolling through many.

mod plan;
mod roll;
mod turn;
mod watch;

use std::time::Duration;

pub use plan::{plan_drain, plan_halt, plan_undrain};
pub use roll::Roll;
use serde::Serialize;
pub use watch::{await_drained, await_state};

use super::{Node, Rig, State, impala};
use crate::base::units::Span;
use crate::base::{Deadline, Error, Kind, Result, each_on_arrival};
use crate::change::Approval;

/// Longer than an impalad's own deadline.
pub const DRAIN_LIMIT: Duration = Duration::from_secs(2 * 3600);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Fate {
    /// It has begun, and was not waited for.
    Draining,
    Drained,
    /// It vanished with work left.
    Lost,
    /// Something else put it back in RUN.
    Reverted,
    /// It was drained, and is in RUN again.
    Rolled,
    /// It is in RUN again, but was not seen to drain.
    Restarted,
    /// It is in the state that was waited for.
    Reached,
    Unknown,
    Failed,
    /// Its turn did not come.
    Skipped,
}

crate::shown_as_serialized!(Fate);

#[derive(Clone, Debug, Serialize)]
pub struct NodeResult {
    pub address: String,
    pub id: Option<String>,
    pub result: Fate,
    pub seconds: f64,
    pub detail: String,
    #[serde(skip)]
    error: Option<Error>,
}

impl NodeResult {
    pub fn of(node: &Node, since: Deadline, ended: Result<(Fate, String)>) -> Self {
        let failed = |error: Error| match error.kind {
            Kind::Interrupted => {
                (Fate::Unknown, "ssctl was interrupted; a drain that has begun goes on".into())
            }
            Kind::Unknown | Kind::Unseen => (Fate::Unknown, error.message),
            _ => (Fate::Failed, error.message),
        };
        let (result, detail) = ended.clone().unwrap_or_else(failed);
        let seconds = since.elapsed().as_millis() as f64 / 1e3;
        Self {
            address: node.address.to_string(),
            id: node.id.clone(),
            result,
            seconds,
            detail,
            error: ended.err(),
        }
    }

    pub fn verdict(&self) -> Result<()> {
        match (&self.error, self.result) {
            (Some(error), _) => Err(error.clone().context(&self.address)),
            (None, Fate::Lost | Fate::Reverted) => {
                Err(Error::failed(format!("{} was {}: {}", self.address, self.result, self.detail)))
            }
            _ => Ok(()),
        }
    }
}

/// Starts one node's drain, unless it has begun.
fn begin(
    rig: &Rig,
    approval: &Approval,
    node: &Node,
    deadline: Option<Span>,
    is_owed_back: bool,
) -> Result<String> {
    let roster = rig.engine.roster()?;
    let fresh = roster
        .nodes
        .iter()
        .find(|now| now.id == node.id)
        .ok_or_else(|| Error::failed("it went away before its drain began"))?;
    let mut plan = plan_drain(&*rig.engine, &roster, &[fresh], deadline)?;
    if is_owed_back {
        let undo = plan::way_back(rig, node);
        plan.steps.iter_mut().for_each(|step| step.undo.clone_from(&undo));
    }
    Ok(rig
        .carry_out(approval, plan)?
        .pop()
        .map_or("it was draining already".into(), |applied| applied.seen))
}

/// Waits for a drain to end, and removes an entry that was forced earlier and so outlives it.
fn finish(rig: &Rig, approval: &Approval, node: &Node, limit: Deadline) -> Result<(Fate, String)> {
    let ending = await_drained(&*rig.engine, node, limit)?;
    if node.topic.is_some() {
        let roster = rig.engine.roster()?;
        if let Some(leftover) =
            roster.nodes.iter().find(|now| now.id == node.id && now.state == State::Stop)
        {
            rig.carry_out(approval, impala::plan_removal(&roster, leftover)?)?;
        }
    }
    Ok(ending)
}

/// Drains them all at once. With a `limit`, it waits for them; `is_owed_back` is for a drill.
pub fn drain_all(
    rig: &Rig,
    approval: &Approval,
    nodes: &[Node],
    deadline: Option<Span>,
    limit: Option<Deadline>,
    is_owed_back: bool,
) -> Vec<NodeResult> {
    let start = Deadline::after(Duration::ZERO);
    let end = |node: &Node, begun: Option<Result<String>>| match (begun, limit) {
        (None, _) => Ok((Fate::Skipped, "an earlier node failed".into())),
        (Some(Ok(_)), Some(limit)) => {
            finish(rig, approval, &Node { state: State::Drain, ..node.clone() }, limit)
        }
        (Some(begun), _) => begun.map(|seen| (Fate::Draining, seen)),
    };
    // Each is watched from the start, since it may be gone before the last has been told.
    let mut has_failed = false;
    let told = nodes.iter().map(|node| {
        let begun = (!has_failed).then(|| begin(rig, approval, node, deadline, is_owed_back));
        has_failed |= matches!(begun, Some(Err(_)));
        (node, begun)
    });
    each_on_arrival(told, |(node, begun)| NodeResult::of(node, start, end(node, begun)))
}
