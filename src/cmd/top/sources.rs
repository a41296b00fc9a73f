//! Keeping what `top` knows current.

use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use super::model::Model;
use crate::base::progress::{Look, poll};
use crate::base::{Deadline, Kind, Result, interrupt, lock};
use crate::payload::KnownTopic;
use crate::statestore::pages::{Parsed, Subscribers, Topics};
use crate::statestore::{Cluster, Consent, Feed, HaView, Interest, Notice, Subscription};

const TICK: Duration = Duration::from_millis(50);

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
