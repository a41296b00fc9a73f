//! Standard output, buffered, in which JSON is as safe for a terminal as a table is.

use std::io::{self, Write};

use serde::Serialize;

use super::stderr;
use crate::base::text::is_unsafe;
use crate::base::{Error, Kind, Result};
use crate::config::Format;

const CHUNK: usize = 128 << 10;

pub struct Output {
    pub(super) format: Format,
    pub(super) buffer: Vec<u8>,
    /// It is written out at this length.
    limit: usize,
}

fn unserializable(cause: impl std::fmt::Display) -> Error {
    Error::invalid(format!("cannot format the result: {cause}"))
}

impl Output {
    pub fn new(format: Format) -> Self {
        Self { format, buffer: Vec::new(), limit: CHUNK }
    }

    /// One that only collects, so that another thread can fill it.
    pub(super) fn draft(format: Format, room: usize) -> Self {
        Self { format, buffer: Vec::with_capacity(room.min(8 * CHUNK)), limit: usize::MAX }
    }

    /// What it holds, fit for a terminal.
    pub(super) fn finished(&mut self) -> Vec<u8> {
        if matches!(self.format, Format::Json | Format::Jsonl) {
            escape_for_terminals(&mut self.buffer);
        }
        std::mem::take(&mut self.buffer)
    }

    pub(super) fn add_finished(&mut self, text: &[u8]) -> Result<()> {
        if text.len() < CHUNK {
            self.bytes(text)
        } else {
            self.flush().and_then(|()| write_out(text))
        }
    }

    pub fn text(&mut self, text: &str) -> Result<()> {
        self.bytes(text.as_bytes())
    }

    pub fn bytes(&mut self, bytes: &[u8]) -> Result<()> {
        self.buffer.extend_from_slice(bytes);
        if self.buffer.len() >= self.limit { self.flush() } else { Ok(()) }
    }

    /// One whole JSON or YAML document.
    pub fn document(&mut self, value: &impl Serialize) -> Result<()> {
        match self.format {
            Format::Json => {
                serde_json::to_writer_pretty(&mut self.buffer, value).map_err(unserializable)?
            }
            Format::Jsonl => self.json(value)?,
            Format::Yaml | Format::Table => {
                return self.text("---\n").and_then(|()| self.yaml(value));
            }
        }
        self.text("\n")
    }

    pub fn json(&mut self, value: &impl Serialize) -> Result<()> {
        serde_json::to_writer(&mut self.buffer, value).map_err(unserializable)
    }

    pub fn yaml(&mut self, value: &impl Serialize) -> Result<()> {
        self.text(&yaml(value)?)
    }

    pub fn flush(&mut self) -> Result<()> {
        write_out(&self.finished())
    }
}

fn write_out(text: &[u8]) -> Result<()> {
    stderr::settle();
    let mut stdout = io::stdout().lock();
    stdout.write_all(text).and_then(|()| stdout.flush()).map_err(|cause| match cause.kind() {
        io::ErrorKind::BrokenPipe => Error::new(Kind::OutputClosed, "the output was closed"),
        _ => Error::invalid(format!("cannot write the output: {cause}")),
    })
}

pub(super) fn yaml(value: &impl Serialize) -> Result<String> {
    serde_yaml::to_string(value).map_err(unserializable)
}

/// JSON escapes only the first 32 control characters. The others can appear only inside strings.
fn escape_for_terminals(json: &mut Vec<u8>) {
    // No early exit, so that the compiler can vectorise the common case.
    if json.iter().fold(0, |highest, byte| highest.max(*byte)) < 0x7f {
        return;
    }
    let mut escaped = String::with_capacity(json.len());
    for c in String::from_utf8_lossy(json).chars() {
        if c >= '\x7f' && is_unsafe(c) {
            escaped += &format!("\\u{:04x}", u32::from(c));
        } else {
            escaped.push(c);
        }
    }
    *json = escaped.into_bytes();
}
