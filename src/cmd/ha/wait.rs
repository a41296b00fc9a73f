//! `ssctl ha wait`

use std::time::Duration;

use crate::base::progress::{Look, poll};
use crate::base::{Deadline, Endpoint, Result};
use crate::cmd::App;
use crate::statestore::{HaState, HaView, Which};

const LIMIT: Duration = Duration::from_secs(120);

/// Wait until the roles are as wanted, and print them
///
/// It gives up after 2m, or after --timeout, with exit code 4.
#[derive(clap::Args)]
#[command(after_help = examples!["ssctl ha wait healthy --timeout 1m"])]
pub(super) struct Args {
    /// What to wait for [default: healthy, or active with --active]
    #[arg(value_enum, ignore_case = true)]
    condition: Option<Condition>,
    /// Wait also until this statestore is the active one
    #[arg(long, value_name = "HOST[:PORT]")]
    active: Option<Endpoint>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Condition {
    /// An active and its standby, or a single statestore
    Healthy,
    /// Exactly one active
    Active,
    /// An active other than the one there is now
    Failover,
    /// An active catalogd
    Catalogd,
    /// An active catalogd other than the one there is now
    CatalogdFailover,
    Degraded,
    NoActive,
    SplitBrain,
}

impl Condition {
    fn awaited(self, first: &HaView, now: &HaView) -> Option<&'static str> {
        let active = |view: &HaView| view.active().ok().map(|active| active.address.clone());
        let (holds, what) = match self {
            Self::Healthy => {
                (matches!(now.state, HaState::Healthy | HaState::Single), "a healthy cluster")
            }
            Self::Active => (active(now).is_some(), "one active statestore"),
            Self::Failover => {
                (active(now).is_some() && active(now) != active(first), "a new active statestore")
            }
            Self::Catalogd => (now.active_catalogd().is_some(), "an active catalogd"),
            Self::CatalogdFailover => (
                now.active_catalogd().is_some() && now.active_catalogd() != first.active_catalogd(),
                "a new active catalogd",
            ),
            Self::Degraded => (now.state == HaState::Degraded, "a degraded cluster"),
            Self::NoActive => (now.state == HaState::NoActive, "no statestore to be active"),
            Self::SplitBrain => (now.state == HaState::SplitBrain, "two active statestores"),
        };
        (!holds).then_some(what)
    }
}

pub(super) fn run(app: &App, args: Args) -> Result<()> {
    let cluster = &*app.cluster_for_waiting()?;
    let deadline = Deadline::after(cluster.patience().or(LIMIT));
    let condition = args.condition.unwrap_or(if args.active.is_some() {
        Condition::Active
    } else {
        Condition::Healthy
    });
    let first = HaView::read(cluster);
    let wanted = args
        .active
        .map(|named| Which::At(named).among(&first).map(|one| one.address.clone()))
        .transpose()?;
    let mut view = poll(deadline, first.poll_interval(), || {
        let now = HaView::roles(cluster).with_catalogds(cluster);
        let misplaced = wanted
            .as_ref()
            .filter(|wanted| !now.active().is_ok_and(|active| active.address == **wanted));
        let awaited = condition
            .awaited(&first, &now)
            .map(String::from)
            .or(misplaced.map(|wanted| format!("{wanted} to be active")));
        Ok(match awaited {
            Some(what) => Look::Awaiting(format!("{what}; {}", now.reason)),
            None => Look::Done(now),
        })
    })?;
    view.identify(cluster);
    app.ui.print(&view)
}
