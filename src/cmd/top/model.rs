//! What `top` knows, and keeping it current.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use crate::admission::RequestQueue;
use crate::base::progress::{Look, poll};
use crate::base::units::Timestamp;
use crate::base::{Deadline, Kind, Result, interrupt, lock};
use crate::engine::impala::Membership;
use crate::engine::{Node, Roster, State};
use crate::payload::KnownTopic;
use crate::statestore::pages::{Parsed, Subscribers, TopicRow, Topics};
use crate::statestore::{Batch, Cluster, Consent, Feed, HaView, Interest, Notice, Subscription};
use crate::ui::value_text;

const HISTORY: usize = 60;
const MAX_EVENTS: usize = 500;
/// Of each topic, how many entries can be browsed.
const MAX_ENTRIES: usize = 5000;
const TICK: Duration = Duration::from_millis(50);

#[derive(Default)]
pub(super) struct Model {
    pub(super) view: Option<HaView>,
    pub(super) topics: Vec<TopicRow>,
    pub(super) roster: Roster,
    pub(super) queue: RequestQueue,
    pub(super) membership: Membership,
    /// By topic and key: the value in a line, and in full.
    pub(super) entries: BTreeMap<String, BTreeMap<String, (String, String)>>,
    /// Recent readings, oldest first, by what they are of.
    pub(super) history: BTreeMap<String, VecDeque<i64>>,
    pub(super) events: VecDeque<(Timestamp, String)>,
    /// Why the entries are not current, if they are not.
    pub(super) staleness: Option<String>,
}

impl Model {
    fn log(&mut self, event: String) {
        self.events.push_front((Timestamp::now(), event));
        self.events.truncate(MAX_EVENTS);
    }

    fn apply(&mut self, batch: &Batch) -> Result<()> {
        match KnownTopic::of(&batch.topic) {
            Some(KnownTopic::Membership) => self.membership.apply(batch)?,
            Some(KnownTopic::RequestQueue) => self.queue.apply(batch)?,
            _ => {}
        }
        let entries = self.entries.entry(batch.topic.clone()).or_default();
        if batch.resync.is_some() {
            entries.clear();
        }
        Ok(batch.entries.for_each(|entry| {
            let key = String::from_utf8_lossy(entry.key).into_owned();
            if (entries.remove(&key).is_some() || entries.len() < MAX_ENTRIES) && !entry.deleted {
                entries.insert(key, value_text(&batch.topic, entry));
            }
        })?)
    }

    fn take_in(&mut self, view: HaView, topics: Vec<TopicRow>, subscribers: Option<&Subscribers>) {
        let roster = self.membership.roster(subscribers);
        let mut events = Vec::new();
        if let Some(old) = &self.view {
            let roles = old
                .statestores
                .iter()
                .zip(&view.statestores)
                .filter(|(old, new)| old.role != new.role);
            events.extend(
                roles.map(|(old, new)| {
                    format!("{} is {} (was {})", new.address, new.role, old.role)
                }),
            );
            events.extend(
                view.active_catalogd()
                    .filter(|now| old.active_catalogd() != Some(now))
                    .map(|now| format!("{now} is the active catalogd")),
            );
        }
        if self.staleness.is_none() {
            // A node in START has no id yet, so it is its address that comes and goes.
            let states = |nodes: &[Node]| {
                let present = nodes.iter().filter(|node| node.state != State::Stop);
                present
                    .map(|node| (node.address.to_string(), node.state))
                    .collect::<BTreeMap<_, _>>()
            };
            let (old, new) = (states(&self.roster.nodes), states(&roster.nodes));
            events.extend(
                new.iter()
                    .filter(|(node, state)| !old.is_empty() && old.get(*node) != Some(state))
                    .map(|(node, state)| format!("{node} is in {state}")),
            );
            events.extend(
                old.keys()
                    .filter(|node| !new.contains_key(*node))
                    .map(|node| format!("{node} has gone")),
            );
            self.roster = roster;
        }
        events.into_iter().for_each(|event| self.log(event));

        let written = |topic: &TopicRow| {
            Some(
                (topic.version?
                    - self.topics.iter().find(|old| old.topic_id == topic.topic_id)?.version?)
                    .max(0),
            )
        };
        let mut readings: Vec<_> = topics
            .iter()
            .map(|topic| (format!("topic {}", topic.topic_id), written(topic).unwrap_or(0)))
            .collect();
        readings.extend(
            self.queue
                .pools()
                .into_iter()
                .map(|pool| (format!("pool {}", pool.pool), pool.running)),
        );
        readings.extend(
            self.queue
                .hosts(&self.membership)
                .into_iter()
                .map(|host| (format!("host {}", host.host), host.reserved.unwrap_or(0))),
        );
        let mut old = std::mem::take(&mut self.history);
        for (name, reading) in readings {
            let mut history = old.remove(&name).unwrap_or_default();
            history.push_back(reading);
            history.drain(..history.len().saturating_sub(HISTORY));
            self.history.insert(name, history);
        }
        (self.view, self.topics) = (Some(view), topics);
    }
}

pub(super) struct Sources {
    cluster: Arc<dyn Cluster>,
    with_catalog: bool,
    /// `None` until there has been an active statestore with topics to subscribe to.
    feed: Option<(Box<dyn Feed>, usize)>,
    may_subscribe: bool,
}

impl Sources {
    pub(super) fn open(
        cluster: &Arc<dyn Cluster>,
        with_catalog: bool,
        consent: Consent,
        model: &Mutex<Model>,
    ) -> Result<Self> {
        HaView::roles(&**cluster).reached()?;
        let mut sources =
            Self { cluster: Arc::clone(cluster), with_catalog, feed: None, may_subscribe: true };
        sources.subscribe(consent, model)?;
        sources.read_pages(model);
        Ok(sources)
    }

    fn subscribe(&mut self, consent: Consent, model: &Mutex<Model>) -> Result<()> {
        let cluster = &*self.cluster;
        let mut attempt = || {
            let active = HaView::roles(cluster).active()?.address.clone();
            let kinds = KnownTopic::ALL
                .into_iter()
                .filter(|kind| self.with_catalog || *kind != KnownTopic::Catalog);
            let topics: Vec<_> =
                kinds.flat_map(|kind| Interest::every(kind, cluster, &active)).collect();
            if cluster.is_frozen() {
                self.may_subscribe = false;
                return cluster
                    .read(&topics, consent)?
                    .iter()
                    .try_for_each(|batch| lock(model).apply(batch));
            }
            if !topics.is_empty() {
                self.feed = Some((
                    cluster.follow(&Subscription::watch(topics.clone()), consent, None)?,
                    topics.len(),
                ));
            }
            Ok(())
        };
        match attempt() {
            Err(question) if matches!(question.kind, Kind::Unconfirmed { .. }) => {
                return Err(question);
            }
            Err(error) => {
                // A route that does not work must not be tried again and again.
                self.may_subscribe &= !matches!(error.kind, Kind::NoCallback | Kind::Invalid);
                lock(model).staleness = Some(error.message);
            }
            Ok(()) => {
                lock(model).staleness = self.feed.as_ref().map(|_| "they are being read".into())
            }
        }
        Ok(())
    }

    fn read_pages(&self, model: &Mutex<Model>) {
        let cluster = &*self.cluster;
        let view = HaView::roles(cluster).with_catalogds(cluster);
        let active = view.active().ok().map(|active| &active.address);
        let mut topics = active
            .and_then(|active| Topics::fetch(cluster, active).ok())
            .map(|page| page.topics)
            .unwrap_or_default();
        topics.sort_by(|one, other| one.topic_id.cmp(&other.topic_id));
        let subscribers = active.and_then(|active| Subscribers::fetch(cluster, active).ok());
        lock(model).take_in(view, topics, subscribers.as_ref());
    }

    fn take_events(&mut self, model: &Mutex<Model>) {
        while let Some((feed, _)) = &mut self.feed {
            let (event, mut model) = (feed.next(Duration::ZERO), lock(model));
            match event.map(|event| event.map(|event| event.notice)) {
                Ok(None) => return,
                Ok(Some(Notice::Update(batch))) => {
                    model.staleness = model.apply(&batch).err().map(|error| error.message)
                }
                Ok(Some(Notice::Attached { statestore, .. })) => {
                    model.log(format!("subscribed to {statestore}"))
                }
                Ok(Some(Notice::Lost { reason })) => {
                    model.log(reason.clone());
                    model.staleness = Some(reason);
                }
                Ok(Some(_)) => {}
                Err(error) => {
                    (self.feed, self.may_subscribe, model.staleness) =
                        (None, false, Some(error.message))
                }
            }
        }
    }

    pub(super) fn await_first_entries(mut self, model: &Mutex<Model>) -> Result<()> {
        poll(
            Deadline::after(self.cluster.patience().or(Duration::from_secs(30))),
            TICK / 10,
            || {
                self.take_events(model);
                let is_whole = self
                    .feed
                    .as_ref()
                    .is_none_or(|(_, topics)| lock(model).entries.len() >= *topics);
                Ok(if is_whole {
                    Look::Done(())
                } else {
                    Look::Awaiting("the first entries".into())
                })
            },
        )
        .map(|()| self.read_pages(model))
    }

    /// Runs until the model has gone.
    pub(super) fn keep_current(mut self, model: &Weak<Mutex<Model>>, interval: Duration) {
        let mut next = Deadline::after(TICK * 2);
        while let Some(model) = interrupt::sleep(TICK).ok().and_then(|()| model.upgrade()) {
            self.take_events(&model);
            if next.passed() {
                if self.feed.is_none() && self.may_subscribe {
                    let _ = self.subscribe(Consent::Withheld, &model);
                }
                self.read_pages(&model);
                next = Deadline::after(interval);
            }
        }
    }
}
