//! Whether the standby could take over, and what it would serve if it did.

use std::collections::BTreeSet;

use super::pages::{Parsed, Subscribers, Topics};
use super::{Cluster, HaView, Instance, Role};
use crate::base::text::{count, list};
use crate::base::{Address, Error, Result};

pub fn standby(view: &HaView) -> Result<&Instance> {
    let unproven = || Error::refused(format!("there is no standby in sight: {}", view.reason));
    view.active().and_then(|_| view.with_role(Role::Standby).next().ok_or_else(unproven))
}

/// A standby takes over only when more than half of its subscribers say that the active has
/// failed, and one that is not a daemon may never say so.
pub fn require_fair_vote(cluster: &dyn Cluster, standby: &Address) -> Result<()> {
    let page = Subscribers::fetch(cluster, standby)?;
    let foreign: Vec<_> =
        page.live().filter(|row| !row.kind().is_daemon()).map(|row| &row.id).collect();
    match page.daemons().count() {
        0 => Err(Error::refused(format!(
            "no daemon is subscribed to the standby {standby}, so it can never take over"
        ))),
        daemons if daemons <= foreign.len() => Err(Error::refused(format!(
            "the standby {standby} is outvoted: a failover needs a majority, and it has {} against {} ({})",
            count(daemons, "daemon"),
            count(foreign.len(), "other subscriber"),
            list(foreign.iter().take(5)),
        ))),
        _ => Ok(()),
    }
}

/// The daemons that are subscribed to only one of the two.
pub fn one_sided(one: &Instance, other: &Instance) -> Vec<String> {
    let ids = |instance: &Instance| {
        instance
            .metrics
            .iter()
            .flat_map(|metrics| metrics.daemon_ids())
            .map(String::from)
            .collect::<BTreeSet<_>>()
    };
    ids(one).symmetric_difference(&ids(other)).cloned().collect()
}

/// The topics in which a statestore that is not active still holds entries. It was active once,
/// and if it takes over it serves those as they were then: its subscribers do not write again.
pub fn stale_topics(cluster: &dyn Cluster, standby: &Address) -> Result<Vec<String>> {
    Topics::fetch(cluster, standby).map(|topics| with_entries(&topics))
}

pub fn with_entries(topics: &Topics) -> Vec<String> {
    topics
        .topics
        .iter()
        .filter(|topic| topic.num_entries > Some(0))
        .map(|topic| topic.topic_id.clone())
        .collect()
}

pub fn require_fresh(cluster: &dyn Cluster, standby: &Address) -> Result<()> {
    match &stale_topics(cluster, standby)?[..] {
        [] => Ok(()),
        stale => Err(Error::refused(format!("the standby still holds {} from its term as the active, and a failover would serve that stale", list(stale))).hint(format!("restart {standby} first"))),
    }
}
