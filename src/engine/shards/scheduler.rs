//! MatrixOne's shard scheduler, as a model that is told the time in seconds.
//!
//! Each second it forgets dead nodes, allocates, balances, and empties draining nodes, in that
//! order. The real one visits tables in a random order, so with several only the counts are exact.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::forecast::Move;
use super::{Placement, Replica, ReplicaState, Shard, ShardNode, ShardedTable};
use crate::engine::State;

const HEARTBEAT: u64 = 2;

struct Host {
    node: ShardNode,
    is_up: bool,
    /// Stays so after an undrain, until it holds nothing.
    is_paused: bool,
    thaws_at: u64,
    held: usize,
    /// Its replicas that are not Running.
    unsettled: usize,
}

struct Copy {
    host: Option<usize>,
    state: ReplicaState,
    version: u64,
}

/// A replica: its shard's place in the table, and its own number, which only grows.
type Place = (usize, u64);

struct Layout {
    table: ShardedTable,
    shard_ids: Vec<u64>,
    copies: BTreeMap<Place, Copy>,
    by_host: BTreeMap<usize, BTreeSet<Place>>,
    last_number: u64,
}

/// Some of the hosts, in order.
struct Among {
    hosts: Vec<usize>,
    includes: Vec<bool>,
}

impl Among {
    fn new(hosts: Vec<usize>, all: usize) -> Self {
        let mut includes = vec![false; all];
        hosts.iter().for_each(|host| includes[*host] = true);
        Self { hosts, includes }
    }

    /// The fullest and the emptiest, if they are two replicas apart or more.
    fn extremes(&self, by_host: &BTreeMap<usize, BTreeSet<Place>>) -> Option<(usize, usize)> {
        let (mut most, mut least, mut loaded) = ((0, 0), (usize::MAX, 0), 0);
        for (&host, places) in by_host.iter().filter(|(host, _)| self.includes[**host]) {
            (most, least) = (most.max((places.len(), host)), least.min((places.len(), host)));
            // Until one is skipped, those with replicas are the first of all.
            loaded += usize::from(self.hosts.get(loaded) == Some(&host));
        }
        let least = self.hosts.get(loaded).map_or(least, |empty| (0, *empty));
        (most.0.saturating_sub(least.0) >= 2).then_some((most.1, least.1))
    }
}

pub struct Scheduler {
    /// In the order of their ids, which breaks every tie.
    hosts: Vec<Host>,
    tables: Vec<Layout>,
    label: Option<String>,
    freeze: u64,
    pub now: u64,
    /// By table. Each is a superset of what needs attention, so that a tick skips the rest.
    unbound: BTreeSet<usize>,
    maybe_uneven: BTreeSet<usize>,
    maybe_on_paused: BTreeSet<usize>,
    unsettled: BTreeSet<(usize, Place)>,
    pub moves: Vec<Move>,
    pub adds: usize,
    pub deletes: usize,
}

impl Scheduler {
    /// `placement` must list every node that will ever take part; `absent` ones join later.
    pub fn new(placement: &Placement, absent: &[&str], label: Option<&str>, freeze: u64) -> Self {
        let host = |node: &ShardNode| Host {
            node: node.clone(),
            is_up: !absent.contains(&&*node.id),
            is_paused: false,
            thaws_at: 0,
            held: 0,
            unsettled: 0,
        };
        let mut hosts: Vec<_> = placement.nodes.iter().map(host).collect();
        hosts.sort_by(|one, other| one.node.id.cmp(&other.node.id));
        let mut scheduler = Self {
            hosts,
            tables: Vec::new(),
            label: label.map(Into::into),
            freeze,
            now: 0,
            unbound: BTreeSet::new(),
            maybe_uneven: BTreeSet::new(),
            maybe_on_paused: BTreeSet::new(),
            unsettled: BTreeSet::new(),
            moves: Vec::new(),
            adds: 0,
            deletes: 0,
        };
        placement.tables.iter().for_each(|table| scheduler.define(table));
        scheduler
    }

    fn host_of(&self, id: &str) -> Option<usize> {
        self.hosts.binary_search_by(|host| host.node.id.as_str().cmp(id)).ok()
    }

    /// Adds a table. New metadata for one is this again: every old replica is deleted.
    pub fn redefine(&mut self, table: &ShardedTable) {
        if let Some(old) = self.tables.iter().position(|known| known.table.id == table.id) {
            for place in self.tables[old].copies.keys().copied().collect::<Vec<_>>() {
                self.deletes += usize::from(self.take(old, place).host.is_some());
            }
            self.tables[old].shard_ids.clear();
        }
        self.define(table);
    }

    fn define(&mut self, table: &ShardedTable) {
        let (number, shards) = (self.tables.len(), table.shards.as_deref().unwrap_or_default());
        let header = ShardedTable {
            id: table.id,
            name: table.name.clone(),
            account: table.account,
            shards: None,
        };
        self.tables.push(Layout {
            table: header,
            shard_ids: shards.iter().map(|shard| shard.id).collect(),
            copies: BTreeMap::new(),
            by_host: BTreeMap::new(),
            last_number: 0,
        });
        for (shard, replica) in shards
            .iter()
            .enumerate()
            .flat_map(|(place, shard)| shard.replicas.iter().map(move |replica| (place, replica)))
        {
            let host = replica.node.as_deref().and_then(|id| self.host_of(id));
            self.append(
                number,
                shard,
                Copy {
                    host,
                    state: if host.is_some() { replica.state } else { ReplicaState::Allocating },
                    version: 1,
                },
            );
        }
    }

    fn append(&mut self, table: usize, shard: usize, copy: Copy) {
        self.tables[table].last_number += 1;
        self.put(table, (shard, self.tables[table].last_number), copy);
    }

    fn put(&mut self, table: usize, place: Place, copy: Copy) {
        match copy.host {
            None => _ = self.unbound.insert(table),
            Some(host) => {
                self.tables[table].by_host.entry(host).or_default().insert(place);
                self.hosts[host].held += 1;
                self.maybe_uneven.insert(table);
                if copy.state != ReplicaState::Running {
                    self.hosts[host].unsettled += 1;
                    self.unsettled.insert((table, place));
                }
                if self.hosts[host].is_paused {
                    self.maybe_on_paused.insert(table);
                }
            }
        }
        self.tables[table].copies.insert(place, copy);
    }

    fn take(&mut self, table: usize, place: Place) -> Copy {
        let copy = self.tables[table].copies.remove(&place).expect("places come from the indexes");
        if let Some(host) = copy.host {
            let by_host = &mut self.tables[table].by_host;
            if by_host
                .get_mut(&host)
                .is_some_and(|places| places.remove(&place) && places.is_empty())
            {
                by_host.remove(&host);
            }
            self.hosts[host].held -= 1;
            self.hosts[host].unsettled -= usize::from(self.unsettled.remove(&(table, place)));
            self.maybe_uneven.insert(table);
        }
        copy
    }

    fn mark(&mut self, table: usize, place: Place, state: ReplicaState) {
        let copy = self.take(table, place);
        self.put(table, place, Copy { state, ..copy });
    }

    /// `None` takes the node out of the cluster.
    pub fn set_node(&mut self, id: &str, state: Option<State>) {
        let Some(host) = self.host_of(id) else { return };
        (self.hosts[host].is_up, self.hosts[host].node.state) =
            (state.is_some(), state.unwrap_or(State::Stop));
        self.maybe_uneven.extend(0..self.tables.len());
        for table in (0..self.tables.len()).filter(|_| state.is_none()) {
            for place in self.tables[table].by_host.get(&host).cloned().unwrap_or_default() {
                let copy = self.take(table, place);
                self.put(
                    table,
                    place,
                    Copy { host: None, state: ReplicaState::Allocating, ..copy },
                );
            }
        }
    }

    pub fn freeze(&mut self, id: &str) {
        if let Some(host) = self.host_of(id) {
            self.hosts[host].thaws_at = self.now + self.freeze + 1;
        }
    }

    fn candidates(&self, account: u64) -> Vec<usize> {
        let is_candidate = |host: &Host| {
            host.is_up && !host.is_paused && host.node.accepts(account, self.label.as_deref())
        };
        (0..self.hosts.len()).filter(|host| is_candidate(&self.hosts[*host])).collect()
    }

    /// One second of scheduling. Returns whether it did anything.
    pub fn tick(&mut self) -> bool {
        let before = (self.adds, self.deletes);
        self.allocate();
        self.balance();
        self.retire_moved();
        let has_paused = self.evacuate();
        self.now += 1;
        has_paused || before != (self.adds, self.deletes)
    }

    /// Deals round the candidates from the first, whatever their load.
    fn allocate(&mut self) {
        for table in self.unbound.clone() {
            let candidates = self.candidates(self.tables[table].table.account);
            let unbound: Vec<_> = self.tables[table]
                .copies
                .iter()
                .filter(|(_, copy)| copy.host.is_none())
                .map(|(place, _)| *place)
                .collect();
            for (place, host) in unbound.into_iter().zip(candidates.iter().cycle()) {
                let version = self.take(table, place).version + 1;
                self.put(
                    table,
                    place,
                    Copy { host: Some(*host), state: ReplicaState::Allocated, version },
                );
                self.adds += 1;
                self.unbound.remove(&table);
            }
        }
    }

    /// Moves one replica of one table, from its fullest free node to its emptiest.
    fn balance(&mut self) {
        let (mut by_account, mut even) = (HashMap::new(), Vec::new());
        let mut chosen = None;
        for &table in &self.maybe_uneven {
            let Layout { table: header, by_host, .. } = &self.tables[table];
            let [all, free]: &[Among; 2] = by_account.entry(header.account).or_insert_with(|| {
                let all = self.candidates(header.account);
                let is_free = |host: &usize| {
                    self.hosts[*host].thaws_at <= self.now && self.hosts[*host].unsettled == 0
                };
                let free = all.iter().copied().filter(is_free).collect();
                [all, free].map(|hosts| Among::new(hosts, self.hosts.len()))
            });
            if free.hosts.len() < 2 {
                if self.label.is_none() { break } else { continue }
            }

            if let Some((fullest, emptiest)) = free.extremes(by_host) {
                chosen = Some((table, fullest, emptiest));
                break;
            }
            even.extend(all.extremes(by_host).is_none().then_some(table));
        }
        even.iter().for_each(|table| _ = self.maybe_uneven.remove(table));
        chosen.map(|(table, from, to)| self.start_move(table, from, to));
    }

    /// Deletes a moved replica once its successor runs, one for each table.
    fn retire_moved(&mut self) {
        let mut due = BTreeMap::new();
        for &(table, place @ (shard, _)) in &self.unsettled {
            let copies = &self.tables[table].copies;
            let mut others = copies
                .range((shard, 0)..(shard + 1, 0))
                .filter(|(other, _)| **other != place)
                .peekable();
            // Two replicas of one shard may be moving at once; each waits only for the arrivals.
            if copies[&place].state == ReplicaState::Moving
                && others.peek().is_some()
                && others.all(|(_, copy)| {
                    matches!(copy.state, ReplicaState::Running | ReplicaState::Moving)
                })
            {
                due.entry(table).or_insert(place);
            }
        }
        for (table, place) in due {
            self.mark(table, place, ReplicaState::Tombstone);
            self.deletes += 1;
        }
    }

    /// Moves one replica of each table off a draining node, to the first node that is not frozen.
    /// Returns whether any node was paused or resumed.
    fn evacuate(&mut self) -> bool {
        let mut has_changed = false;
        for host in &mut self.hosts {
            let is_paused =
                host.is_up && (host.node.state != State::Run || (host.is_paused && host.held > 0));
            has_changed |= std::mem::replace(&mut host.is_paused, is_paused) != is_paused;
        }
        if has_changed {
            self.maybe_uneven.extend(0..self.tables.len());
            self.maybe_on_paused.extend(0..self.tables.len());
        }
        let (mut by_account, mut clear) = (HashMap::new(), Vec::new());
        for table in self.maybe_on_paused.iter().copied().collect::<Vec<_>>() {
            let account = self.tables[table].table.account;
            let candidates = by_account.entry(account).or_insert_with(|| self.candidates(account));
            candidates.retain(|host| self.hosts[*host].thaws_at <= self.now);
            let Some(to) = candidates.first().copied() else {
                if self.label.is_none() { break } else { continue }
            };
            let paused: Vec<_> = self.tables[table]
                .by_host
                .keys()
                .copied()
                .filter(|host| self.hosts[*host].is_paused)
                .collect();
            clear.extend(paused.is_empty().then_some(table));
            paused.into_iter().find_map(|from| self.start_move(table, from, to));
        }
        clear.iter().for_each(|table| _ = self.maybe_on_paused.remove(table));
        has_changed
    }

    fn start_move(&mut self, table: usize, from: usize, to: usize) -> Option<()> {
        let layout = &self.tables[table];
        let place = *layout
            .by_host
            .get(&from)?
            .iter()
            .find(|place| layout.copies[place].state == ReplicaState::Running)?;
        let version = layout.copies[&place].version;
        let [from_id, to_id] = [from, to].map(|host| self.hosts[host].node.id.clone());
        self.moves.push(Move {
            at: self.now,
            table: layout.table.title(),
            shard: layout.shard_ids[place.0],
            from: from_id,
            to: to_id,
        });
        self.mark(table, place, ReplicaState::Moving);
        self.append(
            table,
            place.0,
            Copy { host: Some(to), state: ReplicaState::Allocated, version },
        );
        self.adds += 1;
        [from, to]
            .into_iter()
            .for_each(|host| self.hosts[host].thaws_at = self.now + self.freeze + 1);
        Some(())
    }

    /// Every node confirms what it was told to add and to delete. Returns whether there was any.
    pub fn heartbeat(&mut self) -> bool {
        let state = |(table, place): &(usize, Place)| self.tables[*table].copies[place].state;
        let pending: Vec<_> = self
            .unsettled
            .iter()
            .map(|entry| (*entry, state(entry)))
            .filter(|(_, state)| *state != ReplicaState::Moving)
            .collect();
        for &((table, place), state) in &pending {
            if state == ReplicaState::Tombstone {
                _ = self.take(table, place)
            } else {
                self.mark(table, place, ReplicaState::Running)
            }
        }
        !pending.is_empty()
    }

    /// Runs until nothing more would ever happen, calling `observe` after each second that does
    /// something. Returns the time of the last change.
    pub fn settle(&mut self, mut observe: impl FnMut(&Self)) -> u64 {
        let (mut last_change, mut idle) = (self.now, 0);
        loop {
            let has_confirmed = self.now.is_multiple_of(HEARTBEAT) && self.heartbeat();
            idle = if self.tick() || has_confirmed { 0 } else { idle + 1 };
            if idle == 0 {
                last_change = self.now - 1;
                observe(self);
            } else if idle >= HEARTBEAT {
                match self
                    .hosts
                    .iter()
                    .map(|host| host.thaws_at)
                    .filter(|thaw| *thaw >= self.now)
                    .min()
                {
                    Some(next) => self.now = next,
                    None => return last_change,
                }
            }
        }
    }

    /// The version of each replica, in the order of [`Self::placement`].
    pub fn versions(&self) -> Vec<u64> {
        self.tables
            .iter()
            .flat_map(|layout| layout.copies.values().map(|copy| copy.version))
            .collect()
    }

    pub fn placement(&self) -> Placement {
        let table = |layout: &Layout| {
            let replica = |copy: &Copy| Replica {
                node: copy.host.map(|host| self.hosts[host].node.id.clone()),
                state: copy.state,
            };
            let shard = |(place, id): (usize, &u64)| Shard {
                id: *id,
                replicas: layout
                    .copies
                    .range((place, 0)..(place + 1, 0))
                    .map(|(_, copy)| replica(copy))
                    .collect(),
            };
            ShardedTable {
                shards: Some(layout.shard_ids.iter().enumerate().map(shard).collect()),
                ..layout.table.clone()
            }
        };
        Placement {
            nodes: self
                .hosts
                .iter()
                .filter(|host| host.is_up)
                .map(|host| host.node.clone())
                .collect(),
            tables: self
                .tables
                .iter()
                .filter(|layout| !layout.shard_ids.is_empty())
                .map(table)
                .collect(),
        }
    }
}
