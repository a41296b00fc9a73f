//! `ssctl topic dump`

use crate::base::Result;
use crate::cmd::App;
use crate::payload::KnownTopic;
use crate::statestore::Interest;
use crate::ui::EntryPrinter;

/// Print every entry of a topic, decoded
///
/// ssctl subscribes, takes one update, and has left again before it prints anything. Entries come
/// in the order in which they were last written.
#[derive(clap::Args)]
#[command(after_help = examples![
    "ssctl topic dump impala-membership",
    "ssctl topic dump catalog-update --prefix 2:TABLE: -o jsonl",
])]
pub(super) struct Args {
    /// The topic's name
    topic: String,
    /// Only the keys that start with this
    #[arg(long)]
    prefix: Option<String>,
    /// Print each value's bytes as base64. They may hold secrets, such as table properties
    #[arg(long)]
    raw: bool,
}

pub(super) fn run(app: &App, args: Args) -> Result<()> {
    let cluster = &*app.cluster()?;
    let wanted = Interest::under(&args.topic, args.prefix.as_deref());
    let stream = app.asking(cluster, |consent| cluster.stream(&wanted, consent))?;
    if let Some(prefix) = args.prefix.filter(|_| stream.size == 0) {
        let keys = KnownTopic::of(&args.topic).map(|known| format!("; {}", known.key_examples()));
        log::info!("no key starts with {prefix}{}", keys.unwrap_or_default());
    }
    EntryPrinter::new(app.ui, args.raw).dump(stream)
}
