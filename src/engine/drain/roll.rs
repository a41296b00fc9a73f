//! A rolling drain: a few nodes at a time, each back in RUN before the next go. Its progress is
//! noted in the journal, so that the same command goes on where an earlier one stopped.

use std::collections::BTreeMap;
use std::time::Duration;

use super::plan::{control, describe};
use super::{Fate, NodeResult, await_state, begin, finish, plan_undrain};
use crate::base::progress::{Look, milestone, poll};
use crate::base::text::count;
use crate::base::units::Span;
use crate::base::{Deadline, Error, Result, each};
use crate::change::{Approval, Journal, Plan};
use crate::engine::{Control, Node, Rig, Roster, Selection, State, capacity};

const SELECTION: &str = "selection";
const NODES: &str = "nodes";
const FINISHED: &str = "finished";
/// A node's steps, noted under its address. `ASKING` comes before the request, the rest after.
const ASKING: &str = "asking";
const DRAINING: &str = "draining";
const DRAINED: &str = "drained";
const RESTARTED: &str = "restarted";
const DONE: &str = "done";
const RUN_PACE: Duration = Duration::from_millis(500);

pub struct Roll {
    pub max_unavailable: usize,
    pub deadline: Option<Span>,
    /// The longest wait for one node to drain, and again for it to return.
    pub limit: Duration,
    nodes: Vec<Node>,
    notes: BTreeMap<String, String>,
}

impl Roll {
    /// Takes up an unfinished roll of the same selection, if `journal` has one.
    pub fn prepare(
        rig: &Rig,
        selection: &Selection,
        journal: Option<&Journal>,
        max_unavailable: usize,
        deadline: Option<Span>,
        limit: Duration,
    ) -> Result<Self> {
        let earlier = journal
            .map(|journal| {
                journal.latest_notes(&rig.addresses(), SELECTION, &selection.to_string())
            })
            .transpose()?
            .flatten();
        let mut notes = earlier.filter(|notes| !notes.contains_key(FINISHED)).unwrap_or_default();
        let nodes = match notes.get(NODES) {
            Some(nodes) => serde_json::from_str(nodes)
                .map_err(|cause| Error::invalid(format!("cannot read the journal: {cause}")))?,
            None => selection.among(&rig.engine.roster()?)?.into_iter().cloned().collect(),
        };
        notes.extend([
            (SELECTION.into(), selection.to_string()),
            (NODES.into(), serde_json::json!(nodes).to_string()),
        ]);
        Ok(Self { max_unavailable: max_unavailable.max(1), deadline, limit, nodes, notes })
    }

    fn step_of(&self, node: &Node) -> Option<&str> {
        self.notes.get(&node.address.to_string()).map(String::as_str)
    }

    fn remaining(&self) -> Vec<&Node> {
        self.nodes.iter().filter(|node| self.step_of(node) != Some(DONE)).collect()
    }

    pub fn plan(&self, rig: &Rig) -> Result<Plan> {
        let (roster, remaining) = (rig.engine.roster()?, self.remaining());
        let untouched: Vec<_> = remaining
            .iter()
            .filter(|node| self.step_of(node).is_none())
            .filter_map(|node| current(&roster, node))
            .collect();
        let mut plan = describe(&*rig.engine, &untouched, self.deadline)?;
        plan.summary =
            format!("roll {}, {} at a time", count(remaining.len(), "node"), self.max_unavailable);
        if self.nodes.iter().any(|node| self.step_of(node).is_some()) {
            let done = self.nodes.len() - remaining.len();
            plan.effects.insert(0, format!("This goes on with a roll that stopped after {done} of {}; --afresh would start again.", self.nodes.len()));
        }
        match remaining.first().filter(|_| rig.controls.can_restart()) {
            Some(first) => plan.effects.extend(
                control(rig, Control::Restart, first)?
                    .effects
                    .iter()
                    .map(|effect| format!("Then, as for each node: {effect}")),
            ),
            None if rig.engine.kind().abilities().is_reversible => plan.effect(
                "There is no --restart-command, so each node is only drained and undrained.",
            ),
            None => plan.effect(
                "There is no --restart-command, so something else must start each node again.",
            ),
        }
        plan.effect("Each must be back in RUN before the next ones go.");
        remaining
            .chunks(self.max_unavailable)
            .for_each(|batch| capacity::assess(&mut plan, &roster, batch));
        Ok(plan)
    }

    /// Stops after the batch in which a node fails.
    pub fn run(
        &self,
        rig: &Rig,
        approval: &Approval,
        is_owed_back: bool,
    ) -> Result<Vec<NodeResult>> {
        let operation = approval.operation();
        // The selection comes last: it is what makes these notes the ones to go on from.
        self.notes
            .iter()
            .filter(|(key, _)| *key != SELECTION)
            .chain(self.notes.get_key_value(SELECTION))
            .try_for_each(|(key, value)| operation.note(key, value))?;
        let mut results: Vec<NodeResult> = Vec::new();
        for batch in self.remaining().chunks(self.max_unavailable) {
            let start = Deadline::after(Duration::ZERO);
            if results.iter().any(|result| result.verdict().is_err()) {
                results.extend(batch.iter().map(|node| {
                    NodeResult::of(
                        node,
                        start,
                        Ok((Fate::Skipped, "the same command goes on from here".into())),
                    )
                }));
                continue;
            }
            // The batch as a whole, against the cluster as it now is.
            let checked = rig.engine.roster().and_then(|roster| {
                let mut together = Plan::default();
                capacity::assess(
                    &mut together,
                    &roster,
                    &batch.iter().filter_map(|node| current(&roster, node)).collect::<Vec<_>>(),
                );
                approval.follow_up(together).map(drop)
            });
            results.extend(each(batch, |node| {
                NodeResult::of(
                    node,
                    start,
                    checked.clone().and_then(|()| self.turn(rig, approval, node, is_owed_back)),
                )
            }));
        }
        if results.iter().all(|result| result.verdict().is_ok()) {
            operation.note(FINISHED, "")?;
        }
        Ok(results)
    }

    fn turn(
        &self,
        rig: &Rig,
        approval: &Approval,
        planned: &Node,
        is_owed_back: bool,
    ) -> Result<(Fate, String)> {
        let (address, is_reversible) =
            (planned.address.to_string(), rig.engine.kind().abilities().is_reversible);
        let note = |step: &'static str| {
            approval
                .operation()
                .note(&address, step)
                .inspect(|()| milestone(format!("{address}: {step}")))
                .map(|()| Some(step))
        };
        let roster = rig.engine.roster()?;
        let (now, mut step) = (current(&roster, planned), self.step_of(planned));
        let is_running = now.is_some_and(|now| now.state == State::Run);
        // Where a drain ends the process, RUN after one can only be its successor.
        let is_successor = is_running
            && !is_reversible
            && (now.map(|now| &now.id) != Some(&planned.id) || planned.topic.is_none());
        if step.is_some() && is_successor {
            let detail = if step == Some(ASKING) && planned.topic.is_none() {
                "it may not have been drained; it is left alone so as not to be drained twice"
            } else {
                "it came back meanwhile"
            };
            return note(DONE).map(|_| (Fate::Rolled, detail.into()));
        }
        if matches!(step, None | Some(ASKING | DRAINING)) {
            if let Some(now) = now {
                note(ASKING)?;
                begin(rig, approval, now, self.deadline.filter(|_| step.is_none()), is_owed_back)?;
                note(DRAINING)?;
                let ending = finish(
                    rig,
                    approval,
                    &Node { state: State::Drain, ..now.clone() },
                    Deadline::after(self.limit),
                )?;
                if ending.0 != Fate::Drained {
                    return Ok(ending);
                }
            } else if step.is_none() {
                return Err(Error::failed("it went away before its turn"));
            }
            step = note(DRAINED)?;
        }
        if step == Some(DRAINED) && rig.controls.can_restart() {
            rig.carry_out(approval, control(rig, Control::Restart, planned)?)?;
            note(RESTARTED)?;
        }
        if is_reversible {
            let back = poll(Deadline::after(self.limit), RUN_PACE, || {
                let found =
                    rig.engine.roster().ok().and_then(|roster| current(&roster, planned).cloned());
                Ok(found.map_or_else(
                    || Look::Awaiting(format!("{address} to be listed again")),
                    Look::Done,
                ))
            })?;
            rig.carry_out(approval, plan_undrain(&*rig.engine, &[&back])?)?;
        }
        await_state(&*rig.engine, &address, State::Run, Deadline::after(self.limit), RUN_PACE)?;
        note(DONE).map(|_| (Fate::Rolled, "it drained, and is in RUN again".into()))
    }
}

/// The node that is up at this one's address.
fn current<'a>(roster: &'a Roster, node: &Node) -> Option<&'a Node> {
    roster.nodes.iter().find(|now| {
        now.address == node.address
            && now.topic == node.topic
            && matches!(now.state, State::Run | State::Drain)
    })
}
