//! Asking the operator. Without a terminal there is nobody to ask, and the answer is no.

use std::io::{self, IsTerminal};

use super::{Screen, Tone, Ui, stderr};
use crate::base::{Error, Result};
use crate::change::{Operator, Plan};

pub struct Prompter {
    pub ui: Ui,
    /// The cluster and its context, for every question to name.
    pub place: String,
}

impl Operator for Prompter {
    fn show(&self, plan: &Plan, is_result: bool) -> Result<()> {
        if is_result {
            return self.ui.print(plan);
        }
        stderr::text(Screen::of(plan, stderr::look()));
        Ok(())
    }

    fn confirm(&self, question: &str) -> Result<()> {
        if !io::stdin().is_terminal() || !io::stderr().is_terminal() {
            return Err(Error::refused("not confirmed, and there is no terminal to ask on")
                .hint("add --yes to go ahead"));
        }
        stderr::text(
            Tone::Strong
                .on(format!("{question} on {}? [y/N] ", self.place))
                .painted(stderr::look()),
        );
        stderr::settle();
        let mut answer = String::new();
        match io::stdin().read_line(&mut answer).map(|_| answer.trim().to_lowercase()).as_deref() {
            Ok("y" | "yes") => Ok(()),
            _ => Err(Error::refused("not confirmed; nothing was changed")),
        }
    }
}
