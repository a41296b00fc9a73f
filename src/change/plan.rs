//! What a change would do, worked out before anything is sent.

use serde::{Deserialize, Serialize};

use super::Change;
use crate::base::text::list;
use crate::base::{Error, Result};

/// An act that needs a flag of its own, on top of `--yes`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Hazard {
    Posing,
    Voting,
    Outage,
    LastNode,
    SmallGroup,
    RawWrite,
    Misbehaving,
    Swarm,
}

impl Hazard {
    pub const ALL: [Self; 8] = [
        Self::Posing,
        Self::Voting,
        Self::Outage,
        Self::LastNode,
        Self::SmallGroup,
        Self::RawWrite,
        Self::Misbehaving,
        Self::Swarm,
    ];

    /// The flag that allows it, without dashes, and that flag's help.
    pub const fn flag(self) -> (&'static str, &'static str) {
        match self {
            Self::Posing => ("allow-posing", "Allow posing as one of Impala's daemons"),
            Self::Voting => ("allow-voting", "Allow subscribing to a standby, and so voting"),
            Self::RawWrite => ("allow-raw-write", "Allow writing to one of Impala's own topics"),
            Self::Misbehaving => {
                ("allow-misbehaving", "Allow misbehaving on one of Impala's own topics")
            }
            Self::Swarm => ("allow-swarm", "Allow a swarm on a cluster that has real daemons"),
            Self::Outage => ("allow-outage", "Allow leaving daemons with no statestore"),
            Self::LastNode => {
                ("allow-last-node", "Allow taking the last coordinator or the last working node")
            }
            Self::SmallGroup => {
                ("allow-small-group", "Allow taking an executor group below its minimum size")
            }
        }
    }
}

/// A hazard as it stands on this cluster.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Risk {
    pub hazard: Hazard,
    pub flag: String,
    /// What would break.
    pub harm: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub change: Change,
    /// What ssctl owes the cluster once the change is sent, whatever becomes of the process.
    pub undo: Option<Change>,
    /// The undo is owed only if the change is not seen through.
    #[serde(default)]
    pub is_rollback: bool,
}

impl From<Change> for Step {
    fn from(change: Change) -> Self {
        Self { change, undo: None, is_rollback: false }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Plan {
    pub summary: String,
    pub effects: Vec<String>,
    pub risks: Vec<Risk>,
    pub steps: Vec<Step>,
}

impl Plan {
    pub fn new(summary: impl Into<String>) -> Self {
        Self { summary: summary.into(), ..Self::default() }
    }

    /// A plan of one change that stays made.
    pub fn of(change: Change) -> Self {
        let mut plan = Self::new(change.to_string());
        plan.step(change, None);
        plan
    }

    pub fn step(&mut self, change: Change, undo: Option<Change>) {
        self.steps.push(Step { change, undo, is_rollback: false });
    }

    /// Fails if it runs a hazard whose flag was not given.
    pub fn refuse_risks(&self, allowed: &[Hazard]) -> Result<()> {
        let blocking: Vec<_> =
            self.risks.iter().filter(|risk| !allowed.contains(&risk.hazard)).collect();
        let mut flags: Vec<_> = blocking.iter().map(|risk| &risk.flag).collect();
        flags.sort();
        flags.dedup();
        match blocking.first() {
            None => Ok(()),
            Some(risk) => Err(Error::refused(format!("refused: {}", risk.harm))
                .hint(format!("if that is what you want, add {}", list(flags)))),
        }
    }

    pub fn effect(&mut self, effect: impl Into<String>) {
        self.effects.push(effect.into());
    }

    pub fn risk(&mut self, hazard: Hazard, harm: impl Into<String>) {
        let flag = format!("--{}", hazard.flag().0);
        let risk = Risk { hazard, flag, harm: harm.into() };
        if !self.risks.contains(&risk) {
            self.risks.push(risk);
        }
    }
}
