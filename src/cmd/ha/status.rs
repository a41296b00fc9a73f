//! `ssctl ha status`

use crate::base::Result;
use crate::cells;
use crate::cmd::App;
use crate::statestore::{HaState, HaView, Role};
use crate::ui::{Cell, Report, Screen, Table, Tone};

/// Show which statestore and which catalogd is active
///
/// It reads the web pages, or without them the Thrift port, and never subscribes. It exits with 0
/// for `healthy` and `single`, with 1 for `degraded`, `no-active` and `split-brain`, and with 4
/// for `unknown`.
#[derive(clap::Args)]
#[command(after_help = examples!["ssctl ha status", "ssctl ha status -o json"])]
pub(super) struct Args;

pub(super) fn run(app: &App, _: Args) -> Result<()> {
    let view = HaView::read(&*app.cluster()?);
    // The verdict stands even if nobody reads the rest.
    let printed = app.ui.print(&view);
    view.verdict().and(printed)
}

impl HaState {
    pub(in crate::cmd) fn tone(self) -> Tone {
        match self {
            Self::Healthy | Self::Single => Tone::Good,
            Self::Degraded | Self::Unknown => Tone::Warn,
            Self::NoActive | Self::SplitBrain => Tone::Bad,
        }
    }
}

impl Role {
    pub(in crate::cmd) fn tone(self) -> Tone {
        match self {
            Self::Active => Tone::Good,
            Self::Standby => Tone::Plain,
            Self::Recovering | Self::Inactive => Tone::Warn,
            Self::Unreachable => Tone::Bad,
        }
    }
}

impl Report for HaView {
    fn draw(&self, screen: &mut Screen) {
        screen.line(cells![
            Tone::Strong.on("HA:"),
            self.state.tone().on(self.state),
            format!("({})", self.reason)
        ]);
        screen.gap();
        let mut table = Table::new(&["STATESTORE", "ROLE", "PEER", ">DAEMONS", "VERSION2", "ID1"]);
        for one in &self.statestores {
            let peer = one
                .peer_connected
                .map(|is_connected| if is_connected { "connected" } else { "lost" });
            let (daemons, version) = (Cell::known(one.daemons), Cell::known(one.version.as_ref()));
            table.row(cells![
                &one.address,
                one.role.tone().on(one.role),
                Cell::known(peer),
                daemons,
                version,
                Cell::known(one.id)
            ]);
        }
        screen.table(table);
        for error in
            self.statestores.iter().flat_map(|one| [&one.thrift_error, &one.web_error]).flatten()
        {
            screen.line([Tone::Dim.on(error)]);
        }
        if let Some(catalogds) = self.catalogds.as_ref().filter(|catalogds| !catalogds.is_empty()) {
            let mut table = Table::new(&["CATALOGD", "ROLE"]);
            catalogds
                .iter()
                .for_each(|catalogd| table.row(cells![&catalogd.address, catalogd.role]));
            screen.gap();
            screen.table(table);
        }
    }
}
