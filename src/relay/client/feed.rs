//! A subscription that the relay holds. A thread fetches its events, and renews it if it is lost.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex, Weak};
use std::thread;
use std::time::Duration;

use super::Relayed;
use super::lane::{Lane, Mishap};
use super::link::Link;
use crate::base::interrupt::{self, Detach};
use crate::base::progress::{Look, poll};
use crate::base::units::Timestamp;
use crate::base::{Deadline, Error, Kind, Result, lock};
use crate::relay::{Mandate, Request};
use crate::statestore::{Consent, Event, Feed, Notice, OUTAGE_LIMIT, Subscription};

const RENEWAL_PACE: Duration = Duration::from_millis(250);

pub(super) fn follow(
    relayed: &Relayed,
    subscription: &Subscription,
    consent: Consent,
    mandate: Mandate,
) -> Result<Box<dyn Feed>> {
    let tether = Arc::new(Tether { relayed: relayed.clone(), held: Mutex::new(None) });
    if subscription.as_change().is_some() {
        relayed.renew()?;
    }
    let pump = Pump {
        link: Arc::clone(relayed.link()),
        tether: Arc::downgrade(&tether),
        subscription: subscription.clone(),
    };
    let mut lane = pump.attach(consent, mandate)?;
    // While nobody reads, events wait at the relay, which leaves the statestore if they pile up.
    let (sender, batches) = mpsc::sync_channel(1);
    thread::spawn(move || {
        let ended = pump.run(&mut lane, &sender);
        // While the operation is still its own.
        let _ = pump.tether().map(|tether| tether.detach());
        ended.map_err(|error| sender.send(Err(error)))
    });
    Ok(Box::new(Fetched { _tether: tether, batches, events: Vec::new().into_iter() }))
}

struct Fetched {
    _tether: Arc<Tether>,
    batches: Receiver<Result<Vec<Event>>>,
    events: std::vec::IntoIter<Event>,
}

impl Feed for Fetched {
    fn next(&mut self, limit: Duration) -> Result<Option<Event>> {
        if self.events.len() == 0 {
            self.events = match self.batches.recv_timeout(limit) {
                Err(RecvTimeoutError::Timeout) => return Ok(None),
                batch => {
                    batch.map_err(|_| Error::unknown("the subscription has ended"))??.into_iter()
                }
            };
        }
        Ok(self.events.next())
    }
}

/// Has the relay leave when the feed is dropped, and before this process ends or stops.
struct Tether {
    relayed: Relayed,
    /// The session and the operation.
    held: Mutex<Option<(String, i64)>>,
}

impl Detach for Tether {
    fn detach(&self) {
        if let Some((session, operation)) = lock(&self.held).take() {
            self.relayed.link().leave(&session, operation);
        }
    }
}

impl Drop for Tether {
    fn drop(&mut self) {
        self.detach();
    }
}

struct Pump {
    link: Arc<Link>,
    tether: Weak<Tether>,
    subscription: Subscription,
}

impl Pump {
    fn tether(&self) -> Result<Arc<Tether>> {
        self.tether.upgrade().ok_or_else(|| Error::new(Kind::Interrupted, "its reader has gone"))
    }

    fn attach(&self, consent: Consent, mandate: Mandate) -> Result<Lane<Arc<Link>>> {
        let tether = self.tether()?;
        // One that was only out of reach may still be there.
        tether.detach();
        interrupt::attach(self.tether.clone())?;
        let mut lane = self.link.lane()?;
        lane.ask::<()>(&Request::Follow(self.subscription.clone(), consent, mandate), Vec::new())?;
        *lock(&tether.held) = Some((lane.session.clone(), lane.operation));
        Ok(lane)
    }

    fn run(
        &self,
        lane: &mut Lane<Arc<Link>>,
        sender: &SyncSender<Result<Vec<Event>>>,
    ) -> Result<()> {
        loop {
            let loss = match lane.ask::<Vec<Event>>(&Request::NextEvents, Vec::new()) {
                Ok((mut events, entries)) => {
                    events
                        .iter_mut()
                        .filter_map(Event::entries)
                        .zip(entries)
                        .for_each(|(own, entries)| *own = entries);
                    if !events.is_empty() && sender.send(Ok(events)).is_err() {
                        return Ok(());
                    }
                    continue;
                }
                Err(Mishap::Answered(error))
                    if error.kind != Kind::Suspended && error.kind != Kind::Unknown =>
                {
                    return Err(error);
                }
                Err(mishap) => Error::from(mishap),
            };
            interrupt::check().and(self.tether())?;
            let lost = Notice::Lost { reason: loss.message.clone() };
            let _ = sender.send(Ok(vec![Event { time: Timestamp::now(), notice: lost }]));
            // Its permit was for one registration.
            if self.subscription.as_change().is_some() {
                return Err(loss.with_kind(Kind::Unknown));
            }
            *lane = self.attach_again()?;
        }
    }

    fn attach_again(&self) -> Result<Lane<Arc<Link>>> {
        poll(Deadline::after(self.link.patience().or(OUTAGE_LIMIT)), RENEWAL_PACE, || {
            match self.attach(Consent::Given, Mandate::default()) {
                Err(error) if matches!(error.kind, Kind::Interrupted | Kind::NoCallback) => {
                    Err(error)
                }
                Err(error) => Ok(Look::Awaiting(format!("a new subscription: {error}"))),
                Ok(lane) => Ok(Look::Done(lane)),
            }
        })
    }
}
