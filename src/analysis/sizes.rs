//! What makes a topic big. It goes by keys alone, so nothing is decoded.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hash::BuildHasher;

use foldhash::HashMap;
use foldhash::quality::RandomState;
use serde::Serialize;

use crate::base::Result;
use crate::payload::KnownTopic;
use crate::wire::{Entries, Entry};

/// Keys that have no common beginnings must not each become a kind.
const MAX_KINDS: usize = 200;
const PARTITION: &[u8] = b"HDFS_PARTITION";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Amount {
    pub entries: u64,
    /// Of keys and values.
    pub bytes: u64,
}

impl Amount {
    fn add(&mut self, other: Self) {
        (self.entries, self.bytes) = (self.entries + other.entries, self.bytes + other.bytes);
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Share {
    pub name: String,
    #[serde(flatten)]
    pub amount: Amount,
}

#[derive(Clone, Debug, Serialize)]
pub struct Sizes {
    #[serde(flatten)]
    pub total: Amount,
    pub kinds: Vec<Share>,
    pub databases: Vec<Share>,
    pub tables: Vec<Share>,
    pub largest: Vec<Share>,
    /// The partitions whose table has no entry, by table.
    pub orphans: Vec<Share>,
    pub orphan_total: Amount,
}

/// A table's sums are kept under the hash of its name, plus 0 for the full topic or 1 for the
/// minimal one, plus this for its partitions. Comparing names would cost each entry a cache miss.
const OF_PARTITIONS: u64 = 2;

#[derive(Default)]
struct Tally {
    known: Option<KnownTopic>,
    top: usize,
    total: Amount,
    kinds: HashMap<Box<[u8]>, Amount>,
    sums: HashMap<u64, Amount>,
    tables: HashMap<u64, Box<[u8]>>,
    hasher: RandomState,
    /// The least of the largest is on top.
    largest: BinaryHeap<(Reverse<u64>, Box<[u8]>)>,
}

fn cut(bytes: &[u8], separator: u8) -> (&[u8], &[u8]) {
    memchr::memchr(separator, bytes).map_or((bytes, &[]), |at| (&bytes[..at], &bytes[at + 1..]))
}

impl Sizes {
    /// `top` is how many of the largest of each thing to keep.
    pub fn of(topic: &str, entries: &Entries, top: usize) -> Result<Self> {
        let (hasher, known) = (RandomState::default(), KnownTopic::of(topic));
        let zero = || Tally { known, top, hasher: hasher.clone(), ..Tally::default() };
        let mut all = zero();
        // Which kinds are past the limit depends on the order, and only the catalog's are known to be few.
        let shares = entries.measure(known == Some(KnownTopic::Catalog), zero, Tally::add)?;
        shares.into_iter().for_each(|share| all.absorb(share));
        Ok(all.finish())
    }
}

impl Tally {
    fn absorb(&mut self, other: Self) {
        self.total.add(other.total);
        other
            .kinds
            .into_iter()
            .for_each(|(kind, amount)| self.kinds.entry(kind).or_default().add(amount));
        self.largest.extend(other.largest);
        other
            .sums
            .into_iter()
            .for_each(|(key, amount)| self.sums.entry(key).or_default().add(amount));
        self.tables.extend(other.tables);
    }

    fn add(&mut self, key: &[u8], value_length: u64) {
        let amount = Amount { entries: 1, bytes: key.len() as u64 + value_length };
        self.total.add(amount);
        let kind = match (self.known, key) {
            (Some(KnownTopic::Membership), _) => b"backend",
            (Some(KnownTopic::Catalog), [mode @ (b'1' | b'2'), b':', object @ ..]) => {
                self.add_object(u64::from(*mode == b'2'), object, amount)
            }
            _ => key
                .iter()
                .position(|byte| b":/".contains(byte))
                .map_or(&b"other"[..], |end| &key[..end]),
        };
        match (self.kinds.len(), self.kinds.get_mut(kind)) {
            (_, Some(sum)) => sum.add(amount),
            (..MAX_KINDS, None) => _ = self.kinds.insert(kind.into(), amount),
            _ => self.kinds.entry(b"other"[..].into()).or_default().add(amount),
        }
        if self.largest.len() < self.top
            || self
                .largest
                .peek()
                .is_some_and(|(least, name)| (Reverse(amount.bytes), key) < (*least, &**name))
        {
            self.largest.push((Reverse(amount.bytes), key.into()));
            (self.largest.len() > self.top).then(|| self.largest.pop());
        }
    }

    /// Keys look like `TABLE:db.name` and `HDFS_PARTITION:db.name:partition`. Returns the kind.
    fn add_object<'a>(&mut self, mode: u64, object: &'a [u8], amount: Amount) -> &'a [u8] {
        let (kind, name) = cut(object, b':');
        if matches!(kind, b"TABLE" | b"VIEW" | PARTITION) {
            let name = cut(name, b':').0;
            let hash = self.hasher.hash_one(name) << 2;
            let sum = self
                .sums
                .entry(hash + mode + if kind == PARTITION { OF_PARTITIONS } else { 0 })
                .or_default();
            if sum.entries == 0 {
                self.tables.insert(hash, name.into());
            }
            sum.add(amount);
        }
        kind
    }

    fn finish(self) -> Sizes {
        let (mut databases, mut orphans, mut orphan_total) =
            (HashMap::<_, Amount>::default(), Vec::new(), Amount::default());
        let sum = |key: u64| self.sums.get(&key).copied().unwrap_or_default();
        let whole = |hash: u64| {
            let mut whole = Amount::default();
            (0..4).for_each(|part| whole.add(sum(hash + part)));
            whole
        };
        for (&hash, name) in &self.tables {
            databases.entry(cut(name, b'.').0).or_default().add(whole(hash));
            let mut orphaned = Amount::default();
            (hash..hash + 2)
                .filter(|own| sum(*own).entries == 0)
                .for_each(|own| orphaned.add(sum(own + OF_PARTITIONS)));
            orphan_total.add(orphaned);
            orphans.extend((orphaned.entries > 0).then_some((&**name, orphaned)));
        }
        let largest = self
            .largest
            .iter()
            .map(|(Reverse(bytes), key)| (&**key, Amount { entries: 1, bytes: *bytes }));
        Sizes {
            total: self.total,
            kinds: ranked(
                self.kinds.iter().map(|(name, amount)| (&**name, *amount)),
                self.top.max(12),
            ),
            databases: ranked(databases, self.top),
            tables: ranked(
                self.tables.iter().map(|(hash, name)| (&**name, whole(*hash))),
                self.top,
            ),
            largest: ranked(largest, self.top),
            orphans: ranked(orphans, self.top),
            orphan_total,
        }
    }
}

/// The `top` largest, largest first.
pub fn ranked<'a>(shares: impl IntoIterator<Item = (&'a [u8], Amount)>, top: usize) -> Vec<Share> {
    let mut best = BinaryHeap::new();
    for (name, Amount { entries, bytes }) in shares {
        best.push((Reverse(bytes), name, entries));
        (best.len() > top).then(|| best.pop());
    }
    let share = |(Reverse(bytes), name, entries)| Share {
        name: String::from_utf8_lossy(name).into(),
        amount: Amount { entries, bytes },
    };
    best.into_sorted_vec().into_iter().map(share).collect()
}

/// How often, and with how many bytes, each key is written.
#[derive(Default)]
pub struct Churn(HashMap<Box<[u8]>, Amount>);

impl Churn {
    pub fn add(&mut self, entry: Entry<'_>) {
        self.0
            .entry(entry.key.into())
            .or_default()
            .add(Amount { entries: 1, bytes: (entry.key.len() + entry.value.len()) as u64 });
    }

    pub fn finish(&self, top: usize) -> Vec<Share> {
        ranked(self.0.iter().map(|(key, amount)| (&**key, *amount)), top)
    }
}
