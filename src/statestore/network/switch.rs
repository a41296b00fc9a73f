//! Sending the debug action, and seeing whether it took: its reply is OK either way.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use super::lacks_flag;
use crate::base::progress::{Look, poll};
use crate::base::text::count;
use crate::base::{Address, Deadline, Error, Kind, Result};
use crate::statestore::pages::{Flags, Parsed, SubscriberRow, Subscribers};
use crate::statestore::{Client, Cluster, Direct, HaView, Instance, Role, listener};
use crate::wire::{Protocol, RegisterSubscriber, SetStatestoreDebugAction, SubscriberType};

/// Daemons register again after 30 silent periods, and check for that every 5.
const RETURN_PERIODS: u32 = 45;

/// A reply that is lost settles nothing, so the read-back decides. Returns a usable connection.
fn send(direct: &Direct, statestore: &Address, disable: bool) -> Result<Client> {
    let mut client = direct.connect(statestore)?;
    let action =
        SetStatestoreDebugAction { protocol_version: Protocol::V2, disable_network: Some(disable) };
    match client.call(&action) {
        Ok(reply) if reply.status.is_ok() => Ok(client),
        Ok(reply) => Err(Error::refused(format!("{statestore} refused: {}", reply.status))),
        Err(lost) => direct
            .connect(statestore)
            .map_err(|_| lost.context("the action may have been sent").with_kind(Kind::Unknown)),
    }
}

fn unseen(cause: Error) -> Error {
    let kind = match cause.kind {
        Kind::Interrupted => return cause,
        Kind::Failed => Kind::Unknown,
        _ => Kind::Unseen,
    };
    cause.context("the action was sent, but its effect was not seen").with_kind(kind)
}

/// Whether it is active and registers a subscriber with no topics and port 0, or `None` if it is
/// not active: there, the row that this leaves would vote.
fn active_registers(client: &mut Client) -> Result<Option<bool>> {
    if client.probe()?.is_active != Some(true) {
        return Ok(None);
    }
    let nowhere = Address::from(SocketAddr::new(client.local_ip(), 0));
    let request = RegisterSubscriber {
        subscriber_id: listener::reserved_id(&nowhere),
        subscriber_location: (&nowhere).into(),
        subscriber_type: Some(SubscriberType::UNKNOWN),
        ..RegisterSubscriber::default()
    };
    match client.register(request) {
        Ok(_) => Ok(Some(true)),
        Err(refusal) if refusal.message.contains("network is disabled") => Ok(Some(false)),
        Err(error) => Err(error),
    }
}

fn was_heard_within(row: &SubscriberRow, span: Duration) -> bool {
    row.silence().is_some_and(|silence| silence < span)
}

pub(in crate::statestore) fn disable(direct: &Direct, statestore: &Address) -> Result<String> {
    let before = Subscribers::fetch(direct, statestore);
    let mut client = send(direct, statestore, true)?;
    match active_registers(&mut client).map_err(unseen)? {
        Some(false) => Ok("it refuses registrations, saying that its network is disabled".into()),
        Some(true) if Flags::fetch(direct, statestore).is_ok() => {
            Err(unseen(Error::failed(format!("{statestore} still takes registrations"))))
        }
        Some(true) => Err(lacks_flag(statestore)),
        None => before
            .and_then(|before| see_heartbeats_stop(direct, statestore, &before))
            .map_err(unseen),
    }
}

fn see_heartbeats_stop(
    direct: &Direct,
    statestore: &Address,
    before: &Subscribers,
) -> Result<String> {
    let period = Flags::fetch(direct, statestore)?.heartbeat();
    let witnesses = before.live().count();
    if witnesses == 0 {
        return Err(Error::unknown(format!(
            "{statestore} has no subscriber whose heartbeats would show it"
        )));
    }
    poll(Deadline::after(direct.patience().or(period * 10).max(period * 4)), period / 4, || {
        let now = Subscribers::fetch(direct, statestore)?;
        Ok(match now.live().find(|row| was_heard_within(row, period * 3)) {
            Some(row) => Look::Awaiting(format!("heartbeats to {} to stop", row.id)),
            None => Look::Done(format!(
                "its heartbeats to {} have stopped",
                count(witnesses, "subscriber")
            )),
        })
    })
}

pub(in crate::statestore) fn enable(direct: &Direct, statestore: &Address) -> Result<String> {
    // Sent before anything is read: a web page that hangs must not delay an undo.
    let mut client = send(direct, statestore, false)?;
    let sent = Instant::now();
    match active_registers(&mut client).map_err(unseen)? {
        Some(true) => Ok("it takes registrations".into()),
        Some(false) => {
            Err(unseen(Error::failed(format!("{statestore} still refuses registrations"))))
        }
        None => see_heartbeats_resume(direct, statestore, sent).map_err(unseen),
    }
}

fn see_heartbeats_resume(direct: &Direct, statestore: &Address, sent: Instant) -> Result<String> {
    let was_recovering = Instance::read(direct, statestore).role == Role::Recovering;
    let period = Flags::fetch(direct, statestore)?.heartbeat();
    poll(Deadline::after(direct.patience().or(period * RETURN_PERIODS)), period / 4, || {
        let since = sent.elapsed();
        let subscribers = Subscribers::fetch(direct, statestore)?;
        if let Some(row) = subscribers.live().find(|row| was_heard_within(row, since)) {
            return Ok(Look::Done(format!("it is in touch with {} again", row.id)));
        }
        let view = HaView::roles(direct);
        let role = view.instance(statestore).map_or(Role::Unreachable, |instance| instance.role);
        let has_witness = subscribers.live().count() > 0
            || view.statestores.iter().any(|one| one.daemons != Some(0));
        match role {
            Role::Active | Role::Standby if was_recovering => {
                Ok(Look::Done(format!("it has reached its peer, and is now {role}")))
            }
            Role::Active if active_registers(&mut direct.connect(statestore)?)? == Some(true) => {
                Ok(Look::Done("it takes registrations".into()))
            }
            Role::Standby if !has_witness => Err(Error::unknown(format!(
                "{statestore} has no subscriber whose heartbeats would show it"
            ))),
            _ => Ok(Look::Awaiting(format!("a subscriber or its peer to hear from {statestore}"))),
        }
    })
}
