//! `ssctl debug disable-network`

use crate::base::interrupt::{self, Shield};
use crate::base::progress::Waiting;
use crate::base::units::Span;
use crate::base::{Deadline, Result};
use crate::change::Hazard;
use crate::cmd::App;
use crate::cmd::allow::{Allow, hazards};
use crate::cmd::changes::Changes;
use crate::statestore::{Which, network};

/// Make a statestore stop its heartbeats and refuse registrations
///
/// The statestored must run with --debug_actions=DISABLE_STATESTORE_NETWORK, and be of Impala 4.4
/// or later. The effect is read back; where nothing could show it, the exit code is 4.
#[derive(clap::Args)]
#[command(after_help = examples![
    "ssctl debug disable-network --on active --dry-run",
    "ssctl debug disable-network --on standby --for 500ms --yes",
])]
pub(super) struct Args {
    /// Which one of a pair: active, standby or an address
    #[arg(long, value_name = "WHO")]
    on: Option<Which>,
    /// Enable it again after this long, or as soon as ssctl is interrupted
    #[arg(long = "for", value_name = "DURATION")]
    lasting: Option<Span>,
    #[command(flatten)]
    allow: Allow<{ hazards(&[Hazard::Outage]) }>,
}

pub(super) fn run(app: &App, args: Args) -> Result<()> {
    let cluster = &*app.cluster_for_waiting()?;
    let planner =
        || network::plan_disable(cluster, args.on.as_ref(), args.lasting.is_some(), args.lasting);
    let mut approval = app.confirm(cluster.statestores(), &args.allow.0, planner)?;
    let shield = Shield::raise();
    let end = args.lasting.map(|span| Deadline::after(span.0));
    let mut changes =
        Changes::of(approval.permits().into_iter().map(|permit| cluster.apply(permit)));
    if let Some(end) = end.filter(|_| !approval.operation().owed().is_empty()) {
        let waiting = Waiting::start();
        waiting.on(&format!("{} to pass; Ctrl-C enables the network now", Span(end.limit())));
        // A signal only cuts the fault short.
        let _ = interrupt::sleep(end.left());
        drop(waiting);
        changes.extend(approval.operation().unwind(|permit| cluster.apply(permit)));
    }
    drop(shield);
    changes.finish(app).and_then(|()| interrupt::check())
}
