//! `ssctl sandbox up`

use std::io::{self, Read};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;

use super::CONTEXT;
use crate::base::progress::{Look, poll};
use crate::base::text::list;
use crate::base::{Deadline, Error, Result, interrupt};
use crate::cells;
use crate::cmd::App;
use crate::config::{Contexts, Layer};
use crate::sandbox::{Admissiond, Options, Release, Remote, Residence, Resident, Sandbox, Speed};
use crate::snapshot::Snapshot;
use crate::ui::{Report, Screen, Table, Tone};

const START_LIMIT: Duration = Duration::from_secs(120);

/// Start a practice cluster, and save it as the context `sandbox`
///
/// It is a simulation that speaks the real protocol, on loopback only. It becomes the current
/// context only if there is none. Its daemons are statestored-1 and -2, catalogd-1 and -2, admissiond, and
/// impalad-1 onwards, of which the first two are also coordinators.
#[derive(clap::Args)]
#[command(after_help = examples!["ssctl sandbox up --nodes 8 --port 0 --web-port 0"])]
pub(super) struct Args {
    /// One statestore, and not an HA pair
    #[arg(long)]
    single: bool,
    /// No simulated daemons
    #[arg(long, conflicts_with = "nodes")]
    empty: bool,
    /// How many impalads
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u16).range(1..=1000))]
    nodes: u16,
    /// How many times faster than Impala's own timing
    #[arg(long, value_name = "X", default_value = "10")]
    speed: Speed,
    /// The first statestore's Thrift port; the second takes the next. 0 is any free port
    #[arg(long, value_name = "P", default_value_t = 24000)]
    port: u16,
    /// The same, for their web pages
    #[arg(long, value_name = "W", default_value_t = 25010)]
    web_port: u16,
    /// The release of Impala to imitate
    #[arg(long, value_enum, default_value = "latest")]
    release: Release,
    /// How the admissiond behaves when it is restarted
    #[arg(long, value_enum, default_value = "forgets")]
    admissiond: Admissiond,
    /// Serve the topics of this snapshot, with no simulated daemons. Its nodes are all in STOP, and are left alone
    #[arg(long, value_name = "FILE", conflicts_with_all = ["nodes", "release"])]
    load: Option<PathBuf>,
    /// As if started without --debug_actions, so that disable-network does nothing
    #[arg(long)]
    no_debug_action: bool,
    /// Stay in the foreground until interrupted
    #[arg(long)]
    foreground: bool,
}

#[derive(Serialize)]
struct Up {
    context: &'static str,
    is_current: bool,
    #[serde(flatten)]
    resident: Resident,
}

pub(super) fn run(app: &App, args: Args) -> Result<()> {
    app.unless_dry_run("start a sandbox")?;
    let residence = Residence::in_folder(&app.folders.state()?);
    if args.foreground {
        return serve(app, &residence, &args);
    }
    drop(residence.claim()?);
    let resident = detach(&residence)?;
    let is_current =
        Contexts::load(&app.folders.contexts_file()?)?.current.as_deref() == Some(CONTEXT);
    app.ui.print(&Up { context: CONTEXT, is_current, resident })
}

fn serve(app: &App, residence: &Residence, args: &Args) -> Result<()> {
    let snapshot = args.load.as_deref().map(Snapshot::open).transpose()?;
    let mut claim = residence.claim()?;
    let sandbox = Arc::new(Sandbox::start(&Options {
        is_single: args.single,
        admissiond: args.admissiond,
        nodes: if args.empty || args.load.is_some() { 0 } else { args.nodes.into() },
        speed: args.speed,
        port: args.port,
        web_port: args.web_port,
        release: args.release,
        is_replay: snapshot.is_some(),
        takes_debug_action: !args.no_debug_action,
        ..Options::default()
    })?);
    snapshot
        .iter()
        .flat_map(Snapshot::topics)
        .try_for_each(|batch| sandbox.load(&batch.topic, &batch.entries))?;
    let (control, _server) = Remote::serve(&sandbox)?;
    let resident = Resident {
        pid: std::process::id(),
        statestores: sandbox.statestores(),
        web: sandbox.web(),
        control,
    };
    let mut layer =
        Layer([("statestore", list(&resident.statestores)), ("web", list(&resident.web))].into());
    layer.0.extend(sandbox.admissiond_web().map(|site| ("admissiond-web", site.to_string())));
    let contexts_file = app.folders.contexts_file()?;
    let contexts = Contexts::edit(&contexts_file, |contexts| {
        contexts.saved.insert(CONTEXT.into(), layer.clone());
        contexts.current.get_or_insert(CONTEXT.into());
        Ok(())
    })?;
    let served = interrupt::until_signal(|| {
        claim.publish(&resident)?;
        app.ui.print(&Up {
            context: CONTEXT,
            is_current: contexts.current.as_deref() == Some(CONTEXT),
            resident,
        })?;
        loop {
            interrupt::sleep(Duration::from_secs(3600))?;
        }
    });
    // Something real may listen on these ports later, and must not be taken for the sandbox.
    Contexts::edit(&contexts_file, |contexts| {
        if contexts.saved.get(CONTEXT) == Some(&layer) {
            contexts.remove(CONTEXT);
        }
        Ok(())
    })?;
    match sandbox.violations().pop() {
        Some(violation) => Err(Error::failed(format!("protocol violation: {violation}"))),
        None => served,
    }
}

/// Runs this same command with `--foreground`, apart from the terminal, until it is serving.
fn detach(residence: &Residence) -> Result<Resident> {
    let cannot_start =
        |cause: io::Error| Error::invalid(format!("cannot start the sandbox: {cause}"));
    let mut child = Command::new(std::env::current_exe().map_err(cannot_start)?)
        .args(std::env::args_os().skip(1))
        .arg("--foreground")
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .process_group(0)
        .spawn()
        .map_err(cannot_start)?;
    poll(Deadline::after(START_LIMIT), Duration::from_millis(5), || {
        if child.try_wait().map_err(cannot_start)?.is_some() {
            let mut complaint = String::new();
            child.stderr.take().map(|mut stderr| stderr.read_to_string(&mut complaint));
            let said = |label| {
                complaint.lines().filter_map(move |line| line.strip_prefix(label)).map(String::from)
            };
            let message = said("error: ").next().unwrap_or("the sandbox ended at once".into());
            return Err(Error { hints: said("hint: ").collect(), ..Error::invalid(message) });
        }
        let resident = residence.resident().filter(|resident| resident.pid == child.id());
        Ok(resident.map_or(Look::Awaiting("the sandbox to start".into()), Look::Done))
    })
}

impl Report for Up {
    fn draw(&self, screen: &mut Screen) {
        screen.line(cells![
            Tone::Good.on("The sandbox is up."),
            "It is a simulation, never a production statestore."
        ]);
        screen.gap();
        let mut table = Table::new(&["STATESTORE", "WEB"]);
        self.resident
            .statestores
            .iter()
            .zip(&self.resident.web)
            .for_each(|(address, web)| table.row(cells![address, web]));
        screen.table(table);
        screen.gap();
        let context = if self.is_current { "" } else { " --context sandbox" };
        screen.line(cells![format!("Try `ssctl{context} status`. `ssctl sandbox down` stops it.")]);
    }
}
