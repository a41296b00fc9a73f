//! Whose network would change, and what that would do to the cluster.

use super::{DEBUG_ACTION, lacks_flag};
use crate::base::text::{count, list};
use crate::base::units::Span;
use crate::base::{Address, Error, Result};
use crate::change::{Change, Hazard, Plan};
use crate::statestore::pages::{Flags, Parsed};
use crate::statestore::{Cluster, HaState, HaView, Instance, Role, Which};

/// Fails if this statestore is known to ignore the debug action. Returns whether it is active.
pub fn require_debug_action(cluster: &dyn Cluster, statestore: &Address) -> Result<bool> {
    let Some(is_active) = cluster.probe(statestore)?.is_active else {
        return Err(Error::refused(format!(
            "{statestore} has no debug actions: they came in Impala 4.4"
        )));
    };
    match Flags::fetch(cluster, statestore) {
        Ok(flags) if flags.text("debug_actions") != Some(DEBUG_ACTION) => {
            Err(lacks_flag(statestore))
        }
        _ => Ok(is_active),
    }
}

/// With `is_timed`, the plan owes the network back; `lasting` says after how long, if known.
pub fn plan_disable(
    cluster: &dyn Cluster,
    on: Option<&Which>,
    is_timed: bool,
    lasting: Option<Span>,
) -> Result<Plan> {
    let view = HaView::roles(cluster);
    view.reached()?;
    let target = match (on, &view.statestores[..]) {
        (Some(which), _) => which.among(&view)?,
        (None, [only]) => only,
        (None, _) => {
            return Err(Error::invalid(format!(
                "say which statestore to disable: {}",
                view.roster()
            ))
            .hint("add --on active, --on standby or --on HOST:PORT"));
        }
    };
    let statestore = &target.address;
    if require_debug_action(cluster, statestore)? != (target.role == Role::Active) {
        return Err(Error::refused(format!(
            "the web page and the Thrift port of {statestore} disagree on its role"
        ))
        .hint("if no failover is under way, --web names the page of another statestore"));
    }

    let duration = lasting.map(|span| format!(" for {span}")).unwrap_or_default();
    let mut plan =
        Plan::new(format!("disable the network of {statestore} ({}){duration}", target.role));
    let undo = is_timed.then(|| Change::EnableNetwork { statestore: statestore.clone() });
    plan.step(Change::DisableNetwork { statestore: statestore.clone() }, undo);
    plan.effect("It stops sending heartbeats, refuses registrations, and evicts its subscribers after 10 missed ones.");
    match outage(&view, target) {
        Some(harm) => plan.risk(Hazard::Outage, harm),
        None if target.role != Role::Active => plan.effect("No failover can happen meanwhile."),
        None if view.state == HaState::Healthy => {
            plan.effect("The standby takes over after its peer timeout, 30s by default. Nothing is updated in between.");
        }
        None => {}
    }
    plan.effect(if is_timed {
        "ssctl enables it again at the end, also if it is interrupted."
    } else {
        "It stays so until `ssctl debug enable-network`, or a restart."
    });
    Ok(plan)
}

/// How daemons would be left with no statestore, if they might be.
fn outage(view: &HaView, target: &Instance) -> Option<String> {
    let statestore = &target.address;
    let is_covered = match target.role {
        Role::Active => view.state == HaState::Healthy,
        _ => view.active().is_ok(),
    };
    let others = if target.role == Role::Active { "no healthy standby" } else { "no active peer" };
    match target.daemons {
        _ if is_covered => None,
        Some(0) => None,
        Some(daemons) => Some(format!(
            "{statestore} has {} and {others} is in sight, so they would lose membership and \
             metadata updates, and running queries may be cancelled",
            count(daemons, "daemon")
        )),
        None => Some(format!(
            "{statestore} may have daemons, and {others} is in sight, so they would lose membership \
             and metadata updates; its web page would tell"
        )),
    }
}

/// Enabling a network that is on does nothing, so by default it is done wherever it can be.
pub fn plan_enable(cluster: &dyn Cluster, on: Option<&Which>) -> Result<Plan> {
    let named = match on {
        Some(which) => vec![which.among(&HaView::roles(cluster))?.address.clone()],
        None => cluster.statestores().to_vec(),
    };
    let mut plan = Plan::default();
    let (mut able, mut first_refusal) = (Vec::new(), None);
    for statestore in named {
        match require_debug_action(cluster, &statestore) {
            Ok(_) => able.push(statestore),
            Err(error) => {
                plan.effect(format!("{statestore} is left out: {error}."));
                first_refusal.get_or_insert(error);
            }
        }
    }
    if let (true, Some(refusal)) = (able.is_empty(), first_refusal) {
        return Err(refusal);
    }
    plan.summary = format!("enable the network of {}", list(&able));
    plan.effect("Heartbeats resume. Daemons that were evicted register again within their timeout, 30s by default.");
    able.into_iter().for_each(|statestore| plan.step(Change::EnableNetwork { statestore }, None));
    Ok(plan)
}
