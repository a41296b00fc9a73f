//! Collecting entries, from the wire or one by one, in bounded memory.

use std::io::{self, BufRead, Write};
use std::os::unix::fs::FileExt;

use super::entry::{pass_entry, whole_entries};
use super::{Entries, Entry, RUN, Stored};
use crate::wire::codec::ENTRY_MEMORY;
use crate::wire::{Decoder, WireError};

impl Entries {
    /// Reads from one entry up to `most`: as many as have arrived, and make one run.
    pub fn read_run(mut input: impl BufRead, most: usize) -> Result<Self, WireError> {
        let arrived = input.fill_buf()?;
        let (whole, _) = whole_entries(&arrived[..arrived.len().min(RUN)], most);
        Self::read_bare(&mut Decoder::new(input, u64::MAX), whole.max(1))
    }

    /// Reads entries that no list's header comes before.
    pub fn read_bare<R: BufRead>(input: &mut Decoder<R>, count: usize) -> Result<Self, WireError> {
        let (mut entries, mut memory_left) = (Self::default(), input.entry_memory);
        // An entry that straddles two buffers, so that it takes one write and not one for each field.
        let mut pending = Vec::new();
        while entries.count < count {
            let buffer = input.protocol.transport.fill_buf()?;
            let (whole, used) = whole_entries(buffer, count - entries.count);
            if whole == 0 {
                pass_entry(input, |bytes| {
                    if pending.len() + bytes.len() < RUN / 4 {
                        return Ok(pending.write_all(bytes)?);
                    }
                    entries.append_after(&mut pending, bytes, &mut memory_left)
                })?;
            } else {
                entries.append_after(&mut pending, &buffer[..used], &mut memory_left)?;
                input.protocol.transport.consume(used);
            }
            entries.count += whole.max(1);
        }
        entries.append_after(&mut pending, &[], &mut memory_left)?;
        input.entry_memory = memory_left;
        Ok(entries)
    }

    fn append_after(
        &mut self,
        pending: &mut Vec<u8>,
        bytes: &[u8],
        memory_left: &mut usize,
    ) -> Result<(), WireError> {
        self.append(pending, memory_left)
            .and_then(|()| self.append(bytes, memory_left))
            .map(|()| pending.clear())
            .map_err(WireError::Spool)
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
