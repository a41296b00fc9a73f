//! `ssctl completions`

use std::path::PathBuf;

use clap::CommandFactory;
use clap_complete::{Generator, Shell};

use super::{App, Cli};
use crate::base::{Result, files};
use crate::config::Format;
use crate::ui::Output;

/// Print the completion script for a shell
#[derive(clap::Args)]
#[command(after_help = examples!["ssctl completions bash"])]
pub(super) struct Args {
    /// The shell
    #[arg(value_enum)]
    shell: Shell,
    /// Write it into this folder
    #[arg(long, value_name = "FOLDER")]
    to: Option<PathBuf>,
}

pub(super) fn run(app: &App, args: Args) -> Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "ssctl", &mut script);
    let Some(folder) = args.to else {
        let mut output = Output::new(Format::Table);
        return output.bytes(&script).and_then(|()| output.flush());
    };
    let path = folder.join(args.shell.file_name("ssctl"));
    app.unless_dry_run(format!("write {}", path.display()))?;
    files::install(&path, &script)?;
    app.say(format!("Wrote {}.", path.display()))
}
