//! `ssctl subscriber swarm`

use crate::base::Result;
use crate::base::units::{Span, parse_size, seconds};
use crate::cells;
use crate::change::Hazard;
use crate::cmd::App;
use crate::cmd::allow::{Allow, hazards};
use crate::statestore::swarm::{Swarm, SwarmReport};
use crate::ui::{Cell, Report, Screen, Table, Tone, bar};

/// Attach up to 10,000 subscribers at once, and measure how the statestore copes
///
/// They all read one scratch topic, to which a few of them write. It exits with 1 if any was
/// evicted, or any entry was lost or came out of order.
#[derive(clap::Args)]
#[command(after_help = examples!["ssctl subscriber swarm --count 50 --for 1s --allow-swarm --yes"])]
pub(super) struct Args {
    /// How many subscribers
    #[arg(short = 'n', long, value_name = "N", default_value_t = 100)]
    count: usize,
    /// How long to write for
    #[arg(long = "for", value_name = "DURATION", default_value = "30s")]
    lasting: Span,
    /// Entries written each second, in all
    #[arg(long, value_name = "N", default_value_t = 10.0)]
    rate: f64,
    /// The size of each value
    #[arg(long, value_name = "BYTES", default_value = "100", value_parser = parse_size)]
    size: usize,
    /// The scratch topic, which is created if need be
    #[arg(long, default_value = "ssctl-swarm")]
    topic: String,
    #[command(flatten)]
    allow: Allow<{ hazards(&[Hazard::Swarm, Hazard::RawWrite]) }>,
}

pub(super) fn run(app: &App, args: Args) -> Result<()> {
    let cluster = &*app.cluster_for_waiting()?;
    let swarm = Swarm {
        size: args.count,
        topic: args.topic,
        rate: args.rate,
        value_size: args.size,
        lasting: args.lasting,
    };
    let mut approval = app.confirm(cluster.statestores(), &args.allow.0, || swarm.plan(cluster))?;
    approval.permits().into_iter().try_for_each(|permit| {
        let report = swarm.run(cluster, permit)?;
        let printed = app.ui.print(&report);
        report.verdict().and(printed)
    })
}

impl Report for SwarmReport {
    fn draw(&self, screen: &mut Screen) {
        let mut totals = Table::new(&[
            ">SUBSCRIBERS",
            ">EVICTED",
            ">PUBLISHED",
            ">LOST",
            ">OUT-OF-ORDER",
            ">SUPERSEDED",
        ]);
        totals.row(cells![
            self.subscribers,
            Cell::known(self.evicted),
            self.published,
            self.lost,
            self.out_of_order,
            self.superseded
        ]);
        screen.table(totals);
        for (title, figures) in
            [("Propagation:", &self.propagation), ("Heartbeat gap:", &self.heartbeat_gap)]
        {
            let Some(figures) = figures else { continue };
            let [p50, p99, max] =
                [figures.p50_seconds, figures.p99_seconds, figures.max_seconds].map(seconds);
            screen.gap();
            screen.line(cells![Tone::Strong.on(title), format!("p50 {p50}, p99 {p99}, max {max}")]);
            let mut histogram = Table::new(&[">UP-TO", ">COUNT", ""]);
            for bucket in &figures.histogram {
                histogram.row(cells![
                    seconds(bucket.up_to_seconds),
                    bucket.count,
                    bar(bucket.count, figures.count, 40)
                ]);
            }
            screen.table(histogram);
        }
    }
}
