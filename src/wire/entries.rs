//! A topic's entries, kept in their wire form: in memory while they are few, then in a file.
//!
//! Receiving them is a scan and a copy, so the statestore has its reply as soon as it has sent.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::ops::Range;
use std::os::unix::fs::FileExt;
use std::sync::Arc;

use super::codec::ENTRY_MEMORY;
use super::{Decoder, Encoder, TType, Wire, WireError, thrift_struct};

const READ_BUFFER: usize = 256 << 10;
const KEY_FIELD: [u8; 3] = [11, 0, 1];
const VALUE_FIELD: [u8; 3] = [11, 0, 2];
const DELETED_FIELD: [u8; 3] = [2, 0, 3];

thrift_struct! {
    /// `TTopicItem`, for entries that [`Entry::split`] cannot borrow.
    struct TopicItem {
        1: key: Vec<u8>,
        2: value: Vec<u8>,
        3: deleted: bool,
    }
}

/// One key and its value. A deleted entry still carries its last value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry<'a> {
    pub key: &'a [u8],
    pub value: &'a [u8],
    pub deleted: bool,
}

impl<'a> Entry<'a> {
    pub fn put(key: &'a [u8], value: &'a [u8]) -> Self {
        Self { key, value, deleted: false }
    }

    /// The length of its wire form.
    pub fn size(self) -> u64 {
        (self.key.len() + self.value.len() + 19) as u64
    }

    /// Borrows the first entry, if all of it is here and its fields are in the usual order.
    #[inline]
    fn split(bytes: &'a [u8]) -> Option<(Self, &'a [u8])> {
        let field = |bytes: &'a [u8], header: &[u8; 3]| {
            let (length, rest) = bytes.strip_prefix(header)?.split_first_chunk()?;
            rest.split_at_checked(u32::from_be_bytes(*length) as usize)
        };
        let (key, rest) = field(bytes, &KEY_FIELD)?;
        let (value, rest) = field(rest, &VALUE_FIELD)?;
        match rest.strip_prefix(&DELETED_FIELD)? {
            [deleted, 0, rest @ ..] => Some((Self { key, value, deleted: *deleted != 0 }, rest)),
            _ => None,
        }
    }

    /// Passes the entry's wire form to `write`, piece by piece.
    fn encode<E>(self, mut write: impl FnMut(&[u8]) -> Result<(), E>) -> Result<(), E> {
        for (header, bytes) in [(KEY_FIELD, self.key), (VALUE_FIELD, self.value)] {
            write(&header)?;
            write(&(bytes.len() as u32).to_be_bytes())?;
            write(bytes)?;
        }
        write(&DELETED_FIELD)?;
        write(&[self.deleted.into(), 0])
    }
}

impl TopicItem {
    fn entry(&self) -> Entry<'_> {
        Entry { key: &self.key, value: &self.value, deleted: self.deleted }
    }
}

/// `list<TTopicItem>`.
#[derive(Clone, Debug, Default)]
pub struct Entries {
    count: usize,
    head: Vec<u8>,
    /// What follows `head`. The file has no name, so nobody else can open it and it cannot leak.
    tail: Option<Arc<File>>,
    /// Which part of the file that is.
    region: Range<u64>,
}

impl Entries {
    /// Entries that a file holds in their wire form.
    pub fn in_file(file: Arc<File>, region: Range<u64>, count: usize) -> Self {
        Self { count, head: Vec::new(), tail: Some(file), region }
    }

    /// The length of their wire form.
    pub fn size(&self) -> u64 {
        self.head.len() as u64 + self.region.end - self.region.start
    }

    /// Their wire form, from a position on: each entry takes [`Entry::size`] bytes of it.
    pub fn bytes_from(&self, position: u64) -> impl Read {
        let in_head = position.min(self.head.len() as u64);
        let region = (self.region.start + position - in_head).min(self.region.end)..self.region.end;
        self.head[in_head as usize..].chain(Tail { file: self.tail.as_deref(), region })
    }

    /// The value of the entry at a position.
    pub fn value_at(&self, position: u64) -> Result<Vec<u8>, WireError> {
        let input = BufReader::with_capacity(512, self.bytes_from(position));
        Ok(TopicItem::read(&mut Decoder::new(input, u64::MAX))?.value)
    }

    pub fn len(&self) -> usize {
        self.count
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    /// What holding these costs, in bytes of memory; an open file counts as its read buffer.
    pub fn weight(&self) -> usize {
        self.head.len() + self.tail.as_ref().map_or(0, |_| READ_BUFFER)
    }

    /// Visits the entries in the statestore's order, which is oldest write first.
    pub fn try_for_each<E: From<WireError>>(
        &self,
        mut visit: impl FnMut(Entry<'_>) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut input = Decoder::new(self.reader(), u64::MAX);
        let mut left = self.count;
        while left > 0 {
            let buffer = input.protocol.transport.fill_buf().map_err(WireError::Spool)?;
            let mut rest = buffer;
            while left > 0
                && let Some((entry, after)) = Entry::split(rest)
            {
                visit(entry)?;
                rest = after;
                left -= 1;
            }
            match buffer.len() - rest.len() {
                0 => {
                    visit(TopicItem::read(&mut input)?.entry())?;
                    left -= 1;
                }
                used => input.protocol.transport.consume(used),
            }
        }
        Ok(())
    }

    pub fn for_each(&self, mut visit: impl FnMut(Entry<'_>)) -> Result<(), WireError> {
        self.try_for_each(|entry| {
            visit(entry);
            Ok(())
        })
    }

    pub fn reader(&self) -> impl BufRead {
        let capacity = if self.tail.is_some() { READ_BUFFER } else { 0 };
        let tail = Tail { file: self.tail.as_deref(), region: self.region.clone() };
        self.head.as_slice().chain(BufReader::with_capacity(capacity, tail))
    }

    fn append(&mut self, bytes: &[u8], memory_left: &mut usize) -> Result<(), WireError> {
        let file = match &self.tail {
            None if bytes.len() <= *memory_left => {
                *memory_left -= bytes.len();
                self.head.extend_from_slice(bytes);
                return Ok(());
            }
            None => self.tail.insert(Arc::new(tempfile::tempfile().map_err(WireError::Spool)?)),
            Some(file) => file,
        };
        self.region.end += bytes.len() as u64;
        file.as_ref().write_all(bytes).map_err(WireError::Spool)
    }
}

/// Reads the file by offset, so that several readers can share it.
struct Tail<'a> {
    file: Option<&'a File>,
    region: Range<u64>,
}

impl Read for Tail<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = (self.region.end - self.region.start).min(buffer.len() as u64) as usize;
        let read =
            self.file.map_or(Ok(0), |file| file.read_at(&mut buffer[..most], self.region.start))?;
        self.region.start += read as u64;
        Ok(read)
    }
}

impl<'a> FromIterator<Entry<'a>> for Entries {
    fn from_iter<I: IntoIterator<Item = Entry<'a>>>(entries: I) -> Self {
        let mut all = Self::default();
        for entry in entries {
            let Ok(()) = entry.encode(|bytes| {
                all.head.extend_from_slice(bytes);
                Ok::<_, std::convert::Infallible>(())
            });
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
        if self.pending.len() >= READ_BUFFER { self.spill() } else { Ok(()) }
    }

    pub fn finish(mut self) -> Result<Entries, WireError> {
        self.spill().map(|()| self.entries)
    }

    fn spill(&mut self) -> Result<(), WireError> {
        let mut memory_left = ENTRY_MEMORY.saturating_sub(self.entries.head.len());
        self.entries.append(&std::mem::take(&mut self.pending), &mut memory_left)
    }
}

impl PartialEq for Entries {
    fn eq(&self, other: &Self) -> bool {
        let is_same_file = matches!((&self.tail, &other.tail), (Some(one), Some(two)) if Arc::ptr_eq(one, two) && self.region == other.region && self.head == other.head);
        self.count == other.count
            && (is_same_file
                || self.reader().bytes().map(Result::ok).eq(other.reader().bytes().map(Result::ok)))
    }
}

impl Eq for Entries {}

impl Wire for Entries {
    const TYPE: TType = TType::List;

    fn read<R: BufRead>(input: &mut Decoder<R>) -> Result<Self, WireError> {
        let count = input.list_length(TType::Struct)? as usize;
        let mut entries = Self::default();
        while entries.count < count {
            let buffer = input.protocol.transport.fill_buf()?;
            let mut rest = buffer;
            while entries.count < count
                && let Some((_, after)) = Entry::split(rest)
            {
                rest = after;
                entries.count += 1;
            }
            match buffer.len() - rest.len() {
                0 => {
                    let item = TopicItem::read(input)?;
                    item.entry().encode(|bytes| entries.append(bytes, &mut input.entry_memory))?;
                    entries.count += 1;
                }
                used => {
                    entries.append(&buffer[..used], &mut input.entry_memory)?;
                    input.protocol.transport.consume(used);
                }
            }
        }
        Ok(entries)
    }

    fn write<W: Write>(&self, output: &mut Encoder<W>) -> Result<(), WireError> {
        output.list_length(TType::Struct, self.count)?;
        let mut bytes = self.reader();
        loop {
            let chunk = bytes.fill_buf().map_err(WireError::Spool)?;
            if chunk.is_empty() {
                return Ok(());
            }
            let length = output.protocol.transport.write_all(chunk).map(|()| chunk.len())?;
            bytes.consume(length);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wire::{from_bytes, to_bytes};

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
                assert!(entries.head.len() <= memory);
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
