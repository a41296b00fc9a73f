//! The `--allow-*` flags. A command has only those of the hazards that it can run.

use clap::{Arg, ArgAction, ArgMatches, Command};

use crate::change::Hazard;

/// A set of hazards, in a form that a type can carry.
pub(super) const fn hazards(hazards: &[Hazard]) -> u32 {
    match hazards {
        [] => 0,
        [first, rest @ ..] => 1 << *first as u32 | self::hazards(rest),
    }
}

/// Those of `POSSIBLE` that the operator allowed.
pub(super) struct Allow<const POSSIBLE: u32>(pub(super) Vec<Hazard>);

impl<const POSSIBLE: u32> Allow<POSSIBLE> {
    fn possible() -> impl Iterator<Item = Hazard> {
        Hazard::ALL.into_iter().filter(|hazard| POSSIBLE & hazards(&[*hazard]) != 0)
    }
}

impl<const POSSIBLE: u32> clap::FromArgMatches for Allow<POSSIBLE> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self(Self::possible().filter(|hazard| matches.get_flag(hazard.flag().0)).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|allowed| *self = allowed)
    }
}

impl<const POSSIBLE: u32> clap::Args for Allow<POSSIBLE> {
    fn augment_args(command: Command) -> Command {
        let flag = |(name, help)| {
            Arg::new(name).long(name).help(help).help_heading("Hazards").action(ArgAction::SetTrue)
        };
        command.args(Self::possible().map(Hazard::flag).map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}
