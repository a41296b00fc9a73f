//! `ssctl topic put`

use std::ffi::OsString;
use std::io::Read;
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;

use crate::base::{Error, Result, files};
use crate::change::Hazard;
use crate::cmd::App;
use crate::cmd::allow::{Allow, hazards};
use crate::payload::input::{self, Encoding};
use crate::statestore::write;
use crate::wire::{Entries, EntriesBuilder, Entry};

/// Write entries to a topic, and read them back
///
/// They stay after ssctl has gone. JSON for one of Impala's topics is as `topic dump` prints it,
/// and holds only the fields that are printed: to copy entries exactly, dump them with --raw.
#[derive(clap::Args)]
#[command(after_help = examples![
    "ssctl topic put scratch greeting hello --create --yes",
    r#"ssctl topic put impala-request-queue 'POOL:root.test!host:27000' --json '{"num_admitted_running": 1, "num_queued": 0, "backend_mem_reserved": 0}' --allow-raw-write --yes"#,
])]
pub(super) struct Args {
    /// The topic's name
    topic: String,
    /// The key
    #[arg(required_unless_present = "lines")]
    key: Option<OsString>,
    /// The value; `-` reads it from standard input
    #[arg(required_unless_present_any = ["lines", "file"], allow_negative_numbers = true)]
    value: Option<OsString>,
    /// Read the value from this file
    #[arg(long, value_name = "FILE", conflicts_with = "value")]
    file: Option<PathBuf>,
    /// Read many entries from the JSON lines of `topic dump -o jsonl`; `-` is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["key", "file", "base64", "json"])]
    lines: Option<PathBuf>,
    /// The value is base64
    #[arg(long)]
    base64: bool,
    /// The value is JSON, to be encoded as Impala would for this topic
    #[arg(long, conflicts_with = "base64")]
    json: bool,
    /// Create the topic if it does not exist. It stays until the statestore restarts
    #[arg(long)]
    create: bool,
    #[command(flatten)]
    allow: Allow<{ hazards(&[Hazard::RawWrite]) }>,
}

pub(super) fn run(app: &App, args: Args) -> Result<()> {
    let entries = args.entries()?;
    let cluster = &*app.cluster()?;
    app.change(cluster, &args.allow.0, || {
        write::plan_put(cluster, &args.topic, &entries, args.create)
    })
}

impl Args {
    fn entries(&self) -> Result<Entries> {
        if let Some(path) = &self.lines {
            return input::from_lines(&self.topic, files::open_input(path)?)
                .map_err(|error| error.context(path.display()));
        }
        let source =
            self.file.clone().or(self.value.clone().filter(|value| value == "-").map(Into::into));
        let mut typed =
            self.value.clone().filter(|_| source.is_none()).unwrap_or_default().into_vec();
        if let Some(path) = source {
            files::open_input(&path)?
                .take(1 << 31)
                .read_to_end(&mut typed)
                .map_err(|cause| Error::file("read", &path, cause))?;
        }
        let encoding = if self.json {
            Encoding::Json
        } else if self.base64 {
            Encoding::Base64
        } else {
            Encoding::Bytes
        };
        let (key, mut entries) =
            (self.key.clone().unwrap_or_default().into_vec(), EntriesBuilder::default());
        entries.push(Entry::put(&key, &encoding.decode(&self.topic, &key, typed)?))?;
        Ok(entries.finish()?)
    }
}
