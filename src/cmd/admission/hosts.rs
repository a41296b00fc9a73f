//! `ssctl admission hosts`

use serde::Serialize;

use super::of_limit;
use crate::admission::{HostTotal, RequestQueue};
use crate::base::Result;
use crate::base::units::size;
use crate::cells;
use crate::cmd::App;
use crate::ui::{Cell, Report, Screen, Table, Tone, bar};

/// Show the memory and the slots in use on each host
///
/// Impala checks the larger of RESERVED and ADMITTED against LIMIT, which is what the bar shows.
#[derive(clap::Args)]
#[command(after_help = examples!["ssctl admission hosts"])]
pub(super) struct Args;

#[derive(Serialize)]
struct Hosts {
    hosts: Vec<HostTotal>,
}

pub(super) fn run(app: &App, _: Args) -> Result<()> {
    let (queue, membership) = RequestQueue::read(&*app.cluster()?)?;
    queue.unreadable().for_each(|what| log::warn!("{what}"));
    app.ui.print(&Hosts { hosts: queue.hosts(&membership) })
}

impl Report for Hosts {
    const ROWS: Option<&str> = Some("hosts");

    fn draw(&self, screen: &mut Screen) {
        let mut table =
            Table::new(&["HOST", ">RESERVED", ">ADMITTED", ">LIMIT", ">QUERIES", ">SLOTS", "1"]);
        for host in &self.hosts {
            let [reserved, admitted, limit] = [host.reserved, host.admitted, host.memory_limit]
                .map(|bytes| Cell::known(bytes.map(size)));
            let [used, room] = [host.reserved.max(host.admitted), host.memory_limit]
                .map(|bytes| bytes.unwrap_or(0).max(0) as u64);
            let usage = if host.is_member {
                bar(used.min(room), room, 16).into()
            } else {
                Tone::Warn.on("not in membership")
            };
            table.row(cells![
                &host.host,
                reserved,
                admitted,
                limit,
                Cell::known(host.queries),
                of_limit(host.slots_in_use, host.slots),
                usage
            ]);
        }
        screen.table(table);
    }
}
