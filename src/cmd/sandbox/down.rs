//! `ssctl sandbox down`

use crate::base::Result;
use crate::cmd::App;
use crate::sandbox::Residence;

/// Stop the practice cluster, and forget its context
#[derive(clap::Args)]
#[command(after_help = examples!["ssctl sandbox down"])]
pub(super) struct Args;

pub(super) fn run(app: &App, _: Args) -> Result<()> {
    app.unless_dry_run("stop the sandbox")?;
    match Residence::in_folder(&app.folders.state()?).evict()? {
        Some(_) => app.say("The sandbox is down."),
        None => app.say("No sandbox was up."),
    }
}
