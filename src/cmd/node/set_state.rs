//! `ssctl node set-state`

use std::cell::RefCell;

use crate::base::{Error, Result};
use crate::change::{Applied, Approval, Hazard};
use crate::cmd::App;
use crate::cmd::allow::{Allow, hazards};
use crate::cmd::changes::Changes;
use crate::engine::{EngineKind, Node, State, drain, impala};
use crate::statestore::Cluster;

/// Force a node's state, without waiting for its work
///
/// On Impala this rewrites its membership entry, and is for a node that is sick but still
/// heartbeating. The node is not told, and only its restart undoes a forced drain. On Drill, `stop`
/// is a forceful shutdown. On MatrixOne, `drain` and `run` set its work state.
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
    let rig = app.rig()?;
    let (cluster, engine) = (&*rig.cluster, &*rig.engine);
    let is_impala = engine.kind() == EngineKind::Impala;
    if args.wait && !is_impala {
        return Err(Error::invalid("--wait is for Impala").hint("`ssctl node drain` waits"));
    }
    let planned = RefCell::new(None);
    let mut approval = app.confirm(&rig.addresses(), &args.allow.0, || {
        let roster = engine.roster()?;
        let node = roster
            .find(&args.node, |node| (node.state == State::Stop) == (args.state == Forced::Stop))?;
        planned.replace(Some(node.clone()));
        match args.state {
            Forced::Drain if !is_impala => drain::plan_drain(engine, &roster, &[node], None),
            Forced::Stop if !is_impala => drain::plan_halt(engine, &roster, node),
            Forced::Run if !is_impala => drain::plan_undrain(engine, &[node]),
            Forced::Drain => impala::plan_force_drain(&roster, node, args.wait),
            Forced::Stop => impala::plan_removal(&roster, node),
            Forced::Run => Err(impala::refuse_run(node)),
        }
    })?;
    let mut changes = Changes::of(approval.permits().into_iter().map(|permit| rig.apply(permit)));
    if let Some(node) = planned.into_inner().filter(|_| args.wait && !changes.has_failed()) {
        log::info!(
            "{} is marked; if this wait is cut short, finish with {}",
            node.address,
            impala::removal_command(&node)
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
