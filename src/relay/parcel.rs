//! A request or a reply of any size: JSON, and the topic entries that go with it.

use std::fs::File;
use std::io::{self, BufRead, Read, Write};
use std::os::unix::fs::FileExt;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::wire::{Decoder, Encoder, Entries, Wire, WireError, to_bytes};

/// As for a web page, which may be all of it.
const MAX_TEXT: u64 = 256 << 20;
/// More of a [`Spool`] than this goes to a file, which bounds the relay's memory.
const IN_MEMORY: usize = 4 << 10;

#[derive(Debug, Default)]
pub struct Parcel {
    json: Vec<u8>,
    pub entries: Vec<Entries>,
}

impl Parcel {
    pub fn new(contents: &impl Serialize, entries: Vec<Entries>) -> Self {
        Self { json: serde_json::to_vec(contents).expect("every key is text"), entries }
    }

    pub fn contents<T: DeserializeOwned>(&self) -> Result<T, WireError> {
        serde_json::from_slice(&self.json).map_err(|cause| WireError::Malformed(cause.to_string()))
    }

    pub fn read(mut input: impl BufRead) -> Result<Self, WireError> {
        let json = Wire::read(&mut Decoder::new(&mut input, MAX_TEXT))?;
        Ok(Self { json, entries: Wire::read(&mut Decoder::new(input, u64::MAX))? })
    }

    pub fn spool(&self) -> Result<Spool, WireError> {
        let mut spool = Spool::default();
        spool.write_all(&to_bytes(&self.json))?;
        self.entries.write(&mut Encoder::new(&mut spool)).map(|()| spool)
    }
}

/// Bytes that are written once, and then read from any offset.
#[derive(Default)]
pub struct Spool {
    head: Vec<u8>,
    tail: Option<File>,
    length: u64,
}

impl Spool {
    pub fn length(&self) -> u64 {
        self.length
    }

    /// Up to `most` bytes.
    pub fn piece(&self, offset: u64, most: usize) -> io::Result<Vec<u8>> {
        let mut piece = vec![0; self.length.saturating_sub(offset).min(most as u64) as usize];
        let from_head = self.head.get(offset as usize..).unwrap_or_default().read(&mut piece)?;
        if let (Some(file), rest @ [_, ..]) = (&self.tail, &mut piece[from_head..]) {
            file.read_exact_at(rest, offset.saturating_sub(self.head.len() as u64))?;
        }
        Ok(piece)
    }
}

impl Write for Spool {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match &mut self.tail {
            None if self.head.len() + bytes.len() <= IN_MEMORY => self.head.extend(bytes),
            None => self.tail.insert(tempfile::tempfile()?).write_all(bytes)?,
            Some(file) => file.write_all(bytes)?,
        }
        self.length += bytes.len() as u64;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Reads what `fetch` gives for each offset in turn, until it gives nothing.
pub(super) struct Pieces<F> {
    fetch: F,
    piece: io::Cursor<Vec<u8>>,
    offset: u64,
}

impl<F: FnMut(u64) -> io::Result<Vec<u8>>> Pieces<F> {
    pub(super) fn after(first: Vec<u8>, fetch: F) -> Self {
        Self { fetch, offset: first.len() as u64, piece: io::Cursor::new(first) }
    }
}

impl<F: FnMut(u64) -> io::Result<Vec<u8>>> BufRead for Pieces<F> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.piece.fill_buf()?.is_empty() {
            self.piece = io::Cursor::new((self.fetch)(self.offset)?);
            self.offset += self.piece.get_ref().len() as u64;
        }
        self.piece.fill_buf()
    }

    fn consume(&mut self, amount: usize) {
        self.piece.consume(amount);
    }
}

impl<F: FnMut(u64) -> io::Result<Vec<u8>>> Read for Pieces<F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.fill_buf()?.read(buffer)?;
        self.consume(read);
        Ok(read)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wire::Entry;

    #[test]
    fn a_parcel_survives_pieces_of_any_length() {
        let entries: Entries = [Entry::put(b"k", &[7; 3000]); 3].into_iter().collect();
        let spool = Parcel::new(&"text", vec![entries.clone(); 2]).spool().unwrap();
        for most in [1, 13, IN_MEMORY, 1 << 20] {
            let read = Parcel::read(Pieces::after(Vec::new(), |at| spool.piece(at, most))).unwrap();
            assert_eq!(read.contents::<String>().unwrap(), "text");
            assert_eq!(read.entries, [entries.clone(), entries.clone()]);
        }
    }
}
