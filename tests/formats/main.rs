//! Bytes in and out: messages recorded from a real statestored, and generated ones.

mod fuzzed;
mod messages;
mod pages;
mod properties;
mod stored;
#[path = "../../fuzz/targets.rs"]
mod targets;
mod watching;

use std::path::PathBuf;

fn captures(folder: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests", "captures", folder].iter().collect()
}
