//! `ssctl topic save`

use std::path::PathBuf;

use crate::base::Result;
use crate::base::units::size;
use crate::cells;
use crate::cmd::App;
use crate::snapshot::{Saved, save};
use crate::statestore::pages::{Parsed, Topics};
use crate::statestore::{HaView, Interest};
use crate::ui::{Report, Screen, Table};

/// Save topics to one file, with the roles and subscribers of the moment
///
/// Any reading command can then be run on it with --from. It holds every value's raw bytes, which
/// may be secret, so only its owner can read it.
#[derive(clap::Args)]
#[command(after_help = examples!["ssctl topic save --to incident.snap", "ssctl topic save impala-membership --to members.snap"])]
pub(super) struct Args {
    /// The topics' names [default: all of them]
    #[arg(value_name = "TOPIC")]
    topics: Vec<String>,
    /// The file to write
    #[arg(long, value_name = "FILE")]
    to: PathBuf,
    /// Replace the file if it exists
    #[arg(long, visible_alias = "force")]
    replace: bool,
}

pub(super) fn run(app: &App, mut args: Args) -> Result<()> {
    let cluster = &*app.cluster()?;
    if args.topics.is_empty() {
        args.topics = Topics::fetch(cluster, &HaView::roles(cluster).active()?.address)?
            .names()
            .map(Into::into)
            .collect();
    }
    args.topics.sort();
    args.topics.dedup();
    app.unless_dry_run(format!("save {} to {}", args.topics.join(", "), args.to.display()))?;
    let wanted: Vec<_> = args.topics.iter().map(|topic| Interest::all_of(topic)).collect();
    app.ui.print(
        &app.asking(cluster, |consent| save(cluster, &wanted, consent, &args.to, args.replace))?,
    )
}

impl Report for Saved {
    fn draw(&self, screen: &mut Screen) {
        screen.line(cells![format!("Saved {} to {}.", size(self.bytes), self.file)]);
        let mut table = Table::new(&["TOPIC", ">ENTRIES", ">ON-DISK", ">VERSION"]);
        self.topics.iter().for_each(|topic| {
            table.row(cells![&topic.topic, topic.entries, size(topic.bytes), topic.version])
        });
        screen.section(table);
    }
}
