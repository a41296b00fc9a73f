//! `ssctl ha switchover`

use crate::base::interrupt::{self, Shield};
use crate::base::{Kind, Result};
use crate::cmd::App;
use crate::cmd::changes::Changes;
use crate::engine::{Control, refresh_standby, switch_over};
use crate::statestore::{HaView, switchover};

/// Move the active role to the standby, in under a second
///
/// It returns once the new active holds every node's membership entry. The old active must then be
/// restarted, or a later failover would serve its old topics; with --restart-command, ssctl does
/// that too. If the promotion fails or is interrupted, the old active is restored.
#[derive(clap::Args)]
#[command(after_help = examples!["ssctl ha switchover --dry-run", "ssctl ha switchover --yes"])]
pub(super) struct Args {
    /// The HA ports, in the order of the statestores [default: each one's own flag]
    #[arg(long, value_name = "PORT", value_delimiter = ',', num_args = 1)]
    ha_port: Vec<u16>,
}

pub(super) fn run(app: &App, args: Args) -> Result<()> {
    let mut rig = app.rig()?;
    // A restart takes far longer than the switchover, so even a sandbox gets one only on request.
    let is_sandbox =
        std::mem::replace(&mut rig.controls, app.settings()?.controls()?).can_restart();
    let _reserved = rig.reserve()?;
    let mut approval = app.confirm(rig.cluster.statestores(), &[], || {
        let mut plan = switchover::plan(&*rig.cluster, &args.ha_port)?;
        if rig.controls.can_restart() {
            let former = HaView::roles(&*rig.cluster).active()?.address.clone();
            plan.effects.extend(
                rig.controls.plan(Control::Restart, "statestored", &former.into(), None)?.effects,
            );
        }
        Ok(plan)
    })?;
    let shield = Shield::raise();
    let mut changes =
        Changes::of(approval.permits().into_iter().map(|permit| switch_over(&rig, permit)));
    if !changes.has_failed() {
        match refresh_standby(&rig, &approval) {
            Err(duty) if duty.kind == Kind::Refused && !rig.controls.can_restart() => {
                let how = if is_sandbox {
                    "`ssctl sandbox restart ADDRESS` does that"
                } else {
                    "with --restart-command, ssctl would have"
                };
                changes.leave_to_do(format!("{duty}; {how}"))
            }
            Err(error) => changes.extend([Err(error)]),
            Ok(restart) => changes.extend(restart.into_iter().map(Ok)),
        }
    }
    changes.extend(approval.operation().unwind(|permit| rig.apply(permit)));
    drop(shield);
    changes.finish(app).and_then(|()| interrupt::check())
}
