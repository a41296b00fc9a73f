//! One registration's part in a feed: it turns callbacks into events.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::inbox::Inbox;
use super::session::TICK;
use super::{
    Batch, Conduct, Cursor, Faults, Notice, Persona, Progress, Pulse, Response, Subscriber,
    Subscription, UpdateFault,
};
use crate::base::{Deadline, lock};
use crate::wire::{Entry, TopicDelta, UpdateCatalogd, UpdateStatestoredRole};

pub(super) struct Courier {
    inbox: Arc<Inbox>,
    persona: Option<Persona>,
    since: Instant,
    state: Mutex<Standing>,
}

struct Standing {
    cursors: BTreeMap<String, Cursor>,
    last_heartbeat: Instant,
    /// Why this registration must end. Nothing is passed on after that.
    trouble: Option<String>,
    /// What came before the feed was told of the registration.
    early: Option<Vec<Notice>>,
}

impl Courier {
    /// `reason` is why its first update of each topic will be a whole one.
    pub(super) fn new(inbox: &Arc<Inbox>, subscription: &Subscription, reason: &str) -> Self {
        let cursors = subscription
            .topics
            .iter()
            .map(|interest| (interest.topic.clone(), Cursor::Awaiting(reason.into())));
        let state = Standing {
            cursors: cursors.collect(),
            last_heartbeat: Instant::now(),
            trouble: None,
            early: Some(Vec::new()),
        };
        Self {
            inbox: Arc::clone(inbox),
            persona: subscription.persona.clone(),
            since: Instant::now(),
            state: Mutex::new(state),
        }
    }

    /// Starts passing events on, with this one first.
    pub(super) fn announce(&self, attached: Notice) {
        let mut state = lock(&self.state);
        let early = state.early.take().unwrap_or_default();
        [attached].into_iter().chain(early).for_each(|notice| self.inbox.push(notice));
    }

    /// Stops passing events on.
    pub(super) fn dismiss(&self, reason: &str) {
        lock(&self.state).trouble.get_or_insert_with(|| reason.into());
    }

    pub(super) fn trouble(&self) -> Option<String> {
        lock(&self.state).trouble.clone()
    }

    pub(super) fn silence(&self) -> Duration {
        lock(&self.state).last_heartbeat.elapsed()
    }

    pub(super) fn has_every_topic(&self) -> bool {
        lock(&self.state).cursors.values().all(|cursor| matches!(cursor, Cursor::At(_)))
    }

    fn deliver(&self, state: &mut Standing, notice: Notice) {
        if state.trouble.is_none() && self.inbox.is_full() {
            state.trouble = Some("the output is not being read fast enough".into());
        }
        match &mut state.early {
            _ if state.trouble.is_some() => {}
            Some(early) => early.push(notice),
            None => self.inbox.push(notice),
        }
    }

    /// Its faults, once their time has come.
    fn faults(&self) -> Option<&Faults> {
        let faults = &self.persona.as_ref()?.faults;
        faults.after.is_none_or(|after| self.since.elapsed() >= after.0).then_some(faults)
    }

    fn stall(&self, limit: Duration) {
        let deadline = Deadline::after(limit);
        while !deadline.passed()
            && self.trouble().is_none()
            && !self.inbox.closes_within(TICK.min(deadline.left()))
        {}
    }

    fn show(&self, notice: Notice) {
        if self.persona.is_some() {
            self.deliver(&mut lock(&self.state), notice);
        }
    }
}

impl Subscriber for Courier {
    fn conduct(&self) -> Conduct {
        let Some(faults) = self.faults() else { return Conduct::Take };
        let show = |what: String| self.show(Notice::Fault { what });
        if let Some(delay) = faults.delay {
            show(format!("holding an update for {delay}"));
            self.stall(delay.0);
        }
        match faults.updates {
            None => Conduct::Take,
            Some(UpdateFault::Skip) => {
                show("skipped an update".into());
                Conduct::Skip
            }
            Some(UpdateFault::Error) => {
                show("answered an update with an error".into());
                Conduct::Fail("a test subscriber's deliberate error".into())
            }
            Some(UpdateFault::Hang) => {
                show("hanging in an update".into());
                self.stall(Duration::MAX);
                Conduct::Skip
            }
        }
    }

    fn delta(&self, delta: TopicDelta) -> Response {
        let mut state = lock(&self.state);
        let resync =
            match state.cursors.get_mut(&delta.topic_name).map(|cursor| cursor.advance(&delta)) {
                Some(Progress::Snapshot(reason)) => Some(reason),
                Some(Progress::Changes) => None,
                Some(Progress::AskAgain) | None => {
                    return Response { resend_whole: true, ..Response::default() };
                }
            };
        let is_whole = resync.is_some();
        if self.persona.is_some() || resync.is_some() || !delta.entries.is_empty() {
            self.deliver(&mut state, Notice::Update(Batch { resync, ..delta.into() }));
        }
        let own = self.persona.iter().filter(|_| is_whole).flat_map(|persona| &persona.publishes);
        let entries =
            own.map(|(key, value)| Entry::put(key.as_bytes(), value.as_bytes())).collect();
        Response { entries, ..Response::default() }
    }

    fn heartbeat(&self, asks_vote: bool) -> Pulse {
        lock(&self.state).last_heartbeat = Instant::now();
        self.show(Notice::Heartbeat { asks_vote });
        if asks_vote && self.persona.as_ref().is_none_or(|persona| persona.standby.is_none()) {
            self.dismiss("the statestore is no longer active");
        }
        match self.faults() {
            Some(faults) if faults.misses_heartbeats => {
                self.show(Notice::Fault { what: "missed the heartbeat".into() });
                Pulse::Miss
            }
            faults => Pulse::Answer(faults.and_then(|faults| faults.vote).filter(|_| asks_vote)),
        }
    }

    fn catalogd(&self, news: UpdateCatalogd) {
        let address = news.catalogd_registration.address.to_string();
        self.show(Notice::Catalogd { address, version: news.catalogd_version });
    }

    fn role(&self, news: UpdateStatestoredRole) {
        self.show(Notice::Role {
            is_active: news.is_active,
            version: news.active_statestored_version,
        });
    }
}
