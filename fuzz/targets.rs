//! Each parser that reads outside bytes, with valid samples to start from. None may panic or hang.
//! `fuzz/run` fuzzes them, and `cargo test` runs them on damaged samples.

use std::io::{self, Read, Write};
use std::sync::Arc;

use ssctl::analysis::sizes::Sizes;
use ssctl::base::Result;
use ssctl::change::{Change, Journal, Operation};
use ssctl::config::Contexts;
use ssctl::drill::{BUILT_IN, Drill};
use ssctl::payload::KnownTopic;
use ssctl::payload::catalog::{CatalogObject, Table};
use ssctl::payload::membership::{ThriftBackend, mark_quiescing};
use ssctl::relay::{Answer, OpenRelay, Parcel, Relay, Request};
use ssctl::snapshot::Snapshot;
use ssctl::statestore::{Consent, HaView, Interest};
use ssctl::wire::secure::sasl::{self, Mechanism};
use ssctl::wire::*;

pub(crate) struct Target {
    pub(crate) name: &'static str,
    pub(crate) run: fn(&[u8]),
    pub(crate) samples: fn() -> Vec<Vec<u8>>,
}

macro_rules! captures {
    ($($path:literal),+) => {
        vec![$(include_bytes!(concat!("../tests/captures/", $path)).to_vec()),+]
    };
}

pub(crate) const TARGETS: [Target; 7] = [
    Target {
        name: "messages",
        run: messages,
        samples: || {
            captures![
                "wire/update-state.first-full.request-queue.call.bin",
                "wire/update-state.publish.reply.bin",
                "wire/register.catalogd.call.bin",
                "wire/register.with-active-catalogd.reply.bin",
                "wire/update-statestored-role.call.bin",
                "wire/unknown-method.reply.bin"
            ]
        },
    },
    Target {
        name: "payloads",
        run: payloads,
        samples: || {
            let object =
                CatalogObject { table: Some(Table::default()), ..CatalogObject::default() };
            let made = vec![
                object.encode_compressed(),
                to_bytes(&object),
                to_bytes(&ThriftBackend::default()),
            ];
            [
                made,
                captures![
                    "wire/value.BackendDescriptorPB.bin",
                    "wire/value.TPoolStats.bin",
                    "wire/value.TPerHostStatsUpdate.bin"
                ],
            ]
            .concat()
        },
    },
    Target { name: "snapshots", run: snapshots, samples: || captures!["stored/snapshot-v1.snap"] },
    Target { name: "journals", run: journals, samples: || captures!["stored/journal-v1.jsonl"] },
    Target { name: "relay", run: relay, samples: relay_samples },
    Target {
        name: "sasl",
        run: sasl_frames,
        samples: || {
            vec![
                b"\x01\0\0\0\x04FUZZ\x02\0\0\0\x01a\x05\0\0\0\0\0\0\0\x02hi\0\0\0\0\0\0\0\x01!"
                    .into(),
                b"\x02\0\0\0\0\x05\0\0\0\0\0\0\0\x01!".into(),
            ]
        },
    },
    Target {
        name: "typed",
        run: typed,
        samples: || {
            BUILT_IN
                .iter()
                .map(|(_, text)| text.as_bytes().into())
                .chain(captures!["stored/contexts-v1.yaml"])
                .collect()
        },
    },
];

fn messages(bytes: &[u8]) {
    let mut body = bytes;
    let Ok(header) = Header::read(&mut body) else { return };
    macro_rules! each_of {
        ($($kind:ty),+) => {$(
            if let Ok(message) = header.read_body::<$kind>(body) {
                assert_eq!(from_bytes::<$kind>(&to_bytes(&message)).unwrap(), message);
            }
        )+};
    }
    each_of!(
        UpdateState,
        UpdateStateReply,
        RegisterSubscriber,
        RegisterReply,
        Heartbeat,
        UpdateCatalogd,
        UpdateStatestoredRole,
        HandshakeReply,
        Exception,
        hive::Fetched,
        hive::Opened,
        OpenRelay,
        Relay,
        Answer
    );
}

fn payloads(bytes: &[u8]) {
    for (known, key) in KnownTopic::ALL
        .into_iter()
        .map(|known| (known, "POOL:a!b:1"))
        .chain([(KnownTopic::RequestQueue, "STAT:b:1")])
    {
        if let Ok(payload) = known.decode(key.as_bytes(), bytes) {
            let _ = (
                payload.summary(),
                known.encode(key.as_bytes(), serde_json::to_value(&payload).unwrap()),
            );
        }
    }
    let _ = mark_quiescing(bytes);
}

fn in_file<T>(name: &str, bytes: &[u8], read: impl FnOnce(&std::path::Path) -> T) -> T {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(name), bytes).unwrap();
    read(&folder.path().join(name))
}

/// The manifest's checksum is put right, or no input would get past it.
fn snapshots(bytes: &[u8]) {
    let mut bytes = bytes.to_vec();
    if let Some((rest, trailer)) = bytes.split_last_chunk_mut::<16>() {
        let length = u64::from_be_bytes(trailer[..8].try_into().unwrap()) as usize;
        trailer[8..12].copy_from_slice(
            &crc32fast::hash(&rest[rest.len().saturating_sub(length)..]).to_be_bytes(),
        );
    }
    in_file("snap", &bytes, |path| {
        let entries = Entries::in_file(
            Arc::new(std::fs::File::open(path).unwrap()),
            16.min(bytes.len() as u64)..bytes.len() as u64,
            1,
        );
        let _ = (
            Sizes::of("catalog-update", &entries, 3),
            Snapshot::open(path).map(|snapshot| HaView::read(&snapshot)),
        );
    });
}

fn journals(bytes: &[u8]) {
    in_file("journal.jsonl", bytes, |path| {
        let (journal, unfinished) =
            (Journal::at(path.parent().unwrap()), path.with_file_name("unfinished"));
        std::fs::create_dir(&unfinished)
            .and_then(|()| std::fs::write(unfinished.join("0000000000000001"), ""))
            .unwrap();
        let cluster = ["127.0.0.1:24000".parse().unwrap()];
        let _ = journal.notes(&cluster, "selection", "the cluster");
        // Naming a cluster here would have each fuzzed host name looked up.
        let _ = Operation::abandoned(&journal, &[]);
    });
}

fn relay(bytes: &[u8]) {
    if let Ok(Ok(Request::Apply(step, _))) = Parcel::read(bytes).map(|parcel| parcel.contents()) {
        drop(step.change.to_string());
    }
    if let Ok(run) = Entries::read_run(bytes, 3) {
        assert!((1..=3).contains(&run.len()));
    }
}

fn relay_samples() -> Vec<Vec<u8>> {
    let restore = Change::Restore { topic: "t".into(), entries: vec![Default::default()] };
    let requests = [
        Request::Apply(Box::new(restore.into()), Default::default()),
        Request::Read(vec![Interest::key("t", "k")], Consent::Given),
        Request::DaemonPage(
            "https://[::1]:1/a".parse().unwrap(),
            ssctl::statestore::DaemonPage::Home,
        ),
        Request::Advise("n".into(), "1m".parse().ok()),
    ];
    let entries = || vec![[Entry::put(b"k", b"v")].into_iter().collect()];
    requests
        .map(|request| Parcel::new(&request, entries()).spool().unwrap().piece(0, 9999).unwrap())
        .into()
}

struct Caller(io::Cursor<Vec<u8>>);

impl Read for Caller {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer)
    }
}

impl Write for Caller {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

struct TwoSteps(bool);

impl Mechanism for TwoSteps {
    fn name(&self) -> &'static str {
        "FUZZ"
    }

    fn step(&mut self, received: &[u8]) -> Result<(Vec<u8>, bool)> {
        Ok((received.into(), std::mem::replace(&mut self.0, true)))
    }
}

fn sasl_frames(bytes: &[u8]) {
    let (caller, server) =
        (|| Box::new(Caller(io::Cursor::new(bytes.into()))), "a:1".parse().unwrap());
    for mut stream in [
        sasl::accept(caller(), &mut TwoSteps(false)),
        sasl::offer(caller(), &mut TwoSteps(false), &server),
    ]
    .into_iter()
    .flatten()
    {
        assert!(io::copy(&mut stream, &mut io::sink()).unwrap() < bytes.len() as u64);
    }
}

fn typed(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let _ = (Drill::parse("fuzz", &text, &[]), in_file("contexts.yaml", bytes, Contexts::load));
    for word in text.split(' ') {
        let _ = (
            word.parse::<http::Url>(),
            word.parse::<ssctl::base::units::Span>(),
            ssctl::base::units::parse_size(word),
        );
    }
}
