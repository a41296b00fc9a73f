//! `ssctl node wait`

use std::time::Duration;

use super::choice::Choice;
use super::results;
use crate::base::{Deadline, Result, each};
use crate::cmd::App;
use crate::engine::drain::{DRAIN_LIMIT, Fate, NodeResult, await_drained, await_state};
use crate::engine::{Node, State};
use crate::wire::NetworkAddress;

const PACE: Duration = Duration::from_secs(1);

/// Wait until nodes have drained, or are in a state
///
/// It gives up after 2h, or after --timeout, with exit code 4. A node that is not listed is in
/// STOP, so one that has yet to start can be waited for by its host.
#[derive(clap::Args)]
#[command(after_help = examples!["ssctl node wait impalad-3 --state run --timeout 5m"])]
pub(super) struct Args {
    #[command(flatten)]
    choice: Choice,
    /// What to wait for
    #[arg(long, visible_alias = "for", value_enum, ignore_case = true, default_value = "drained")]
    state: Awaited,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Awaited {
    /// The end of its drain, with no work lost
    Drained,
    Start,
    Run,
    Drain,
    Stop,
}

pub(super) fn run(app: &App, args: Args) -> Result<()> {
    let (selection, rig) = (args.choice.selection()?, app.rig()?);
    let (engine, limit) = (&*rig.engine, Deadline::after(rig.cluster.patience().or(DRAIN_LIMIT)));
    let roster = engine.roster()?;
    let state = match args.state {
        Awaited::Drained => {
            let nodes = selection.among(&roster).map_err(|error| {
                error.hint("a node that has finished draining is no longer listed")
            })?;
            return results::finish(
                app,
                each(nodes, |node| NodeResult::of(node, limit, await_drained(engine, node, limit))),
            );
        }
        Awaited::Start => State::Start,
        Awaited::Run => State::Run,
        Awaited::Drain => State::Drain,
        Awaited::Stop => State::Stop,
    };
    // A mistyped name would be in STOP at once, so there it must be found first.
    let names = match selection.among(&roster) {
        Ok(nodes) => nodes.iter().map(|node| node.address.to_string()).collect(),
        Err(_) if state != State::Stop && !selection.names.is_empty() => selection.names,
        Err(error) => return Err(error),
    };
    let wait = |name: &String| {
        let reached = await_state(engine, name, state, limit, PACE);
        let unlisted =
            Node::new(None, name.parse().unwrap_or_else(|_| NetworkAddress::new(name, 0)), state);
        NodeResult::of(
            &reached.clone().ok().flatten().unwrap_or(unlisted),
            limit,
            reached.map(|_| (Fate::Reached, format!("it is in {state}"))),
        )
    };
    results::finish(app, names.iter().map(wait).collect())
}
