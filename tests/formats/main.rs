//! Bytes in and out: messages recorded from a real statestored, and generated ones.

mod messages;
mod pages;
mod properties;

use std::path::PathBuf;

fn captures(folder: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests", "captures", folder].iter().collect()
}
