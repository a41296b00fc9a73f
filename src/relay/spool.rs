//! Bytes that are written once, and then read from any offset, with little of them in memory.

use std::fs::File;
use std::io::{self, Read, Write};
use std::os::unix::fs::FileExt;

use crate::wire::{Entries, WireError};

/// A relay keeps one for every operation of every session.
const IN_MEMORY: u64 = 4 << 10;

enum Part {
    Memory(Vec<u8>),
    File(File),
    /// Entries that are in a file already.
    Entries(Entries),
}

#[derive(Default)]
pub struct Spool {
    /// Each with the offset at which it begins.
    parts: Vec<(u64, Part)>,
    length: u64,
}

impl Spool {
    pub fn length(&self) -> u64 {
        self.length
    }

    pub(super) fn add(&mut self, entries: &Entries) -> Result<(), WireError> {
        if entries.spool().is_none() {
            return entries
                .try_for_each_piece(|piece| self.write_all(piece).map_err(WireError::Spool));
        }
        self.parts.push((self.length, Part::Entries(entries.clone())));
        self.length += entries.size();
        Ok(())
    }

    /// Up to `most` bytes.
    pub fn piece(&self, offset: u64, most: usize) -> io::Result<Vec<u8>> {
        let mut piece = vec![0; self.length.saturating_sub(offset).min(most as u64) as usize];
        let mut unfilled = &mut piece[..];
        for (start, part) in self.parts.iter().rev() {
            let before = start.saturating_sub(offset).min(unfilled.len() as u64);
            let (own, at);
            ((unfilled, own), at) =
                (unfilled.split_at_mut(before as usize), offset.saturating_sub(*start));
            match part {
                _ if own.is_empty() => {}
                Part::Memory(bytes) => (&bytes[at as usize..]).read_exact(own)?,
                Part::File(file) => file.read_exact_at(own, at)?,
                Part::Entries(entries) => entries.read_at(own, at).map_err(io::Error::other)?,
            }
        }
        Ok(piece)
    }
}

impl Write for Spool {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let end = self.length + bytes.len() as u64;
        match self.parts.last_mut() {
            _ if bytes.is_empty() => {}
            Some((_, Part::File(file))) => file.write_all(bytes)?,
            _ if end <= IN_MEMORY => self.parts.push((self.length, Part::Memory(bytes.into()))),
            _ => {
                let mut file = tempfile::tempfile()?;
                file.write_all(bytes)?;
                self.parts.push((self.length, Part::File(file)));
            }
        }
        self.length = end;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
