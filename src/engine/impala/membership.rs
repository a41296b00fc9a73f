//! Node states from two sources: the membership topics, and who is subscribed.

use std::collections::{HashMap, HashSet};

use crate::base::{Address, Result};
use crate::engine::{Group, Node, NodeRole, Roster, State, Unreadable};
use crate::payload::KnownTopic;
use crate::payload::membership::Backend;
use crate::statestore::pages::{Parsed, SubscriberKind, Subscribers};
use crate::statestore::{Batch, Cluster, Consent, HaView, Interest, Mirror};
use crate::wire::NetworkAddress;

/// A copy of the membership topics.
#[derive(Default)]
pub struct Membership {
    /// Each with its place in the order of writing.
    entries: Mirror<(u64, Result<Backend, String>)>,
    writes: u64,
}

pub fn read_roster(cluster: &dyn Cluster) -> Result<Roster> {
    Membership::survey(cluster).map(|(_, roster)| roster)
}

impl Membership {
    pub fn topics(cluster: &dyn Cluster, active: &Address) -> Vec<Interest> {
        Interest::every(KnownTopic::Membership, cluster, active)
    }

    pub fn read(cluster: &dyn Cluster, active: &Address) -> Result<Self> {
        let mut membership = Self::default();
        let topics = Self::topics(cluster, active);
        if !topics.is_empty() {
            cluster
                .read(&topics, Consent::Withheld)?
                .iter()
                .try_for_each(|batch| membership.apply(batch))?;
        }
        Ok(membership)
    }

    /// The active statestore's membership, and the nodes that it and the subscribers add up to.
    pub fn survey(cluster: &dyn Cluster) -> Result<(Self, Roster)> {
        let active = HaView::roles(cluster).active()?.address.clone();
        let membership = Self::read(cluster, &active)?;
        let roster = membership.roster(Subscribers::fetch(cluster, &active).as_ref().ok());
        Ok((membership, roster))
    }

    pub fn apply(&mut self, batch: &Batch) -> Result<()> {
        batch.apply_to(&mut self.entries, |entry| {
            self.writes += 1;
            (self.writes, Backend::decode(entry.value).map_err(|error| format!("{error:#}")))
        })
    }

    pub fn holds(&self, topic: &str, key: &str) -> bool {
        self.entries.contains_key(&(topic.into(), key.into()))
    }

    /// Each readable entry, as its topic, its key and its value.
    pub fn backends(&self) -> impl Iterator<Item = (&str, &str, &Backend)> {
        self.entries.iter().filter_map(|((topic, key), (_, backend))| {
            Some((&**topic, &**key, backend.as_ref().ok()?))
        })
    }

    pub fn roster(&self, subscribers: Option<&Subscribers>) -> Roster {
        let impalads = subscribers.map(|page| {
            let impalads = page.live().filter(|row| row.kind() == SubscriberKind::Impalad);
            impalads.map(|row| row.id.as_str()).collect::<HashSet<_>>()
        });
        let mut unclaimed = impalads.clone().unwrap_or_default();
        let newest = self.newest_at_each_address();
        let mut roster = Roster::default();
        for (topic, key, backend) in self.backends() {
            let mut node = describe(topic, key, backend);
            let owners = owner_ids(topic, backend);
            let successor = newest[&(topic, backend.location())];
            if successor != key {
                (node.state, node.note) =
                    (State::Stop, Some(format!("leftover: superseded by {successor}")));
            } else if impalads
                .as_ref()
                .is_some_and(|ids| !owners.iter().any(|owner| ids.contains(&**owner)))
            {
                (node.state, node.note) =
                    (State::Stop, Some("leftover: its impalad is not subscribed".into()));
            }
            owners.iter().for_each(|owner| _ = unclaimed.remove(&**owner));
            roster.nodes.push(node);
        }
        roster.nodes.extend(unclaimed.into_iter().filter_map(starting));
        roster.nodes.sort_by_cached_key(|node| {
            (node.topic.clone(), natural(&node.address), node.state, node.id.clone())
        });
        for ((topic, key), (_, backend)) in &self.entries {
            if let Err(error) = backend {
                roster.unreadable.push(Unreadable {
                    id: key.clone(),
                    topic: topic.clone(),
                    error: error.clone(),
                });
            }
        }
        roster.blind_spot = subscribers.is_none().then(|| {
            "without the statestore's web page, starting nodes are not listed, and a leftover entry \
             is not told from a live node"
                .into()
        });
        roster
    }

    /// Forcing an entry makes it the latest write, so the daemon's start time is asked first.
    fn newest_at_each_address(&self) -> HashMap<(&str, NetworkAddress), &str> {
        let mut oldest_first: Vec<_> = (self.entries.iter())
            .filter_map(|((topic, key), (write, backend))| {
                Some((backend.as_ref().ok()?, write, topic, key))
            })
            .collect();
        oldest_first.sort_by_key(|(backend, write, ..)| (&backend.process_start_time, *write));
        oldest_first
            .into_iter()
            .map(|(backend, _, topic, key)| ((&**topic, backend.location()), &**key))
            .collect()
    }
}

fn describe(topic: &str, key: &str, backend: &Backend) -> Node {
    let roles = [
        (backend.is_coordinator(), NodeRole::Coordinator),
        (backend.is_executor(), NodeRole::Executor),
    ];
    let groups = backend
        .executor_groups
        .iter()
        .map(|group| Group { name: group.name().into(), min_size: group.min_size });
    let state = if backend.is_quiescing() { State::Drain } else { State::Run };
    Node {
        roles: roles.into_iter().filter_map(|(has, role)| has.then_some(role)).collect(),
        groups: groups.collect(),
        version: backend.version.clone(),
        started: backend.process_start_time.clone(),
        topic: Some(topic.into()),
        ..Node::new(Some(key.into()), backend.location(), state)
    }
}

/// The ids under which this backend's daemon may be subscribed.
fn owner_ids(topic: &str, backend: &Backend) -> Vec<String> {
    let prefix = topic.strip_suffix(KnownTopic::Membership.name()).unwrap_or_default();
    let NetworkAddress { hostname, port, .. } = backend.location();
    let hosts = [hostname.clone(), format!("[{hostname}]"), backend.ip_address().into()];
    hosts.map(|host| format!("{prefix}impalad@{host}:{port}")).into()
}

fn starting(subscriber_id: &str) -> Option<Node> {
    let (prefix, address) = subscriber_id.split_once("impalad@")?;
    let (host, port) = address.rsplit_once(':')?;
    Some(Node {
        topic: Some(format!("{prefix}{}", KnownTopic::Membership.name())),
        note: Some("subscribed, with no entry yet".into()),
        ..Node::new(None, NetworkAddress::new(host, port.parse::<i32>().ok()?), State::Start)
    })
}

/// Puts host-2 before host-10.
fn natural(address: &NetworkAddress) -> (Vec<(String, usize, String)>, i32) {
    let runs =
        address.hostname.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let key = |run: &[u8]| match String::from_utf8_lossy(run).into_owned() {
        digits if run[0].is_ascii_digit() => (String::new(), digits.len(), digits),
        text => (text, 0, String::new()),
    };
    (runs.map(key).collect(), address.port)
}
