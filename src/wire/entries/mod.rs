//! A topic's entries, kept in their wire form: in memory while they are few, and else in a file.
//!
//! Receiving them is a scan and a copy, so the statestore has its reply as soon as it has sent.

mod collect;
mod entry;
mod walk;

use std::fs::File;
use std::io::{BufRead, Read, Write};
use std::ops::Range;
use std::os::unix::fs::FileExt;
use std::sync::Arc;

use super::{Decoder, Encoder, TType, Wire, WireError};

pub use collect::EntriesBuilder;
pub use entry::Entry;

/// Small enough to stay in a core's cache.
const RUN: usize = 256 << 10;
/// `list<TTopicItem>`.
#[derive(Clone, Debug, Default)]
pub struct Entries {
    count: usize,
    memory: Vec<u8>,
    /// With this, `memory` is empty.
    stored: Option<Stored>,
}

#[derive(Clone, Debug)]
struct Stored {
    file: Arc<File>,
    region: Range<u64>,
    /// The file has no name, so nobody else can open it and it cannot leak.
    is_spool: bool,
}

impl Entries {
    /// Up to this size, they are not worth a second core.
    pub const RUN: u64 = RUN as u64;
    /// What a spool leaves free at its start, so that it can become a snapshot without a copy.
    pub const SPOOL_MARGIN: u64 = 16;

    /// Entries that a file holds in their wire form.
    pub fn in_file(file: Arc<File>, region: Range<u64>, count: usize) -> Self {
        Self { count, memory: Vec::new(), stored: Some(Stored { file, region, is_spool: false }) }
    }

    /// The temporary file that holds them and nothing else, if one does.
    pub fn spool(&self) -> Option<&File> {
        self.stored.as_ref().filter(|stored| stored.is_spool).map(|stored| &*stored.file)
    }

    pub fn len(&self) -> usize {
        self.count
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    /// The length of their wire form, of which each takes [`Entry::size`].
    pub fn size(&self) -> u64 {
        self.stored
            .as_ref()
            .map_or(self.memory.len() as u64, |Stored { region, .. }| region.end - region.start)
    }

    /// What holding these costs, in bytes of memory; an open file counts as one run.
    pub fn weight(&self) -> usize {
        if self.stored.is_some() { RUN } else { self.memory.len() }
    }

    /// Fills `buffer` from their wire form.
    pub fn read_at(&self, buffer: &mut [u8], position: u64) -> Result<(), WireError> {
        if position.saturating_add(buffer.len() as u64) > self.size() {
            return Err(WireError::Truncated);
        }
        match &self.stored {
            Some(Stored { file, region, .. }) => {
                file.read_exact_at(buffer, region.start + position)
            }
            None => (&self.memory[position as usize..]).read_exact(buffer),
        }
        .map_err(WireError::Spool)
    }

    /// Passes on their wire form, piece by piece.
    pub fn try_for_each_piece<E: From<WireError>>(
        &self,
        mut take: impl FnMut(&[u8]) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut buffer = vec![0; self.size().min(RUN as u64) as usize];
        (0..self.size()).step_by(RUN).try_for_each(|position| {
            let piece = &mut buffer[..(self.size() - position).min(RUN as u64) as usize];
            self.read_at(piece, position)?;
            take(piece)
        })
    }
}

impl<'a> FromIterator<Entry<'a>> for Entries {
    fn from_iter<I: IntoIterator<Item = Entry<'a>>>(entries: I) -> Self {
        let mut all = Self::default();
        for entry in entries {
            entry
                .encode(|bytes| all.memory.write_all(bytes))
                .expect("writing to memory cannot fail");
            all.count += 1;
        }
        all
    }
}

impl PartialEq for Entries {
    fn eq(&self, other: &Self) -> bool {
        let bytes = |run: Result<Self, _>| run.ok().map(|run| run.memory);
        self.size() == other.size() && self.runs().map(bytes).eq(other.runs().map(bytes))
    }
}

impl Eq for Entries {}

impl Wire for Entries {
    const TYPE: TType = TType::List;

    fn read<R: BufRead>(input: &mut Decoder<R>) -> Result<Self, WireError> {
        let count = input.list_length(TType::Struct)?;
        Self::read_bare(input, count as usize)
    }

    fn write<W: Write>(&self, output: &mut Encoder<W>) -> Result<(), WireError> {
        output.list_length(TType::Struct, self.count)?;
        self.try_for_each_piece(|piece| Ok(output.protocol.transport.write_all(piece)?))
    }
}

#[cfg(test)]
mod tests {
    use std::io::BufReader;

    use super::*;
    use crate::wire::{from_bytes, thrift_struct, to_bytes};

    thrift_struct! {
        struct TopicItem {
            1: key: Vec<u8>,
            2: value: Vec<u8>,
            3: deleted: bool,
        }
    }

    fn entry(TopicItem { key, value, deleted }: &TopicItem) -> Entry<'_> {
        Entry { key, value, deleted: *deleted }
    }

    fn owned(entries: &Entries) -> Vec<TopicItem> {
        let mut items = Vec::new();
        let keep = |Entry { key, value, deleted }: Entry<'_>| {
            items.push(TopicItem { key: key.into(), value: value.into(), deleted });
        };
        entries.for_each(keep).unwrap();
        items
    }

    #[test]
    fn entries_survive_any_split_between_buffers_memory_and_file() {
        let items: Vec<_> = (0..40_u8)
            .map(|n| TopicItem { key: vec![n], value: vec![n; n.into()], deleted: n % 3 == 0 })
            .collect();
        let bytes = to_bytes(&items);
        assert_eq!(to_bytes(&items.iter().map(entry).collect::<Entries>()), bytes);
        for buffer in [1, 7, 64, 4096] {
            for memory in (0..bytes.len()).step_by(37) {
                let mut input = Decoder::new(BufReader::with_capacity(buffer, &*bytes), 1 << 20);
                input.entry_memory = memory;
                let entries = Entries::read(&mut input).unwrap();
                assert!(entries.spool().is_some() || entries.size() <= memory as u64);
                assert_eq!(owned(&entries), items);
                assert_eq!(to_bytes(&entries), bytes);
            }
        }
    }

    #[test]
    fn a_large_value_is_passed_on_and_measured_in_pieces() {
        let large = vec![7; 3 * RUN];
        let all = [Entry::put(b"a", b"1"), Entry::put(b"bb", &large), Entry::put(b"c", b"22")];
        let bytes = to_bytes(&all.into_iter().collect::<Entries>());
        let mut input = Decoder::new(BufReader::with_capacity(1000, &*bytes), u64::MAX);
        input.entry_memory = 0;
        let entries = Entries::read(&mut input).unwrap();
        assert!(to_bytes(&entries) == bytes);
        let lengths =
            entries.measure(false, Vec::new, |seen, key, length| seen.push((key.len(), length)));
        assert_eq!(lengths.unwrap(), [[(1, 1), (2, 3 * Entries::RUN), (1, 2)]]);
        assert!(entries.walk(Entries::outline_at).all(|outline| outline.unwrap().0.size() < 100));
    }

    #[test]
    fn fields_may_come_in_another_order_beside_unknown_ones() {
        thrift_struct! {
            struct Shuffled {
                3: deleted: bool,
                9: extra: i64,
                2: value: String,
                1: key: String,
            }
        }
        let item = Shuffled { deleted: true, extra: 1, value: "v".into(), key: "k".into() };
        let entries = from_bytes(&to_bytes(&vec![item])).unwrap();
        assert_eq!(
            owned(&entries),
            [TopicItem { key: "k".into(), value: "v".into(), deleted: true }]
        );
    }
}
