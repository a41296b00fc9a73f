//! `ssctl drill check`

use super::Choice;
use crate::base::Result;
use crate::base::text::count;
use crate::cmd::App;

/// Check a drill file for mistakes, without a cluster
///
/// To see whether it could run on a cluster, use `drill run --dry-run`.
#[derive(clap::Args)]
#[command(after_help = examples!["ssctl drill check failover --set patience=2m"])]
pub(super) struct Args {
    #[command(flatten)]
    choice: Choice,
}

pub(super) fn run(app: &App, args: Args) -> Result<()> {
    let drill = args.choice.load()?;
    app.say(format!(
        "{} has {}, and no mistake.",
        drill.name,
        count(drill.spoken_steps().len(), "step")
    ))
}
