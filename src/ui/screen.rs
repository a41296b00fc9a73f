//! Drawing a report as lines and tables. All text is made printable on the way in.

use std::fmt::Display;

use crossterm::style::{Attribute, Color, ContentStyle};

use super::{Look, Report, Table};
use crate::base::text::printable;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Strong,
    Dim,
    Good,
    Warn,
    Bad,
}

impl Tone {
    pub fn style(self) -> ContentStyle {
        let (foreground_color, attribute) = match self {
            Self::Plain => (None, None),
            Self::Strong => (None, Some(Attribute::Bold)),
            Self::Dim => (None, Some(Attribute::Dim)),
            Self::Good => (Some(Color::DarkGreen), None),
            Self::Warn => (Some(Color::DarkYellow), None),
            Self::Bad => (Some(Color::DarkRed), None),
        };
        let attributes = attribute.map(Into::into).unwrap_or_default();
        ContentStyle { foreground_color, attributes, ..ContentStyle::default() }
    }

    pub fn on(self, text: impl Display) -> Cell {
        Cell { text: printable(&text.to_string()).into_owned(), tone: self }
    }
}

#[derive(Clone, Debug)]
pub struct Cell {
    pub(super) text: String,
    pub(super) tone: Tone,
}

impl Cell {
    /// What is unknown is a dash, never a zero.
    pub fn known(value: Option<impl Display>) -> Self {
        value.map_or_else(|| Tone::Dim.on("-"), Self::from)
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn painted(&self, look: Look) -> String {
        if look.has_colour {
            self.tone.style().apply(&self.text).to_string()
        } else {
            self.text.clone()
        }
    }
}

impl<T: Display> From<T> for Cell {
    fn from(text: T) -> Self {
        Tone::Plain.on(text)
    }
}

/// Makes a row or a line from anything that can be shown.
#[macro_export]
#[doc(hidden)]
macro_rules! cells {
    ($($cell:expr),* $(,)?) => {
        [$($crate::ui::Cell::from($cell)),*]
    };
}

/// A bar as long as `part` is of `whole`, at most `width` cells.
pub fn bar(part: u64, whole: u64, width: usize) -> String {
    let eighths = (u128::from(part) * 8 * width as u128).div_ceil(whole.max(1).into()) as usize;
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}

pub struct Screen {
    look: Look,
    text: String,
}

impl Screen {
    pub fn of(report: &impl Report, look: Look) -> String {
        let mut screen = Self { look, text: String::new() };
        report.draw(&mut screen);
        screen.text
    }

    pub fn width(&self) -> usize {
        self.look.width.map_or(100, usize::from)
    }

    /// The cells with a space between them.
    pub fn line(&mut self, cells: impl IntoIterator<Item = Cell>) {
        self.joined(cells, " ");
    }

    /// A line of prose. On a terminal it wraps between words, and goes on at `indent`.
    pub fn paragraph(&mut self, indent: usize, cells: impl IntoIterator<Item = Cell>) {
        let (width, mut used) = (self.look.width.map_or(usize::MAX, usize::from), 0);
        let cells: Vec<_> = cells.into_iter().collect();
        let words = cells.iter().flat_map(|cell| {
            cell.text.split(' ').map(|word| Cell { text: word.into(), tone: cell.tone })
        });
        for (number, word) in words.enumerate() {
            let length = word.text.chars().count();
            if used > indent && used + 1 + length > width {
                self.text += &format!("\n{:indent$}", "");
                used = indent;
            } else if number > 0 {
                self.text.push(' ');
                used += 1;
            }
            self.text += &word.painted(self.look);
            used += length;
        }
        self.text.push('\n');
    }

    pub fn joined(&mut self, cells: impl IntoIterator<Item = Cell>, separator: &str) {
        let shown = cells.into_iter().filter(|cell| !cell.text.is_empty());
        self.text += &shown.map(|cell| cell.painted(self.look)).collect::<Vec<_>>().join(separator);
        self.text.push('\n');
    }

    /// A blank line, unless nothing is above it.
    pub fn gap(&mut self) {
        if !self.text.is_empty() {
            self.text.push('\n');
        }
    }

    /// A table after a blank line, unless it has no rows.
    pub fn section(&mut self, table: Table) {
        if !table.is_empty() {
            self.gap();
            self.table(table);
        }
    }

    pub fn table(&mut self, table: Table) {
        self.text += &table.render(self.look);
        self.text.push('\n');
    }
}
