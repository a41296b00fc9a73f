//! Running a drill from its steady state to its steady state, and cleaning up whatever happens.

use std::time::Duration;

use super::action::Action;
use super::condition::Condition;
use super::monitor::Monitor;
use super::stage::{Stage, seen};
use super::{Drill, DrillReport, Outcome, StepReport};
use crate::base::interrupt::{self, Shield};
use crate::base::progress::milestone;
use crate::base::{Error, Kind, Result};
use crate::change::Approval;
use crate::engine::{Rig, refresh_standby};
use crate::statestore::{HaView, Role, takeover};

/// Daemons that were evicted take over 30 s to come back.
const SETTLE_LIMIT: Duration = Duration::from_secs(180);

struct Run<'a> {
    stage: Stage<'a>,
    steps: Vec<StepReport>,
    to_do: Vec<String>,
}

pub fn run(drill: &Drill, rig: &Rig, approval: &Approval) -> Result<DrillReport> {
    let (steady, invariants) = (drill.steady()?, drill.always()?);
    let _shield = Shield::raise();
    let monitor = Monitor::new(rig);
    let mut run = Run {
        stage: Stage::new(rig, approval, &monitor, drill.variables.clone()),
        steps: Vec::new(),
        to_do: Vec::new(),
    };
    monitor.during(rig, &invariants, || {
        let is_steady = run
            .attempt(None, "steady state", |stage| stage.perform(&Action::Assert(drill.steady()?)));
        run.perform_steps(drill, is_steady);
        run.clean_up();
        if is_steady && interrupt::check().is_ok() {
            run.settle(&steady);
        }
    });
    if !invariants.is_empty() {
        run.attempt(None, "invariants", |_| monitor.check().map(|()| String::new()));
    }
    let Run { steps, to_do, .. } = run;
    let first_trouble =
        steps.iter().find(|step| matches!(step.outcome, Outcome::Failed | Outcome::Interrupted));
    let (timeline, figures) = monitor.findings();
    Ok(DrillReport {
        drill: drill.name.clone(),
        outcome: first_trouble.map_or(Outcome::Passed, |step| step.outcome),
        reason: first_trouble.map(|step| format!("{}: {}", step.step, step.detail)),
        seconds: monitor.now(),
        figures,
        steps,
        timeline,
        to_do,
    })
}

impl Run<'_> {
    /// Does one thing, records how it went, and returns whether it passed.
    fn attempt(
        &mut self,
        number: Option<usize>,
        step: &str,
        work: impl FnOnce(&mut Stage<'_>) -> Result<String>,
    ) -> bool {
        let at = self.stage.monitor.now();
        milestone(format!("{at:6.1}s  {step}"));
        let (outcome, detail) = match work(&mut self.stage) {
            Ok(seen) => (Outcome::Passed, seen),
            Err(error) if error.kind == Kind::Interrupted => (Outcome::Interrupted, error.message),
            Err(error) => (Outcome::Failed, error.message),
        };
        let seconds = ((self.stage.monitor.now() - at) * 1e3).round() / 1e3;
        self.steps.push(StepReport {
            number,
            step: step.into(),
            outcome,
            at: Some(at),
            seconds: Some(seconds),
            detail,
        });
        outcome == Outcome::Passed
    }

    fn perform_steps(&mut self, drill: &Drill, mut is_going: bool) {
        for index in 0..drill.len() {
            let (number, scope) = (Some(index + 1), self.stage.scope.clone());
            let step = drill.step(index, &scope);
            let spoken = step.as_ref().map(|step| step.spoken()).unwrap_or_default();
            if !is_going {
                self.steps.push(StepReport {
                    number,
                    step: spoken,
                    outcome: Outcome::Skipped,
                    at: None,
                    seconds: None,
                    detail: String::new(),
                });
                continue;
            }
            is_going = self.attempt(number, &spoken, |stage| {
                interrupt::check().and(stage.monitor.check())?;
                stage
                    .perform(&Action::parse(&step?)?)
                    .map_err(|error| with_diagnosis(error, stage.rig))
            });
        }
    }

    fn clean_up(&mut self) {
        self.stage.dismiss_subscribers();
        let operation = self.stage.approval.operation();
        operation.unwind(|permit| {
            let mut applied = Err(Error::unknown("it was not tried"));
            self.attempt(None, &format!("undo: {}", permit.step().change), |stage| {
                applied = stage.rig.apply(permit);
                applied.clone().map(|applied| applied.seen)
            });
            applied
        });
        self.to_do.extend(
            operation
                .owed()
                .iter()
                .map(|undo| format!("{undo}; `ssctl drill recover` tries again")),
        );
        if interrupt::check().is_err() {
            self.to_do.push("see that the cluster has settled; a statestore that stopped being active must be restarted".into());
        }
    }

    fn settle(&mut self, steady: &[Condition]) {
        let limit = self.stage.rig.cluster.patience().or(SETTLE_LIMIT);
        self.attempt(None, "steady state again", |stage| {
            stage.wait(steady, limit, false).map(|()| String::new())
        });
        let (rig, view) = (self.stage.rig, HaView::roles(&*self.stage.rig.cluster));
        let Some(former) = takeover::standby(&view)
            .ok()
            .filter(|standby| self.stage.monitor.was_active(&standby.address))
        else {
            return;
        };
        if !rig.controls.can_restart() {
            self.to_do
                .extend(refresh_standby(rig, self.stage.approval).err().map(|duty| duty.message));
        } else if takeover::stale_topics(&*rig.cluster, &former.address)
            .is_ok_and(|stale| !stale.is_empty())
        {
            let step = format!("restart {}, whose topics are stale", former.address);
            self.attempt(None, &step, |stage| {
                refresh_standby(rig, stage.approval).map(|applied| seen(&applied))
            });
        }
    }
}

/// Adds the likeliest reason why a wait ran out, if it applies.
fn with_diagnosis(mut error: Error, rig: &Rig) -> Error {
    let view = HaView::roles(&*rig.cluster);
    let mut standbys = view.with_role(Role::Standby).filter(|_| error.kind == Kind::Unknown);
    if let Some(Err(cause)) =
        standbys.next().map(|standby| takeover::require_fair_vote(&*rig.cluster, &standby.address))
    {
        error.message += &format!("; {cause}");
    }
    error
}
