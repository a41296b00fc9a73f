//! `ssctl topic`

mod clear;
mod delete;
mod dump;
mod get;
pub(super) mod list;
mod put;
mod watch;

group! {
    /// Read the statestore's topics, decoded, and write them
    List: list,
    Dump: dump,
    Get: get,
    Watch: watch,
    Put: put,
    Delete: delete,
    Clear: clear,
}
