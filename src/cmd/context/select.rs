//! `ssctl context use`

use crate::base::Result;
use crate::cmd::App;
use crate::config::Contexts;

/// Make a context the current one
#[derive(clap::Args)]
#[command(after_help = examples!["ssctl context use sandbox"])]
pub(super) struct Args {
    /// The context's name
    #[arg(id = "saved", value_name = "CONTEXT")]
    name: String,
}

pub(super) fn run(app: &App, Args { name }: Args) -> Result<()> {
    app.unless_dry_run(format!("make {name} the current context"))?;
    Contexts::edit(&app.folders.contexts_file()?, |contexts| {
        contexts.get(&name)?;
        contexts.current = Some(name.clone());
        Ok(())
    })?;
    app.say(format!("The current context is {name}."))
}
