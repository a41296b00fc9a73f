//! Takes a statestore's four callbacks, and passes each to the subscriber that it is for.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::Client;
use crate::base::{Error, Result, lock};
use crate::wire::{
    Call, Entries, Heartbeat, HeartbeatReply, RegisterReply, RegisterSubscriber, Rpc, Service,
    SkippableReply, Status, TopicDelta, UniqueId, UpdateCatalogd, UpdateState, UpdateStateReply,
    UpdateStatestoredRole, Vote, WireError,
};

/// How long a callback may wait for the reply that names its registration.
const EARLY_CALLBACK: Duration = Duration::from_secs(2);

/// What a subscriber says about one topic.
///
/// It has no topic name. An answer about a topic that the registration does not hold crashes
/// statestored, so the switchboard adds the name, and only asks about topics that are held.
#[derive(Debug, Default)]
pub struct Response {
    pub resend_whole: bool,
    pub clear: bool,
    pub entries: Entries,
}

/// How to treat an update as a whole.
pub enum Conduct {
    Take,
    Skip,
    Fail(String),
}

pub enum Pulse {
    Answer(Option<Vote>),
    Miss,
}

/// Each method runs while one of the statestore's threads waits for it.
pub trait Subscriber: Send + Sync {
    fn conduct(&self) -> Conduct {
        Conduct::Take
    }

    fn delta(&self, _delta: TopicDelta) -> Response {
        Response::default()
    }

    /// Only a standby asks for a vote.
    fn heartbeat(&self, _asks_vote: bool) -> Pulse {
        Pulse::Answer(None)
    }

    fn catalogd(&self, _news: UpdateCatalogd) {}

    fn role(&self, _news: UpdateStatestoredRole) {}
}

struct Line {
    topics: BTreeSet<String>,
    subscriber: Arc<dyn Subscriber>,
}

#[derive(Default)]
struct State {
    lines: HashMap<UniqueId, Arc<Line>>,
    /// How many registrations have been sent, and how many of those have been answered.
    sent: u64,
    settled: u64,
    receiving: usize,
    answering: usize,
    broken_update: Option<Error>,
    turned_away: Option<Error>,
}

#[derive(Default)]
pub struct Switchboard {
    state: Mutex<State>,
    changed: Condvar,
}

impl Switchboard {
    /// Registers, and connects the new registration to `subscriber`.
    pub fn register(
        &self,
        client: &mut Client,
        request: RegisterSubscriber,
        subscriber: Arc<dyn Subscriber>,
    ) -> Result<(UniqueId, RegisterReply)> {
        let topics =
            request.topic_registrations.iter().map(|topic| topic.topic_name.clone()).collect();
        lock(&self.state).sent += 1;
        let registered = client.register(request).and_then(|reply| {
            let id = reply.registration_id;
            Ok((id.ok_or_else(|| Error::unreachable("the reply has no registration id"))?, reply))
        });
        self.change(|state| {
            state.settled += 1;
            if let Ok((id, _)) = &registered {
                state.lines.insert(*id, Arc::new(Line { topics, subscriber }));
            }
        });
        registered
    }

    pub fn disconnect(&self, registration: UniqueId) {
        lock(&self.state).lines.remove(&registration);
    }

    /// Whether an update is on its way in.
    pub fn is_receiving(&self) -> bool {
        lock(&self.state).receiving > 0
    }

    /// Why an update could not be taken, if one could not.
    pub fn broken_update(&self) -> Option<Error> {
        lock(&self.state).broken_update.clone()
    }

    /// Why the last caller that TLS or Kerberos stopped was stopped.
    pub fn last_refusal(&self) -> Option<Error> {
        lock(&self.state).turned_away.clone()
    }

    /// Lets the replies that are being written go out.
    pub fn finish_answering(&self, limit: Duration) {
        drop(self.wait_while(limit, |state| state.answering > 0));
    }

    fn change(&self, change: impl FnOnce(&mut State)) {
        change(&mut lock(&self.state));
        self.changed.notify_all();
    }

    fn wait_while(
        &self,
        limit: Duration,
        pending: impl FnMut(&mut State) -> bool,
    ) -> MutexGuard<'_, State> {
        let waited = self.changed.wait_timeout_while(lock(&self.state), limit, pending);
        waited.unwrap_or_else(PoisonError::into_inner).0
    }

    /// A callback can overtake the reply to its own registration.
    fn line(&self, registration: UniqueId) -> Option<Arc<Line>> {
        let sent = lock(&self.state).sent;
        let may_come =
            |state: &mut State| !state.lines.contains_key(&registration) && state.settled < sent;
        self.wait_while(EARLY_CALLBACK, may_come).lines.get(&registration).cloned()
    }

    /// Anyone can call this port. Only the statestore knows a registration's id.
    fn put_through<R: Rpc>(
        &self,
        call: Call<'_>,
        registration: Option<UniqueId>,
        answer: impl FnOnce(&Line) -> Option<R::Reply>,
    ) -> Result<(), WireError> {
        let Some(line) = registration.and_then(|id| self.line(id)) else {
            return call.fail("no such registration here");
        };
        lock(&self.state).answering += 1;
        let answered = match answer(&line) {
            Some(reply) => call.reply::<R>(&reply),
            None => call.fail("the subscriber chose not to answer"),
        };
        self.change(|state| state.answering -= 1);
        answered
    }

    fn receive_update(&self, call: &mut Call<'_>) -> Result<UpdateState, WireError> {
        lock(&self.state).receiving += 1;
        let update = call.request::<UpdateState>();
        let mut state = lock(&self.state);
        state.receiving -= 1;
        state.broken_update = match &update {
            Ok(_) => return update,
            Err(local @ WireError::Spool(_)) => Some(
                Error::invalid(local.to_string())
                    .hint("set TMPDIR to a folder with room for the topic"),
            ),
            Err(cause @ WireError::TimedOut) => {
                Some(Error::unknown(format!("an update stalled: {cause}")))
            }
            Err(cause) => Some(Error::unreachable(format!("cannot read an update: {cause}"))),
        };
        update
    }
}

impl Line {
    fn update(&self, update: UpdateState) -> UpdateStateReply {
        let mut reply = UpdateStateReply { skipped: Some(false), ..Default::default() };
        match self.subscriber.conduct() {
            Conduct::Skip => reply.skipped = Some(true),
            Conduct::Fail(reason) => reply.status = Status::error(Status::GENERAL, reason),
            Conduct::Take => {
                let held = update
                    .topic_deltas
                    .into_values()
                    .filter(|delta| self.topics.contains(&delta.topic_name));
                reply.topic_updates = held.filter_map(|delta| self.respond(delta)).collect();
            }
        }
        reply
    }

    fn respond(&self, delta: TopicDelta) -> Option<TopicDelta> {
        let topic_name = delta.topic_name.clone();
        let Response { resend_whole, clear, entries } = self.subscriber.delta(delta);
        (resend_whole || clear || !entries.is_empty()).then(|| TopicDelta {
            topic_name,
            entries,
            is_delta: true,
            from_version: resend_whole.then_some(0),
            clear_topic_entries: clear.then_some(true),
            ..TopicDelta::default()
        })
    }
}

impl Service for Switchboard {
    fn turned_away(&self, why: Error) {
        lock(&self.state).turned_away = Some(why);
    }

    fn handle(&self, mut call: Call<'_>) -> Result<(), WireError> {
        let taken = || Some(SkippableReply { status: Status::ok(), skipped: Some(false) });
        match call.method() {
            UpdateState::METHOD => {
                let update = self.receive_update(&mut call)?;
                self.put_through::<UpdateState>(call, update.registration_id, |line| {
                    Some(line.update(update))
                })
            }
            Heartbeat::METHOD => {
                let beat: Heartbeat = call.request()?;
                self.put_through::<Heartbeat>(call, beat.registration(), |line| {
                    match line.subscriber.heartbeat(beat.request_vote == Some(true)) {
                        Pulse::Answer(vote) => Some(HeartbeatReply { status: Status::ok(), vote }),
                        Pulse::Miss => None,
                    }
                })
            }
            UpdateCatalogd::METHOD => {
                let news: UpdateCatalogd = call.request()?;
                self.put_through::<UpdateCatalogd>(call, Some(news.registration_id), |line| {
                    line.subscriber.catalogd(news);
                    taken()
                })
            }
            UpdateStatestoredRole::METHOD => {
                let news: UpdateStatestoredRole = call.request()?;
                self.put_through::<UpdateStatestoredRole>(
                    call,
                    Some(news.registration_id),
                    |line| {
                        line.subscriber.role(news);
                        taken()
                    },
                )
            }
            _ => call.reject(),
        }
    }
}
