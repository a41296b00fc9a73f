//! `ssctl topic clear`

use crate::base::Result;
use crate::change::Hazard;
use crate::cmd::App;
use crate::cmd::allow::{Allow, hazards};
use crate::statestore::write;

/// Drop every entry of a topic. The topic itself stays until the statestore restarts
#[derive(clap::Args)]
#[command(after_help = examples!["ssctl topic clear impala-request-queue --allow-raw-write --yes"])]
pub(super) struct Args {
    /// The topic's name
    topic: String,
    #[command(flatten)]
    allow: Allow<{ hazards(&[Hazard::RawWrite]) }>,
}

pub(super) fn run(app: &App, args: Args) -> Result<()> {
    let cluster = &*app.cluster()?;
    app.change(cluster, &args.allow.0, || write::plan_clear(cluster, &args.topic))
}
