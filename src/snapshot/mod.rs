//! Saved topics, with the roles and subscribers of the time. `docs/snapshots.md` has the format.

mod reader;
mod writer;

use std::collections::BTreeMap;

pub use reader::Snapshot;
use serde::{Deserialize, Serialize};
pub use writer::{Saved, save};

use crate::base::units::Timestamp;
use crate::base::{Address, Result};
use crate::statestore::{Page, Probe};
use crate::wire::Entries;

const MAGIC: &[u8; 12] = b"ssctl snap\r\n";
const VERSION: u32 = 1;
const HEADER: u64 = 16;
const _: () = assert!(HEADER == Entries::SPOOL_MARGIN);
const END: &[u8; 4] = b"END\n";
/// The manifest's length, its checksum, and the end mark.
const TRAILER: u64 = 16;

#[derive(Serialize, Deserialize)]
struct Manifest {
    time: Timestamp,
    statestores: Vec<Statestore>,
    /// In the order of their entries in the file.
    topics: Vec<Section>,
}

#[derive(Serialize, Deserialize)]
struct Statestore {
    address: Address,
    probe: Option<Probe>,
    pages: BTreeMap<Page, String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Section {
    pub topic: String,
    pub version: i64,
    pub entries: usize,
    pub bytes: u64,
    crc32: u32,
}

/// `also` is given each piece on the way.
fn checksum(entries: &Entries, mut also: impl FnMut(&[u8]) -> Result<()>) -> Result<u32> {
    let mut checksum = crc32fast::Hasher::new();
    entries.try_for_each_piece(|piece| also(piece).map(|()| checksum.update(piece)))?;
    Ok(checksum.finalize())
}
