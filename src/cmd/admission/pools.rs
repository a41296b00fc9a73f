//! `ssctl admission pools`

use serde::Serialize;

use super::of_limit;
use crate::admission::{PoolTotal, RequestQueue};
use crate::base::text::list;
use crate::base::units::size;
use crate::base::{Error, Result};
use crate::cells;
use crate::cmd::App;
use crate::ui::{Report, Screen, Table};

/// Show each pool's running and queued queries, its memory, its users and its heaviest queries
///
/// The figures are those of the request-queue topic, which Impala updates only when something
/// changes, so QUEUED may lag. The limits come from a web page, where there is one.
#[derive(clap::Args)]
#[command(after_help = examples!["ssctl admission pools", "ssctl admission pools root.etl -o json"])]
pub(super) struct Args {
    /// Only these pools
    #[arg(value_name = "POOL")]
    pools: Vec<String>,
}

#[derive(Serialize)]
struct Pools {
    pools: Vec<PoolTotal>,
}

pub(super) fn run(app: &App, args: Args) -> Result<()> {
    let cluster = &*app.cluster()?;
    let (queue, membership) = RequestQueue::read(cluster)?;
    queue.unreadable().for_each(|what| log::warn!("{what}"));
    let mut pools = queue.pools_with_limits(cluster, &membership);
    if let Some(missing) =
        args.pools.iter().find(|name| !pools.iter().any(|total| total.pool == **name))
    {
        return Err(Error::invalid(format!("nothing has been published about a pool {missing}")));
    }
    pools.retain(|total| args.pools.is_empty() || args.pools.contains(&total.pool));
    app.ui.print(&Pools { pools })
}

impl Report for Pools {
    const ROWS: Option<&str> = Some("pools");

    fn draw(&self, screen: &mut Screen) {
        let mut pools = Table::new(&["POOL", ">RUNNING", ">QUEUED", ">RESERVED", "USERS~"]);
        let mut heaviest = Table::new(&["HEAVIEST-QUERY", "POOL", ">MEMORY"]);
        for pool in &self.pools {
            pools.row(cells![
                &pool.pool,
                of_limit(Some(pool.running), pool.max_running),
                of_limit(Some(pool.queued), pool.max_queued),
                of_limit(Some(size(pool.reserved)), pool.max_memory.map(size)),
                list(pool.users.iter().map(|(user, load)| format!("{user} {load}"))),
            ]);
            pool.heaviest.iter().for_each(|query| {
                heaviest.row(cells![query.query_id, &pool.pool, size(query.memory)])
            });
        }
        screen.table(pools);
        if self.pools.iter().any(|pool| !pool.heaviest.is_empty()) {
            screen.gap();
            screen.table(heaviest);
        }
    }
}
