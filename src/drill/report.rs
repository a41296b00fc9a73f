//! What happened in a drill. All times are seconds.

use std::collections::BTreeSet;
use std::time::Duration;

use serde::Serialize;

use crate::base::{Address, Error, Kind, Result};
use crate::statestore::Role;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Passed,
    Failed,
    Interrupted,
    Skipped,
}

crate::shown_as_serialized!(Outcome);

#[derive(Clone, Debug, Serialize)]
pub struct StepReport {
    /// `None` for what the drill does around its own steps.
    pub number: Option<usize>,
    pub step: String,
    pub outcome: Outcome,
    pub at: Option<f64>,
    pub seconds: Option<f64>,
    pub detail: String,
}

#[derive(Clone, Debug, Serialize)]
pub struct RoleChange {
    pub at: f64,
    pub statestore: Address,
    pub role: Role,
}

/// Those that run from the first fault are null if what they time did not happen.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Figures {
    pub time_to_new_active: Option<f64>,
    pub time_with_no_active: f64,
    pub time_with_two_actives: f64,
    pub time_to_whole_membership: Option<f64>,
    /// How often the roles were read. A shorter state may have been missed.
    pub resolution: f64,
}

impl Figures {
    pub(super) fn measure(
        timeline: &[RoleChange],
        first_fault: Option<f64>,
        whole_again: Option<f64>,
        end: f64,
        resolution: Duration,
    ) -> Self {
        let rounded = |seconds: f64| (seconds * 1e3).round() / 1e3;
        let since_fault = |at: f64| first_fault.map(|fault| rounded(at - fault));
        let mut figures = Self {
            time_to_whole_membership: whole_again.and_then(since_fault),
            resolution: resolution.as_secs_f64(),
            ..Self::default()
        };
        let (mut actives, mut first_actives) = (BTreeSet::new(), None);
        let looks: Vec<_> = timeline.chunk_by(|one, other| one.at == other.at).collect();
        for (number, look) in looks.iter().enumerate() {
            for change in *look {
                _ = if change.role == Role::Active {
                    actives.insert(&change.statestore)
                } else {
                    actives.remove(&change.statestore)
                };
            }
            if !actives.is_subset(first_actives.get_or_insert_with(|| actives.clone())) {
                figures.time_to_new_active = figures.time_to_new_active.or(since_fault(look[0].at));
            }
            let lasted = looks.get(number + 1).map_or(end, |next| next[0].at) - look[0].at;
            match actives.len() {
                0 => figures.time_with_no_active = rounded(figures.time_with_no_active + lasted),
                1 => {}
                _ => {
                    figures.time_with_two_actives = rounded(figures.time_with_two_actives + lasted)
                }
            }
        }
        figures
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct DrillReport {
    pub drill: String,
    pub outcome: Outcome,
    pub reason: Option<String>,
    pub seconds: f64,
    pub figures: Figures,
    pub steps: Vec<StepReport>,
    pub timeline: Vec<RoleChange>,
    /// What is left for the operator.
    pub to_do: Vec<String>,
}

impl DrillReport {
    pub fn verdict(&self) -> Result<()> {
        let kind = match self.outcome {
            Outcome::Passed | Outcome::Skipped => return Ok(()),
            Outcome::Failed => Kind::Failed,
            Outcome::Interrupted => Kind::Interrupted,
        };
        Err(Error::new(
            kind,
            format!("the drill failed: {}", self.reason.as_deref().unwrap_or_default()),
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_figures_follow_from_the_timeline() {
        let change = |(at, port, role)| RoleChange {
            at,
            statestore: format!("a:{port}").parse().unwrap(),
            role,
        };
        let (active, other) = (Role::Active, Role::Standby);
        let timeline = [
            (0.0, 1, active),
            (0.0, 2, other),
            (10.0, 1, other),
            (31.0, 2, active),
            (40.0, 1, active),
            (42.0, 1, other),
        ];
        let expected = Figures {
            time_to_new_active: Some(30.0),
            time_with_no_active: 21.0,
            time_with_two_actives: 2.0,
            time_to_whole_membership: Some(30.5),
            resolution: 0.0,
        };
        assert_eq!(
            Figures::measure(&timeline.map(change), Some(1.0), Some(31.5), 50.0, Duration::ZERO),
            expected
        );
    }
}
