//! Printing a topic's entries one by one, so that memory does not follow the topic's size.

use std::borrow::Cow;
use std::io::Write;

use base64::display::Base64Display;
use base64::prelude::BASE64_STANDARD;
use serde::{Serialize, Serializer};

use super::output::yaml;
use super::{Output, Rows, Tone, Ui};
use crate::base::progress::Transfer;
use crate::base::text::printable;
use crate::base::units::{Timestamp, size};
use crate::base::{Result, parallel};
use crate::config::Format;
use crate::payload::{KnownTopic, Payload};
use crate::statestore::{Batch, Stream};
use crate::wire::{Entries, Entry};

/// A longer key pushes its own row out of line, and no other.
const MAX_KEY_COLUMN: usize = 72;
/// How much of a topic decides the width of that column.
const MEASURED: u64 = 4 << 20;

struct Base64<'a>(&'a [u8]);

impl Serialize for Base64<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&Base64Display::new(self.0, &BASE64_STANDARD))
    }
}

#[derive(Serialize)]
#[serde(untagged)]
#[expect(clippy::large_enum_variant, reason = "it lives for one row")]
enum Value<'a> {
    Decoded(Payload),
    Text(&'a str),
}

#[derive(Serialize)]
struct Row<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    time: Option<Timestamp>,
    #[serde(skip_serializing_if = "Option::is_none")]
    event: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    version: Option<i64>,
    topic: &'a str,
    key: Cow<'a, str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    key_base64: Option<Base64<'a>>,
    size: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<Value<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    value_base64: Option<Base64<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

impl<'a> Row<'a> {
    fn new(topic: &'a str, known: Option<KnownTopic>, entry: Entry<'a>, is_raw: bool) -> Self {
        let key = str::from_utf8(entry.key)
            .map_or_else(|_| String::from_utf8_lossy(entry.key), Cow::Borrowed);
        let key_base64 = matches!(key, Cow::Owned(_)).then_some(Base64(entry.key));
        let mut row = Self {
            time: None,
            event: None,
            version: None,
            topic,
            key,
            key_base64,
            size: entry.value.len(),
            value: None,
            value_base64: None,
            error: None,
        };
        match known.filter(|_| !is_raw).map(|known| (known.decode(entry.key, entry.value), known)) {
            Some((Ok(payload), _)) => row.value = Some(Value::Decoded(payload)),
            Some((Err(error), known)) if known.holds_secrets() => {
                row.error = Some(format!("{error:#}; --raw shows its bytes"))
            }
            undecoded => {
                row.error = undecoded
                    .and_then(|(decoded, _)| decoded.err())
                    .map(|error| format!("{error:#}"));
                row.value =
                    (!is_raw).then(|| str::from_utf8(entry.value).ok()).flatten().map(Value::Text);
                row.value_base64 = row.value.is_none().then_some(Base64(entry.value));
            }
        }
        row
    }

    fn shown_key(&self) -> Cow<'_, str> {
        match &self.key_base64 {
            Some(Base64(bytes)) => bytes.escape_ascii().to_string().into(),
            None => printable(&self.key),
        }
    }

    fn whole(&self) -> Result<String> {
        if let Some(Value::Decoded(payload)) = &self.value {
            yaml(payload)
        } else {
            Ok(self.gist().into())
        }
    }

    fn gist(&self) -> Cow<'_, str> {
        match (&self.error, &self.value, &self.value_base64) {
            (Some(error), ..) => format!("error: {error}").into(),
            (_, Some(Value::Decoded(payload)), _) => payload.summary().into(),
            (_, Some(Value::Text(text)), _) => Cow::Borrowed(*text),
            (.., bytes) => format!(
                "base64:{}",
                Base64Display::new(bytes.as_ref().map_or(&[], |bytes| bytes.0), &BASE64_STANDARD)
            )
            .into(),
        }
    }
}

pub struct EntryPrinter {
    ui: Ui,
    is_raw: bool,
    output: Output,
}

impl EntryPrinter {
    pub fn new(ui: Ui, is_raw: bool) -> Self {
        Self { ui, is_raw, output: Output::new(ui.format) }
    }

    /// A whole topic, as one document.
    pub fn dump(&mut self, Stream { topic, version, size, mut runs }: Stream) -> Result<()> {
        let (format, known) = (self.ui.format, KnownTopic::of(&topic));
        let head = serde_json::json!({"topic": topic, "version": version});
        let mut rows = Rows::begin(&mut self.output, format, &head, "entries")?;
        let (mut first, mut key_width) = (Vec::new(), 0);
        if format == Format::Table {
            first = first_runs(&mut runs)?;
            key_width = self.headings(&first)?;
        }
        let shown = if self.ui.look.width.is_some() { 0 } else { size };
        let mut transfer = Transfer::start("the entries to be printed", shown);
        let (ui, is_raw) = (self.ui, self.is_raw);
        let print = |run: Result<Entries>| -> Result<_> {
            let run = run?;
            let mut draft =
                Self { ui, is_raw, output: Output::draft(format, run.size() as usize * 3) };
            run.try_for_each(|entry| {
                let row = Row::new(&topic, known, entry, is_raw);
                if format == Format::Table {
                    draft.line(&row, key_width, 0)
                } else {
                    Rows::row(&mut draft.output, &row)
                }
            })?;
            Ok((draft.output.finished(), run.size()))
        };
        let runs = first.into_iter().map(Ok).chain(runs);
        parallel::in_order(runs, size > Entries::RUN, print, |printed| {
            let (text, size) = printed?;
            transfer.advance(size);
            rows.extend(&mut self.output, &text)
        })?;
        rows.end(&mut self.output)
    }

    /// Writes a table's headings, and returns the width of its first column.
    fn headings(&mut self, runs: &[Entries]) -> Result<usize> {
        let mut key_width = "KEY".len();
        for run in runs {
            run.for_each(|entry| key_width = key_width.max(entry.key.len().min(MAX_KEY_COLUMN)))?;
        }
        let headings = Tone::Strong.on(format!("{:key_width$}  {:>9}  VALUE", "KEY", "SIZE"));
        self.output.text(&(headings.painted(self.ui.look) + "\n")).map(|()| key_width)
    }

    /// Each entry as an event of a watch, up to `limit` of them. Returns how many were printed.
    pub fn events(&mut self, time: Timestamp, batch: &Batch, limit: usize) -> Result<usize> {
        let (known, mut printed) = (KnownTopic::of(&batch.topic), 0);
        batch.entries.try_for_each(|entry| {
            if printed == limit {
                return Ok(());
            }
            printed += 1;
            let (event, tone) =
                if entry.deleted { ("delete", Tone::Warn) } else { ("put", Tone::Good) };

            let row = Row {
                time: Some(time),
                event: Some(event),
                version: Some(batch.version),
                ..Row::new(&batch.topic, known, entry, self.is_raw)
            };
            if self.ui.format != Format::Table {
                return self.output.document(&row);
            }
            let (event, topic) = (tone.on(format!("{event:6}")), printable(&batch.topic));
            self.output.text(&format!("{time} {} {topic} ", event.painted(self.ui.look)))?;
            self.line(&row, 0, "2000-01-01T00:00:00.000Z delete  ".len() + topic.len())
        })?;
        self.output.flush().map(|()| printed)
    }

    /// On a terminal a long value is cut to the line; in a pipe it is whole.
    fn line(&mut self, row: &Row<'_>, key_width: usize, indent: usize) -> Result<()> {
        let start = self.output.buffer.len();
        let _ = write!(
            self.output.buffer,
            "{:key_width$}  {:>9}  ",
            row.shown_key(),
            size(row.size as u64)
        );
        let gist = row.gist();
        let Some(width) = self.ui.look.width.filter(|_| !self.is_raw) else {
            self.output.text(&printable(&gist))?;
            return self.output.text("\n");
        };
        let room =
            usize::from(width).saturating_sub(indent + self.output.buffer.len() - start).max(24);
        let mut shown: String = printable(&gist.chars().take(room + 1).collect::<String>()).into();
        if shown.chars().count() > room {
            shown = shown.chars().take(room - 1).chain(['…']).collect();
        }
        let tone = if row.error.is_some() { Tone::Bad } else { Tone::Plain };
        self.output.text(&(tone.on(shown).painted(self.ui.look) + "\n"))
    }
}

fn first_runs(runs: &mut impl Iterator<Item = Result<Entries>>) -> Result<Vec<Entries>> {
    let mut first = Vec::new();
    while first.iter().map(Entries::size).sum::<u64>() < MEASURED
        && let Some(run) = runs.next()
    {
        first.push(run?);
    }
    Ok(first)
}

/// An entry's value in a line, and in full.
pub fn value_text(topic: &str, entry: Entry<'_>) -> (String, String) {
    let row = Row::new(topic, KnownTopic::of(topic), entry, false);
    (row.gist().into(), row.whole().unwrap_or_else(|error| error.message))
}

/// One entry. As a table it is the value alone: in a pipe, raw means its exact bytes.
pub fn print_value(ui: Ui, topic: &str, entry: Entry<'_>, is_raw: bool) -> Result<()> {
    let row = Row::new(topic, KnownTopic::of(topic), entry, is_raw);
    let mut output = Output::new(ui.format);
    if ui.format != Format::Table {
        output.document(&row)?;
    } else if is_raw && ui.look.width.is_none() {
        output.bytes(entry.value)?;
    } else {
        row.whole()?.lines().try_for_each(|line| output.text(&(printable(line) + "\n")))?;
    }
    output.flush()
}
