//! Parsing the command line, and what to say when it asks for help or makes no sense.

use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, Command, CommandFactory, FromArgMatches};

use super::Cli;

impl Cli {
    pub fn from_arguments() -> Self {
        let mut words: Vec<_> = std::env::args_os().collect();
        if words.get(1).is_some_and(|first| first == "help") {
            words.remove(1);
            words.push("--help".into());
        }
        let parsed = Self::for_words(&words).try_get_matches_from(&words);
        parsed
            .and_then(|matches| Self::from_arg_matches(&matches))
            .unwrap_or_else(|error| explain(&words, error).exit())
    }

    /// Just enough to parse these. Copying every global option into every subcommand would take a
    /// third of a quick command's time.
    pub(super) fn for_words(words: &[impl AsRef<OsStr>]) -> Command {
        let long = |word| AsRef::<OsStr>::as_ref(word).as_bytes().strip_prefix(b"--");
        let is_typed = |name: &str| {
            words.iter().filter_map(long).any(|long| long.starts_with(name.as_bytes()))
        };
        Self::with_globals(|arg| arg.get_short().is_some() || arg.get_long().is_some_and(is_typed))
    }

    /// The options for engines, security and logins are then only in `ssctl --help`.
    pub(super) fn with_common_options() -> Command {
        Self::with_globals(|arg| !arg.is_hide_short_help_set())
    }

    fn with_globals(is_kept: impl Fn(&Arg) -> bool) -> Command {
        Self::command().mut_args(|arg| if is_kept(&arg) { arg } else { arg.global(false) })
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_global_option_is_taken_at_every_depth() {
        for arg in Cli::command().get_arguments() {
            let value = if arg.get_action().takes_values() { "=json" } else { "" };
            let option = format!("--{}{value}", arg.get_long().unwrap());
            for position in 1..=3 {
                let mut words = vec!["ssctl", "ha", "status"];
                words.insert(position, &option);
                let matches = Cli::for_words(&words).try_get_matches_from(&words).unwrap();
                let source = matches.value_source(arg.get_id().as_str());
                assert_eq!(source, Some(clap::parser::ValueSource::CommandLine), "{words:?}");
            }
        }
    }
}
