//! `ssctl topic watch`

use std::collections::BTreeSet;

use serde::Serialize;

use crate::base::Result;
use crate::base::units::Timestamp;
use crate::cells;
use crate::cmd::App;
use crate::cmd::stream::Limits;
use crate::statestore::{Event, Interest, Notice, Subscription};
use crate::ui::{EntryPrinter, Report, Screen, Tone};

/// Print a topic's entries, and then each change
///
/// The events are `put` and `delete`; `resync`, after which the whole topic follows as puts, and
/// whatever came before is void; and `lost`, when changes are being missed. The watch follows the
/// active statestore across restarts and failovers. --count counts puts and deletes.
#[derive(clap::Args)]
#[command(after_help = examples!["ssctl topic watch impala-request-queue --prefix POOL: --count 20"])]
pub(super) struct Args {
    /// The topics' names
    #[arg(required = true, value_name = "TOPIC")]
    topics: Vec<String>,
    /// Only the keys that start with this
    #[arg(long)]
    prefix: Option<String>,
    /// Print each value's bytes as base64. They may hold secrets, such as table properties
    #[arg(long)]
    raw: bool,
    /// Leave out the entries that are there at the start
    #[arg(long)]
    changes_only: bool,
    #[command(flatten)]
    limits: Limits,
}

#[derive(Serialize)]
struct Interruption<'a> {
    time: Timestamp,
    event: &'static str,
    version: Option<i64>,
    topic: &'a str,
    reason: &'a str,
}

pub(super) fn run(app: &App, args: Args) -> Result<()> {
    let cluster = &*app.cluster_for_waiting()?;
    let topics: BTreeSet<_> = args.topics.iter().map(String::as_str).collect();
    let watch = Subscription::watch(
        topics.iter().map(|topic| Interest::under(topic, args.prefix.as_deref())).collect(),
    );
    let feed = app.asking(cluster, |consent| cluster.follow(&watch, consent, None))?;
    let mut unwanted = if args.changes_only { topics.clone() } else { BTreeSet::new() };
    let mut printer = EntryPrinter::new(app.ui, args.raw);
    args.limits.follow(feed, |Event { time, notice }, count_left| {
        match notice {
            Notice::Attached { statestore, id, .. } => {
                log::info!("subscribed to {statestore} as {id}")
            }
            Notice::Lost { reason } => {
                let lost = |topic| Interruption {
                    time,
                    event: "lost",
                    version: None,
                    topic,
                    reason: &reason,
                };
                topics.iter().try_for_each(|topic| app.ui.print(&lost(topic)))?;
            }
            Notice::Update(batch) if !unwanted.remove(batch.topic.as_str()) => {
                if let Some(reason) = &batch.resync {
                    let (topic, version) = (&batch.topic, Some(batch.version));
                    app.ui.print(&Interruption {
                        time,
                        event: "resync",
                        version,
                        topic,
                        reason,
                    })?;
                }
                return printer.events(time, &batch, count_left);
            }
            _ => {}
        }
        Ok(0)
    })
}

impl Report for Interruption<'_> {
    fn draw(&self, screen: &mut Screen) {
        let tone = if self.version.is_some() { Tone::Strong } else { Tone::Bad };
        screen.line(cells![
            self.time,
            tone.on(format!("{:6}", self.event)),
            self.topic,
            Tone::Dim.on(format!("({})", self.reason))
        ]);
    }
}
