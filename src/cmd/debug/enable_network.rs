//! `ssctl debug enable-network`

use crate::base::{Result, each};
use crate::cmd::App;
use crate::cmd::changes::Changes;
use crate::statestore::{Which, network};

/// Undo disable-network, by default on both statestores of a pair
///
/// It does no harm to a statestore whose network is enabled. On a standby, the effect shows only
/// once a daemon has registered again, which can take 30s.
#[derive(clap::Args)]
#[command(after_help = examples!["ssctl debug enable-network --yes"])]
pub(super) struct Args {
    /// Only this one: active, standby or an address
    #[arg(long, value_name = "WHO")]
    on: Option<Which>,
}

pub(super) fn run(app: &App, args: Args) -> Result<()> {
    let cluster = &*app.cluster_for_waiting()?;
    let mut approval = app
        .confirm(cluster.statestores(), &[], || network::plan_enable(cluster, args.on.as_ref()))?;
    // At once: one that is recovering may need the other before it can show any effect.
    Changes::of(each(approval.permits(), |permit| cluster.apply(permit))).finish(app)
}
