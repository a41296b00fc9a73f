//! `ssctl topic`

mod dump;
mod get;
pub(super) mod list;
mod watch;

group! {
    /// Read the statestore's topics, decoded
    List: list,
    Dump: dump,
    Get: get,
    Watch: watch,
}
