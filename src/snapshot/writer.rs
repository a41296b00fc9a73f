//! Writing a snapshot: whole, private and synced, or not at all.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufRead, Write};
use std::path::Path;

use serde::Serialize;
use serde_json::Value;
use tempfile::NamedTempFile;

use super::{END, MAGIC, Manifest, Section, Statestore, VERSION};
use crate::base::interrupt::{self, Shield};
use crate::base::progress::Transfer;
use crate::base::units::Timestamp;
use crate::base::{Address, Error, Result, each};
use crate::statestore::{Batch, Cluster, Consent, Interest, Page, Probe};

/// Other flags may name keys and the commands that print their passwords.
const KEPT_FLAGS: [&str; 5] =
    ["statestore_", "state_store_", "enable_", "thrift_", "debug_actions"];

#[derive(Serialize)]
pub struct Saved {
    pub file: String,
    pub bytes: u64,
    pub topics: Vec<Section>,
}

pub fn save(
    cluster: &dyn Cluster,
    topics: &[Interest],
    consent: Consent,
    path: &Path,
    may_replace: bool,
) -> Result<Saved> {
    let taken =
        || Error::invalid(format!("{} exists", path.display())).hint("--replace replaces it");
    if !may_replace && path.symlink_metadata().is_ok() {
        return Err(taken());
    }
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let unwritable = |cause: io::Error| Error::file("write", path, cause);
    // Before the statestore is put to any work.
    tempfile::tempfile_in(folder).map_err(unwritable)?;
    let (time, statestores) =
        (Timestamp::now(), each(cluster.statestores(), |address| record(cluster, address)));
    let batches = if topics.is_empty() { Vec::new() } else { cluster.read(topics, consent)? };

    // A signal must let the draft be removed.
    let _shield = Shield::raise();
    let mut draft = NamedTempFile::with_prefix_in(".ssctl-", folder).map_err(unwritable)?;
    let (sections, bytes) = write(draft.as_file_mut(), &batches, time, statestores)
        .map_err(|cause| interrupt::check().err().unwrap_or_else(|| unwritable(cause)))?;
    match if may_replace { draft.persist(path) } else { draft.persist_noclobber(path) } {
        Err(failure) if failure.error.kind() == io::ErrorKind::AlreadyExists => return Err(taken()),
        placed => placed
            .map_err(io::Error::from)
            .and_then(|_| File::open(folder)?.sync_all())
            .map_err(unwritable)?,
    }
    Ok(Saved { file: path.display().to_string(), bytes, topics: sections })
}

fn record(cluster: &dyn Cluster, address: &Address) -> Statestore {
    let fetch = |page| {
        Some((
            page,
            cluster.page(address, page).ok().and_then(|json| {
                if page == Page::Flags { kept_flags(&json) } else { Some(json) }
            })?,
        ))
    };
    let pages: BTreeMap<_, _> = each(Page::ALL, fetch).into_iter().flatten().collect();
    let probe = if pages.is_empty() {
        cluster.probe(address)
    } else {
        cluster.identify(address).map(|identity| Probe { identity, is_active: None })
    };
    Statestore { address: address.clone(), probe: probe.ok(), pages }
}

fn kept_flags(json: &str) -> Option<String> {
    let page: Value = serde_json::from_str(json).ok()?;
    let is_kept = |flag: &&Value| {
        flag["name"]
            .as_str()
            .is_some_and(|name| KEPT_FLAGS.iter().any(|start| name.starts_with(start)))
    };
    let flags = page["flags"]
        .as_array()?
        .iter()
        .filter(is_kept)
        .map(|flag| serde_json::json!({"name": flag["name"], "current": flag["current"]}));
    Some(serde_json::json!({"flags": flags.collect::<Vec<_>>()}).to_string())
}

fn write(
    file: &mut File,
    batches: &[Batch],
    time: Timestamp,
    statestores: Vec<Statestore>,
) -> io::Result<(Vec<Section>, u64)> {
    file.write_all(&[&MAGIC[..], &VERSION.to_be_bytes()].concat())?;
    let mut transfer = Transfer::start(
        "the snapshot to be written",
        batches.iter().map(|batch| batch.entries.size()).sum(),
    );
    let mut topics = Vec::new();
    for Batch { topic, entries, version, .. } in batches {
        let (mut bytes, mut checksum) = (entries.reader(), crc32fast::Hasher::new());
        while let chunk @ [_, ..] = bytes.fill_buf()? {
            interrupt::check().map_err(io::Error::other)?;
            checksum.update(chunk);
            let length = file.write_all(chunk).map(|()| chunk.len())?;
            bytes.consume(length);
            transfer.advance(length as u64);
        }
        topics.push(Section {
            topic: topic.clone(),
            version: *version,
            entries: entries.len(),
            bytes: entries.size(),
            crc32: checksum.finalize(),
        });
    }
    let manifest = serde_json::to_vec(&Manifest { time, statestores, topics: topics.clone() })?;
    file.write_all(
        &[
            &manifest[..],
            &(manifest.len() as u64).to_be_bytes(),
            &crc32fast::hash(&manifest).to_be_bytes(),
            END,
        ]
        .concat(),
    )?;
    file.sync_all()?;
    Ok((topics, file.metadata()?.len()))
}
