//! `ssctl context`

mod add;
mod list;
mod remove;
mod select;
mod show;

group! {
    /// Save clusters under names, and choose the current one
    Add: add,
    Use: select,
    List: list,
    Show: show,
    Remove: remove,
}
