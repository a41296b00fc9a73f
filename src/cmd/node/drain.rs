//! `ssctl node drain`

use std::cell::RefCell;

use super::choice::Choice;
use super::results;
use crate::base::units::Span;
use crate::base::{Deadline, Result, interrupt};
use crate::change::Hazard;
use crate::cmd::App;
use crate::cmd::allow::{Allow, hazards};
use crate::engine::drain::{DRAIN_LIMIT, Roll, drain_all, plan_drain};

/// Have nodes finish their work and take no more, and wait until they have
///
/// --deadline is when the server gives up on the work. --timeout, 2h by default, is when ssctl
/// stops waiting for a node; the drain goes on. A node that vanishes with work left is reported as
/// lost, with exit code 1.
#[derive(clap::Args)]
#[command(after_help = examples![
    "ssctl node drain impalad-3 --no-wait --yes",
    "ssctl node drain impalad-3 --deadline 30m --dry-run",
    "ssctl node drain impalad-4 impalad-5 --max-unavailable 1 --yes",
])]
pub(super) struct Args {
    #[command(flatten)]
    choice: Choice,
    /// Impala: exit after this long, whatever is still running [default: the impalad's own flag]
    #[arg(long, value_name = "DURATION")]
    deadline: Option<Span>,
    /// Return once each drain has been seen to begin
    #[arg(long, conflicts_with = "max_unavailable")]
    no_wait: bool,
    /// Roll: drain this many at a time, run --restart-command for each, and wait for RUN. An
    /// interrupted roll goes on when the same command is run again
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    max_unavailable: Option<u16>,
    /// Start a roll from the beginning, though an earlier one did not finish
    #[arg(long)]
    afresh: bool,
    #[command(flatten)]
    allow: Allow<{ hazards(&[Hazard::LastNode, Hazard::SmallGroup]) }>,
}

pub(super) fn run(app: &App, args: Args) -> Result<()> {
    let (selection, rig) = (args.choice.selection()?, app.rig()?);
    let limit = rig.cluster.patience().or(DRAIN_LIMIT);
    let wants_restart = app.settings()?.is_by_flag("restart-command") && !args.no_wait;
    if let Some(at_once) = args.max_unavailable.or(wants_restart.then_some(1)) {
        let (_reserved, journal) = (rig.reserve()?, app.journal()?);
        let roll = Roll::prepare(
            &rig,
            &selection,
            Some(&journal).filter(|_| !args.afresh),
            at_once.into(),
            args.deadline,
            limit,
        )?;
        let approval = app.confirm(&rig.addresses(), &args.allow.0, || roll.plan(&rig))?;
        interrupt::allow_last_words();
        let ended = results::finish(app, roll.run(&rig, &approval, false)?);
        return ended.inspect_err(|_| log::warn!("the roll has stopped, and may have left a node down; the same command restarts it and goes on"));
    }
    let planned = RefCell::new(Vec::new());
    let approval = app.confirm(&rig.addresses(), &args.allow.0, || {
        let roster = rig.engine.roster()?;
        let nodes = selection.among(&roster)?;
        planned.replace(nodes.iter().copied().cloned().collect());
        plan_drain(&*rig.engine, &roster, &nodes, args.deadline)
    })?;
    interrupt::allow_last_words();
    let wait = (!args.no_wait).then(|| Deadline::after(limit));
    results::finish(
        app,
        drain_all(&rig, &approval, &planned.into_inner(), args.deadline, wait, false),
    )
}
