//! Everything that can carry out a change, and which of them carries out which.

use std::fs::File;
use std::sync::Arc;

use super::{Controls, Engine};
use crate::base::{Address, Error, Result, files, process};
use crate::change::{Applied, Approval, Change, Permit, Plan};
use crate::statestore::Cluster;

pub struct Rig {
    pub cluster: Arc<dyn Cluster>,
    pub engine: Arc<dyn Engine>,
    pub controls: Controls,
}

impl Rig {
    /// What the journal and the prompts know the cluster by.
    pub fn addresses(&self) -> Vec<Address> {
        self.engine.addresses()
    }

    pub fn apply(&self, permit: Permit) -> Result<Applied> {
        match permit.step().change.clone() {
            Change::Run { command, within } => permit
                .redeem(|_| process::run(&command, within.0).map(|_| "it exited with 0".into())),
            Change::Drain { .. } | Change::Undrain { .. } | Change::Halt { .. } => {
                self.engine.apply(permit)
            }
            _ => self.cluster.apply(permit),
        }
    }

    /// Makes, in order, the changes of a part of a confirmed plan.
    pub fn carry_out(&self, approval: &Approval, part: Plan) -> Result<Vec<Applied>> {
        approval.follow_up(part)?.into_iter().map(|permit| self.apply(permit)).collect()
    }

    /// Keeps this machine's other drills, switchovers and rolling drains off the cluster until
    /// the files are closed.
    pub fn reserve(&self) -> Result<Vec<File>> {
        let reserve = |address: &Address| {
            let busy = || {
                Error::refused(format!(
                    "another ssctl on this machine is running a drill or the like on {address}"
                ))
            };
            files::try_machine_lock(&format!("cluster-{}", address.resolved()))?.ok_or_else(busy)
        };
        self.addresses().iter().map(reserve).collect()
    }
}
