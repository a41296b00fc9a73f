//! `ssctl topic`

mod clear;
mod delete;
mod diff;
mod dump;
mod get;
pub(super) mod list;
mod put;
mod save;
mod stats;
mod watch;

group! {
    /// Read the statestore's topics, decoded, and write them
    List: list,
    Dump: dump,
    Get: get,
    Watch: watch,
    Stats: stats,
    Save: save,
    Diff: diff,
    Put: put,
    Delete: delete,
    Clear: clear,
}
