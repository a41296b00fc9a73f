//! The programs that ssctl is compared with.

use std::fs::File;
use std::io::{Read, Write};
use std::net::TcpStream;

use crate::race::Track;

/// The first argument with which this program is the plain copy.
pub(crate) const COPY: &str = "--copy";
const SOURCES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/compare/peers");

fn make(track: &Track, line: &str) {
    assert!(
        track.command(line).status().is_ok_and(|status| status.success()),
        "{line} failed; docs/performance.md lists what it needs"
    );
}

pub(crate) fn cpp(track: &Track) -> String {
    if !track.path("reader").exists() {
        make(
            track,
            &format!("thrift --gen cpp:templates,no_skeleton -out . '{SOURCES}/statestore.thrift'"),
        );
        make(
            track,
            &format!(
                "g++ -O3 -std=c++17 -I. '{SOURCES}/reader.cpp' statestore_types.cpp Subscriber.cpp -lthrift -llz4 -o reader"
            ),
        );
    }
    track.path("reader").display().to_string()
}

/// Debian's, which has its packages of thrift and lz4.
pub(crate) fn python(track: &Track) -> String {
    make(track, &format!("thrift --gen py -out . '{SOURCES}/statestore.thrift'"));
    make(track, &format!("cp '{SOURCES}/script.py' ."));
    "/usr/bin/python3 script.py".into()
}

pub(crate) fn copier() -> String {
    format!("'{}' {COPY}", std::env::current_exe().unwrap().display())
}

/// Reads a port to its end: into a file that is then synced, or else into nothing.
pub(crate) fn copy(port: &str, path: Option<&String>) {
    let mut socket = TcpStream::connect(format!("127.0.0.1:{port}")).unwrap();
    let (file, mut buffer) = (path.map(|path| File::create(path).unwrap()), vec![0; 256 << 10]);
    while let length @ 1.. = socket.read(&mut buffer).unwrap() {
        file.iter().for_each(|mut file| file.write_all(&buffer[..length]).unwrap());
    }
    file.iter().for_each(|file| file.sync_all().unwrap());
}
