//! `impala-request-queue`: what each daemon has admitted, by pool and by host.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};

use crate::base::text::count;
use crate::base::units::size;
use crate::wire::{UniqueId, from_bytes, thrift_struct};

/// `writer` is the `host:port` of the daemon whose figures these are.
#[derive(Debug, PartialEq, Eq)]
pub enum QueueKey<'a> {
    Pool { pool: &'a str, writer: &'a str },
    Hosts { writer: &'a str },
}

impl<'a> QueueKey<'a> {
    pub fn parse(key: &'a str) -> Result<Self> {
        // Pool keys had no prefix up to 4.0, and a pool's name may itself hold a '!'.
        match (key.rsplit_once('!'), key.strip_prefix("STAT:")) {
            (Some((pool, writer)), _) => {
                Ok(Self::Pool { pool: pool.strip_prefix("POOL:").unwrap_or(pool), writer })
            }
            (None, Some(writer)) => Ok(Self::Hosts { writer }),
            (None, None) => bail!("the key is neither POOL:name!host nor STAT:host"),
        }
    }
}

thrift_struct! {
    /// `TPoolStats`. Fields 4 to 8 came in 4.0, and 9 in 4.5.
    #[derive(Serialize, Deserialize)]
    #[serde(deny_unknown_fields)]
    pub struct PoolStats {
        1: num_admitted_running: i64,
        2: num_queued: i64,
        3: backend_mem_reserved: i64,
        4: heavy_memory_queries: Option<Vec<HeavyQuery>>,
        5: min_memory_consumed: Option<i64>,
        6: max_memory_consumed: Option<i64>,
        7: total_memory_consumed: Option<i64>,
        8: num_running: Option<i64>,
        9: user_loads: Option<BTreeMap<String, i64>>,
    }

    #[derive(Serialize, Deserialize)]
    #[serde(deny_unknown_fields)]
    pub struct HeavyQuery {
        1: memory_consumed: i64,
        2: query_id: UniqueId,
    }

    /// `TPerHostStatsUpdate`.
    #[derive(Serialize, Deserialize)]
    #[serde(deny_unknown_fields)]
    pub struct HostStatsUpdate {
        1: per_host_stats: Vec<HostStatsElement>,
    }

    #[derive(Serialize, Deserialize)]
    #[serde(deny_unknown_fields)]
    pub struct HostStatsElement {
        1: host_addr: String,
        2: stats: HostStats,
    }

    #[derive(Serialize, Deserialize)]
    #[serde(deny_unknown_fields)]
    pub struct HostStats {
        1: mem_reserved: i64,
        2: mem_admitted: i64,
        3: num_admitted: i64,
        4: slots_in_use: i64,
    }
}

impl PoolStats {
    /// A daemon drops a value that lacks any field of its own release.
    pub(super) fn with_every_field(mut self) -> Self {
        for figure in [
            &mut self.min_memory_consumed,
            &mut self.max_memory_consumed,
            &mut self.total_memory_consumed,
            &mut self.num_running,
        ] {
            figure.get_or_insert_default();
        }
        self.heavy_memory_queries.get_or_insert_default();
        self.user_loads.get_or_insert_default();
        self
    }

    pub fn decode(value: &[u8]) -> Result<Self> {
        from_bytes(value).context("not pool statistics")
    }

    pub(super) fn summary(&self) -> String {
        let reserved = size(self.backend_mem_reserved);
        format!(
            "{} running, {} queued, {reserved} reserved",
            self.num_admitted_running, self.num_queued
        )
    }
}

impl HostStatsUpdate {
    pub fn decode(value: &[u8]) -> Result<Self> {
        from_bytes(value).context("not host statistics")
    }

    pub(super) fn summary(&self) -> String {
        let total = |figure: fn(&HostStats) -> i64| -> i128 {
            self.per_host_stats.iter().map(|host| i128::from(figure(&host.stats))).sum()
        };
        format!(
            "{} admitted on {}, {} slots in use",
            size(total(|stats| stats.mem_admitted)),
            count(self.per_host_stats.len(), "host"),
            total(|stats| stats.slots_in_use),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wire::to_bytes;

    #[test]
    fn keys_of_every_release_parse() {
        let pool = QueueKey::Pool { pool: "root.a!b", writer: "h:1" };
        assert_eq!(QueueKey::parse("POOL:root.a!b!h:1").unwrap(), pool);
        assert_eq!(QueueKey::parse("root.a!b!h:1").unwrap(), pool);
        assert_eq!(QueueKey::parse("STAT:h:1").unwrap(), QueueKey::Hosts { writer: "h:1" });
        assert!(QueueKey::parse("other").is_err());
    }

    #[test]
    fn figures_that_an_old_release_lacks_are_unknown() {
        let old = to_bytes(&PoolStats { num_queued: 4, ..PoolStats::default() });
        let pool = PoolStats::decode(&old).unwrap();
        assert_eq!((old.len(), pool.num_queued, pool.num_running), (34, 4, None));
    }
}
