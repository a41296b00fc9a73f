//! The command line: one file for each command, with its arguments and the report that it prints.

/// Declares a command's subcommands. Each is a module with `Args` and `run`.
macro_rules! subcommands {
    ($($variant:ident: $module:ident),+ $(,)?) => {
        #[derive(clap::Subcommand)]
        #[command(defer = true)]
        enum Command {
            $($variant($module::Args),)+
        }

        impl Command {
            fn run(self, app: &$crate::cmd::App) -> $crate::base::Result<()> {
                match self {
                    $(Self::$variant(args) => $module::run(app, args),)+
                }
            }
        }
    };
}

/// Declares a command that only groups others.
macro_rules! group {
    ($(#[$help:meta])+ $($variant:ident: $module:ident),+ $(,)?) => {
        subcommands! { $($variant: $module),+ }

        $(#[$help])+
        #[derive(clap::Args)]
        pub(super) struct Args {
            #[command(subcommand)]
            command: Command,
        }

        pub(super) fn run(app: &$crate::cmd::App, args: Args) -> $crate::base::Result<()> {
            args.command.run(app)
        }
    };
}

/// The end of a command's help. A test runs each of these.
macro_rules! examples {
    ($($example:literal),+ $(,)?) => {
        concat!("Examples:", $("\n  ", $example),+)
    };
}

mod admission;
mod allow;
mod app;
mod arguments;
mod changes;
mod completions;
mod context;
mod debug;
mod doctor;
mod done;
mod drill;
mod ha;
mod man;
mod node;
mod reach;
mod relay;
mod sandbox;
mod shard;
mod status;
mod stream;
mod subscriber;
mod top;
mod topic;

use app::{App, Globals};
use clap::CommandFactory;
pub use completions::{COMPLETE, complete};

use crate::base::Result;

subcommands! {
    Status: status,
    Doctor: doctor,
    Top: top,
    Ha: ha,
    Topic: topic,
    Subscriber: subscriber,
    Debug: debug,
    Node: node,
    Shard: shard,
    Admission: admission,
    Drill: drill,
    Sandbox: sandbox,
    Relay: relay,
    Context: context,
    Completions: completions,
    Man: man,
}

/// Inspect and operate Apache Impala's statestore without harming it
///
/// Every change is planned, shown, confirmed, journaled and read back. To try any command on a
/// throwaway practice cluster, add --sandbox.
#[derive(clap::Parser)]
#[command(name = "ssctl", version, max_term_width = 100, disable_help_subcommand = true)]
#[command(after_help = examples!["ssctl --sandbox status"])]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    globals: Globals,
}

impl Cli {
    /// Every command, built.
    pub fn tree() -> clap::Command {
        let mut root = Self::command();
        root.build();
        root
    }

    pub fn run(self) -> Result<()> {
        let app = App::new(self.globals)?;
        let ran = self.command.run(&app);
        app.finish().and(ran)
    }
}

fn name_and_value(typed: &str) -> Result<(String, String), &'static str> {
    typed.split_once('=').map(|(name, value)| (name.into(), value.into())).ok_or("it has no =")
}
