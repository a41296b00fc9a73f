//! A lasting subscription. A thread of its own keeps it with the active statestore, so that a
//! reader who is stuck cannot keep it anywhere that it would do harm.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::courier::Courier;
use super::inbox::Inbox;
use super::pages::{Flags, Parsed, Subscribers};
use super::session::{Purpose, Session, TICK};
use super::{
    Batch, Cluster, Consent, Direct, Event, Feed, HaView, Instance, Interest, Notice, Persona,
    Role, Subscription, guards,
};
use crate::base::units::elapsed;
use crate::base::{Address, Deadline, Error, Kind, Result, interrupt};
use crate::payload::KnownTopic;
use crate::payload::catalog::{CatalogObject, SERVICE_ID_KEY};
use crate::wire::{CatalogRegistration, Protocol, RegisterSubscriber, SubscriberType, UniqueId};

/// The statestore evicts a subscriber after as many missed heartbeats.
const SILENT_PERIODS: u32 = 10;
const PROBE_INTERVAL: Duration = Duration::from_secs(3);
/// How long a lasting subscription goes on trying to come back.
pub const OUTAGE_LIMIT: Duration = Duration::from_secs(3600);

pub(super) fn follow(
    direct: &Direct,
    subscription: &Subscription,
    consent: Consent,
) -> Result<Box<dyn Feed>> {
    let keeper = Keeper {
        direct: direct.clone(),
        subscription: subscription.clone(),
        inbox: Arc::default(),
        is_stale: Arc::default(),
    };
    let stay = keeper.attach("first snapshot", consent)?;
    let (inbox, is_stale) = (Arc::clone(&keeper.inbox), Arc::clone(&keeper.is_stale));
    let keeper = thread::spawn(move || {
        if let Err(error) = keeper.keep(stay) {
            keeper.inbox.fail(error);
        }
    });
    Ok(Box::new(Follower { inbox, is_stale, catalog_service: None, keeper: Some(keeper) }))
}

struct Follower {
    inbox: Arc<Inbox>,
    is_stale: Arc<AtomicBool>,
    catalog_service: Option<UniqueId>,
    keeper: Option<JoinHandle<()>>,
}

impl Follower {
    /// A new catalogd clears the topic and fills it in one write, which looks like any other delta.
    fn notice_new_catalog(&mut self, batch: &Batch) -> Result<()> {
        let mut service = None;
        batch.entries.for_each(|entry| {
            if entry.key.ends_with(SERVICE_ID_KEY.as_bytes()) {
                let catalog =
                    CatalogObject::decode(entry.value).ok().and_then(|object| object.catalog);
                service = catalog.map(|catalog| catalog.catalog_service_id);
            }
        })?;
        if let Some(service) = service
            && self.catalog_service.replace(service).is_some_and(|known| known != service)
            && batch.resync.is_none()
        {
            self.is_stale.store(true, Ordering::Relaxed);
        }
        Ok(())
    }
}

impl Feed for Follower {
    fn next(&mut self, limit: Duration) -> Result<Option<Event>> {
        let event = self.inbox.pop(limit)?;
        if let Some(Event { notice: Notice::Update(batch), .. }) = &event
            && batch.topic == KnownTopic::Catalog.name()
        {
            self.notice_new_catalog(batch)?;
        }
        Ok(event)
    }
}

impl Drop for Follower {
    fn drop(&mut self) {
        self.inbox.close();
        self.keeper.take().map(JoinHandle::join);
    }
}

/// One registration, and how its statestore looked when it began.
struct Stay {
    session: Session,
    courier: Arc<Courier>,
    host: Instance,
    heartbeat: Duration,
}

enum Parting {
    /// The reader has gone.
    Done,
    /// What the reader holds may be wrong, though nothing was missed.
    Cleared,
    Lost(String),
}

struct Keeper {
    direct: Direct,
    subscription: Subscription,
    inbox: Arc<Inbox>,
    is_stale: Arc<AtomicBool>,
}

impl Keeper {
    fn standby(&self) -> Option<&Address> {
        self.subscription.persona.as_ref()?.standby.as_ref()
    }

    fn misbehaves(&self) -> bool {
        self.subscription.persona.as_ref().is_some_and(|persona| persona.faults.is_disruptive())
    }

    fn keep(&self, mut stay: Stay) -> Result<()> {
        loop {
            let parting = self.watch_over(&stay);
            // A web page costs the statestore nothing, but it logs each probe.
            let (left, pace) = (
                stay.host.address.clone(),
                stay.heartbeat / if stay.host.metrics.is_some() { 4 } else { 1 },
            );
            stay.courier.dismiss("");
            drop(stay);
            let reason = match parting? {
                Parting::Done => return Ok(()),
                Parting::Cleared => "a topic was cleared",
                Parting::Lost(reason) => {
                    self.inbox.push(Notice::Lost { reason: format!("left {left}: {reason}") });
                    "subscribed again"
                }
            };
            // Coming back would repeat a fault that has had its effect.
            if self.misbehaves() {
                return Ok(());
            }
            match self.attach_again(reason, pace)? {
                Some(next) => stay = next,
                None => return Ok(()),
            }
        }
    }

    fn attach_again(&self, reason: &str, pace: Duration) -> Result<Option<Stay>> {
        while !self.inbox.is_empty() {
            if self.inbox.closes_within(TICK) {
                return Ok(None);
            }
        }
        let deadline = Deadline::after(self.direct.patience().or(OUTAGE_LIMIT));
        loop {
            // The operator's consent was to these names, and holds for as long as the feed does.
            let error = match self.attach(reason, Consent::Given) {
                Ok(stay) => return Ok(Some(stay)),
                Err(error) if matches!(error.kind, Kind::NoCallback | Kind::Interrupted) => {
                    return Err(error);
                }
                Err(error) => error,
            };
            if deadline.passed() {
                let attempt =
                    format!("could not subscribe again within {}", elapsed(deadline.limit()));
                return Err(error.context(attempt).with_kind(Kind::Unknown));
            }
            log::debug!("not subscribing yet: {error}");
            if self.inbox.closes_within(pace) {
                return Ok(None);
            }
            interrupt::check()?;
        }
    }

    fn attach(&self, reason: &str, consent: Consent) -> Result<Stay> {
        let Subscription { topics, persona } = &self.subscription;
        let host = match self.standby() {
            Some(standby) => Instance::read(&self.direct, standby),
            None => HaView::roles(&self.direct).active()?.clone(),
        };
        let heartbeat = Flags::or_default(&self.direct, &host.address).heartbeat();
        if host.is_isolated(&self.direct, heartbeat) {
            return Err(Error::refused(format!(
                "{} has lost its peer and every daemon",
                host.address
            ))
            .hint("it steps down only when it has no subscribers, so ssctl will not stay on it"));
        }
        let may_create = persona.as_ref().is_some_and(|persona| persona.creates_topics);
        guards::check_topics(&self.direct, &host.address, topics, consent, may_create)?;
        if let Some(id) = persona.as_ref().and_then(|persona| persona.id.as_ref()) {
            self.require_free(id, &host.address)?;
        }
        let purpose = match self.standby() {
            Some(_) => Purpose::Voting,
            None if topics.is_empty() => Purpose::Listening,
            None => Purpose::Reading,
        };
        let session = self.direct.open_session(&host.address, purpose)?;
        let mut request = session.request();
        request.topic_registrations = topics.iter().map(Interest::registration).collect();
        if let Some(persona) = persona {
            self.dress(&mut request, persona, &session)?;
        }
        let id = request.subscriber_id.clone();
        let courier = Arc::new(Courier::new(&self.inbox, &self.subscription, reason));
        self.is_stale.store(false, Ordering::Relaxed);
        let (registration, _) = session.register(request, courier.clone())?;
        courier.announce(Notice::Attached { statestore: host.address.clone(), id, registration });
        Ok(Stay { session, courier, host, heartbeat })
    }

    /// Nothing checks who owns an id: registering a live one throws its holder out.
    fn require_free(&self, id: &str, statestore: &Address) -> Result<()> {
        let subscribers = Subscribers::fetch(&self.direct, statestore).map_err(|cause| {
            cause.context(format!("cannot tell whether {id} is in use")).with_kind(Kind::Refused)
        })?;
        match subscribers.live().find(|row| row.id == id) {
            None => Ok(()),
            Some(row) => Err(Error::refused(format!("{id} is subscribed from {}", row.address))
                .hint("registering its id would throw it out; choose another --id")),
        }
    }

    fn dress(
        &self,
        request: &mut RegisterSubscriber,
        persona: &Persona,
        session: &Session,
    ) -> Result<()> {
        let reserved = request.subscriber_id.clone();
        request.subscriber_type = Some(persona.kind);
        request.subscribe_catalogd_change = Some(true);
        if persona.kind == SubscriberType::CATALOGD {
            // The statestore counts catalogds by first registration, and the proof has had that.
            request.subscriber_id += "#catalogd";
            request.catalogd_registration = Some(CatalogRegistration {
                protocol: Protocol::V2,
                address: persona.catalogd_address.as_ref().unwrap_or(session.callback()).into(),
                force_catalogd_active: Some(persona.forces_active),
                enable_catalogd_ha: Flags::or_default(&self.direct, session.statestore())
                    .get("enable_catalogd_ha"),
                ..CatalogRegistration::default()
            });
        }
        if let Some(id) = &persona.id {
            request.subscriber_id.clone_from(id);
        }
        if request.subscriber_id == reserved { Ok(()) } else { session.release(&reserved) }
    }

    fn watch_over(&self, stay: &Stay) -> Result<Parting> {
        let interval = if stay.host.metrics.is_some() { stay.heartbeat } else { PROBE_INTERVAL };
        let mut last_look = Instant::now();
        loop {
            if self.inbox.closes_within(TICK) {
                return Ok(Parting::Done);
            }
            match stay.session.check() {
                Err(error) if matches!(error.kind, Kind::Interrupted | Kind::Invalid) => {
                    return Err(error);
                }
                Err(error) => return Ok(Parting::Lost(error.message)),
                Ok(()) if stay.courier.has_every_topic() || self.misbehaves() => {
                    stay.session.end_turn()
                }
                Ok(()) => {}
            }
            if let Some(reason) = stay.courier.trouble() {
                return Ok(Parting::Lost(reason));
            }
            if self.subscription.persona.is_none() && self.is_stale.load(Ordering::Relaxed) {
                return Ok(Parting::Cleared);
            }
            if last_look.elapsed() >= interval {
                if let Some(parting) = self.look(stay) {
                    if let Ok(page) = Subscribers::fetch(&self.direct, &stay.host.address) {
                        stay.session.forget_evicted(&page);
                    }
                    return Ok(parting);
                }
                last_look = Instant::now();
            }
        }
    }

    fn look(&self, stay: &Stay) -> Option<Parting> {
        let lost = |reason: &str| Some(Parting::Lost(reason.into()));
        let view = HaView::roles(&self.direct);
        let now = view.instance(&stay.host.address)?;
        let is_comparable = now.metrics.is_some() == stay.host.metrics.is_some();
        match now.role {
            Role::Unreachable
                if now.thrift_error.as_ref().is_some_and(|error| error.kind == Kind::Down) =>
            {
                return lost("it is down");
            }
            Role::Unreachable => {}
            _ if is_comparable && now.incarnation() != stay.host.incarnation() => {
                return lost("it restarted");
            }
            _ if self.standby().is_some() => {}
            Role::Active if view.active().is_err() => return lost("its peer is active too"),
            Role::Active if now.is_isolated(&self.direct, stay.heartbeat) => {
                return lost("it has lost its peer and every daemon");
            }
            Role::Active => {}
            role => return lost(&format!("it is now {role}")),
        }
        // A busy statestore is late with heartbeats, so a fast one is given a few seconds anyway.
        let silence = stay.courier.silence();
        if silence > (stay.heartbeat * SILENT_PERIODS).max(Duration::from_secs(2)) {
            return lost(&format!("no heartbeat for {}", elapsed(silence)));
        }
        // A clear with a write in one update shows only in this count, which covers all topics.
        let clears = |instance: &Instance| instance.metrics.as_ref()?.clears;
        let was_cleared =
            clears(now).zip(clears(&stay.host)).is_some_and(|(now, then)| now != then);
        (was_cleared && self.subscription.persona.is_none()).then_some(Parting::Cleared)
    }
}
