//! `ssctl node undrain`

use super::choice::Choice;
use crate::base::Result;
use crate::cmd::App;
use crate::cmd::changes::Changes;
use crate::engine::drain::plan_undrain;

/// Put draining nodes back in RUN. Only MatrixOne can; elsewhere, restart the node
#[derive(clap::Args)]
#[command(after_help = examples!["ssctl node undrain cn-2 --engine matrixone --endpoint mo.example.com --user root --yes"])]
pub(super) struct Args {
    #[command(flatten)]
    choice: Choice,
}

pub(super) fn run(app: &App, args: Args) -> Result<()> {
    let (selection, rig) = (args.choice.selection()?, app.rig()?);
    let mut approval = app.confirm(&rig.addresses(), &[], || {
        plan_undrain(&*rig.engine, &selection.among(&rig.engine.roster()?)?)
    })?;
    Changes::of(approval.permits().into_iter().map(|permit| rig.apply(permit))).finish(app)
}
