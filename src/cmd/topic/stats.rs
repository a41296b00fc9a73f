//! `ssctl topic stats`

use std::time::Duration;

use serde::Serialize;

use crate::analysis::sizes::{Churn, Share, Sizes};
use crate::base::progress::Waiting;
use crate::base::text::count;
use crate::base::units::{Span, size};
use crate::base::{Deadline, Error, Result, interrupt};
use crate::cells;
use crate::cmd::App;
use crate::statestore::pages::Flags;
use crate::statestore::{Batch, Cluster, Interest, Notice, Subscription};
use crate::ui::{Report, Screen, Table, Tone, bar};

/// Show what makes a topic big: kinds, databases, tables, entries, and partitions with no table
#[derive(clap::Args)]
#[command(after_help = examples!["ssctl topic stats catalog-update", "ssctl topic stats catalog-update --for 1s --top 3"])]
pub(super) struct Args {
    /// The topic's name
    topic: String,
    /// Only the keys that start with this
    #[arg(long)]
    prefix: Option<String>,
    /// How many of the largest to show
    #[arg(long, value_name = "N", default_value_t = 10)]
    top: usize,
    /// Then watch for this long, and show which keys are written most
    #[arg(long = "for", value_name = "DURATION")]
    lasting: Option<Span>,
}

#[derive(Serialize)]
struct Stats {
    topic: String,
    version: i64,
    #[serde(flatten)]
    sizes: Sizes,
    /// The whole topic as one message, and the largest message that the statestore allows.
    message_bytes: u64,
    message_limit: Option<u64>,
    /// Here `entries` counts writes.
    churn: Option<Vec<Share>>,
}

pub(super) fn run(app: &App, args: Args) -> Result<()> {
    let cluster = &*app.cluster_for_waiting()?;
    let wanted = vec![Interest::under(&args.topic, args.prefix.as_deref())];
    let (batch, churn) = match args.lasting {
        None => {
            (app.asking(cluster, |consent| cluster.read(&wanted, consent))?.swap_remove(0), None)
        }
        Some(span) => watch(app, cluster, &Subscription::watch(wanted), span)
            .map(|(batch, churn)| (batch, Some(churn.finish(args.top))))?,
    };
    let sizes = Sizes::of(&args.topic, &batch.entries, args.top)?;
    let flags = Flags::of_any(cluster);
    let message_limit = flags.text("state_store_port").map(|_| flags.message_limit());
    app.ui.print(&Stats {
        topic: args.topic,
        version: batch.version,
        sizes,
        message_bytes: batch.entries.size(),
        message_limit,
        churn,
    })
}

/// The whole topic, and then what was written to it. A topic that is sent whole again is no churn.
fn watch(
    app: &App,
    cluster: &dyn Cluster,
    subscription: &Subscription,
    span: Span,
) -> Result<(Batch, Churn)> {
    let mut feed = app.asking(cluster, |consent| cluster.follow(subscription, consent, None))?;
    let (mut whole, mut churn, waiting) = (None, Churn::default(), Waiting::start());
    let mut end = Deadline::after(cluster.patience().or(Duration::from_secs(300)));
    waiting.on(&format!("{span} of changes"));
    while !end.passed() {
        interrupt::check()?;
        match feed.next(end.left().min(Duration::from_millis(50)))?.map(|event| event.notice) {
            Some(Notice::Update(batch)) if whole.is_none() => {
                (whole, end) = (Some(batch), Deadline::after(span.0))
            }
            Some(Notice::Update(batch)) if batch.resync.is_none() => {
                batch.entries.for_each(|entry| churn.add(entry))?
            }
            Some(Notice::Lost { reason }) => log::warn!("some changes are not counted: {reason}"),
            _ => {}
        }
    }
    Ok((whole.ok_or_else(|| Error::unknown("the statestore sent no update"))?, churn))
}

impl Report for Stats {
    fn draw(&self, screen: &mut Screen) {
        let Sizes { total, kinds, databases, tables, largest, orphans, orphan_total } = &self.sizes;
        let headroom = self.message_limit.map(|limit| {
            format!(
                "; {:.1}% of the message limit of {}",
                self.message_bytes as f64 * 100.0 / limit as f64,
                size(limit)
            )
        });
        screen.line(cells![
            Tone::Strong.on(format!("{}:", self.topic)),
            format!(
                "{} in {}{}",
                size(total.bytes),
                count(total.entries as usize, "entry"),
                headroom.unwrap_or_default()
            )
        ]);
        let sections: [(&[&str], _); 6] = [
            (&["KIND", ">ENTRIES", ">SIZE", ""], &kinds[..]),
            (&["DATABASE", ">ENTRIES", ">SIZE", ""], databases),
            (&["TABLE", ">ENTRIES", ">SIZE", ""], tables),
            (&["LARGEST-ENTRY", ">ENTRIES", ">SIZE", ""], largest),
            (&["TABLE-THAT-IS-GONE", ">PARTITIONS", ">SIZE", ""], orphans),
            (&["MOST-WRITTEN", ">WRITES", ">SIZE", ""], self.churn.as_deref().unwrap_or_default()),
        ];
        for (headings, shares) in sections {
            let mut table = Table::new(headings);
            for Share { name, amount } in shares {
                table.row(cells![
                    name,
                    amount.entries,
                    size(amount.bytes),
                    bar(amount.bytes, shares[0].amount.bytes, 20)
                ]);
            }
            screen.section(table);
        }
        if orphan_total.entries > 0 {
            screen.gap();
            screen.line([Tone::Warn.on(format!(
                "{}, of {}, belong to no table.",
                count(orphan_total.entries as usize, "partition"),
                size(orphan_total.bytes)
            ))]);
        }
    }
}
