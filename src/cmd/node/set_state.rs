//! `ssctl node set-state`

use std::cell::RefCell;

use crate::base::{Error, Result};
use crate::change::{Applied, Approval, Hazard};
use crate::cmd::App;
use crate::cmd::allow::{Allow, hazards};
use crate::cmd::changes::Changes;
use crate::engine::{Node, State, impala};
use crate::statestore::Cluster;

/// Force a node's state by rewriting its membership entry
///
/// This is for a node that is sick but still heartbeating. The node is not told, and only its
/// restart undoes a forced drain.
#[derive(clap::Args)]
#[command(after_help = examples![
    "ssctl node set-state impalad-3 drain --dry-run",
    "ssctl node set-state impalad-3 drain --yes",
])]
pub(super) struct Args {
    /// The node's id, host or host:port
    node: String,
    /// The state to force
    #[arg(value_enum, ignore_case = true)]
    state: Forced,
    /// After `drain`, stay until the node has gone, and then remove its entry
    #[arg(long)]
    wait: bool,
    #[command(flatten)]
    allow: Allow<{ hazards(&[Hazard::LastNode, Hazard::SmallGroup]) }>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Forced {
    /// Mark it as quiescing, so that others stop scheduling on it
    Drain,
    /// Remove the entry of a node that has gone
    Stop,
    /// Refused, with the reason
    Run,
}

pub(super) fn run(app: &App, args: Args) -> Result<()> {
    if args.wait && args.state != Forced::Drain {
        return Err(Error::invalid("--wait goes only with drain"));
    }
    let cluster = &*app.cluster_for_waiting()?;
    let planned = RefCell::new(None);
    let mut approval = app.confirm(cluster.statestores(), &args.allow.0, || {
        let roster = impala::read_roster(cluster)?;
        let node = roster
            .find(&args.node, |node| (node.state == State::Stop) == (args.state == Forced::Stop))?;
        planned.replace(Some(node.clone()));
        match args.state {
            Forced::Drain => impala::plan_force_drain(&roster, node, args.wait),
            Forced::Stop => impala::plan_removal(&roster, node),
            Forced::Run => Err(impala::refuse_run(node)),
        }
    })?;
    let mut changes =
        Changes::of(approval.permits().into_iter().map(|permit| cluster.apply(permit)));
    if let Some(node) = planned.into_inner().filter(|_| args.wait && !changes.has_failed()) {
        let id = node.id.as_deref().unwrap_or_default();
        log::info!(
            "{} is marked; if this wait is cut short, finish with `ssctl node set-state {id} stop`",
            node.address
        );
        changes.extend(remove_when_gone(cluster, &approval, &node).transpose());
    }
    changes.finish(app)
}

fn remove_when_gone(
    cluster: &dyn Cluster,
    approval: &Approval,
    node: &Node,
) -> Result<Option<Applied>> {
    let Some(roster) = impala::await_departure(cluster, node)? else { return Ok(None) };
    let leftover =
        roster.find(node.id.as_deref().unwrap_or_default(), |found| found.topic == node.topic)?;
    approval
        .follow_up(impala::plan_removal(&roster, leftover)?)?
        .pop()
        .map(|permit| cluster.apply(permit))
        .transpose()
}
