//! One document whose list is too long to hold: its rows are printed as they come.

use serde::Serialize;

use super::Output;
use crate::base::Result;
use crate::config::Format;

/// For every format but the table, whose lines each command draws for itself.
pub struct Rows {
    format: Format,
    key: &'static str,
    is_empty: bool,
}

impl Rows {
    /// `head` is an object with the document's other fields, and `key` names the list.
    pub fn begin(
        output: &mut Output,
        format: Format,
        head: &serde_json::Value,
        key: &'static str,
    ) -> Result<Self> {
        match format {
            Format::Json => {
                output.json(head)?;
                output.buffer.pop();
                output.text(&format!(",\"{key}\":["))?;
            }
            Format::Yaml => output.document(head)?,
            Format::Jsonl | Format::Table => {}
        }
        Ok(Self { format, key, is_empty: true })
    }

    pub fn push(&mut self, output: &mut Output, row: &impl Serialize) -> Result<()> {
        let mut draft = Output::draft(self.format, 0);
        Self::row(&mut draft, row)?;
        self.extend(output, &draft.finished())
    }

    /// Writes a row into a draft, as if others came before it.
    pub(super) fn row(draft: &mut Output, row: &impl Serialize) -> Result<()> {
        match draft.format {
            Format::Json => draft.text(",\n  ").and_then(|()| draft.json(row)),
            Format::Yaml => draft.yaml(&[row]),
            Format::Jsonl | Format::Table => draft.document(row),
        }
    }

    /// Adds a finished draft of one row or more.
    pub(super) fn extend(&mut self, output: &mut Output, rows: &[u8]) -> Result<()> {
        match (self.format, std::mem::take(&mut self.is_empty)) {
            (Format::Json, true) => output.add_finished(&rows[1..]),
            (Format::Yaml, true) => {
                output.text(&format!("{}:\n", self.key)).and_then(|()| output.bytes(rows))
            }
            _ => output.add_finished(rows),
        }
    }

    pub fn end(self, output: &mut Output) -> Result<()> {
        match self.format {
            Format::Json => output.text("\n]}\n")?,
            Format::Yaml if self.is_empty => output.text(&format!("{}: []\n", self.key))?,
            _ => {}
        }
        output.flush()
    }
}
