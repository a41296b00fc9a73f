//! Results go to standard output; notes, prompts and progress go to standard error.

mod entries;
mod output;
mod plan;
mod prompt;
mod rows;
mod screen;
pub mod stderr;
mod table;

use std::io::{self, IsTerminal};

pub use entries::{EntryPrinter, print_value, value_text};
pub use output::Output;
pub use prompt::Prompter;
pub use rows::Rows;
pub use screen::{Cell, Screen, Tone, bar};
use serde::Serialize;
pub use table::Table;

use crate::base::Result;
use crate::config::Format;

/// A command's result. Every format but the table comes from `Serialize`, so each command has all.
pub trait Report: Serialize {
    /// The list whose items are the lines of `-o jsonl`; otherwise the report is one line.
    const ROWS: Option<&str> = None;

    fn draw(&self, screen: &mut Screen);
}

/// What one of the standard streams can show.
#[derive(Clone, Copy, Debug, Default)]
pub struct Look {
    pub has_colour: bool,
    /// `None` unless it is a terminal.
    pub width: Option<u16>,
}

impl Look {
    pub fn of(stream: &impl IsTerminal) -> Self {
        if !stream.is_terminal() {
            return Self::default();
        }
        let is_unwanted = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
        let width =
            crossterm::terminal::size().ok().map(|(width, _)| width).filter(|width| *width > 0);
        Self { has_colour: !is_unwanted && !is_dumb, width: Some(width.unwrap_or(80)) }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Ui {
    pub format: Format,
    pub look: Look,
}

impl Ui {
    pub fn new(format: Format) -> Self {
        Self { format, look: Look::of(&io::stdout()) }
    }

    /// Prints a result, or one event of a stream.
    pub fn print<R: Report>(self, report: &R) -> Result<()> {
        let mut output = Output::new(self.format);
        match (self.format, R::ROWS) {
            (Format::Table, _) => output.text(&Screen::of(report, self.look))?,
            (Format::Jsonl, Some(rows)) => {
                let whole = serde_json::json!(report);
                whole[rows]
                    .as_array()
                    .into_iter()
                    .flatten()
                    .try_for_each(|row| output.document(row))?;
            }
            _ => output.document(report)?,
        }
        output.flush()
    }
}
