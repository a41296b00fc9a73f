//! The changes made for one of a client's operations, and the undoing that the relay owes for them.
//!
//! The client owes the same. Whichever gets there first does it, and the other must then not.

use std::sync::Arc;

use super::Office;
use super::replan::replan;
use crate::base::{Error, Kind, Result, lock};
use crate::change::{Approval, Change, Gate, Hazard, Operation, Operator, Permit, Plan, Step};
use crate::engine::Rig;
use crate::relay::{Mandate, READ_ONLY_RELAY};

/// The note that holds the client's own number for the operation.
const CLIENT: &str = "client-operation";

/// What is owed is undone when the last session that uses it ends.
pub(super) struct Account {
    office: Arc<Office>,
    approval: Approval,
}

/// The client's operator has seen the plan already.
struct Absent;

impl Operator for Absent {
    fn show(&self, _: &Plan, _: bool) -> Result<()> {
        Ok(())
    }

    fn confirm(&self, _: &str) -> Result<()> {
        Err(Error::refused("a relay has nobody to ask"))
    }
}

/// The note that says that the relay made this undo by itself.
fn undone(undo: &Change) -> String {
    format!("{undo} ({:08x})", crc32fast::hash(serde_json::json!(undo).to_string().as_bytes()))
}

impl Account {
    pub(super) fn open(office: &Arc<Office>, operation: &str, who: &str) -> Result<Arc<Self>> {
        let mut accounts = lock(&office.accounts);
        accounts.retain(|_, account| account.strong_count() > 0);
        if let Some(open) = accounts.get(operation).and_then(|account| account.upgrade()) {
            return Ok(open);
        }
        let gate = Gate {
            operator: &Absent,
            journal: office.terms.journal.clone(),
            cluster: office.offer.engine_addresses.clone(),
            read_only: (!office.terms.allows_changes).then(|| READ_ONLY_RELAY.into()),
            // Each request brings its own flags, and is held to those.
            allowed: Hazard::ALL.into(),
            yes: true,
            dry_run: false,
        };
        let approval = gate.confirm(|| Ok(Plan::new(format!("relay for {who}"))))?;
        approval.operation().note(CLIENT, operation)?;
        let account = Arc::new(Self { office: Arc::clone(office), approval });
        accounts.insert(operation.into(), Arc::downgrade(&account));
        Ok(account)
    }

    pub(super) fn permit(&self, plan: Plan, mandate: &Mandate) -> Result<Option<Permit>> {
        plan.refuse_risks(&mandate.allowed)?;
        Ok(self.approval.follow_up(plan)?.pop())
    }

    pub(super) fn apply(&self, rig: &Rig, step: &Step, mandate: &Mandate) -> Result<String> {
        let takes_a_node = matches!(
            step.change,
            Change::Drain { .. } | Change::Halt { .. } | Change::ForceDrain { .. }
        );
        let _alone = takes_a_node.then(|| lock(&self.office.draining));
        // An undo that the relay planned itself must not depend on a sick cluster's pages.
        let plan = if self.approval.operation().owed().contains(&step.change) {
            Plan::of(step.change.clone())
        } else if mandate.is_undo && self.has_undone(&step.change, mandate)? {
            return Ok("the relay did that when it lost this client".into());
        } else {
            replan(rig, step).map_err(|error| match error.kind {
                Kind::Invalid | Kind::NoSuchName | Kind::Refused => error,
                _ => error.context("the relay could not plan it").with_kind(Kind::Refused),
            })?
        };
        match self.permit(plan, mandate)? {
            Some(permit) => rig.apply(permit).map(|applied| applied.seen),
            None => Ok("it was so already".into()),
        }
    }

    fn has_undone(&self, undo: &Change, mandate: &Mandate) -> Result<bool> {
        let Office { terms, offer, .. } = &*self.office;
        settle_abandoned(&self.office)?;
        let earlier = terms.journal.notes(&offer.engine_addresses, CLIENT, &mandate.operation)?;
        Ok(earlier.iter().any(|notes| notes.contains_key(&undone(undo))))
    }
}

impl Drop for Account {
    fn drop(&mut self) {
        let _alone = lock(&self.office.undoing);
        unwind(self.approval.operation(), &self.office);
    }
}

/// Makes the undos that an earlier run of the relay, or a session that has ended, could not.
pub(super) fn settle_abandoned(office: &Office) -> Result<()> {
    let _alone = lock(&office.undoing);
    for operation in Operation::abandoned(&office.terms.journal, &office.offer.engine_addresses)? {
        if office.terms.allows_changes {
            unwind(&operation, office);
        } else {
            log::warn!(
                "the {} did not finish; only with --allow-changes can this one {}",
                operation.summary(),
                operation.owed()[0]
            );
        }
    }
    Ok(())
}

fn unwind(operation: &Arc<Operation>, office: &Office) {
    for made in operation.unwind(|permit| office.rig.apply(permit)) {
        match made.and_then(|made| {
            operation.note(&undone(&made.change), &made.seen).map(|()| made.change)
        }) {
            Ok(undo) => log::info!("cleaned up after the {}: {undo}", operation.summary()),
            Err(error) => log::warn!("after the {}: {error}", operation.summary()),
        }
    }
}
