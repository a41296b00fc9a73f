//! Parses the arguments, runs the command, and chooses the exit code.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Context;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use ssctl::base::{Kind, interrupt};
use ssctl::cmd::{COMPLETE, Cli, complete};
use ssctl::ui::stderr;

fn main() -> anyhow::Result<ExitCode> {
    if let [_, first, line] = &std::env::args_os().collect::<Vec<_>>()[..]
        && first == COMPLETE
    {
        let Some(candidates) = complete(&line.to_string_lossy()) else {
            return Ok(ExitCode::FAILURE);
        };
        candidates.iter().try_for_each(|candidate| writeln!(io::stdout(), "{candidate}"))?;
        return Ok(ExitCode::SUCCESS);
    }
    let cli = Cli::from_arguments();
    // A large cluster is visited all at once, and 1,024 descriptors is a common default.
    let descriptors = getrlimit(Resource::Nofile);
    let _ = setrlimit(
        Resource::Nofile,
        Rlimit {
            current: descriptors.maximum.map(|most| most.min(1 << 16)).max(descriptors.current),
            ..descriptors
        },
    );
    interrupt::install().context("cannot handle signals")?;
    let code = match cli.run() {
        Ok(()) => 0,
        Err(error) => {
            let code = match error.kind {
                Kind::OutputClosed | Kind::DryRun => 0,
                Kind::Failed => 1,
                Kind::Invalid | Kind::NoSuchName => 2,
                Kind::Down | Kind::Untrusted | Kind::Unreachable | Kind::NoCallback => 3,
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
