//! Writing a snapshot: whole, private and synced, or not at all.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fs::File;
use std::io;
use std::os::fd::AsRawFd;
use std::os::unix::fs::{FileExt, PermissionsExt};
use std::path::Path;

use rustix::fs::{AtFlags, CWD, linkat};
use serde::Serialize;
use serde_json::Value;
use tempfile::{Builder, NamedTempFile};

use super::{END, MAGIC, Manifest, Section, Statestore, VERSION, checksum};
use crate::base::interrupt::{self, Shield};
use crate::base::progress::Transfer;
use crate::base::units::Timestamp;
use crate::base::{Address, Error, Result, both, each};
use crate::statestore::{Batch, Cluster, Consent, Interest, Page, Probe};

const DRAFT: &str = ".ssctl-";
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
    let mut batches = if topics.is_empty() { Vec::new() } else { cluster.read(topics, consent)? };

    // A signal must let the draft be removed.
    let _shield = Shield::raise();
    batches.sort_by_key(|batch| Reverse(batch.entries.spool().map(|_| batch.entries.size())));
    let adopted = batches.first().and_then(|largest| adopt(largest.entries.spool()?, folder).ok());
    let has_first = adopted.is_some();
    let draft = adopted
        .map_or_else(|| NamedTempFile::with_prefix_in(DRAFT, folder), Ok)
        .map_err(unwritable)?;
    let saved = write(
        draft.as_file(),
        path,
        has_first,
        &batches,
        Manifest { time, statestores, topics: Vec::new() },
    )?;
    match if may_replace { draft.persist(path) } else { draft.persist_noclobber(path) } {
        Err(failure) if failure.error.kind() == io::ErrorKind::AlreadyExists => return Err(taken()),
        placed => placed
            .map_err(io::Error::from)
            .and_then(|_| File::open(folder)?.sync_all())
            .map_err(unwritable)?,
    }
    Ok(saved)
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

/// Gives a spool a name in `folder`, which works only on its own file system.
fn adopt(spool: &File, folder: &Path) -> io::Result<NamedTempFile> {
    spool.set_permissions(PermissionsExt::from_mode(0o600))?;
    Builder::new().prefix(DRAFT).make_in(folder, |path| {
        linkat(
            CWD,
            format!("/proc/self/fd/{}", spool.as_raw_fd()),
            CWD,
            path,
            AtFlags::SYMLINK_FOLLOW,
        )?;
        spool.try_clone()
    })
}

/// With `has_first`, the file holds the first batch's entries already.
fn write(
    file: &File,
    path: &Path,
    has_first: bool,
    batches: &[Batch],
    mut manifest: Manifest,
) -> Result<Saved> {
    let unwritable = |cause| Error::file("write", path, cause);
    let mut end = 0;
    let mut append = |bytes: &[u8], is_there: bool| {
        end += bytes.len() as u64;
        if is_there {
            Ok(())
        } else {
            file.write_all_at(bytes, end - bytes.len() as u64).map_err(unwritable)
        }
    };
    append(&[&MAGIC[..], &VERSION.to_be_bytes()].concat(), false)?;
    let mut transfer = Transfer::start(
        "the snapshot to be written",
        batches.iter().map(|batch| batch.entries.size()).sum(),
    );
    let mut section = |(number, Batch { topic, entries, version, .. }): (usize, &Batch)| {
        let crc32 = checksum(entries, |piece| {
            transfer.advance(piece.len() as u64);
            interrupt::check().and_then(|()| append(piece, has_first && number == 0))
        })?;
        Ok(Section {
            topic: topic.clone(),
            version: *version,
            entries: entries.len(),
            bytes: entries.size(),
            crc32,
        })
    };
    let (synced, sections) = both(
        || file.sync_data(),
        || batches.iter().enumerate().map(&mut section).collect::<Result<_>>(),
    );
    manifest.topics = synced.map_err(unwritable).and(sections)?;
    let text = serde_json::to_vec(&manifest).expect("every key is text");
    append(
        &[
            &text[..],
            &(text.len() as u64).to_be_bytes(),
            &crc32fast::hash(&text).to_be_bytes(),
            END,
        ]
        .concat(),
        false,
    )?;
    file.sync_all().map_err(unwritable)?;
    Ok(Saved { file: path.display().to_string(), bytes: end, topics: manifest.topics })
}
