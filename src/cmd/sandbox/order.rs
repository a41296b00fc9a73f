//! `ssctl sandbox stop`, `start`, `restart`, `cut` and `mend`

use crate::base::{Address, Error, Result};
use crate::cmd::App;
use crate::sandbox::{Order, Remote, Residence};

#[derive(clap::Args)]
pub(super) struct Target {
    /// The sandbox's control port, where it is not the one that `sandbox up` started
    #[arg(long, hide = true)]
    control: Option<Address>,
}

fn give(app: &App, target: Target, order: &Order) -> Result<()> {
    app.unless_dry_run(order)?;
    let remote = match target.control {
        Some(address) => Remote(address),
        None => {
            let resident = Residence::in_folder(&app.folders.state()?).resident();
            resident
                .ok_or_else(|| {
                    Error::unreachable("no sandbox is up").hint("`ssctl sandbox up` starts one")
                })?
                .control
        }
    };
    remote.send(order)?;
    app.say(format!("Done: {order}."))
}

/// Declares the command for one order. `$operand` is the order's one field.
macro_rules! order {
    ($(#[$help:meta])+ $module:ident: $variant:ident { $(#[$about:meta])+ $operand:ident: $kind:ty } $example:literal) => {
        pub(super) mod $module {
            use super::{App, Order, Result, Target, give};

            $(#[$help])+
            #[derive(clap::Args)]
            #[command(after_help = examples![$example])]
            pub(in crate::cmd::sandbox) struct Args {
                $(#[$about])+
                $operand: $kind,
                #[command(flatten)]
                target: Target,
            }

            pub(in crate::cmd::sandbox) fn run(app: &App, args: Args) -> Result<()> {
                give(app, args.target, &Order::$variant { $operand: args.$operand })
            }
        }
    };
}

order! {
    /// Kill one of the sandbox's daemons
    stop: Stop {
        /// Its name or its address
        daemon: String
    } "ssctl sandbox stop impalad-4"
}

order! {
    /// Start one of the sandbox's daemons, unless it is running
    start: Start {
        /// Its name or its address
        daemon: String
    } "ssctl sandbox start impalad-4"
}

order! {
    /// Kill one of the sandbox's daemons, and start it again
    restart: Restart {
        /// Its name or its address
        daemon: String
    } "ssctl sandbox restart statestored-2"
}

order! {
    /// Cut the link between a statestore of the sandbox and another daemon
    cut: Cut {
        /// Their names or their addresses
        #[arg(num_args = 2, required = true, value_name = "DAEMON", action = clap::ArgAction::Set)]
        ends: Vec<String>
    } "ssctl sandbox cut statestored-2 impalad-5"
}

order! {
    /// Mend a link that was cut
    mend: Mend {
        /// Their names or their addresses
        #[arg(num_args = 2, required = true, value_name = "DAEMON", action = clap::ArgAction::Set)]
        ends: Vec<String>
    } "ssctl sandbox mend statestored-2 impalad-5"
}
