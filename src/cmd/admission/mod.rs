//! `ssctl admission`

mod audit;
mod hosts;
mod pools;

use crate::ui::Cell;

group! {
    /// Show admission control's load, and find what it has lost
    Pools: pools,
    Hosts: hosts,
    Audit: audit,
}

/// "3/6", or "3" where the limit is unknown or there is none.
fn of_limit<T: std::fmt::Display>(used: Option<T>, limit: Option<T>) -> Cell {
    Cell::known(used.map(|used| limit.map_or(used.to_string(), |limit| format!("{used}/{limit}"))))
}
