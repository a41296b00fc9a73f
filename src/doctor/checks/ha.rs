//! Whether the pair could survive losing its active.

use std::collections::BTreeSet;

use super::{some, unless_blind};
use crate::base::{Error, Result};
use crate::doctor::Severity::{self, Warning};
use crate::doctor::evidence::Look;
use crate::doctor::{Evidence, Finding};
use crate::statestore::{HaState, Instance, Role, takeover};

/// The standby, or `None` where there is known to be none.
fn standby(evidence: &Evidence) -> Result<Option<&Instance>> {
    let view = &evidence.last().view;
    let is_unknown = |one: &Instance| {
        one.role == Role::Inactive
            || (view.statestores.len() == 1
                && one.ha_enabled != Some(false)
                && one.role == Role::Active)
    };
    if view.statestores.iter().any(is_unknown) {
        return Err(
            Error::unknown(view.reason.clone()).hint("name both statestores, and their web pages")
        );
    }
    Ok(view.with_role(Role::Standby).next())
}

pub(super) fn roles(evidence: &Evidence) -> Result<Vec<Finding>> {
    let view = &evidence.last().view;
    Ok(vec![match view.state {
        HaState::Healthy | HaState::Single => return Ok(Vec::new()),
        HaState::Unknown => return Err(Error::unknown(view.reason.clone())),
        HaState::SplitBrain => Severity::Error.finding(&view.reason, "restart the one with fewer daemons; `ssctl ha status` shows both"),
        HaState::NoActive => Severity::Error.finding(&view.reason, "a standby takes over after 30s, if most of its subscribers agree; if none does, restart the former active"),
        HaState::Degraded => Warning.finding(&view.reason, "do not count on a failover until `ssctl ha wait healthy` returns; after a restart, daemons take 30s to subscribe again"),
    }])
}

pub(super) fn link(evidence: &Evidence) -> Result<Vec<Finding>> {
    let statestores = &evidence.last().view.statestores;
    let alone = statestores.iter().filter(|one| one.peer_connected == Some(false));
    let found: Vec<_> = alone.map(|one| Warning.finding(format!("{} reports no link to its peer", one.address), "a pair does not find each other again by itself; once the link is back, restart the standby")).collect();
    unless_blind(found, statestores.iter().find_map(|one| one.web_error.as_ref()))
}

pub(super) fn role_change(evidence: &Evidence) -> Result<Vec<Finding>> {
    evidence.ends()?;
    let changes = evidence
        .looks
        .windows(2)
        .flat_map(|looks| looks[0].view.statestores.iter().zip(&looks[1].view.statestores));
    let finding = |(before, after): (&Instance, &Instance)| {
        let message = format!(
            "{} went from {} to {} during the sample",
            after.address, before.role, after.role
        );
        Warning.finding(message, "coordinators cancel queries on nodes that are not back in membership within 30s; `ssctl node list` shows who is")
    };
    Ok(changes.filter(|(before, after)| before.role != after.role).map(finding).collect())
}

pub(super) fn force_active(evidence: &Evidence) -> Result<Vec<Finding>> {
    let is_forced =
        |address| Ok(evidence.flags(address)?.get("statestore_force_active") == Some(true));
    let forced =
        evidence.flags.iter().map(|(address, _)| is_forced(address)).collect::<Result<Vec<_>>>()?;
    let both = some(evidence.flags.iter().map(|(address, _)| address));
    Warning
        .finding(
            format!("{both} were both started with --statestore_force_active"),
            "both may become active; take the flag off one",
        )
        .when(forced == [true, true])
}

pub(super) fn foreign_voters(evidence: &Evidence) -> Result<Vec<Finding>> {
    let Some(standby) = standby(evidence)? else { return Ok(Vec::new()) };
    let page = evidence.last().subscribers(&standby.address)?;
    let foreign: Vec<_> =
        page.live().filter(|row| !row.kind().is_daemon()).map(|row| &row.id).collect();
    let severity = if foreign.len() >= page.daemons().count() { Severity::Error } else { Warning };
    let message = format!(
        "{} on the standby {} vote on failover, beside {} daemons",
        some(&foreign),
        standby.address,
        page.daemons().count()
    );
    severity
        .finding(
            message,
            "a failover needs a majority; stop them, or have them subscribe only to the active",
        )
        .when(!foreign.is_empty())
}

pub(super) fn pair_subscribers(evidence: &Evidence) -> Result<Vec<Finding>> {
    if standby(evidence)?.is_none() {
        return Ok(Vec::new());
    }
    // A daemon that is starting registers with one a moment before the other.
    let one_sided = |look: &Look| match &look.view.statestores[..] {
        [one, other] if one.metrics.is_some() && other.metrics.is_some() => {
            takeover::one_sided(one, other)
        }
        _ => Vec::new(),
    };
    let (earlier, mut lasting) =
        (BTreeSet::from_iter(one_sided(&evidence.looks[0])), one_sided(evidence.last()));
    lasting.retain(|id| earlier.contains(id));
    let finding = Warning.finding(format!("subscribed to only one of the pair: {}", some(&lasting)), "check their --state_store_2_host and --enable_statestored_ha; after a statestore's restart, wait 30s");
    finding.when(!lasting.is_empty())
}

pub(super) fn stale_standby(evidence: &Evidence) -> Result<Vec<Finding>> {
    let Some(standby) = standby(evidence)? else { return Ok(Vec::new()) };
    let stale = takeover::with_entries(evidence.last().topics(&standby.address)?);
    let finding = Warning.finding(
        format!(
            "the standby {} holds {} from its term as the active",
            standby.address,
            some(&stale)
        ),
        "restart it, or a failover would serve those stale",
    );
    finding.when(!stale.is_empty())
}
