//! Which page of `top` is on the screen, and the keys that move between them.

use crossterm::event::KeyCode;
use serde::Serialize;

use super::model::Model;
use super::pages::{Frame, PAGES, draw_header, listing};
use crate::ui::{Look, Report, Screen, Tone};

#[derive(Default)]
pub(super) struct View {
    page: usize,
    selected: usize,
    filter: String,
    is_typing: bool,
    /// How far down an open row has been scrolled.
    open: Option<usize>,
}

/// Lets a closure be drawn.
struct Sketch<F>(F);

impl<F> Serialize for Sketch<F> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_unit()
    }
}

impl<F: Fn(&mut Screen)> Report for Sketch<F> {
    fn draw(&self, screen: &mut Screen) {
        self.0(screen);
    }
}

impl View {
    /// Returns false to quit.
    pub(super) fn press(&mut self, key: KeyCode) -> bool {
        let place = self.open.as_mut().unwrap_or(&mut self.selected);
        match key {
            KeyCode::Enter | KeyCode::Esc if self.is_typing => self.is_typing = false,
            KeyCode::Backspace if self.is_typing => _ = self.filter.pop(),
            KeyCode::Char(typed) if self.is_typing => self.filter.push(typed),
            KeyCode::Char('q') => return false,
            KeyCode::Down | KeyCode::Char('j') => *place += 1,
            KeyCode::Up | KeyCode::Char('k') => *place = place.saturating_sub(1),
            KeyCode::PageDown => *place += 15,
            KeyCode::PageUp => *place = place.saturating_sub(15),
            KeyCode::Char('/') => {
                *self = Self { page: self.page.max(1), is_typing: true, ..Self::default() }
            }
            KeyCode::Enter => self.open = self.open.xor(Some(0)),
            KeyCode::Esc if self.open.take().is_none() => self.filter.clear(),
            KeyCode::Tab | KeyCode::Right => self.turn_to(self.page + 1),
            KeyCode::BackTab | KeyCode::Left => self.turn_to(self.page + PAGES.len() - 1),
            KeyCode::Char(digit @ '1'..='6') => self.turn_to(digit as usize - '1' as usize),
            _ => {}
        }
        true
    }

    fn turn_to(&mut self, page: usize) {
        *self = Self { page: page % PAGES.len(), ..Self::default() };
    }

    /// Exactly `height` lines.
    pub(super) fn lines(&mut self, model: &Model, look: Look, height: usize) -> Vec<String> {
        let split = |text: String| text.lines().map(String::from).collect::<Vec<_>>();
        let mut lines = match self.page {
            0 => split(Screen::of(&Frame::within(model, height.saturating_sub(1)), look)),
            _ => [
                split(Screen::of(&Sketch(|screen: &mut Screen| draw_header(model, screen)), look)),
                vec![String::new()],
                self.page_lines(model, look, height.saturating_sub(4)),
            ]
            .concat(),
        };
        lines.resize(height.saturating_sub(1), String::new());
        let tab = |(number, name): (usize, &&str)| {
            if number == self.page {
                Tone::Strong.on(format!("[{name}]"))
            } else {
                Tone::Dim.on(format!("{} {name}", number + 1))
            }
        };
        let keys = if self.is_typing || !self.filter.is_empty() {
            Tone::Warn.on(format!("/{}", self.filter))
        } else {
            Tone::Dim.on("/filter q:quit")
        };
        lines.extend(split(Screen::of(
            &Sketch(|screen: &mut Screen| {
                screen.joined(PAGES.iter().enumerate().map(tab).chain([keys.clone()]), "  ")
            }),
            look,
        )));
        lines
    }

    fn page_lines(&mut self, model: &Model, look: Look, height: usize) -> Vec<String> {
        let mut listing = listing(model, self.page, look.width.unwrap_or(80).into());
        let filter = self.filter.to_lowercase();
        listing.rows.retain(|(cells, _)| {
            cells.iter().any(|cell| cell.text().to_lowercase().contains(&filter))
        });
        self.selected = self.selected.min(listing.rows.len().saturating_sub(1));
        if let Some((scrolled, (_, whole))) =
            self.open.as_mut().zip(listing.rows.get(self.selected))
        {
            *scrolled = (*scrolled).min(whole.lines().count().saturating_sub(height));
            return whole
                .lines()
                .skip(*scrolled)
                .map(|line| Tone::Plain.on(line).text().into())
                .collect();
        }
        let first = (self.selected + 2).saturating_sub(height).min(self.selected);
        let table = Screen::of(
            &Sketch(|screen: &mut Screen| screen.table(listing.table(first..first + height))),
            look,
        );
        let marked = |(row, line): (usize, &str)| {
            format!("{}{line}", if row == self.selected - first + 1 { "> " } else { "  " })
        };
        table.lines().enumerate().map(marked).collect()
    }
}
