//! Parses the arguments, runs the command, and chooses the exit code.

use std::process::ExitCode;

use anyhow::Context;
use clap::Parser;
use ssctl::base::{Kind, interrupt};
use ssctl::cmd::Cli;
use ssctl::ui::stderr;

fn main() -> anyhow::Result<ExitCode> {
    let cli = Cli::parse();
    interrupt::install().context("cannot handle signals")?;
    let code = match cli.run() {
        Ok(()) => 0,
        Err(error) => {
            let code = match error.kind {
                Kind::OutputClosed | Kind::DryRun => 0,
                Kind::Failed => 1,
                Kind::Invalid | Kind::NoSuchName => 2,
                Kind::Down | Kind::Unreachable | Kind::NoCallback => 3,
                Kind::Unknown | Kind::Unseen | Kind::Suspended => 4,
                Kind::Refused | Kind::Unconfirmed { .. } => 5,
                Kind::Interrupted => {
                    stderr::settle();
                    interrupt::die()
                }
            };
            if code != 0 {
                stderr::error(&error);
            }
            code
        }
    };
    stderr::settle();
    Ok(ExitCode::from(code))
}
