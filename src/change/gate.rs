//! The one way from a plan to a permit.

use std::sync::Arc;

use super::{Hazard, Journal, Operation, Permit, Plan};
use crate::base::{Address, Error, Kind, Result};

/// Whoever decides. The command line hands one in.
pub trait Operator {
    /// Shows a plan: as the command's result in a dry run, and otherwise before the question.
    fn show(&self, plan: &Plan, is_result: bool) -> Result<()>;

    /// Fails unless the operator agrees.
    fn confirm(&self, question: &str) -> Result<()>;
}

pub struct Gate<'a> {
    pub operator: &'a dyn Operator,
    pub journal: Journal,
    pub cluster: Vec<Address>,
    /// What forbids changes, if anything does.
    pub read_only: Option<String>,
    pub allowed: Vec<Hazard>,
    pub yes: bool,
    pub dry_run: bool,
}

impl Gate<'_> {
    /// Shows the plan and has it confirmed. A person may take minutes to answer, so the plan is
    /// then made again, and must not have changed.
    pub fn confirm(&self, planner: impl Fn() -> Result<Plan>) -> Result<Approval> {
        if !self.dry_run {
            self.refuse_if_read_only()?;
        }
        let plan = planner()?;
        self.operator.show(&plan, self.dry_run)?;
        self.refuse_if_read_only()?;
        plan.refuse_risks(&self.allowed)?;
        if self.dry_run {
            return Err(Error::new(Kind::DryRun, "dry run: nothing was changed"));
        }
        if !self.yes {
            self.operator.confirm("Go ahead")?;
            let fresh = planner()?;
            let hazards =
                |plan: &Plan| plan.risks.iter().map(|risk| risk.hazard).collect::<Vec<_>>();
            if fresh.steps != plan.steps || hazards(&fresh) != hazards(&plan) {
                return Err(Error::refused("the cluster changed while the plan was on screen")
                    .hint("run the command again to see the new plan"));
            }
        }
        let operation = Arc::new(Operation::begin(&self.journal, &self.cluster, &plan.summary)?);
        Ok(Approval { plan, operation, allowed: self.allowed.clone() })
    }

    pub fn refuse_if_read_only(&self) -> Result<()> {
        match &self.read_only {
            None => Ok(()),
            Some(source) => Err(Error::refused(format!(
                "changes are refused: it is read-only, because of {source}"
            ))),
        }
    }
}

/// A confirmed plan.
pub struct Approval {
    plan: Plan,
    operation: Arc<Operation>,
    allowed: Vec<Hazard>,
}

impl Approval {
    /// A permit for each step of the plan. A second call gives none.
    pub fn permits(&mut self) -> Vec<Permit> {
        let steps = std::mem::take(&mut self.plan.steps);
        steps.into_iter().map(|step| self.operation.permit(step, &self.allowed)).collect()
    }

    /// Permits for a part that the confirmed plan announced, but that could only be worked out
    /// when its turn came. It may run no hazard that was not allowed.
    pub fn follow_up(&self, plan: Plan) -> Result<Vec<Permit>> {
        plan.refuse_risks(&self.allowed)?;
        Ok(plan.steps.into_iter().map(|step| self.operation.permit(step, &self.allowed)).collect())
    }

    pub fn operation(&self) -> &Arc<Operation> {
        &self.operation
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;
    use crate::change::Change;

    struct Agreeable;

    impl Operator for Agreeable {
        fn show(&self, _: &Plan, _: bool) -> Result<()> {
            Ok(())
        }

        fn confirm(&self, _: &str) -> Result<()> {
            Ok(())
        }
    }

    #[test]
    fn a_plan_that_changes_during_the_prompt_is_not_carried_out() {
        let folder = tempfile::tempdir().unwrap();
        let gate = Gate {
            operator: &Agreeable,
            journal: Journal::at(folder.path()),
            cluster: Vec::new(),
            read_only: None,
            allowed: Vec::new(),
            yes: false,
            dry_run: false,
        };
        let port = Cell::new(0);
        let moving = || {
            port.set(port.get() + 1);
            let statestore = format!("a:{}", port.get()).parse().unwrap();
            Ok(Plan::of(Change::DisableNetwork { statestore }))
        };
        assert_eq!(gate.confirm(moving).err().unwrap().kind, Kind::Refused);
    }
}
