//! One confirmed plan being carried out: its numbered changes, and the undoing that it owes.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use super::{Applied, Change, Hazard, Journal, Outcome, Record, Step};
use crate::base::interrupt::Shield;
use crate::base::{Address, Error, Result, files, lock};

/// What follows from an operation's records, read in order.
#[derive(Default)]
struct Ledger {
    last_message: u64,
    sent: BTreeMap<u64, Step>,
    owed: Vec<(u64, Change)>,
}

impl Ledger {
    fn next_message(&mut self) -> u64 {
        self.last_message += 1;
        self.last_message
    }

    fn enter(&mut self, record: &Record) {
        match record {
            Record::Begin { .. } | Record::Note { .. } => {}
            Record::Intent { message, step } => {
                self.last_message = self.last_message.max(*message);
                self.sent.insert(*message, Step::clone(step));
                self.owed.extend(step.undo.clone().map(|undo| (*message, undo)));
            }
            Record::Outcome { message, outcome: Outcome::Refused, .. }
            | Record::Discarded { message } => {
                self.owed.retain(|(cause, _)| cause != message);
            }
            Record::Outcome {
                message,
                outcome: outcome @ (Outcome::Done | Outcome::Unseen),
                ..
            } => {
                let step = self.sent.remove(message);
                if *outcome == Outcome::Done && step.as_ref().is_some_and(|step| step.is_rollback) {
                    self.owed.retain(|(cause, _)| cause != message);
                }
                let made = step.map(|step| step.change);
                let settles =
                    |(cause, undo): &(u64, Change)| cause != message && Some(undo) == made.as_ref();
                if let Some(settled) = self.owed.iter().rposition(settles) {
                    self.owed.remove(settled);
                }
            }
            Record::Outcome { outcome: Outcome::Unknown, .. } => {}
        }
    }
}

pub struct Operation {
    journal: Journal,
    number: String,
    summary: String,
    cluster: Vec<Address>,
    ledger: Mutex<Ledger>,
    /// Exists while an undo is owed, and is locked while this process lives.
    marker: Mutex<Option<File>>,
}

impl Operation {
    pub(super) fn begin(journal: &Journal, cluster: &[Address], summary: &str) -> Result<Self> {
        let number = format!("{:016x}", fastrand::u64(..));
        let begin = Record::Begin { summary: summary.into(), cluster: cluster.into() };
        journal.append(&number, &begin)?;
        Ok(Self::from_records(journal, number, &[begin]))
    }

    fn from_records(journal: &Journal, number: String, records: &[Record]) -> Self {
        let mut ledger = Ledger::default();
        records.iter().for_each(|record| ledger.enter(record));
        let (summary, cluster) = match records.first() {
            Some(Record::Begin { summary, cluster }) => (summary.clone(), cluster.clone()),
            _ => Default::default(),
        };
        let (ledger, marker) = (Mutex::new(ledger), Mutex::new(None));
        Self { journal: journal.clone(), number, summary, cluster, ledger, marker }
    }

    /// The operations on these statestores whose process ended while it owed an undo.
    pub fn abandoned(journal: &Journal, cluster: &[Address]) -> Result<Vec<Arc<Self>>> {
        let mut abandoned = Vec::new();
        for entry in fs::read_dir(journal.unfinished_folder()).into_iter().flatten().flatten() {
            let path = entry.path();
            let Ok(marker) = File::open(&path) else { continue };
            if !files::try_lock(&marker, &path)? {
                continue;
            }
            let number = entry.file_name().to_string_lossy().into_owned();
            let operation = Self::from_records(journal, number.clone(), &journal.records(&number)?);
            *lock(&operation.marker) = Some(marker);
            operation.forget_if_settled();
            let is_here = operation
                .cluster
                .iter()
                .any(|own| cluster.iter().any(|other| own.resolved() == other.resolved()));
            if is_here && !operation.owed().is_empty() {
                abandoned.push(Arc::new(operation));
            }
        }
        Ok(abandoned)
    }

    pub fn number(&self) -> &str {
        &self.number
    }

    pub fn summary(&self) -> &str {
        &self.summary
    }

    /// The changes that would undo what was done, in the order in which to make them.
    pub fn owed(&self) -> Vec<Change> {
        lock(&self.ledger).owed.iter().rev().map(|(_, undo)| undo.clone()).collect()
    }

    /// Makes every undo that is owed, newest first. One that fails does not stop the others, and
    /// no signal does.
    pub fn unwind(
        self: &Arc<Self>,
        mut apply: impl FnMut(Permit) -> Result<Applied>,
    ) -> Vec<Result<Applied>> {
        if self.owed().is_empty() {
            return Vec::new();
        }
        let _shield = Shield::for_cleanup();
        let undo = |change: Change| {
            let attempt = format!("could not {change}");
            // It puts back what was there, which was agreed to along with the change.
            let mut permit = self.permit(Step::from(change), &[Hazard::RawWrite]);
            permit.is_undo = true;
            apply(permit).map_err(|error| error.context(attempt))
        };
        self.owed().into_iter().map(undo).collect()
    }

    pub fn note(&self, key: &str, value: &str) -> Result<()> {
        self.record(&Record::Note { key: key.into(), value: value.into() })
    }

    /// Gives up on what is owed, on the operator's word that it no longer matters.
    pub fn discard(&self) -> Result<()> {
        let causes: Vec<_> = lock(&self.ledger).owed.iter().map(|(cause, _)| *cause).collect();
        causes.into_iter().try_for_each(|message| self.record(&Record::Discarded { message }))?;
        self.forget_if_settled();
        Ok(())
    }

    pub(super) fn permit(self: &Arc<Self>, step: Step, allowed: &[Hazard]) -> Permit {
        Permit { operation: Arc::clone(self), step, allowed: allowed.into(), is_undo: false }
    }

    fn marker_path(&self) -> PathBuf {
        self.journal.unfinished_folder().join(&self.number)
    }

    fn mark_unfinished(&self) -> Result<()> {
        let mut marker = lock(&self.marker);
        if marker.is_none() {
            // Locked before it has its name, so that no other process takes it for abandoned.
            let draft = self.journal.unfinished_folder().with_extension(&self.number);
            let file = files::open_private(&draft)?;
            files::try_lock(&file, &draft)?;
            files::rename(&draft, &self.marker_path())?;
            *marker = Some(file);
        }
        Ok(())
    }

    fn forget_if_settled(&self) {
        let mut marker = lock(&self.marker);
        if marker.is_some() && lock(&self.ledger).owed.is_empty() {
            let _ = fs::remove_file(self.marker_path());
            *marker = None;
        }
    }

    fn record(&self, record: &Record) -> Result<()> {
        self.journal.append(&self.number, record)?;
        lock(&self.ledger).enter(record);
        Ok(())
    }

    /// For what must go on, or has already happened, though the disk is full.
    fn record_or_warn(&self, record: &Record) {
        if let Err(error) = self.record(record) {
            log::warn!("{error}");
            lock(&self.ledger).enter(record);
        }
    }
}

/// Leave to make one change, once.
#[must_use]
pub struct Permit {
    operation: Arc<Operation>,
    step: Step,
    allowed: Vec<Hazard>,
    is_undo: bool,
}

impl Permit {
    pub fn step(&self) -> &Step {
        &self.step
    }

    pub fn operation(&self) -> &str {
        self.operation.number()
    }

    pub fn is_undo(&self) -> bool {
        self.is_undo
    }

    pub fn allowed(&self) -> &[Hazard] {
        &self.allowed
    }

    /// Journals the change, has `make` make it and say how it was seen, and journals the outcome.
    pub fn redeem(self, make: impl FnOnce(&Change) -> Result<String>) -> Result<Applied> {
        let Self { operation, step, is_undo, .. } = self;
        if step.undo.is_some() {
            operation.mark_unfinished()?;
        }
        let message = lock(&operation.ledger).next_message();
        let intent = Record::Intent { message, step: step.clone().into() };
        if is_undo {
            operation.record_or_warn(&intent);
        } else {
            operation.record(&intent)?;
        }
        let made = make(&step.change);
        let detail = made.clone().unwrap_or_else(|error: Error| error.message);
        operation.record_or_warn(&Record::Outcome { message, outcome: Outcome::of(&made), detail });
        operation.forget_if_settled();
        made.map(|seen| Applied { change: step.change, seen })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fault(port: u16) -> Step {
        let statestore: Address = format!("a:{port}").parse().unwrap();
        let undo = Some(Change::EnableNetwork { statestore: statestore.clone() });
        Step { undo, ..Change::DisableNetwork { statestore }.into() }
    }

    #[test]
    fn what_may_have_been_done_is_owed_in_reverse_by_the_next_process() {
        let folder = tempfile::tempdir().unwrap();
        let (journal, cluster) = (Journal::at(folder.path()), ["127.0.0.1:1".parse().unwrap()]);
        let operation = Arc::new(Operation::begin(&journal, &cluster, "test").unwrap());
        let outcomes = [Ok("seen".into()), Err(Error::refused("no")), Err(Error::unknown("lost"))];
        for (port, outcome) in (1..).zip(outcomes) {
            let _ = operation.permit(fault(port), &[]).redeem(|_| outcome);
        }
        assert!(Operation::abandoned(&journal, &cluster).unwrap().is_empty());
        drop(operation);
        assert!(
            Operation::abandoned(&journal, &["127.0.0.1:2".parse().unwrap()]).unwrap().is_empty()
        );

        let abandoned = Operation::abandoned(&journal, &cluster).unwrap().remove(0);
        assert_eq!(abandoned.owed(), [fault(3).undo.unwrap(), fault(1).undo.unwrap()]);
        abandoned.unwind(|permit| permit.redeem(|_| Ok("seen".into())));
        drop(abandoned);
        assert!(Operation::abandoned(&journal, &cluster).unwrap().is_empty());
    }
}
