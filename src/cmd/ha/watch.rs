//! `ssctl ha watch`

use std::collections::BTreeMap;

use serde::Serialize;

use crate::base::units::Timestamp;
use crate::base::{Result, interrupt};
use crate::cells;
use crate::cmd::App;
use crate::cmd::stream::Limits;
use crate::statestore::HaView;
use crate::ui::{Report, Screen, Tone};

/// Print the roles, and then a line for each change
#[derive(clap::Args)]
#[command(after_help = examples!["ssctl ha watch --for 1s"])]
pub(super) struct Args {
    #[command(flatten)]
    limits: Limits,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
enum Daemon {
    Statestore,
    Catalogd,
    /// The statestores together: its role is their state.
    Cluster,
}

crate::shown_as_serialized!(Daemon);

type Roles = BTreeMap<(Daemon, Option<String>), String>;

#[derive(Serialize)]
struct RoleChange<'a> {
    time: Timestamp,
    event: Daemon,
    address: Option<&'a str>,
    role: &'a str,
    previous: Option<&'a str>,
}

pub(super) fn run(app: &App, args: Args) -> Result<()> {
    let cluster = &*app.cluster_for_waiting()?;
    let mut known = Roles::new();
    args.limits.repeat(|time_left, count_left| {
        let view = HaView::roles(cluster).with_catalogds(cluster);
        if known.is_empty() {
            view.reached()?;
        }
        let (time, now) = (Timestamp::now(), roles(&view, &known));
        let mut printed = 0;
        for (subject, role) in
            now.iter().filter(|(subject, role)| known.get(subject) != Some(role)).take(count_left)
        {
            let previous = known.get(subject).map(String::as_str);
            app.ui.print(&RoleChange {
                time,
                event: subject.0,
                address: subject.1.as_deref(),
                role,
                previous,
            })?;
            printed += 1;
        }
        known = now;
        interrupt::sleep(view.poll_interval().min(time_left)).map(|()| printed)
    })
}

fn roles(view: &HaView, known: &Roles) -> Roles {
    // Only the active statestore knows the catalogds, so without one their roles are unknown.
    let unlisted = if view.catalogds.is_some() { "gone" } else { "unknown" };
    let mut roles: Roles = known.keys().map(|subject| (subject.clone(), unlisted.into())).collect();
    roles.extend(
        view.statestores
            .iter()
            .map(|one| ((Daemon::Statestore, Some(one.address.to_string())), one.role.to_string())),
    );
    roles.extend(
        view.catalogds
            .iter()
            .flatten()
            .map(|one| ((Daemon::Catalogd, Some(one.address.clone())), one.role.to_string())),
    );
    roles.insert((Daemon::Cluster, None), view.state.to_string());
    roles
}

impl Report for RoleChange<'_> {
    fn draw(&self, screen: &mut Screen) {
        let previous =
            self.previous.map(|previous| format!("(was {previous})")).unwrap_or_default();
        let (daemon, address) = (format!("{:10}", self.event), self.address.unwrap_or("-"));
        screen.line(cells![
            self.time,
            daemon,
            address,
            Tone::Strong.on(self.role),
            Tone::Dim.on(previous)
        ]);
    }
}
