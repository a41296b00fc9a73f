//! `ssctl shard`

mod check;
mod list;
mod plan;

use std::io::BufRead;
use std::path::Path;

use super::App;
use crate::base::{Error, Result, files};
use crate::engine::shards::Placement;

group! {
    /// Show where MatrixOne's shard replicas are, and what a drain will move
    List: list,
    Check: check,
    Plan: plan,
}

/// From the cluster or, with `--from`, from what `shard list -o json` printed.
fn placement(app: &App) -> Result<Placement> {
    let Some(path) = &app.globals.from else { return app.rig()?.engine.shards() };
    let mut input = files::open_input(path)?;
    if input.fill_buf().is_ok_and(|start| start.starts_with("\u{feff}".as_bytes())) {
        input.consume(3);
    }
    serde_json::from_reader(input).map_err(|cause| unreadable(path, &cause))
}

fn unreadable(path: &Path, cause: &serde_json::Error) -> Error {
    Error::file("read", path, cause)
        .hint("it should be what `ssctl shard list -o json` printed, in UTF-8")
}
