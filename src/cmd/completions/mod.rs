//! `ssctl completions`

mod live;

use std::path::PathBuf;

use clap_complete::Generator;
pub use live::{COMPLETE, complete};

use super::{App, Cli};
use crate::base::{Result, files};
use crate::config::Format;
use crate::ui::Output;

/// Print the completion script for a shell, or install it
///
/// Commands and options are in the script. For topics, nodes, subscribers, pools, contexts and
/// drills it asks ssctl, which reads web pages for at most 200ms and never subscribes or prompts.
#[derive(clap::Args)]
#[command(after_help = examples!["ssctl completions bash", "ssctl completions fish --install"])]
pub(super) struct Args {
    /// The shell
    #[arg(value_enum, ignore_case = true)]
    shell: Shell,
    /// Write it where the shell looks for this user's own
    #[arg(long)]
    install: bool,
    /// Write it into this folder
    #[arg(long, value_name = "FOLDER", conflicts_with = "install", value_hint = clap::ValueHint::DirPath)]
    to: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Shell {
    Bash,
    Zsh,
    Fish,
}

impl Shell {
    fn generator(self) -> clap_complete::Shell {
        match self {
            Self::Bash => clap_complete::Shell::Bash,
            Self::Zsh => clap_complete::Shell::Zsh,
            Self::Fish => clap_complete::Shell::Fish,
        }
    }

    fn script(self) -> String {
        // Each global option is repeated for every command, so the rarer ones are left to `live`.
        let mut tree = Cli::with_common_options();
        let mut fixed = Vec::new();
        clap_complete::generate(self.generator(), &mut tree, "ssctl", &mut fixed);
        let fixed = String::from_utf8_lossy(&fixed);
        let hook = match self {
            Self::Bash => include_str!("hook.bash"),
            Self::Zsh => include_str!("hook.zsh"),
            Self::Fish => return format!("{fixed}{}", include_str!("hook.fish")),
        };
        fixed.replacen("_ssctl() {", &format!("{hook}\n_ssctl_fixed() {{"), 1)
    }
}

pub(super) fn run(app: &App, Args { shell, install, to }: Args) -> Result<()> {
    let own_folder = || match shell {
        Shell::Bash => app.folders.data().map(|data| data.join("bash-completion/completions")),
        Shell::Zsh => app.folders.data().map(|data| data.join("zsh/site-functions")),
        Shell::Fish => app.folders.config().map(|config| config.join("fish/completions")),
    };
    let Some(folder) = install.then(own_folder).transpose()?.or(to) else {
        let mut output = Output::new(Format::Table);
        return output.text(&shell.script()).and_then(|()| output.flush());
    };
    let path = folder.join(shell.generator().file_name("ssctl"));
    app.unless_dry_run(format!("write {}", path.display()))?;
    files::install(&path, shell.script().as_bytes())?;
    match shell {
        Shell::Zsh if install => {
            log::info!("in ~/.zshrc, before compinit, add: fpath+=({})", folder.display())
        }
        Shell::Bash if install => {
            log::info!("the bash-completion package loads it; without that, source it in ~/.bashrc")
        }
        _ => {}
    }
    app.say(format!("Wrote {}.", path.display()))
}
