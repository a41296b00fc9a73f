//! A snapshot as a cluster that can only be read. Every byte is checked before any is believed.

use std::fs::File;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{END, HEADER, MAGIC, Manifest, Statestore, TRAILER, VERSION, checksum};
use crate::base::text::list;
use crate::base::{Address, Endpoint, Error, Kind, Patience, Result};
use crate::change::{Applied, Permit};
use crate::statestore::{
    Batch, Cluster, Consent, DaemonPage, Feed, Identity, Interest, Page, Probe, Subscription,
};
use crate::wire::http::Url;
use crate::wire::{Entries, EntriesBuilder};

const MAX_MANIFEST: u64 = 1 << 30;

pub struct Snapshot {
    path: PathBuf,
    addresses: Vec<Address>,
    statestores: Vec<Statestore>,
    batches: Vec<Batch>,
}

impl Snapshot {
    pub fn open(path: &Path) -> Result<Self> {
        let file = Arc::new(File::open(path).map_err(|cause| Error::file("read", path, cause))?);
        let damaged = |damage: &dyn std::fmt::Display| Error::file("use", path, damage);
        let (manifest, end) = read_manifest(&file).map_err(|damage| damaged(&damage))?;
        let (mut start, mut batches) = (HEADER, Vec::new());
        for section in manifest.topics {
            let region = start..start.saturating_add(section.bytes).min(end);
            start = region.end;
            let entries = Entries::in_file(Arc::clone(&file), region, section.entries);
            if entries.size() != section.bytes
                || checksum(&entries, |_| Ok(())).map_err(|cause| damaged(&cause))? != section.crc32
            {
                return Err(damaged(&format!(
                    "it is damaged: the entries of {} do not match their checksum",
                    section.topic
                )));
            }
            batches.push(Batch {
                topic: section.topic,
                entries,
                version: section.version,
                resync: Some("a snapshot".into()),
                ..Batch::default()
            });
        }
        if start != end {
            return Err(damaged(&"it is damaged: it holds bytes that belong to no topic"));
        }
        log::info!("reading a snapshot taken at {}", manifest.time);
        let addresses =
            manifest.statestores.iter().map(|statestore| statestore.address.clone()).collect();
        Ok(Self { path: path.into(), addresses, statestores: manifest.statestores, batches })
    }

    pub fn topics(&self) -> &[Batch] {
        &self.batches
    }

    fn lacks(&self, what: impl std::fmt::Display) -> Error {
        Error::unreachable(format!("{} does not hold {what}", self.path.display()))
    }

    fn statestore(&self, address: &Address) -> Result<&Statestore> {
        self.statestores
            .iter()
            .find(|statestore| statestore.address == *address)
            .ok_or_else(|| self.lacks(address))
    }
}

/// Returns the manifest, and where it begins.
fn read_manifest(file: &File) -> Result<(Manifest, u64), String> {
    let read = |offset: u64, length: u64| {
        let mut bytes = vec![0; length as usize];
        file.read_exact_at(&mut bytes, offset).map(|()| bytes).map_err(|cause| cause.to_string())
    };
    let size = file.metadata().map_err(|cause| cause.to_string())?.len();
    let header = read(0, size.min(HEADER))?;
    if !MAGIC.starts_with(&header[..header.len().min(MAGIC.len())]) {
        return Err("it is not a snapshot, or its first bytes are damaged".into());
    }
    let trailer = if size < HEADER + TRAILER { Vec::new() } else { read(size - TRAILER, TRAILER)? };
    let Some((length, crc32)) =
        trailer.strip_suffix(END).and_then(|fields| fields.split_first_chunk())
    else {
        return Err("it is cut short, or its last bytes are damaged".into());
    };
    if header[MAGIC.len()..] != VERSION.to_be_bytes() {
        return Err("a newer release of ssctl wrote it, or its version is damaged".into());
    }
    let length = Some(u64::from_be_bytes(*length))
        .filter(|length| *length <= MAX_MANIFEST.min(size - HEADER - TRAILER));
    let length = length.ok_or("it is damaged: its manifest has an impossible length")?;
    let start = size - TRAILER - length;
    let manifest = Some(read(start, length)?)
        .filter(|manifest| crc32fast::hash(manifest).to_be_bytes() == crc32);
    let manifest = manifest.ok_or("it is damaged: its manifest does not match its checksum")?;
    Ok((
        serde_json::from_slice(&manifest)
            .map_err(|cause| format!("its manifest cannot be read: {cause}"))?,
        start,
    ))
}

impl Cluster for Snapshot {
    fn statestores(&self) -> &[Address] {
        &self.addresses
    }

    fn patience(&self) -> Patience {
        Patience::default()
    }

    fn is_frozen(&self) -> bool {
        true
    }

    fn page(&self, statestore: &Address, page: Page) -> Result<String> {
        self.statestore(statestore)?
            .pages
            .get(&page)
            .cloned()
            .ok_or_else(|| self.lacks(format!("{} of {statestore}", page.path())))
    }

    fn daemon_page(&self, _: &Url, _: DaemonPage) -> Result<String> {
        Err(self.lacks("the pages of other daemons"))
    }

    fn admissiond_site(&self, _: &Endpoint) -> Result<Url> {
        Err(self.lacks("the pages of other daemons"))
    }

    fn identify(&self, statestore: &Address) -> Result<Identity> {
        Ok(self.probe(statestore)?.identity)
    }

    fn probe(&self, statestore: &Address) -> Result<Probe> {
        self.statestore(statestore)?.probe.ok_or_else(|| {
            Error::unreachable(format!("{statestore} did not answer when the snapshot was taken"))
        })
    }

    fn read(&self, topics: &[Interest], _: Consent) -> Result<Vec<Batch>> {
        let read = |Interest { topic, prefix, .. }: &Interest| {
            let missing = || {
                self.lacks(topic).with_kind(Kind::NoSuchName).hint(format!(
                    "it holds: {}",
                    list(self.batches.iter().map(|batch| &batch.topic))
                ))
            };
            let batch =
                self.batches.iter().find(|batch| batch.topic == *topic).ok_or_else(missing)?;
            let Some(prefix) = prefix else { return Ok(batch.clone()) };
            let mut kept = EntriesBuilder::default();
            batch.entries.try_for_each(|entry| {
                if entry.key.starts_with(prefix.as_bytes()) { kept.push(entry) } else { Ok(()) }
            })?;
            Ok(Batch { entries: kept.finish()?, ..batch.clone() })
        };
        topics.iter().map(read).collect()
    }

    fn follow(&self, _: &Subscription, _: Consent, _: Option<Permit>) -> Result<Box<dyn Feed>> {
        Err(Error::invalid("nothing changes in a snapshot")
            .hint("`ssctl sandbox up --load FILE` serves one"))
    }

    fn apply(&self, _: Permit) -> Result<Applied> {
        Err(Error::refused("a snapshot cannot be changed"))
    }
}
