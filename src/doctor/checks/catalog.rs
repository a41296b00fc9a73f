//! Whether metadata gets from the catalogd to the coordinators.

use std::collections::{BTreeMap, BTreeSet};

use super::{some, unless_blind};
use crate::base::text::count;
use crate::base::units::size;
use crate::base::{Error, Result};
use crate::doctor::Severity::{self, Warning};
use crate::doctor::evidence::Look;
use crate::doctor::{Evidence, Finding};
use crate::payload::KnownTopic;
use crate::statestore::pages::SubscriberKind;

/// Names the first link that is broken.
pub(super) fn chain(evidence: &Evidence) -> Result<Vec<Finding>> {
    let (last, active) = (evidence.last(), &evidence.active()?.address);
    let Some(topic) = last
        .topics(active)?
        .find(KnownTopic::Catalog.name())
        .filter(|_| evidence.active().is_ok_and(|active| active.daemons > Some(0)))
    else {
        return Ok(Vec::new());
    };
    let (broken, hint) = match last.view.active_catalogd() {
        None if last.view.catalogds.as_ref().is_none_or(Vec::is_empty) => (
            "no catalogd is subscribed".into(),
            "start it; coordinators wait for a catalog update until then",
        ),
        None => (
            "no catalogd has been made active".into(),
            "with catalogd HA the first waits 10s for a second; if that has passed, restart it",
        ),
        Some(catalogd) if topic.num_entries == Some(0) => (
            format!("{catalogd} is active, and has published nothing"),
            "look at its log, and at its link to the metastore; restarting it makes it publish everything",
        ),
        Some(_) => return Ok(Vec::new()),
    };
    Ok(vec![Severity::Error.finding(broken, hint)])
}

pub(super) fn address(evidence: &Evidence) -> Result<Vec<Finding>> {
    let active = evidence.active()?;
    let metrics = active.metrics.as_ref().ok_or_else(|| {
        active.web_error.clone().unwrap_or_else(|| Error::unknown("there is no web page"))
    })?;
    let on_page =
        evidence.last().catalog_ha.as_ref().and_then(|page| page.active_catalogd_address.as_ref());
    let is_empty =
        on_page.or(metrics.active_catalogd.as_ref()).is_some_and(|address| address == ":0");
    let finding = Severity::Error.finding(format!("{} has made an empty address the active catalogd", active.address), "something registered as a catalogd, and left; restart the real catalogds, so that they register again");
    finding.when(is_empty)
}

pub(super) fn agreement(evidence: &Evidence) -> Result<Vec<Finding>> {
    evidence.last().topics(&evidence.active()?.address)?;
    let Some(chosen) = evidence
        .last()
        .view
        .active_catalogd()
        .filter(|chosen| evidence.looks[0].view.active_catalogd() == Some(chosen))
    else {
        return Ok(Vec::new());
    };
    let uninformed = |look: &Look| {
        let told = look.catalog_ha.iter().flat_map(|page| {
            page.notified_subscribers
                .iter()
                .filter(|one| one.catalogd_version < page.active_catalogd_version)
        });
        told.filter(|one| SubscriberKind::of(&one.id).is_daemon())
            .map(|one| one.id.clone())
            .collect::<Vec<_>>()
    };
    let (earlier, mut astray) =
        (BTreeSet::from_iter(uninformed(&evidence.looks[0])), uninformed(evidence.last()));
    astray.retain(|id| earlier.contains(id));
    let (mut services, mut blind) = (BTreeMap::<_, Vec<_>>::new(), None);
    for (backend, metrics) in
        evidence.contents()?.daemons.iter().filter(|(backend, _)| backend.is_coordinator())
    {
        let Ok(metrics) = metrics.as_ref().inspect_err(|error| blind = Some(*error)) else {
            continue;
        };
        let believed = metrics
            .text("catalog.active-catalogd-address")
            .filter(|believed| !believed.is_empty() && *believed != chosen);
        astray.extend(
            believed.map(|believed| format!("{} (which uses {believed})", backend.location())),
        );
        metrics
            .text("catalog.curr-serviceid")
            .inspect(|service| services.entry(*service).or_default().push(backend.location()));
    }
    let mut found = Vec::new();
    found.extend((!astray.is_empty()).then(|| {
        Warning.finding(
            format!("{chosen} is the active catalogd, unknown to {}", some(&astray)),
            "their DDL goes to the wrong catalogd; restart them",
        )
    }));
    if services.len() > 1 {
        let camps = some(
            services
                .iter()
                .map(|(service, coordinators)| format!("{service} on {}", some(coordinators))),
        );
        found.push(Warning.finding(format!("coordinators hold different catalogs: {camps}"), "some have stale metadata; `ssctl topic get catalog-update 2:CATALOG_SERVICE_ID` gives the current one"));
    }
    unless_blind(found, blind)
}

pub(super) fn orphans(evidence: &Evidence) -> Result<Vec<Finding>> {
    let sizes = evidence.catalog.as_ref().map_err(Error::clone)?;
    let (total, tables) = (sizes.orphan_total, some(sizes.orphans.iter().map(|table| &table.name)));
    let message = format!(
        "{} ({}) belong to tables that are gone: {tables}",
        count(total.entries as usize, "partition"),
        size(total.bytes)
    );
    Warning.finding(message, "a coordinator that restarts may fail on them; restarting the catalogd clears the topic").when(total.entries > 0)
}
