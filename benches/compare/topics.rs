//! Large topics, from a replayed update.

use std::process::Stdio;

use crate::data::{objects, sized};
use crate::peers::{copier, cpp, python};
use crate::race::Track;
use crate::replay::Replay;

const CATALOG: &str = "catalog-update";
const MILLION: usize = 1_000_000;

pub(crate) fn stats(track: &Track) {
    let Replay { cluster, feed, .. } = &Replay::of(CATALOG, sized(MILLION, 100));
    track.race(
        "topic stats, 1,000,000 x 100 B",
        9,
        &[
            ("ssctl", format!("ssctl topic stats {CATALOG} {cluster}")),
            ("C++, only decoding", format!("{} decode {feed}", cpp(track))),
            ("throwing the bytes away", format!("{} {feed}", copier())),
        ],
    );
}

pub(crate) fn save(track: &Track) {
    for (name, count, length) in
        [("1,000,000 x 100 B", MILLION, 100), ("200,000 x 1 KiB", 200_000, 1024)]
    {
        let Replay { cluster, feed, .. } = &Replay::of(CATALOG, sized(count, length));
        track.race(
            &format!("topic save, {name}"),
            9,
            &[
                ("copying to a synced file", format!("{} {feed} saved", copier())),
                ("ssctl", format!("ssctl topic save {CATALOG} --to saved --replace {cluster}")),
            ],
        );
    }
}

pub(crate) fn dump(track: &Track) {
    let Replay { cluster, feed, .. } = &Replay::of(CATALOG, objects(MILLION, 0));
    let runners = [
        ("ssctl", format!("ssctl topic dump {CATALOG} -o jsonl {cluster}")),
        ("C++", format!("{} dump {feed}", cpp(track))),
        ("Python", format!("{} dump {feed}", python(track))),
    ];
    let checksums = runners.each_ref().map(|(_, line)| track.checksum(line));
    assert_eq!(checksums, [checksums[0]; 3], "their outputs differ");
    track.race("topic dump -o jsonl, 1,000,000 catalog objects, the same bytes out", 3, &runners);
}

pub(crate) fn formats(track: &Track) {
    for (title, topic, entries) in [
        ("catalog objects", CATALOG, objects(MILLION, 0)),
        ("x 100 B of text", "notes", sized(MILLION, 100)),
    ] {
        let Replay { cluster, .. } = &Replay::of(topic, entries);
        track.time(
            &format!("ssctl topic save {topic} --to all.snap --replace {cluster}"),
            Stdio::null(),
        );
        let dump = |flags| (flags, format!("ssctl topic dump {topic} {flags} {cluster}"));
        let runners = [
            "-o jsonl",
            "-o json",
            "-o table",
            "-o yaml",
            "-o jsonl --raw",
            "-o jsonl --from all.snap",
        ]
        .map(dump);
        track.race(&format!("topic dump, 1,000,000 {title}"), 3, &runners);

        let unread = track.until_output(&runners[0].1);
        std::thread::sleep(std::time::Duration::from_secs(1));
        unread.print_peak_memory("into a pipe that nobody reads");
    }
}

pub(crate) fn relay(track: &Track) {
    let Replay { cluster, .. } = &Replay::of("notes", sized(200_000, 1000));
    let (relay, through) = track.relay(&format!("{cluster} --allow-changes"));
    let dump = |route: &str| format!("ssctl topic dump notes -o jsonl {route}");
    assert_eq!(track.checksum(&dump(cluster)), track.checksum(&dump(&format!("{through} --yes"))));
    track.race(
        "topic dump -o jsonl, 200 MB, replayed",
        9,
        &[("directly", dump(cluster)), ("through a relay", dump(&format!("{through} --yes")))],
    );
    relay.print_peak_memory("the relay");
}

pub(crate) fn diff(track: &Track) {
    for version in [1, 2] {
        let Replay { cluster, .. } = &Replay::of(CATALOG, objects(MILLION, version));
        track.time(
            &format!("ssctl topic save {CATALOG} --to {version}.snap --replace {cluster}"),
            Stdio::null(),
        );
    }
    track.race(
        "topic diff, 1,000,000 catalog objects",
        3,
        &[
            ("1% changed", "ssctl topic diff 1.snap 2.snap".into()),
            ("none changed", "ssctl topic diff 1.snap 1.snap".into()),
        ],
    );
}

pub(crate) fn large(track: &Track) {
    for (title, count, length) in [
        ("3 GB", 3 * MILLION, 1000),
        ("10,000,000 x 100 B", 10 * MILLION, 100),
        ("one value of 500 MB", 1, 500 * MILLION),
    ] {
        let topic = if count == 1 { "notes" } else { CATALOG };
        let Replay { cluster, feed, .. } = &Replay::of(topic, sized(count, length));
        track.race(
            title,
            1,
            &[
                ("copying to a synced file", format!("{} {feed} saved", copier())),
                ("topic save", format!("ssctl topic save {topic} --to saved --replace {cluster}")),
                ("topic stats", format!("ssctl topic stats {topic} {cluster}")),
                (
                    "topic dump --raw -o jsonl",
                    format!("ssctl topic dump {topic} --raw -o jsonl {cluster}"),
                ),
            ],
        );
    }
}
