//! What `top` knows.

use std::collections::{BTreeMap, VecDeque};

use crate::admission::RequestQueue;
use crate::base::Result;
use crate::base::units::Timestamp;
use crate::engine::impala::Membership;
use crate::engine::{Node, Roster, State};
use crate::payload::KnownTopic;
use crate::statestore::pages::{Subscribers, TopicRow};
use crate::statestore::{Batch, HaView};
use crate::ui::value_text;

const HISTORY: usize = 60;
const MAX_EVENTS: usize = 500;
/// Of each topic, how many entries can be browsed.
const MAX_ENTRIES: usize = 5000;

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
    pub(super) fn log(&mut self, event: String) {
        self.events.push_front((Timestamp::now(), event));
        self.events.truncate(MAX_EVENTS);
    }

    pub(super) fn apply(&mut self, batch: &Batch) -> Result<()> {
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

    pub(super) fn take_in(
        &mut self,
        view: HaView,
        topics: Vec<TopicRow>,
        subscribers: Option<&Subscribers>,
    ) {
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
