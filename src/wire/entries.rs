//! A topic's entries, kept in their wire form: in memory while they are few, and else in a file.
//!
//! Receiving them is a scan and a copy, so the statestore has its reply as soon as it has sent.

use std::fs::File;
use std::io::{self, BufRead, Read, Write};
use std::ops::Range;
use std::os::unix::fs::FileExt;
use std::sync::Arc;

use super::codec::ENTRY_MEMORY;
use super::entry::{TopicItem, whole_entries};
use super::{Decoder, Encoder, Entry, TType, Wire, WireError};
use crate::base::parallel;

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

    /// The entry at a position, and as many after it as end within `length` bytes.
    fn run_at(&self, position: u64, length: usize) -> Result<Self, WireError> {
        let field_length = |at: u64| {
            let mut header = [0; 7];
            self.read_at(&mut header, at).map(|()| {
                u64::from(u32::from_be_bytes([header[3], header[4], header[5], header[6]]))
            })
        };
        let key = field_length(position)?;
        let first = key + field_length(position + 7 + key)? + Entry::FRAMING as u64;
        let mut memory = vec![0; first.max(length as u64).min(self.size() - position) as usize];
        self.read_at(&mut memory, position)?;
        let (count @ 1.., used) = whole_entries(&memory, usize::MAX) else {
            return Err(WireError::Malformed("an entry is damaged".into()));
        };
        memory.truncate(used);
        Ok(Self { count, memory, stored: None })
    }

    /// Consecutive entries, in memory, each lot small unless it is one large entry.
    pub fn runs(&self) -> impl Iterator<Item = Result<Self, WireError>> + Send + use<> {
        let (all, mut position) = (self.clone(), 0);
        std::iter::from_fn(move || {
            let run = (position < all.size()).then(|| all.run_at(position, RUN))?;
            position += run.as_ref().map_or(all.size() - position, Self::size);
            Some(run)
        })
    }

    pub fn value_at(&self, position: u64) -> Result<Vec<u8>, WireError> {
        let run = self.run_at(position, 0)?;
        Ok(Entry::split(&run.memory).map(|(entry, _)| entry.value.into()).unwrap_or_default())
    }

    pub fn value_of(&self, key: &[u8]) -> Result<Option<Vec<u8>>, WireError> {
        let mut found = None;
        self.for_each(|entry| _ = (entry.key == key).then(|| found = Some(entry.value.into())))?;
        Ok(found)
    }

    /// Visits the entries in the statestore's order, which is oldest write first.
    pub fn try_for_each<E: From<WireError>>(
        &self,
        mut visit: impl FnMut(Entry<'_>) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut visit_all = |mut rest: &[u8]| {
            while let Some((entry, after)) = Entry::split(rest) {
                visit(entry)?;
                rest = after;
            }
            Ok(())
        };
        match self.stored {
            None => visit_all(&self.memory),
            Some(_) => self.runs().try_for_each(|run| visit_all(&run?.memory)),
        }
    }

    pub fn for_each(&self, mut visit: impl FnMut(Entry<'_>)) -> Result<(), WireError> {
        self.try_for_each(|entry| {
            visit(entry);
            Ok(())
        })
    }

    /// Has several cores each `add` a share of the entries to a sum of its own.
    pub fn in_shares<S: Send>(
        &self,
        zero: impl Fn() -> S + Sync,
        add: impl Fn(&mut S, Entry<'_>) + Sync,
    ) -> Result<Vec<S>, WireError> {
        let sums = parallel::in_shares(self.runs(), self.size() > Self::RUN, |share| {
            let mut sum = zero();
            for run in share {
                run?.for_each(|entry| add(&mut sum, entry))?;
            }
            Ok(sum)
        });
        sums.into_iter().collect()
    }

    fn append_after(
        &mut self,
        pending: &mut Vec<u8>,
        bytes: &[u8],
        memory_left: &mut usize,
    ) -> io::Result<()> {
        self.append(pending, memory_left)
            .and_then(|()| self.append(bytes, memory_left))
            .map(|()| pending.clear())
    }

    fn append(&mut self, bytes: &[u8], memory_left: &mut usize) -> io::Result<()> {
        let Some(Stored { file, region, .. }) = &mut self.stored else {
            if let Some(left) = memory_left.checked_sub(bytes.len()) {
                *memory_left = left;
                return self.memory.write_all(bytes);
            }
            let (file, region) =
                (tempfile::tempfile()?.into(), Self::SPOOL_MARGIN..Self::SPOOL_MARGIN);
            self.stored = Some(Stored { file, region, is_spool: true });
            let earlier = std::mem::take(&mut self.memory);
            *memory_left += earlier.len();
            return [&earlier, bytes].into_iter().try_for_each(|bytes| self.append(bytes, &mut 0));
        };
        file.write_all_at(bytes, region.end).map(|()| region.end += bytes.len() as u64)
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

/// Collects any number of entries in bounded memory.
#[derive(Default)]
pub struct EntriesBuilder {
    entries: Entries,
    pending: Vec<u8>,
}

impl EntriesBuilder {
    pub fn push(&mut self, entry: Entry<'_>) -> Result<(), WireError> {
        if entry.key.len().max(entry.value.len()) > i32::MAX as usize {
            return Err(WireError::Malformed("a key or a value is over the limit of 2GiB".into()));
        }
        entry.encode(|bytes| self.pending.write_all(bytes))?;
        self.entries.count += 1;
        if self.pending.len() >= RUN { self.spill() } else { Ok(()) }
    }

    pub fn finish(mut self) -> Result<Entries, WireError> {
        self.spill().map(|()| self.entries)
    }

    fn spill(&mut self) -> Result<(), WireError> {
        let mut memory_left = ENTRY_MEMORY - self.entries.memory.len();
        self.entries
            .append(&std::mem::take(&mut self.pending), &mut memory_left)
            .map_err(WireError::Spool)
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

impl Entries {
    /// Reads from one entry up to `most`: as many as have arrived, and make one run.
    pub fn read_run(mut input: impl BufRead, most: usize) -> Result<Self, WireError> {
        let arrived = input.fill_buf()?;
        let (whole, _) = whole_entries(&arrived[..arrived.len().min(RUN)], most);
        Self::read_bare(&mut Decoder::new(input, u64::MAX), whole.max(1))
    }

    /// Reads entries that no list's header comes before.
    pub fn read_bare<R: BufRead>(input: &mut Decoder<R>, count: usize) -> Result<Self, WireError> {
        let mut entries = Self::default();
        // An entry that straddles two buffers, so that it takes one write and not one for each field.
        let mut pending = Vec::new();
        while entries.count < count {
            let buffer = input.protocol.transport.fill_buf()?;
            let (whole, used) = whole_entries(buffer, count - entries.count);
            let appended = if whole == 0 {
                let item = TopicItem::read(input)?;
                let memory_left = &mut input.entry_memory;
                item.entry().encode(|bytes| match bytes.len() {
                    ..RUN if pending.len() < RUN => pending.write_all(bytes),
                    _ => entries.append_after(&mut pending, bytes, memory_left),
                })
            } else {
                let appended =
                    entries.append_after(&mut pending, &buffer[..used], &mut input.entry_memory);
                input.protocol.transport.consume(used);
                appended
            };
            entries.count += appended.map(|()| whole.max(1)).map_err(WireError::Spool)?;
        }
        entries
            .append(&pending, &mut input.entry_memory)
            .map_err(WireError::Spool)
            .map(|()| entries)
    }
}

#[cfg(test)]
mod tests {
    use std::io::BufReader;

    use super::*;
    use crate::wire::{from_bytes, thrift_struct, to_bytes};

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
        assert_eq!(to_bytes(&items.iter().map(TopicItem::entry).collect::<Entries>()), bytes);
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
