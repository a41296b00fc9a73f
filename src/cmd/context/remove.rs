//! `ssctl context remove`

use crate::base::Result;
use crate::cmd::App;
use crate::config::Contexts;

/// Forget a context. No other becomes current in its place
#[derive(clap::Args)]
#[command(after_help = examples!["ssctl context remove sandbox"])]
pub(super) struct Args {
    /// The context's name
    #[arg(id = "saved", value_name = "CONTEXT")]
    name: String,
}

pub(super) fn run(app: &App, Args { name }: Args) -> Result<()> {
    app.unless_dry_run(format!("remove context {name}"))?;
    Contexts::edit(&app.folders.contexts_file()?, |contexts| {
        contexts.get(&name)?;
        contexts.remove(&name);
        Ok(())
    })?;
    app.say(format!("Removed context {name}."))
}
