//! `ssctl drill`

mod check;
mod list;
mod recover;
mod result;
mod run;
mod show;

use crate::base::Result;
use crate::drill::{self, Drill};

group! {
    /// Rehearse failures, with checks around them and a way back
    List: list,
    Show: show,
    Check: check,
    Run: run,
    Recover: recover,
}

#[derive(clap::Args)]
struct Choice {
    /// A built-in drill's name, or a file
    #[arg(value_name = "NAME|FILE", value_hint = clap::ValueHint::FilePath)]
    drill: String,
    /// Set one of its variables; give it again for more
    #[arg(long, visible_alias = "var", value_name = "NAME=VALUE", value_parser = super::name_and_value)]
    set: Vec<(String, String)>,
}

impl Choice {
    fn load(&self) -> Result<Drill> {
        drill::load(&self.drill, &self.set)
    }
}
