//! The journal on disk: one JSON line for each thing that ssctl set out to do, and for how it went.

use std::collections::{BTreeMap, HashSet};
use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Step;
use crate::base::units::Timestamp;
use crate::base::{Address, Error, Kind, Result, files};

const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    /// Made, and seen to be made.
    Done,
    /// Certainly not made.
    Refused,
    /// The server took it, and nothing could show its effect.
    Unseen,
    /// It may have been made.
    Unknown,
}

impl Outcome {
    pub fn of<T>(result: &Result<T>) -> Self {
        match result.as_ref().map_err(|error| error.kind) {
            Ok(_) => Self::Done,
            Err(
                Kind::Refused
                | Kind::Invalid
                | Kind::NoSuchName
                | Kind::Down
                | Kind::Untrusted
                | Kind::NoCallback,
            ) => Self::Refused,
            Err(Kind::Unseen) => Self::Unseen,
            Err(_) => Self::Unknown,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub enum Record {
    Begin {
        summary: String,
        cluster: Vec<Address>,
    },
    /// Written and synced before the change is sent.
    Intent {
        message: u64,
        #[serde(flatten)]
        step: Box<Step>,
    },
    Outcome {
        message: u64,
        outcome: Outcome,
        detail: String,
    },
    /// How far a long job has come, for a later run to go on from.
    Note {
        key: String,
        value: String,
    },
    /// The operator gave up on this message's undo.
    Discarded {
        message: u64,
    },
}

#[derive(Serialize, Deserialize)]
struct Line<R> {
    version: u32,
    time: Timestamp,
    operation: String,
    #[serde(flatten)]
    record: R,
}

#[derive(Clone, Debug)]
pub struct Journal {
    folder: PathBuf,
}

impl Journal {
    pub fn at(folder: &Path) -> Self {
        Self { folder: folder.to_owned() }
    }

    pub fn path(&self) -> PathBuf {
        self.folder.join("journal.jsonl")
    }

    /// Holds a file for each operation that still owes an undo.
    pub(super) fn unfinished_folder(&self) -> PathBuf {
        self.folder.join("unfinished")
    }

    pub(super) fn append(&self, operation: &str, record: &Record) -> Result<()> {
        let path = self.path();
        let mut file = files::open_private(&path)?;
        let line =
            Line { version: VERSION, time: Timestamp::now(), operation: operation.into(), record };
        let mut write = || {
            file.lock()?;
            let mut text = if ends_torn(&file)? { vec![b'\n'] } else { Vec::new() };
            serde_json::to_writer(&mut text, &line)?;
            text.push(b'\n');
            file.write_all(&text)?;
            file.sync_data()
        };
        write().map_err(|cause| Error::file("write", &path, cause))
    }

    /// What was recorded of one operation. A line that a crash tore is skipped: what it announced
    /// was never sent, or what it reported is treated as unknown.
    pub fn records(&self, operation: &str) -> Result<Vec<Record>> {
        let mut records = Vec::new();
        self.scan(operation, |number, record| {
            records.extend((number == operation).then_some(record))
        })?;
        Ok(records)
    }

    /// The notes of the last few operations on this cluster, oldest first, that noted `value` under `key`.
    pub fn notes(
        &self,
        cluster: &[Address],
        key: &str,
        value: &str,
    ) -> Result<Vec<BTreeMap<String, String>>> {
        let (mut here, mut found) = (HashSet::new(), Vec::new());
        if self.path().exists() {
            self.scan("", |number, record| match record {
                Record::Begin { cluster: own, .. }
                    if own.iter().any(|address| cluster.contains(address)) =>
                {
                    _ = here.insert(number.to_owned())
                }
                Record::Note { key: noted, value: said }
                    if noted == key && said == value && here.contains(number) =>
                {
                    found.push(number.to_owned())
                }
                _ => {}
            })?;
        }
        let note = |record| {
            if let Record::Note { key, value } = record { Some((key, value)) } else { None }
        };
        // Each takes a pass over the file, and the older ones no longer matter.
        let recent = &found[found.len().saturating_sub(8)..];
        recent
            .iter()
            .map(|number| Ok(self.records(number)?.into_iter().filter_map(note).collect()))
            .collect()
    }

    /// Visits every record that can be read. One of `needed` that cannot is an error.
    fn scan(&self, needed: &str, mut visit: impl FnMut(&str, Record)) -> Result<()> {
        let path = self.path();
        let unreadable = |cause: &dyn std::fmt::Display| Error::file("read", &path, cause);
        for text in
            BufReader::new(File::open(&path).map_err(|cause| unreadable(&cause))?).split(b'\n')
        {
            let text = text.map_err(|cause| unreadable(&cause))?;
            let Ok(line) = serde_json::from_slice::<Line<serde_json::Value>>(&text) else {
                continue;
            };
            match serde_json::from_value(line.record) {
                Ok(record) if line.version <= VERSION => visit(&line.operation, record),
                _ if line.operation == needed => {
                    return Err(unreadable(&"a newer release of ssctl wrote it"));
                }
                _ => {}
            }
        }
        Ok(())
    }
}

fn ends_torn(file: &File) -> std::io::Result<bool> {
    let mut last = [b'\n'];
    if let Some(offset) = file.metadata()?.len().checked_sub(1) {
        file.read_exact_at(&mut last, offset)?;
    }
    Ok(last != [b'\n'])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_torn_line_loses_nothing_before_or_after_it() {
        let folder = tempfile::tempdir().unwrap();
        let journal = Journal::at(folder.path());
        let record =
            |n| Record::Outcome { message: n, outcome: Outcome::Done, detail: "é".into() };
        journal.append("op", &record(1)).unwrap();
        let whole = std::fs::read(journal.path()).unwrap();
        for cut in 1..whole.len() - 1 {
            std::fs::write(journal.path(), [&whole[..], &whole[..cut]].concat()).unwrap();
            journal.append("op", &record(2)).unwrap();
            assert_eq!(journal.records("op").unwrap(), [record(1), record(2)]);
        }
    }
}
