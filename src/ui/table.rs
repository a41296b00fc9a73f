//! Tables that fit a terminal without breaking an id.

use comfy_table::{CellAlignment, ColumnConstraint, ContentArrangement, presets};

use super::{Cell, Look, Tone};
use crate::base::text::list;

const MARKS: [char; 6] = ['>', '~', '1', '2', '3', '4'];
/// Prose that is wrapped any narrower cannot be read.
const PROSE: usize = 18;

/// A heading that starts with `>` is a column of numbers. One that ends with `~` is prose, which
/// wraps on a narrow terminal; all other columns stay whole. If that is not enough, columns whose
/// heading ends with a digit are left out, lowest first.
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

    pub(super) fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// The columns to leave out at this width. One with nothing in it goes first.
    fn surplus(&self, width: usize) -> Vec<usize> {
        let widest = |column: usize| {
            self.rows
                .iter()
                .filter_map(|row| Some(row.get(column)?.text.chars().count()))
                .max()
                .unwrap_or(0)
        };
        let needs = |column: usize| {
            let heading = self.headings[column];
            2 + widest(column)
                .min(if heading.contains('~') { PROSE } else { usize::MAX })
                .max(heading.trim_matches(MARKS).len())
        };
        let rank = |column: usize| {
            Some((widest(column) > 0, self.headings[column].chars().last()?.to_digit(10)?, column))
        };
        let mut optional: Vec<_> = (0..self.headings.len()).filter_map(rank).collect();
        optional.sort_unstable();
        let mut needed: usize = (0..self.headings.len()).map(needs).sum();
        let must_go = |column: &usize| {
            let before = needed;
            needed -= needs(*column);
            before > width + 2
        };
        optional.into_iter().map(|(.., column)| column).take_while(must_go).collect()
    }

    pub(super) fn render(self, look: Look) -> String {
        let surplus = look.width.map(|width| self.surplus(width.into())).unwrap_or_default();
        let has_text = |column: &&usize| self.rows.iter().any(|row| !row[**column].text.is_empty());
        let missed = list(
            surplus
                .iter()
                .filter(has_text)
                .map(|column| self.headings[*column].trim_matches(MARKS)),
        );
        let shown: Vec<_> = without(&surplus, self.headings).collect();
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
            .map(|heading| Tone::Strong.on(heading.trim_matches(MARKS)))
            .collect();
        let last = shown.len() - 1;
        for row in [headings].into_iter().chain(self.rows) {
            // A dash keeps the columns of a row apart for awk.
            let filled = without(&surplus, row).enumerate().map(|(column, cell)| {
                if cell.text.is_empty() && column < last { Tone::Dim.on("-") } else { cell }
            });
            table.add_row(filled.map(styled));
        }
        for (column, heading) in table.column_iter_mut().zip(shown) {
            column.set_padding((0, if column.index == last { 0 } else { 2 }));
            column.set_cell_alignment(if heading.starts_with('>') {
                CellAlignment::Right
            } else {
                CellAlignment::Left
            });
            column.set_constraint(if heading.contains('~') && look.width.is_some() {
                ColumnConstraint::LowerBoundary(comfy_table::Width::Fixed(12))
            } else {
                ColumnConstraint::ContentWidth
            });
        }
        let note =
            Tone::Dim.on(format!("(no room for {missed}; widen the terminal, or add `| cat`)"));
        table.trim_fmt()
            + &if missed.is_empty() { String::new() } else { format!("\n{}", note.painted(look)) }
    }
}

fn without<T>(surplus: &[usize], row: impl IntoIterator<Item = T>) -> impl Iterator<Item = T> {
    row.into_iter()
        .enumerate()
        .filter(|(column, _)| !surplus.contains(column))
        .map(|(_, cell)| cell)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_narrow_terminal_loses_columns_by_name_and_a_pipe_loses_none() {
        let render = |width| {
            let mut table = Table::new(&["HOST", "ID2", ">SIZE1", "NOTE~3"]);
            table.row(crate::cells!["a-long-host-name", "0123456789:0123456789", 12345, ""]);
            table.render(Look { has_colour: false, width })
        };
        assert_eq!(render(None).lines().next().unwrap().split_whitespace().count(), 4);
        assert!(render(Some(40)).starts_with(
            "HOST              ID\na-long-host-name  0123456789:0123456789\n(no room for SIZE;"
        ));
    }
}
