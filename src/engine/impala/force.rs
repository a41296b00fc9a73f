//! Forcing a node's state by rewriting its membership entry. The node itself is not told.

use std::time::Duration;

use super::Membership;
use crate::base::process::suggested;
use crate::base::progress::{Look, poll};
use crate::base::{Deadline, Error, Result};
use crate::change::{Change, Plan};
use crate::engine::{Node, NodeRole, Roster, State, capacity};
use crate::statestore::pages::{Parsed, Subscribers};
use crate::statestore::{Cluster, Consent, HaView, Interest, Notice, Subscription};

const DEPARTURE_LIMIT: Duration = Duration::from_secs(24 * 3600);
const DEPARTURE_POLL: Duration = Duration::from_millis(500);

fn entry_of(node: &Node) -> Result<(String, String)> {
    let starting = || Error::refused(format!("{} is starting, and has no entry yet", node.address));
    node.topic.clone().zip(node.id.clone()).ok_or_else(starting)
}

/// With `will_wait`, the plan goes on to remove the entry once the node has gone.
pub fn plan_force_drain(roster: &Roster, node: &Node, will_wait: bool) -> Result<Plan> {
    let (topic, id) = entry_of(node)?;
    let mut plan = Plan::new(format!("mark {} as quiescing", node.title()));
    match node.state {
        State::Run => plan.step(Change::ForceDrain { topic, node: id }, None),
        State::Drain => {
            plan.summary = format!("leave {} quiescing, as it already is", node.title())
        }
        State::Start | State::Stop => {
            return Err(Error::refused(format!("{} has already gone", node.title()))
                .hint(format!("{} removes its entry", removal_command(node))));
        }
    }
    if will_wait && roster.blind_spot.is_some() {
        return Err(Error::refused("--wait needs the statestore's web page, to see the node go")
            .hint("name the page with --web"));
    }
    plan.effect("Other daemons stop scheduling work on it. It is for a node that is sick but still heartbeating.");
    plan.effect("The node itself is not told: it does not drain or exit, and if it is a coordinator it goes on taking queries.");
    plan.effect(
        "Only a restart of the node undoes it. A statestore failover or restart loses the mark.",
    );
    plan.effect("The forced entry outlives the node, whose queries are not cancelled until the entry is removed.");
    plan.effect(if will_wait {
        "ssctl stays until the node has gone, and then removes the entry.".into()
    } else {
        format!("Remove it then with {}, or add --wait to have that done.", removal_command(node))
    });
    capacity::assess(&mut plan, roster, &[node]);
    Ok(plan)
}

pub fn removal_command(node: &Node) -> String {
    suggested(&["node", "set-state", node.id.as_deref().unwrap_or_default(), "stop"])
}

pub fn plan_removal(roster: &Roster, node: &Node) -> Result<Plan> {
    let (topic, id) = entry_of(node)?;
    if node.state != State::Stop {
        let refusal = match &roster.blind_spot {
            Some(_) => Error::refused(format!("cannot tell whether {} is live", node.title()))
                .hint("name the statestore's web page with --web"),
            None => Error::refused(format!("{} is live", node.title())),
        };
        return Err(refusal.hint(
            "deleting a live node's entry cancels its queries, and it writes the entry again",
        ));
    }
    let mut plan = Plan::new(format!("remove the leftover entry of {}", node.title()));
    plan.step(Change::RemoveNode { topic, node: id }, None);
    plan.effect("Coordinators cancel or retry the queries that still count on it.");
    let has_successor = |other: &Node| {
        other.address == node.address && other.topic == node.topic && other.state == State::Run
    };
    if node.roles.contains(&NodeRole::Executor) && roster.nodes.iter().any(has_successor) {
        plan.effect("Executor groups go by address. Unless the leftover was quiescing, the live node there leaves its group with it, until it is restarted.");
    }
    Ok(plan)
}

pub fn refuse_run(node: &Node) -> Error {
    Error::refused(format!(
        "{} cannot be forced to RUN: clearing the quiescing mark aborts debug builds of every other \
         impalad, and release builds then show the node as active but give it no work",
        node.address
    ))
    .hint("restart the impalad; it comes back under a new id")
}

/// Waits until a node whose entry was forced has gone. Returns the roster in which its entry is a
/// leftover, or `None` if the entry went with it.
pub fn await_departure(cluster: &dyn Cluster, node: &Node) -> Result<Option<Roster>> {
    let (topic, _) = entry_of(node)?;
    let mut feed = cluster.follow(
        &Subscription::watch(vec![Interest::all_of(&topic)]),
        Consent::Given,
        None,
    )?;
    let (mut membership, mut is_current) = (Membership::default(), false);
    poll(Deadline::after(cluster.patience().or(DEPARTURE_LIMIT)), DEPARTURE_POLL, || {
        while let Some(event) = feed.next(Duration::ZERO)? {
            match event.notice {
                Notice::Update(batch) => is_current = membership.apply(&batch).map(|()| true)?,
                Notice::Lost { .. } => is_current = false,
                _ => {}
            }
        }
        let view = HaView::roles(cluster);
        let subscribers =
            view.active().and_then(|active| Subscribers::fetch(cluster, &active.address));
        let (true, Ok(subscribers)) = (is_current, subscribers) else {
            return Ok(Look::Awaiting("an active statestore".into()));
        };
        let roster = membership.roster(Some(&subscribers));
        let is_starting =
            |other: &Node| other.address == node.address && other.state == State::Start;
        match roster.nodes.iter().find(|other| other.id == node.id).map(|now| now.state) {
            Some(State::Stop) => Ok(Look::Done(Some(roster))),
            Some(State::Run) => Err(Error::failed(format!("{} is in RUN again", node.title()))
                .hint("a statestore failover or restart loses the mark; force it again")),
            None if !roster.nodes.iter().any(is_starting) => Ok(Look::Done(None)),
            _ => Ok(Look::Awaiting(format!("{} to exit or restart", node.address))),
        }
    })
}
