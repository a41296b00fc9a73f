//! What makes a topic big. It goes by keys alone, so nothing is decoded.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use foldhash::HashMap;
use serde::Serialize;

use crate::payload::KnownTopic;
use crate::wire::Entry;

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

#[derive(Default)]
struct Table {
    whole: Amount,
    /// For the full topic and for the minimal one.
    partitions: [Amount; 2],
    has_entry: [bool; 2],
}

pub struct Tally {
    known: Option<KnownTopic>,
    top: usize,
    total: Amount,
    kinds: HashMap<Box<[u8]>, Amount>,
    tables: HashMap<Box<[u8]>, Table>,
    largest: BinaryHeap<Reverse<(u64, Box<[u8]>)>>,
}

fn cut(bytes: &[u8], separator: u8) -> (&[u8], &[u8]) {
    bytes
        .iter()
        .position(|byte| *byte == separator)
        .map_or((bytes, &[]), |at| (&bytes[..at], &bytes[at + 1..]))
}

/// Looks a key up without copying it, unless it is new.
fn slot<T: Default>(map: &mut HashMap<Box<[u8]>, T>, key: &[u8], change: impl FnOnce(&mut T)) {
    match map.get_mut(key) {
        Some(value) => change(value),
        None => change(map.entry(key.into()).or_default()),
    }
}

impl Tally {
    /// `top` is how many of the largest of each thing to keep.
    pub fn new(topic: &str, top: usize) -> Self {
        let (kinds, tables) = (HashMap::default(), HashMap::default());
        Self {
            known: KnownTopic::of(topic),
            top,
            total: Amount::default(),
            kinds,
            tables,
            largest: BinaryHeap::new(),
        }
    }

    pub fn add(&mut self, Entry { key, value, .. }: Entry<'_>) {
        let amount = Amount { entries: 1, bytes: (key.len() + value.len()) as u64 };
        self.total.add(amount);
        let kind = match (self.known, key) {
            (Some(KnownTopic::Membership), _) => b"backend",
            (Some(KnownTopic::Catalog), [mode @ (b'1' | b'2'), b':', object @ ..]) => {
                self.add_object(usize::from(*mode == b'2'), object, amount)
            }
            _ => key
                .iter()
                .position(|byte| b":/".contains(byte))
                .map_or(&b"other"[..], |end| &key[..end]),
        };
        let kind = if self.kinds.len() < MAX_KINDS || self.kinds.contains_key(kind) {
            kind
        } else {
            b"other"
        };
        slot(&mut self.kinds, kind, |sum| sum.add(amount));
        if self.largest.len() < self.top
            || self.largest.peek().is_some_and(|Reverse((least, _))| *least < amount.bytes)
        {
            self.largest.push(Reverse((amount.bytes, key.into())));
            (self.largest.len() > self.top).then(|| self.largest.pop());
        }
    }

    /// Keys look like `TABLE:db.name` and `HDFS_PARTITION:db.name:partition`. Returns the kind.
    fn add_object<'a>(&mut self, mode: usize, object: &'a [u8], amount: Amount) -> &'a [u8] {
        let (kind, name) = cut(object, b':');
        if matches!(kind, b"TABLE" | b"VIEW" | PARTITION) {
            slot(&mut self.tables, cut(name, b':').0, |table| {
                table.whole.add(amount);
                if kind == PARTITION {
                    table.partitions[mode].add(amount)
                } else {
                    table.has_entry[mode] = true
                }
            });
        }
        kind
    }

    pub fn finish(self) -> Sizes {
        let (mut databases, mut orphans, mut orphan_total) =
            (HashMap::<_, Amount>::default(), Vec::new(), Amount::default());
        for (name, table) in &self.tables {
            databases.entry(cut(name, b'.').0).or_default().add(table.whole);
            let mut orphaned = Amount::default();
            (0..2)
                .filter(|mode| !table.has_entry[*mode])
                .for_each(|mode| orphaned.add(table.partitions[mode]));
            orphan_total.add(orphaned);
            orphans.extend((orphaned.entries > 0).then_some((&**name, orphaned)));
        }
        let largest = self
            .largest
            .iter()
            .map(|Reverse((bytes, key))| (&**key, Amount { entries: 1, bytes: *bytes }));
        Sizes {
            total: self.total,
            kinds: ranked(
                self.kinds.iter().map(|(name, amount)| (&**name, *amount)),
                self.top.max(12),
            ),
            databases: ranked(databases, self.top),
            tables: ranked(
                self.tables.iter().map(|(name, table)| (&**name, table.whole)),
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
        slot(&mut self.0, entry.key, |sum| {
            sum.add(Amount { entries: 1, bytes: (entry.key.len() + entry.value.len()) as u64 })
        });
    }

    pub fn finish(&self, top: usize) -> Vec<Share> {
        ranked(self.0.iter().map(|(key, amount)| (&**key, *amount)), top)
    }
}
