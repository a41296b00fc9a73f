//! `ssctl topic get`

use crate::base::{Error, Result};
use crate::cmd::App;
use crate::payload::KnownTopic;
use crate::statestore::Interest;
use crate::ui::print_value;

/// Print one entry's value, decoded
#[derive(clap::Args)]
#[command(after_help = examples!["ssctl topic get catalog-update 2:TABLE:sales.orders"])]
pub(super) struct Args {
    /// The topic's name
    topic: String,
    /// The whole key
    key: String,
    /// Print the value's exact bytes or, on a terminal and in JSON, their base64
    #[arg(long)]
    raw: bool,
}

pub(super) fn run(app: &App, args: Args) -> Result<()> {
    let cluster = &*app.cluster()?;
    let wanted = [Interest::key(&args.topic, &args.key)];
    let mut missing = Some(Error::invalid(format!("{} has no key {}", args.topic, args.key)));
    for batch in app.asking(cluster, |consent| cluster.read(&wanted, consent))? {
        batch.entries.try_for_each(|entry| {
            if entry.key == args.key.as_bytes() {
                missing = None;
                return print_value(app.ui, &args.topic, entry, args.raw);
            }
            if let Some(missing) = missing.as_mut().filter(|missing| missing.hints.is_empty()) {
                missing.hints.push(format!("did you mean {}?", String::from_utf8_lossy(entry.key)));
            }
            Ok(())
        })?;
    }
    missing.map_or(Ok(()), |mut missing| {
        missing.hints.extend(KnownTopic::of(&args.topic).map(|known| known.key_examples().into()));
        Err(missing)
    })
}
