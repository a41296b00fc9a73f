//! `ssctl admission audit`

use crate::admission::{Audit, Sources, Verdict, audit};
use crate::base::Result;
use crate::base::units::Span;
use crate::cells;
use crate::cmd::App;
use crate::statestore::pages::Flags;
use crate::ui::{Cell, Report, Screen, Table, Tone};

/// Find the queries that a restarted admissiond has forgotten, or holds for nobody
///
/// It compares the coordinators' running queries with the admissiond's, twice. It exits with 1 if
/// it finds any or a pool is over its limit, and with 4 if it finds none but could not ask everyone.
#[derive(clap::Args)]
#[command(after_help = examples!["ssctl admission audit"])]
pub(super) struct Args {
    /// The time between the two samples [default: three heartbeats]
    #[arg(long = "for", value_name = "DURATION")]
    gap: Option<Span>,
}

pub(super) fn run(app: &App, args: Args) -> Result<()> {
    let cluster = &*app.cluster()?;
    let gap = args.gap.map_or_else(|| Flags::of_any(cluster).heartbeat() * 3, |span| span.0);
    let audit = audit(cluster, &Sources::read(cluster)?, gap)?;
    let printed = app.ui.print(&audit);
    audit.verdict().and(printed)
}

impl Report for Audit {
    fn draw(&self, screen: &mut Screen) {
        let tone = match self.result {
            Verdict::Clean => Tone::Good,
            Verdict::Incomplete => Tone::Warn,
            Verdict::Failed => Tone::Bad,
        };
        screen.line(cells![
            Tone::Strong.on("Audit of"),
            format!("{}:", self.admissiond),
            tone.on(self.result)
        ]);
        self.unreachable.iter().for_each(|error| screen.line([Tone::Warn.on(error)]));
        let mut queries = Table::new(&["QUERY", "FAULT", "POOL", "USER1", "COORDINATOR2"]);
        for (fault, query) in self
            .lost
            .iter()
            .map(|query| ("lost", query))
            .chain(self.leaked.iter().map(|query| ("leaked", query)))
        {
            queries.row(cells![
                &query.query_id,
                Tone::Bad.on(fault),
                &query.pool,
                Cell::known(query.user.as_ref()),
                Cell::known(query.coordinator.as_ref())
            ]);
        }
        let mut pools = Table::new(&["POOL", ">RUNNING", ">UNCOUNTED", ">LIMIT", ">OVER"]);
        self.pools.iter().for_each(|pool| {
            pools.row(cells![
                &pool.pool,
                pool.running,
                pool.uncounted,
                Cell::known(pool.limit),
                Cell::known(pool.over_limit)
            ])
        });
        let mut hosts = Table::new(&["HOST", ">UNCOUNTED"]);
        self.hosts.iter().for_each(|host| hosts.row(cells![&host.host, host.uncounted]));
        [queries, pools, hosts].into_iter().for_each(|table| screen.section(table));
    }
}
