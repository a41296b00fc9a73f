//! Taking over the terminal, and giving it back on every exit, on a signal, and on Ctrl-Z.

use std::io::{self, Write};
use std::sync::{Arc, Mutex};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{execute, queue};

use crate::base::interrupt::{self, Detach};
use crate::base::lock;
use crate::ui::Look;

/// Whether the screen is ours.
#[derive(Default)]
struct Tenancy(Mutex<bool>);

impl Detach for Tenancy {
    fn detach(&self) {
        let mut is_ours = lock(&self.0);
        if std::mem::take(&mut *is_ours) {
            let _ = execute!(io::stdout(), EnableLineWrap, Show, LeaveAlternateScreen)
                .and(terminal::disable_raw_mode());
        }
    }
}

#[derive(Default)]
pub(super) struct Terminal(Arc<Tenancy>);

impl Terminal {
    /// Takes the screen if it is not ours, as after a resume, and fills it with lines.
    pub(super) fn paint(
        &self,
        lines: impl FnOnce(Look, usize) -> Vec<String>,
        look: Look,
    ) -> io::Result<()> {
        if !*lock(&self.0.0) && interrupt::attach(Arc::downgrade(&self.0) as _).is_err() {
            return Ok(());
        }
        let (width, height) = terminal::size()?;
        let lines = lines(Look { width: Some(width), ..look }, height.into());
        let (mut is_ours, mut frame) = (lock(&self.0.0), Vec::new());
        if !std::mem::replace(&mut *is_ours, true) {
            terminal::enable_raw_mode()?;
            queue!(frame, EnterAlternateScreen, Hide, DisableLineWrap)?;
        }
        for row in 0..height {
            queue!(frame, MoveTo(0, row), Clear(ClearType::UntilNewLine))?;
            frame.extend(lines.get(usize::from(row)).map_or("", String::as_str).bytes());
        }
        io::stdout().write_all(&frame).and_then(|()| io::stdout().flush())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.0.detach();
    }
}
