//! `ssctl topic delete`

use crate::base::Result;
use crate::change::Hazard;
use crate::cmd::App;
use crate::cmd::allow::{Allow, hazards};
use crate::statestore::write;

/// Delete entries from a topic, and read that back
#[derive(clap::Args)]
#[command(after_help = examples!["ssctl topic delete catalog-update 2:TABLE:sales.orders --allow-raw-write --dry-run"])]
pub(super) struct Args {
    /// The topic's name
    topic: String,
    /// The whole keys
    #[arg(required = true, value_name = "KEY")]
    keys: Vec<String>,
    #[command(flatten)]
    allow: Allow<{ hazards(&[Hazard::RawWrite]) }>,
}

pub(super) fn run(app: &App, args: Args) -> Result<()> {
    let cluster = &*app.cluster()?;
    app.change(cluster, &args.allow.0, || write::plan_delete(cluster, &args.topic, &args.keys))
}
