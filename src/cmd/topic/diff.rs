//! `ssctl topic diff`

use std::collections::BTreeSet;
use std::path::PathBuf;

use crate::analysis::diff::{Difference, Edit, compare};
use crate::base::text::count;
use crate::base::units::size;
use crate::base::{Error, Kind, Result};
use crate::cells;
use crate::cmd::App;
use crate::config::Format;
use crate::snapshot::Snapshot;
use crate::statestore::{Batch, Interest};
use crate::ui::{Output, Report, Rows, Screen, Tone};
use crate::wire::Entries;

/// Compare two snapshots, or one with the live cluster, down to decoded fields
///
/// It exits with 1 if they differ.
#[derive(clap::Args)]
#[command(after_help = examples!["ssctl topic diff before.snap --topic impala-membership", "ssctl topic diff before.snap before.snap"])]
pub(super) struct Args {
    /// The earlier snapshot
    before: PathBuf,
    /// The later one [default: the cluster now]
    after: Option<PathBuf>,
    /// Only this topic; give it again for more [default: every topic that was saved]
    #[arg(short, long = "topic", value_name = "TOPIC")]
    topics: Vec<String>,
}

pub(super) fn run(app: &App, args: Args) -> Result<()> {
    let before = Snapshot::open(&args.before)?;
    let saved = |snapshot: &Snapshot| {
        snapshot.topics().iter().map(|batch| batch.topic.clone()).collect::<BTreeSet<_>>()
    };
    let mut topics =
        if args.topics.is_empty() { saved(&before) } else { args.topics.iter().cloned().collect() };
    if let Some(missing) = topics.difference(&saved(&before)).next() {
        return Err(Error::invalid(format!("{} does not hold {missing}", args.before.display())));
    }
    let after = match &args.after {
        Some(path) => {
            let after = Snapshot::open(path)?;
            // A topic that was not saved is not an empty one.
            let one_sided = if args.topics.is_empty() {
                &topics ^ &saved(&after)
            } else {
                &topics - &saved(&after)
            };
            one_sided.iter().for_each(|topic| {
                log::warn!("{topic} is not compared: only one of the snapshots holds it")
            });
            topics = &topics - &one_sided;
            after.topics().to_vec()
        }
        None => read_live(app, &topics)?,
    };
    if topics.is_empty() {
        return Err(Error::invalid("there is no topic to compare"));
    }

    let (mut output, mut differences) = (Output::new(app.ui.format), 0);
    let head = serde_json::json!({"before": args.before.to_string_lossy(), "after": args.after.as_ref().map(|path| path.to_string_lossy())});
    let mut rows = Rows::begin(&mut output, app.ui.format, &head, "differences")?;
    let entries = |batches: &[Batch], topic: &str| {
        batches
            .iter()
            .find(|batch| batch.topic == topic)
            .map_or_else(Entries::default, |batch| batch.entries.clone())
    };
    let compared = topics.iter().try_for_each(|topic| {
        compare(topic, &entries(before.topics(), topic), &entries(&after, topic), |difference| {
            differences += 1;
            if app.ui.format == Format::Table {
                output.text(&Screen::of(&difference, app.ui.look))
            } else {
                rows.push(&mut output, &difference)
            }
        })
    });
    match compared.and_then(|()| rows.end(&mut output)) {
        Err(error) if error.kind != Kind::OutputClosed => Err(error),
        _ if differences > 0 => Err(Error::failed(count(differences, "difference"))),
        _ if app.ui.format == Format::Table => app.say("There is no difference."),
        _ => Ok(()),
    }
}

/// A topic that the statestore no longer has is an empty one.
fn read_live(app: &App, topics: &BTreeSet<String>) -> Result<Vec<Batch>> {
    let (cluster, mut batches) = (&*app.cluster()?, Vec::new());
    for topic in topics {
        match app.asking(cluster, |consent| cluster.read(&[Interest::all_of(topic)], consent)) {
            Err(error) if error.kind == Kind::NoSuchName && !cluster.is_frozen() => {}
            read => batches.extend(read?),
        }
    }
    Ok(batches)
}

impl Report for Difference<'_> {
    fn draw(&self, screen: &mut Screen) {
        let sign = match self.change {
            Edit::Added => Tone::Good.on("+"),
            Edit::Removed => Tone::Bad.on("-"),
            Edit::Changed => Tone::Warn.on("~"),
        };
        let sizes: Vec<_> = [self.size_before, self.size_after]
            .into_iter()
            .flatten()
            .map(|bytes| size(bytes as u64))
            .collect();
        screen.line(cells![
            sign,
            self.topic,
            &self.key,
            Tone::Dim.on(format!("({})", sizes.join(" -> ")))
        ]);
        self.fields.iter().for_each(|field| {
            screen.line(cells![format!("    {}: {} -> {}", field.path, field.before, field.after)])
        });
    }
}
