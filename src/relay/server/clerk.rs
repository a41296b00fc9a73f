//! Carrying out one client's requests, on the relay's own cluster and by the relay's own rules.

use std::collections::{HashMap, HashSet};
use std::mem;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde::Serialize;

use super::Office;
use super::account::Account;
use crate::admission::Sources;
use crate::base::{Address, Deadline, Error, Kind, Result, lock};
use crate::change::Change;
use crate::engine::impala::Membership;
use crate::engine::{Engine, Rig};
use crate::relay::protocol::{HOLD, Reply};
use crate::relay::{Mandate, Parcel, Request};
use crate::statestore::daemon_pages::site_of;
use crate::statestore::{Consent, Event, Faults, Feed, Subscription};
use crate::wire::Entries;
use crate::wire::http::Url;

const MAX_REQUEST: u64 = 1 << 20;
/// Room for a key and a value of the greatest size.
const MAX_WRITE: u64 = 5 << 30;
const MAX_EVENTS: usize = 256;
const TICK: Duration = Duration::from_millis(25);

type SharedFeed = Arc<Mutex<Box<dyn Feed>>>;

pub(super) struct Clerk {
    office: Arc<Office>,
    rig: Rig,
    who: String,
    /// By the operation that asked for each.
    feeds: Mutex<HashMap<i64, SharedFeed>>,
    daemon_sites: Mutex<HashSet<Url>>,
    /// Dropped after the feeds, so that the relay has left before it undoes anything.
    accounts: Mutex<HashMap<String, Arc<Account>>>,
    has_roster: Mutex<bool>,
}

fn reply_with(contents: impl Serialize, entries: Vec<Entries>) -> Parcel {
    Parcel::new(&Reply::Ok(contents), entries)
}

fn reply(contents: impl Serialize) -> Parcel {
    reply_with(contents, Vec::new())
}

impl Clerk {
    pub(super) fn new(office: &Arc<Office>, rig: Rig, who: String) -> Self {
        Self {
            office: Arc::clone(office),
            rig,
            who,
            feeds: Mutex::default(),
            daemon_sites: Mutex::default(),
            accounts: Mutex::default(),
            has_roster: Mutex::default(),
        }
    }

    pub(super) fn request_limit(&self) -> u64 {
        if self.office.terms.allows_changes { MAX_WRITE } else { MAX_REQUEST }
    }

    pub(super) fn leave_all(&self) {
        let feeds = mem::take(&mut *lock(&self.feeds));
        drop(feeds);
    }

    pub(super) fn carry_out(
        &self,
        operation: i64,
        request: Request,
        entries: Vec<Entries>,
    ) -> Result<Parcel> {
        let cluster = &*self.rig.cluster;
        Ok(match request {
            Request::Page(statestore, page) => reply(cluster.page(self.own(&statestore)?, page)?),
            Request::DaemonPage(site, page) => {
                reply(cluster.daemon_page(self.own_site(&site)?, page)?)
            }
            Request::AdmissiondSite(host) => reply(cluster.admissiond_site(&host)?),
            Request::Identify(statestore) => reply(cluster.identify(self.own(&statestore)?)?),
            Request::Probe(statestore) => reply(cluster.probe(self.own(&statestore)?)?),
            Request::Read(topics, consent) => {
                let mut batches =
                    self.heeding(consent, |consent| cluster.read(&topics, consent))?;
                let entries =
                    batches.iter_mut().map(|batch| mem::take(&mut batch.entries)).collect();
                reply_with(batches, entries)
            }
            Request::Follow(subscription, consent, mandate) => {
                let feed = self.follow(&subscription, consent, &mandate)?;
                let _replaced = lock(&self.feeds).insert(operation, Arc::new(Mutex::new(feed)));
                reply(())
            }
            Request::NextEvents => {
                let mut events = self.next_events(operation)?;
                let entries = events.iter_mut().filter_map(Event::entries).map(mem::take).collect();
                reply_with(events, entries)
            }
            Request::Leave(other) => {
                let feed = lock(&self.feeds).remove(&other);
                // Its last holder leaves; a wait for events lets go within a tick.
                reply(feed.is_some_and(|feed| {
                    while Arc::strong_count(&feed) > 1 {
                        std::thread::sleep(TICK / 5);
                    }
                    true
                }))
            }
            Request::Apply(mut step, mandate) => {
                if let Change::Put { entries: own, .. } = &mut step.change {
                    *own = entries.into_iter().next().unwrap_or_default();
                }
                reply(
                    self.logged(
                        &step.change,
                        self.account(&mandate)
                            .and_then(|account| account.apply(&self.rig, &step, &mandate)),
                    )?,
                )
            }
            Request::Roster => reply(self.rig.engine.roster()?),
            Request::Load(node) => reply(self.engine()?.load(&node)?),
            Request::Holders(node) => reply(self.engine()?.holders(&node)?),
            Request::Advise(node, deadline) => reply(self.engine()?.advise(&node, deadline)?),
            Request::Shards => reply(self.rig.engine.shards()?),
            Request::Ping | Request::Close => reply(()),
        })
    }

    fn own<'a>(&self, statestore: &'a Address) -> Result<&'a Address> {
        if self.rig.cluster.statestores().contains(statestore) {
            return Ok(statestore);
        }
        Err(Error::refused(format!("{statestore} is not one of the relay's statestores")))
    }

    fn own_site<'a>(&self, site: &'a Url) -> Result<&'a Url> {
        let (cluster, mut known) = (&*self.rig.cluster, lock(&self.daemon_sites));
        if !known.contains(site) {
            for sources in Sources::find(cluster, &Membership::survey(cluster)?.0) {
                let admissiond = sources.admissiond.map(|(_, site)| site);
                known.extend(sources.backends.iter().map(site_of).chain(admissiond).flatten());
            }
        }
        let foreign = || Error::refused(format!("{site} is not one of the relay's daemons"));
        known.contains(site).then_some(site).ok_or_else(foreign)
    }

    /// An engine knows nodes only from its roster, and this session may be a client's second.
    fn engine(&self) -> Result<&dyn Engine> {
        let mut has_roster = lock(&self.has_roster);
        *has_roster = *has_roster || self.rig.engine.roster().map(|_| true)?;
        Ok(&*self.rig.engine)
    }

    /// A client's consent to a cost is taken. Its consent to leaving a trace is a change.
    fn heeding<T>(&self, consent: Consent, attempt: impl Fn(Consent) -> Result<T>) -> Result<T> {
        match attempt(Consent::Withheld) {
            Err(Error { kind: Kind::Unconfirmed { changes }, .. }) if consent == Consent::Given => {
                changes.then(|| self.account(&Mandate::default())).transpose()?;
                attempt(Consent::Given)
            }
            settled => settled,
        }
    }

    fn follow(
        &self,
        subscription: &Subscription,
        consent: Consent,
        mandate: &Mandate,
    ) -> Result<Box<dyn Feed>> {
        let cluster = &*self.rig.cluster;
        if let Some(persona) = &subscription.persona {
            persona.standby.as_ref().map(|standby| self.own(standby)).transpose()?;
            if persona.faults != Faults::default() {
                return Err(Error::refused(
                    "a subscriber that misbehaves needs a direct connection",
                ));
            }
        }
        let Some(change) = subscription.as_change() else {
            return self.heeding(consent, |consent| cluster.follow(subscription, consent, None));
        };
        let feed = self.account(mandate).and_then(|account| {
            cluster.follow(
                subscription,
                consent,
                account.permit(subscription.plan(cluster)?, mandate)?,
            )
        });
        self.logged(&change, feed)
    }

    /// Waits a little for the first, and takes what has come with it.
    fn next_events(&self, operation: i64) -> Result<Vec<Event>> {
        let (end, mut events) = (Deadline::after(HOLD / 2), Vec::new());
        while events.len() < MAX_EVENTS && !end.passed() {
            let left = || Error::new(Kind::Suspended, "the relay has left the statestore");
            let feed = lock(&self.feeds).get(&operation).cloned().ok_or_else(left)?;
            let next = lock(&feed).next(if events.is_empty() { TICK } else { Duration::ZERO });
            match next {
                Ok(Some(event)) => events.push(event),
                // A failure stays, and is met again once these have been delivered.
                _ if !events.is_empty() => break,
                idle => _ = idle?,
            }
        }
        Ok(events)
    }

    fn account(&self, mandate: &Mandate) -> Result<Arc<Account>> {
        let account = Account::open(&self.office, &mandate.operation, &self.who)?;
        lock(&self.accounts).insert(mandate.operation.clone(), Arc::clone(&account));
        Ok(account)
    }

    fn logged<T>(&self, change: &Change, outcome: Result<T>) -> Result<T> {
        let ending = outcome.as_ref().map_or_else(ToString::to_string, |_| "done".into());
        log::info!("{} asked to {change}: {ending}", self.who);
        outcome
    }
}
