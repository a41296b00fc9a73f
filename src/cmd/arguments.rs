//! Parsing the command line, and what to say when it asks for help or makes no sense.

use std::ffi::OsString;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Command, CommandFactory, Parser};

use super::Cli;

impl Cli {
    /// Only the command that is named gets built, since that is much of a quick one's time.
    pub fn from_arguments() -> Self {
        let mut words: Vec<_> = std::env::args_os().collect();
        if words.get(1).is_some_and(|first| first == "help") {
            words.remove(1);
            words.push("--help".into());
        }
        Self::try_parse_from(&words).unwrap_or_else(|error| explain(&words, error).exit())
    }

    /// The options for engines, security and logins are then only in `ssctl --help`.
    pub(super) fn with_common_options() -> Command {
        Self::command()
            .mut_args(|arg| if arg.is_hide_short_help_set() { arg.global(false) } else { arg })
    }
}

fn explain(words: &[OsString], error: clap::Error) -> clap::Error {
    let kind = error.kind();
    let again = |mut root: Command| {
        root.build();
        root.try_get_matches_from(words).err().filter(|again| again.kind() == kind)
    };
    let mut error = again(Cli::with_common_options())
        .filter(|_| kind == ErrorKind::DisplayHelp)
        .or_else(|| again(Cli::command()))
        .unwrap_or(error);
    if let Some(ContextValue::String(typed)) = error.get(ContextKind::InvalidSubcommand) {
        let mut tips = Vec::new();
        find(&Cli::tree(), &typed.to_lowercase(), &mut tips);
        if !tips.is_empty() {
            error.remove(ContextKind::SuggestedSubcommand);
            error.insert(
                ContextKind::Suggested,
                ContextValue::StyledStrs(tips.into_iter().map(Into::into).collect()),
            );
        }
    }
    error
}

/// A tip for each command of this name, wherever it is.
fn find(command: &Command, name: &str, tips: &mut Vec<String>) {
    for inner in command.get_subcommands() {
        tips.extend(
            inner
                .get_bin_name()
                .filter(|_| inner.get_name() == name)
                .map(|whole| format!("there is `{whole}`")),
        );
        find(inner, name, tips);
    }
}
