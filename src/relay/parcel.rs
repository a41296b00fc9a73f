//! A request or a reply of any size: JSON, and the topic entries that go with it.

use std::io::{self, BufRead, Read, Write};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::spool::Spool;
use crate::wire::{Decoder, Entries, Wire, WireError, to_bytes};

/// As for a web page, which may be all of it.
const MAX_TEXT: u64 = 256 << 20;
const MAX_COUNTS: u64 = 64 << 10;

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
        let (head, counts) = Self::read_head(&mut input)?;
        let mut input = Decoder::new(input, u64::MAX);
        let entries = counts.into_iter().map(|count| Entries::read_bare(&mut input, count));
        Ok(Self { entries: entries.collect::<Result<_, _>>()?, ..head })
    }

    /// All but its entries, and how many of those follow in each lot.
    pub(super) fn read_head(mut input: impl BufRead) -> Result<(Self, Vec<usize>), WireError> {
        let json = Wire::read(&mut Decoder::new(&mut input, MAX_TEXT))?;
        let counts = Vec::<i64>::read(&mut Decoder::new(&mut input, MAX_COUNTS))?;
        let counts = counts.into_iter().map(|count| count as usize).collect();
        Ok((Self { json, entries: Vec::new() }, counts))
    }

    pub fn spool(&self) -> Result<Spool, WireError> {
        let mut spool = Spool::default();
        spool.write_all(&to_bytes(&self.json))?;
        spool.write_all(&to_bytes(
            &self.entries.iter().map(|entries| entries.len() as i64).collect::<Vec<_>>(),
        ))?;
        for entries in &self.entries {
            spool.add(entries)?;
        }
        Ok(spool)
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

    /// Bytes read so far.
    pub(super) fn position(&self) -> u64 {
        self.offset - self.piece.get_ref().len() as u64 + self.piece.position()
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
        for most in [1, 13, 4096, 1 << 20] {
            let read = Parcel::read(Pieces::after(Vec::new(), |at| spool.piece(at, most))).unwrap();
            assert_eq!(read.contents::<String>().unwrap(), "text");
            assert_eq!(read.entries, [entries.clone(), entries.clone()]);
        }
    }
}
