//! A rolling drain: a few nodes at a time, each back in RUN before the next go. Its progress is
//! noted in the journal, so that the same command goes on where an earlier one stopped.

use std::collections::BTreeMap;
use std::time::Duration;

use super::plan::{control, describe};
use super::turn::{Stage, Turn, current};
use super::{Fate, NodeResult};
use crate::base::text::count;
use crate::base::units::Span;
use crate::base::{Deadline, Error, Result, each};
use crate::change::{Approval, Journal, Plan};
use crate::engine::{Control, Node, NodeRole, Rig, Selection, capacity};

const SELECTION: &str = "selection";
const NODES: &str = "nodes";
const FINISHED: &str = "finished";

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
            .map(|journal| journal.notes(&rig.addresses(), SELECTION, &selection.to_string()))
            .transpose()?
            .and_then(|mut all| all.pop());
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

    fn step_of(&self, node: &Node) -> Option<Stage> {
        serde_json::from_value(self.notes.get(&node.address.to_string())?.as_str().into()).ok()
    }

    fn remaining(&self) -> Vec<&Node> {
        self.nodes.iter().filter(|node| self.step_of(node) != Some(Stage::Done)).collect()
    }

    /// In order, except that no batch takes every coordinator.
    fn batches(&self) -> Vec<Vec<&Node>> {
        let coordinators = |nodes: &[&Node]| {
            nodes.iter().filter(|node| node.roles.contains(&NodeRole::Coordinator)).count()
        };
        let most = coordinators(&self.nodes.iter().collect::<Vec<_>>()).max(2) - 1;
        let mut batches: Vec<Vec<_>> = Vec::new();
        for node in self.remaining() {
            let has_room = |batch: &&mut Vec<_>| {
                batch.len() < self.max_unavailable
                    && coordinators(batch) + coordinators(&[node]) <= most
            };
            match batches.iter_mut().find(has_room) {
                Some(batch) => batch.push(node),
                None => batches.push(vec![node]),
            }
        }
        batches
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
                    .map(|effect| format!("After each drain, with that node's name, {effect}")),
            ),
            None if rig.engine.kind().abilities().is_reversible => plan.effect(
                "There is no --restart-command, so each node is only drained and undrained.",
            ),
            None => plan.effect(
                "There is no --restart-command, so something else must start each node again.",
            ),
        }
        plan.effect("Each must be back in RUN before the next ones go.");
        self.batches().iter().for_each(|batch| capacity::assess(&mut plan, &roster, batch));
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
        for batch in &self.batches() {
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
                    checked.clone().and_then(|()| {
                        Turn { roll: self, rig, approval, planned: node, is_owed_back }
                            .take(self.step_of(node))
                    }),
                )
            }));
        }
        if results.iter().all(|result| result.verdict().is_ok()) {
            operation.note(FINISHED, "")?;
        }
        Ok(results)
    }
}
