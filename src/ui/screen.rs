//! Drawing a report as lines and tables. All text is made printable on the way in.

use std::fmt::Display;

use comfy_table::{CellAlignment, ColumnConstraint, ContentArrangement, presets};
use crossterm::style::{Attribute, Color, ContentStyle};

use super::{Look, Report};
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
    text: String,
    tone: Tone,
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

/// A heading that starts with `>` is a column of numbers. One that ends with `~` is prose, which
/// wraps on a narrow terminal; all other columns stay whole.
pub struct Table {
    headings: &'static [&'static str],
    rows: Vec<Vec<Cell>>,
}

impl Table {
    pub fn new(headings: &'static [&'static str]) -> Self {
        Self { headings, rows: Vec::new() }
    }

    pub fn row(&mut self, cells: impl IntoIterator<Item = Cell>) {
        self.rows.push(cells.into_iter().collect());
    }

    fn render(self, look: Look) -> String {
        let mut table = comfy_table::Table::new();
        table.load_style(presets::NOTHING).force_no_tty();
        if let Some(width) = look.width {
            table.set_width(width).set_content_arrangement(ContentArrangement::Dynamic);
        }
        if look.has_colour {
            table.enforce_styling();
        }
        let headings = self
            .headings
            .iter()
            .map(|heading| Tone::Strong.on(heading.trim_matches(['>', '~'])))
            .collect();
        let last = self.headings.len() - 1;
        for row in [headings].into_iter().chain(self.rows) {
            // A dash keeps the columns of a row apart for awk.
            let filled = row.into_iter().enumerate().map(|(column, cell)| {
                if cell.text.is_empty() && column < last { Tone::Dim.on("-") } else { cell }
            });
            table.add_row(filled.map(styled));
        }
        for (column, heading) in table.column_iter_mut().zip(self.headings) {
            column.set_padding((0, if column.index == last { 0 } else { 2 }));
            column.set_cell_alignment(if heading.starts_with('>') {
                CellAlignment::Right
            } else {
                CellAlignment::Left
            });
            column.set_constraint(if heading.ends_with('~') {
                ColumnConstraint::LowerBoundary(comfy_table::Width::Fixed(12))
            } else {
                ColumnConstraint::ContentWidth
            });
        }
        table.trim_fmt()
    }
}

fn styled(cell: Cell) -> comfy_table::Cell {
    let plain = comfy_table::Cell::new(cell.text);
    match cell.tone {
        Tone::Plain => plain,
        Tone::Strong => plain.add_attribute(comfy_table::Attribute::Bold),
        Tone::Dim => plain.add_attribute(comfy_table::Attribute::Dim),
        Tone::Good => plain.fg(comfy_table::Color::DarkGreen),
        Tone::Warn => plain.fg(comfy_table::Color::DarkYellow),
        Tone::Bad => plain.fg(comfy_table::Color::DarkRed),
    }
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
        if !table.rows.is_empty() {
            self.gap();
            self.table(table);
        }
    }

    pub fn table(&mut self, table: Table) {
        self.text += &table.render(self.look);
        self.text.push('\n');
    }
}
