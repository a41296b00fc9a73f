//! `ssctl drill run`

use std::path::PathBuf;

use super::Choice;
use crate::base::{Result, files};
use crate::change::Operation;
use crate::cmd::App;
use crate::cmd::allow::Allow;
use crate::drill;

/// Run a drill, and undo its faults whatever happens
///
/// A drill that cannot work is refused before anything is changed. It exits with 1 if a step, an
/// invariant or the steady state fails. After a SIGKILL or a power cut, use `drill recover`.
#[derive(clap::Args)]
#[command(after_help = examples!["ssctl drill run switchover --yes", "ssctl --sandbox drill run failover --junit result.xml --yes"])]
pub(super) struct Args {
    #[command(flatten)]
    choice: Choice,
    /// Also write the result to this file, as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    #[command(flatten)]
    allow: Allow<{ u32::MAX }>,
}

pub(super) fn run(app: &App, args: Args) -> Result<()> {
    let (drill, rig) = (args.choice.load()?, app.rig()?);
    let _reserved = rig.reserve()?;
    let abandoned = Operation::abandoned(&app.journal()?, &rig.addresses())?;
    let approval =
        app.confirm(&rig.addresses(), &args.allow.0, || drill::plan(&drill, &rig, &abandoned))?;
    let report = drill::run(&drill, &rig, &approval)?;
    let saved = args.junit.map_or(Ok(()), |path| files::install(&path, &report.junit()));
    let printed = app.ui.print(&report);
    report.verdict().and(saved).and(printed)
}
