//! Values as an operator gives them, turned into the bytes of a topic.

use std::io::{BufRead, Read};

use serde::Deserialize;
use serde_json::Value;

use super::KnownTopic;
use crate::base::{Blob, Error, Result};
use crate::wire::{Entries, EntriesBuilder, Entry};

/// The base64 of the largest value, and a little more.
const MAX_LINE: u64 = 3 << 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Bytes,
    Base64,
    Json,
}

fn text(bytes: &[u8]) -> Result<&str> {
    let text = str::from_utf8(bytes).map_err(|_| {
        Error::invalid("it is not UTF-8 text").hint("save it in the UTF-8 encoding")
    })?;
    Ok(text.trim_start_matches('\u{feff}'))
}

fn invalid(cause: impl std::fmt::Display) -> Error {
    Error::invalid(format!("{cause:#}"))
}

impl Encoding {
    pub fn decode(self, topic: &str, key: &[u8], typed: Vec<u8>) -> Result<Vec<u8>> {
        let decoded = match self {
            Self::Bytes => return Ok(typed),
            Self::Base64 => text(&typed)
                .and_then(|text| text.parse::<Blob>().map_err(invalid))
                .map(|blob| blob.0),
            Self::Json => text(&typed)
                .and_then(|text| serde_json::from_str(text).map_err(invalid))
                .and_then(|value| encode(topic, key, value)),
        };
        decoded.map_err(|error| error.context("cannot read the value"))
    }
}

fn encode(topic: &str, key: &[u8], value: Value) -> Result<Vec<u8>> {
    let unknown = || {
        Error::invalid(format!(
            "{topic} is not one of Impala's topics, so an object has no encoding there"
        ))
        .hint("give the value as text or as base64, such as from `topic dump --raw`")
    };
    KnownTopic::of(topic).ok_or_else(unknown)?.encode(key, value).map_err(invalid)
}

/// A row of `topic dump -o jsonl`.
#[derive(Deserialize)]
struct Row {
    event: Option<String>,
    key: String,
    key_base64: Option<Blob>,
    value: Option<Value>,
    value_base64: Option<Blob>,
}

impl Row {
    fn into_entry(self, topic: &str) -> Result<(Vec<u8>, Vec<u8>)> {
        let key = self.key_base64.map_or(self.key.into_bytes(), |blob| blob.0);
        let value = match (self.value_base64, self.value) {
            _ if self.event.is_some_and(|event| event != "put") => {
                return Err(Error::invalid("it is an event, and not an entry"));
            }
            (Some(Blob(bytes)), _) => bytes,
            (_, Some(Value::String(text))) => text.into_bytes(),
            (_, Some(object)) => encode(topic, &key, object)?,
            (None, None) => {
                return Err(Error::invalid("it has no value")
                    .hint("dump with --raw to get every entry's bytes"));
            }
        };
        Ok((key, value))
    }
}

/// Reads every line before any is written, so a bad one means that nothing is.
pub fn from_lines(topic: &str, mut input: impl BufRead) -> Result<Entries> {
    let (mut entries, mut line) = (EntriesBuilder::default(), Vec::new());
    for number in 1.. {
        line.clear();
        if (&mut input).take(MAX_LINE).read_until(b'\n', &mut line).map_err(invalid)? == 0 {
            break;
        }
        let mut add = || {
            let text = text(&line)?.trim();
            if text.is_empty() || text.starts_with('#') {
                return Ok(());
            }
            let (key, value) =
                serde_json::from_str::<Row>(text).map_err(|cause| invalid(cause).hint("each line is one JSON object with a key and a value, as `topic dump -o jsonl` prints"))?.into_entry(topic)?;
            Ok::<_, Error>(entries.push(Entry::put(&key, &value))?)
        };
        add().map_err(|error| error.context(format!("line {number}")))?;
    }
    Ok(entries.finish()?)
}
