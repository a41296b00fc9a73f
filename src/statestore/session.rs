//! One stay at one statestore: prove the route back, subscribe, and always leave cleanly.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::pages::Subscribers;
use super::slots::Slot;
use super::{Client, Dialer, Pulse, Route, Subscriber, Switchboard, listener};
use crate::base::interrupt::{self, Detach};
use crate::base::units::elapsed;
use crate::base::{Address, Deadline, Error, Kind, Patience, Result, lock};
use crate::wire::{
    NetworkAddress, RegisterReply, RegisterSubscriber, Server, SubscriberType, UniqueId,
};

const FIRST_HEARTBEAT: Duration = Duration::from_secs(5);
/// The statestore copies a topic before it sends the first byte.
const UPDATE_START: Duration = Duration::from_secs(30);
/// As Impala's `--statestore_update_tcp_timeout_seconds`.
const UPDATE_END: Duration = Duration::from_secs(300);
const LEAVE: Duration = Duration::from_secs(2);
pub(super) const TICK: Duration = Duration::from_millis(25);

/// What the session is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    /// It will be sent whole topics, so it waits for its turn.
    Reading,
    Listening,
    /// It may stay on a standby.
    Voting,
}

/// Leaves when it is dropped, and before the process ends or stops.
pub(super) struct Session(Arc<Held>);

struct Held {
    statestore: Address,
    callback: Address,
    dialer: Dialer,
    purpose: Purpose,
    switchboard: Arc<Switchboard>,
    /// `None` once it has left.
    link: Mutex<Option<Link>>,
}

struct Link {
    client: Client,
    /// How each id last registered, or tried to: a lost reply may hide a registration.
    registered: BTreeMap<String, (RegisterSubscriber, Option<UniqueId>)>,
    // Closed only after leaving, so that no other process takes this id while it is in use.
    _server: Server,
    slot: Option<Slot>,
    pacer: Option<Pacer>,
}

/// Waits until the statestore has room, and says how many of the ids that remain may leave next.
pub(super) type Pacer = Box<dyn FnMut(usize) -> usize + Send>;

struct Proof(SyncSender<()>);

impl Subscriber for Proof {
    fn heartbeat(&self, _asks_vote: bool) -> Pulse {
        let _ = self.0.try_send(());
        Pulse::Answer(None)
    }
}

impl Session {
    /// Listens, and has the statestore call back once while no topic is named. Updates for an
    /// address that drops packets would each hold one of its ten threads for minutes.
    pub(super) fn open(
        route: &Route,
        statestore: &Address,
        purpose: Purpose,
        subscribers: impl FnOnce() -> Option<Subscribers>,
    ) -> Result<Self> {
        let patience = route.dialer.patience;
        let slot = (purpose == Purpose::Reading).then(|| Slot::take(patience)).transpose()?;
        let client = Client::connect(statestore, &route.dialer)?;
        let (listener, callback) =
            listener::bind(route, client.local_ip(), subscribers().as_ref())?;
        let switchboard = Arc::new(Switchboard::default());
        let server = Server::secured(
            listener,
            switchboard.clone(),
            patience.or(UPDATE_START),
            route.dialer.security.clone(),
        )
        .map_err(|cause| Error::invalid(format!("cannot serve callbacks: {cause}")))?;
        let link = Link { client, registered: BTreeMap::new(), _server: server, slot, pacer: None };
        let session = Self(Arc::new(Held {
            statestore: statestore.clone(),
            callback,
            dialer: route.dialer.clone(),
            purpose,
            switchboard,
            link: Mutex::new(Some(link)),
        }));
        interrupt::attach(Arc::downgrade(&session.0) as _)?;
        session.prove(patience)?;
        Ok(session)
    }

    fn prove(&self, patience: Patience) -> Result<()> {
        let (sender, heartbeats) = mpsc::sync_channel(1);
        self.register(self.request(), Arc::new(Proof(sender)))?;
        let limit = patience.or(FIRST_HEARTBEAT).min(UPDATE_START);
        let deadline = Deadline::after(limit);
        while heartbeats.recv_timeout(TICK).is_err() {
            self.check()?;
            if deadline.passed() {
                // If it cannot be left either, or has stepped down, the fault is not the route's.
                self.0.leave()?;
                let Held { statestore, callback, .. } = &*self.0;
                let silence = format!(
                    "{statestore} did not call back to {callback} within {}",
                    elapsed(limit)
                );
                if let Some(why) = self.0.switchboard.last_refusal() {
                    return Err(Error::new(Kind::NoCallback, format!("{silence}; a caller came, but {why}")).hint("the statestore must trust this machine's certificate, and be let in by its keytab"));
                }
                return Err(Error::new(Kind::NoCallback, silence)
                    .hint("topics are pushed to their readers, so the statestore must reach this machine")
                    .hint("name an address that it can reach with --callback HOST[:PORT]")
                    .hint("or run `ssctl relay serve` inside the cluster, and use --relay"));
            }
        }
        Ok(())
    }

    pub(super) fn statestore(&self) -> &Address {
        &self.0.statestore
    }

    pub(super) fn is_replay(&self) -> bool {
        lock(&self.0.link).as_ref().is_some_and(|link| link.client.identity().is_replay())
    }

    pub(super) fn callback(&self) -> &Address {
        &self.0.callback
    }

    /// A registration under the reserved identity, with no topics yet.
    pub(super) fn request(&self) -> RegisterSubscriber {
        RegisterSubscriber {
            subscriber_id: listener::reserved_id(&self.0.callback),
            subscriber_location: (&self.0.callback).into(),
            subscriber_type: Some(SubscriberType::UNKNOWN),
            subscribe_catalogd_change: Some(false),
            ..RegisterSubscriber::default()
        }
    }

    pub(super) fn register(
        &self,
        request: RegisterSubscriber,
        subscriber: Arc<dyn Subscriber>,
    ) -> Result<(UniqueId, RegisterReply)> {
        let mut link = lock(&self.0.link);
        let link = link.as_mut().ok_or_else(stopped)?;
        let id = request.subscriber_id.clone();
        let earlier = link.registered.insert(id.clone(), (request.clone(), None));
        let (registration, reply) =
            self.0.switchboard.register(&mut link.client, request, subscriber)?;
        link.registered.entry(id).and_modify(|(_, held)| *held = Some(registration));
        if let Some((_, Some(replaced))) = earlier {
            self.0.switchboard.disconnect(replaced);
        }
        if reply.statestore_is_active == Some(false) && self.0.purpose != Purpose::Voting {
            return Err(self.0.stepped_down());
        }
        Ok((registration, reply))
    }

    pub(super) fn pace_leaving(&self, pacer: Pacer) {
        lock(&self.0.link).as_mut().map(|link| link.pacer.replace(pacer));
    }

    /// Leaves now, and says whether every id did.
    pub(super) fn leave(&self) -> Result<()> {
        self.0.leave()
    }

    /// Lets one id go, while the others stay.
    pub(super) fn release(&self, id: &str) -> Result<()> {
        let mut link = lock(&self.0.link);
        let link = link.as_mut().ok_or_else(stopped)?;
        if let Some((request, registration)) = link.registered.get(id) {
            link.client.register(farewell(request))?;
            registration.inspect(|&registration| self.0.switchboard.disconnect(registration));
            link.registered.remove(id);
        }
        Ok(())
    }

    /// Forgets the ids that the statestore has evicted: leaving would bring their rows back.
    pub(super) fn forget_evicted(&self, page: &Subscribers) {
        if let Some(link) = lock(&self.0.link).as_mut() {
            let listed: BTreeSet<_> = page.subscribers.iter().map(|row| &row.id).collect();
            link.registered.retain(|id, _| listed.contains(id));
        }
    }

    /// Lets another reader on this machine start.
    pub(super) fn end_turn(&self) {
        lock(&self.0.link).as_mut().map(|link| link.slot.take());
    }

    /// Whether a signal made it leave.
    pub(super) fn has_left(&self) -> bool {
        lock(&self.0.link).is_none()
    }

    /// Fails if nothing more will come.
    pub(super) fn check(&self) -> Result<()> {
        interrupt::check()?;
        if self.has_left() {
            return Err(stopped());
        }
        self.0
            .switchboard
            .broken_update()
            .map_or(Ok(()), |error| Err(error.context(self.statestore())))
    }

    /// The next thing that a subscriber made of an update.
    pub(super) fn await_update<T>(&self, updates: &Receiver<T>) -> Result<T> {
        let patience = self.0.dialer.patience;
        let (start, end) =
            (Deadline::after(patience.or(UPDATE_START)), Deadline::after(patience.or(UPDATE_END)));
        let mut has_begun = false;
        loop {
            match updates.recv_timeout(TICK) {
                Ok(update) => return Ok(update),
                Err(RecvTimeoutError::Disconnected) => return Err(stopped()),
                Err(RecvTimeoutError::Timeout) => self.check()?,
            }
            has_begun |= self.0.switchboard.is_receiving();
            let deadline = if has_begun { end } else { start };
            if deadline.passed() {
                let (statestore, limit) = (self.statestore(), elapsed(deadline.limit()));
                return Err(Error::unknown(format!("{statestore} sent no update within {limit}"))
                    .hint("its update threads may be held by stuck subscribers; --timeout waits longer"));
            }
        }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.0.detach();
    }
}

impl Held {
    fn stepped_down(&self) -> Error {
        Error::refused(format!("{} is no longer active", self.statestore))
    }

    /// There is no call to unregister. Registering again with no topics releases them at once,
    /// and with port 0 the row that remains costs the statestore nothing until it is evicted.
    fn leave(&self) -> Result<()> {
        // Held throughout, so that a signal waits for a leave that has already begun.
        let mut guard = lock(&self.link);
        let Some(mut link) = guard.take() else { return Ok(()) };
        self.switchboard.finish_answering(LEAVE / 4);
        link.client.limit_calls_to(LEAVE);
        let mut is_active = true;
        let mut turns = 0;
        // In reverse, so that the reserved id, which is the least, leaves last.
        for (remaining, (request, _)) in link.registered.values().enumerate().rev() {
            if turns == 0 {
                turns = link.pacer.as_mut().map_or(usize::MAX, |pacer| pacer(remaining + 1).max(1));
            }
            turns -= 1;
            match link.client.register(farewell(request)) {
                Ok(reply) => is_active = reply.statestore_is_active != Some(false),
                Err(refusal) if refusal.kind == Kind::Refused => return Err(refusal),
                Err(_) => {
                    let incarnation = link.client.identity();
                    link.client = Client::connect(&self.statestore, &self.dialer.impatient(LEAVE))?;
                    // A statestore that has restarted has forgotten us, and may now be a standby.
                    if link.client.identity() != incarnation {
                        return Err(Error::unknown(format!("{} restarted", self.statestore)));
                    }
                    link.client.register(farewell(request))?;
                }
            }
        }
        if is_active { Ok(()) } else { Err(self.stepped_down()) }
    }
}

impl Detach for Held {
    fn detach(&self) {
        if let Err(error) = self.leave() {
            log::debug!("on leaving: {error}");
        }
    }
}

fn farewell(request: &RegisterSubscriber) -> RegisterSubscriber {
    RegisterSubscriber {
        subscriber_location: NetworkAddress::new(&*request.subscriber_location.hostname, 0),
        topic_registrations: Vec::new(),
        subscribe_catalogd_change: Some(false),
        ..request.clone()
    }
}

/// The error of a session that left because the process was stopped or told to end.
fn stopped() -> Error {
    interrupt::check().err().unwrap_or_else(|| Error::new(Kind::Suspended, "ssctl was stopped"))
}
