//! `ssctl drill recover`

use crate::base::Result;
use crate::base::text::count;
use crate::change::{Operation, Plan};
use crate::cmd::App;
use crate::cmd::changes::Changes;
use crate::statestore::{HaView, takeover};

/// Undo what a killed drill, switchover or timed fault left behind
///
/// It reads this machine's journal for the cluster that is named, and can be run again safely.
#[derive(clap::Args)]
#[command(after_help = examples!["ssctl drill recover --yes"])]
pub(super) struct Args {
    /// Forget what is owed, without doing it
    #[arg(long)]
    discard: bool,
}

pub(super) fn run(app: &App, args: Args) -> Result<()> {
    let rig = app.without_warnings().rig()?;
    let _reserved = rig.reserve()?;
    let abandoned = Operation::abandoned(&app.journal()?, &rig.addresses())?;
    let mut changes = Changes::default();
    if abandoned.is_empty() {
        return changes.finish(app);
    }
    let verb = if args.discard { "forget" } else { "clean up after" };
    let mut plan = Plan::new(format!("{verb} {}", count(abandoned.len(), "unfinished operation")));
    for operation in &abandoned {
        plan.effects.extend(
            operation
                .owed()
                .iter()
                .map(|undo| format!("\"{}\" has yet to {undo}.", operation.summary())),
        );
    }
    app.confirm(&rig.addresses(), &[], || Ok(plan.clone()))?;
    for operation in &abandoned {
        if args.discard {
            operation.discard()?;
        }
        changes.extend(operation.unwind(|permit| rig.apply(permit)));
    }
    if let Ok(standby) = takeover::standby(&HaView::roles(&*rig.cluster)) {
        takeover::require_fresh(&*rig.cluster, &standby.address).unwrap_or_else(|stale| {
            changes.leave_to_do(format!("restart {}: {stale}", standby.address))
        });
    }
    changes.finish(app)
}
