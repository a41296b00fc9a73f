//! The whole job of a switchover: move the role, see membership whole, and restart the old active.

use std::collections::BTreeSet;
use std::time::Duration;

use super::impala::{Membership, read_roster};
use super::{Control, Rig, State};
use crate::base::progress::{Look, poll};
use crate::base::text::{count, list};
use crate::base::{Deadline, Kind, Result};
use crate::change::{Applied, Approval, Permit};
use crate::statestore::{Consent, HaState, HaView, Interest, Notice, Subscription, takeover};

const MEMBERSHIP_LIMIT: Duration = Duration::from_secs(60);
/// Daemons notice a statestore's restart only after 30 s.
const REJOIN_LIMIT: Duration = Duration::from_secs(180);

/// Returns once the new active holds the entry of every daemon that the old one held. If this
/// fails, the operation may owe a rollback.
pub fn switch_over(rig: &Rig, permit: Permit) -> Result<Applied> {
    let cluster = &*rig.cluster;
    let daemons = read_roster(cluster)?
        .nodes
        .into_iter()
        .filter(|node| matches!(node.state, State::Run | State::Drain));
    let awaited: BTreeSet<_> = daemons.filter_map(|node| node.topic.zip(node.id)).collect();
    let mut applied = cluster.apply(permit)?;
    if awaited.is_empty() {
        return Ok(applied);
    }
    let topics: BTreeSet<_> = awaited.iter().map(|(topic, _)| topic.as_str()).collect();
    let watch = Subscription::watch(topics.into_iter().map(Interest::all_of).collect());
    let whole = cluster.follow(&watch, Consent::Given, None).and_then(|mut feed| {
        let mut membership = Membership::default();
        poll(
            Deadline::after(cluster.patience().or(MEMBERSHIP_LIMIT)),
            Duration::from_millis(5),
            || {
                while let Some(event) = feed.next(Duration::ZERO)? {
                    if let Notice::Update(batch) = event.notice {
                        membership.apply(&batch)?;
                    }
                }
                let missing: Vec<_> = awaited
                    .iter()
                    .filter(|(topic, key)| !membership.holds(topic, key))
                    .map(|(_, key)| key)
                    .collect();
                Ok(if missing.is_empty() {
                    Look::Done(())
                } else {
                    Look::Awaiting(format!(
                        "the membership entry of {}",
                        list(missing.iter().take(3))
                    ))
                })
            },
        )
    });
    whole
        .map_err(|error| error.context("the role has moved, but membership was not seen whole"))?;
    applied.seen += &format!("; it holds the entries of all {}", count(awaited.len(), "node"));
    Ok(applied)
}

/// Restarts a standby that holds topics from its term as the active, and waits until the pair is
/// whole again. Without a way to restart it, the error says what is left to do.
pub fn refresh_standby(rig: &Rig, approval: &Approval) -> Result<Vec<Applied>> {
    let cluster = &*rig.cluster;
    let view = HaView::roles(cluster);
    let standby = takeover::standby(&view)?;
    match takeover::require_fresh(cluster, &standby.address) {
        Ok(()) => return Ok(Vec::new()),
        Err(stale) if stale.kind == Kind::Refused && rig.controls.can_restart() => {}
        Err(error) => return Err(error.context(format!("restart {}", standby.address))),
    }
    let mut applied = rig.carry_out(
        approval,
        rig.controls.plan(
            Control::Restart,
            "statestored",
            &standby.address.clone().into(),
            None,
        )?,
    )?;
    poll(Deadline::after(cluster.patience().or(REJOIN_LIMIT)), view.poll_interval(), || {
        let now = HaView::roles(cluster);
        let awaited = match (now.active(), takeover::standby(&now)) {
            (_, Ok(fresh)) if fresh.incarnation() == standby.incarnation() => {
                format!("{} to restart", standby.address)
            }
            (Ok(active), Ok(fresh)) if now.state == HaState::Healthy => {
                match takeover::one_sided(active, fresh).first() {
                    Some(daemon) => format!("{daemon} to subscribe to both statestores"),
                    None => return Ok(Look::Done(())),
                }
            }
            _ => format!("a healthy pair; {}", now.reason),
        };
        Ok(Look::Awaiting(awaited))
    })?;
    applied.last_mut().into_iter().for_each(|last| {
        last.seen = format!("{} is back as the standby, with every daemon", standby.address)
    });
    Ok(applied)
}
