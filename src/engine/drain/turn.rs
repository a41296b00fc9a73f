//! One node's turn in a roll, from whichever stage an earlier run left it at.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::plan::control;
use super::{Fate, Roll, await_state, begin, finish, plan_undrain};
use crate::base::progress::{Look, milestone, poll};
use crate::base::{Deadline, Error, Kind, Result};
use crate::change::{Approval, Outcome};
use crate::engine::{Control, Node, Rig, Roster, State};

const PACE: Duration = Duration::from_millis(500);

/// Noted in the journal under the node's address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Stage {
    /// The request may or may not have been sent.
    Asking,
    Draining,
    Drained,
    /// It has stopped, and was not seen to drain.
    Gone,
    Restarting,
    Restarted,
    Done,
}

crate::shown_as_serialized!(Stage);

pub(super) struct Turn<'a> {
    pub(super) roll: &'a Roll,
    pub(super) rig: &'a Rig,
    pub(super) approval: &'a Approval,
    pub(super) planned: &'a Node,
    pub(super) is_owed_back: bool,
}

/// The node that is up at this one's address.
pub(super) fn current<'a>(roster: &'a Roster, node: &Node) -> Option<&'a Node> {
    roster.nodes.iter().find(|now| {
        now.address == node.address
            && now.topic == node.topic
            && matches!(now.state, State::Run | State::Drain)
    })
}

impl Turn<'_> {
    pub(super) fn take(&self, earlier: Option<Stage>) -> Result<(Fate, String)> {
        let (now, is_reversible) = (self.look()?, self.rig.engine.kind().abilities().is_reversible);
        // An impalad's successor has another id. A Drillbit's has the same, but its drain is final.
        let is_back = now.as_ref().is_some_and(|now| {
            now.state == State::Run && (now.id != self.planned.id || now.topic.is_none())
        });
        let stage = match (earlier, now) {
            (Some(Stage::Asking), _)
                if is_back && self.planned.topic.is_none() && !is_reversible =>
            {
                self.note(Stage::Done)?;
                return Err(Error::unknown(
                    "it is in RUN, and may or may not have been drained and restarted; the same command goes on without it",
                ));
            }
            (Some(Stage::Restarting | Stage::Restarted), _) if is_back => Stage::Restarted,
            (Some(stage), _) if is_back && !is_reversible => {
                return self.end(stage == Stage::Drained);
            }
            // One that was put back in RUN has work again, however far it had come.
            (stage, Some(now))
                if is_back || matches!(stage, None | Some(Stage::Asking | Stage::Draining)) =>
            {
                match self.drain(&now, stage) {
                    Ok((Fate::Drained, _)) => self.note(Stage::Drained)?,
                    Ok((Fate::Lost, how)) => {
                        return self.note(Stage::Gone).map(|_| (Fate::Lost, how));
                    }
                    // It had exited, and had yet to be dropped from the cluster.
                    Err(error) if error.kind == Kind::Unseen && stage.is_some() => {
                        self.note(Stage::Gone)?
                    }
                    other => return other,
                }
            }
            (None, _) => return Err(Error::failed("it went away before its turn")),
            (Some(Stage::Asking | Stage::Draining), _) => self.note(Stage::Gone)?,
            (Some(stage), _) => stage,
        };
        if stage != Stage::Restarted && self.rig.controls.can_restart() {
            self.note(Stage::Restarting)?;
            self.rig
                .carry_out(self.approval, control(self.rig, Control::Restart, self.planned)?)?;
            self.note(Stage::Restarted)?;
        }
        if is_reversible {
            let back =
                self.wait("be listed again", |roster| current(roster, self.planned).cloned())?;
            self.rig.carry_out(self.approval, plan_undrain(&*self.rig.engine, &[&back])?)?;
        }
        let address = self.planned.address.to_string();
        await_state(
            &*self.rig.engine,
            &address,
            State::Run,
            Deadline::after(self.roll.limit),
            PACE,
        )?;
        self.end(stage == Stage::Drained)
    }

    /// After a statestore's failover, a node that is still at work is in START for a while.
    fn look(&self) -> Result<Option<Node>> {
        self.wait("be in membership", |roster| {
            let is_starting =
                |now: &Node| now.address == self.planned.address && now.state == State::Start;
            (!roster.nodes.iter().any(is_starting)).then(|| current(roster, self.planned).cloned())
        })
    }

    fn wait<T>(&self, what: &str, find: impl Fn(&Roster) -> Option<T>) -> Result<T> {
        poll(Deadline::after(self.roll.limit), PACE, || {
            let found = self.rig.engine.roster().ok().and_then(|roster| find(&roster));
            Ok(found.map_or_else(
                || Look::Awaiting(format!("{} to {what}", self.planned.address)),
                Look::Done,
            ))
        })
    }

    fn drain(&self, node: &Node, stage: Option<Stage>) -> Result<(Fate, String)> {
        if stage != Some(Stage::Draining) || node.state == State::Run {
            self.note(Stage::Asking)?;
            let begun = begin(
                self.rig,
                self.approval,
                node,
                self.roll.deadline.filter(|_| stage.is_none()),
                self.is_owed_back,
            );
            if stage.is_none() && Outcome::of(&begun) == Outcome::Refused {
                self.approval.operation().note(&node.address.to_string(), "")?;
            }
            begun.and_then(|_| self.note(Stage::Draining))?;
        }
        finish(
            self.rig,
            self.approval,
            &Node { state: State::Drain, ..node.clone() },
            Deadline::after(self.roll.limit),
        )
    }

    fn end(&self, was_seen_drained: bool) -> Result<(Fate, String)> {
        self.note(Stage::Done)?;
        Ok(match was_seen_drained {
            true => (Fate::Rolled, "it drained, and is in RUN again".into()),
            false => (
                Fate::Restarted,
                "it is in RUN again; this run did not see how its drain ended".into(),
            ),
        })
    }

    fn note(&self, stage: Stage) -> Result<Stage> {
        let address = self.planned.address.to_string();
        self.approval.operation().note(&address, &stage.to_string())?;
        milestone(format!("{address}: {stage}"));
        Ok(stage)
    }
}
