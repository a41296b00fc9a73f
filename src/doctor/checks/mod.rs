//! The checks. Their names are stable, and `docs/runbook.md` lists them.

mod catalog;
mod ha;
mod nodes;
mod subscribers;
mod topics;

use super::{Check, Finding};
use crate::base::text::list;
use crate::base::{Error, Result};

macro_rules! checks {
    ($($name:literal => $run:path,)+) => {
        &[$(Check { name: $name, run: $run }),+]
    };
}

pub const CHECKS: &[Check] = checks! {
    "ha-roles" => ha::roles,
    "ha-link" => ha::link,
    "role-change" => ha::role_change,
    "force-active" => ha::force_active,
    "foreign-voters" => ha::foreign_voters,
    "pair-subscribers" => ha::pair_subscribers,
    "stale-standby" => ha::stale_standby,
    "thrift-port" => subscribers::thrift_port,
    "network-disabled" => subscribers::network_disabled,
    "heartbeats" => subscribers::heartbeats,
    "re-registration" => subscribers::re_registration,
    "update-threads" => subscribers::update_threads,
    "topic-size" => topics::size,
    "topic-lag" => topics::lag,
    "sync-ddl" => topics::sync_ddl,
    "other-topics" => topics::others,
    "catalog-chain" => catalog::chain,
    "catalogd-address" => catalog::address,
    "catalogd-agreement" => catalog::agreement,
    "orphan-partitions" => catalog::orphans,
    "membership-incomplete" => nodes::incomplete,
    "membership-split" => nodes::split,
    "leftover-entry" => nodes::leftovers,
    "draining" => nodes::draining,
    "versions" => nodes::versions,
    "stale-admission" => nodes::stale_admission,
};

/// A few names, and how many more there are.
fn some(names: impl IntoIterator<Item = impl ToString>) -> String {
    let names: Vec<_> = names.into_iter().collect();
    let more =
        names.len().checked_sub(5).filter(|more| *more > 0).map(|more| format!(" and {more} more"));
    list(names.into_iter().take(5)) + &more.unwrap_or_default()
}

/// Finding nothing is no pass if something could not be read.
fn unless_blind(found: Vec<Finding>, blindness: Option<&Error>) -> Result<Vec<Finding>> {
    blindness.filter(|_| found.is_empty()).cloned().map_or(Ok(found), Err)
}
