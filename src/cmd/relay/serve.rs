//! `ssctl relay serve`

use std::net::TcpListener;
use std::path::PathBuf;
use std::time::Duration;

use serde::Serialize;

use crate::base::interrupt::{self, Shield};
use crate::base::units::Span;
use crate::base::{Endpoint, Error, Result};
use crate::cells;
use crate::change::Journal;
use crate::cmd::App;
use crate::relay::{Door, RELAY_PORT, Terms};
use crate::ui::{Report, Screen};
use crate::wire::http::Url;
use crate::wire::resolve;

/// Serve this cluster to `ssctl --relay`, until interrupted
///
/// Run it where the statestore can call back, with the cluster's certificates and keytab. Its
/// clients need the token in --token-file. It plans each change again, logs it, and undoes the
/// timed faults of a client that vanishes.
#[derive(clap::Args)]
#[command(after_help = examples!["ssctl relay serve --bind 127.0.0.1:0 --token-file relay.token --for 1s"])]
pub(super) struct Args {
    /// Where to listen. Anything but loopback needs --cert
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:23040")]
    bind: Endpoint,
    /// Let clients make changes
    #[arg(long)]
    allow_changes: bool,
    /// Serve https with this certificate and chain
    #[arg(long, value_name = "FILE")]
    cert: Option<PathBuf>,
    /// Its private key, unless that is in the same file
    #[arg(long, value_name = "FILE", requires = "cert")]
    key: Option<PathBuf>,
    /// Take a client that is silent for this long to have vanished
    #[arg(long, value_name = "DURATION", default_value = "30s")]
    idle: Span,
    /// Stop after this long
    #[arg(long = "for", value_name = "DURATION")]
    lasting: Option<Span>,
}

#[derive(Serialize)]
struct Serving {
    url: Url,
    allows_changes: bool,
}

pub(super) fn run(app: &App, args: Args) -> Result<()> {
    let (token, settings) = app.settings()?.clone().into_relay_s_own()?;
    if let (true, Some(source)) = (args.allow_changes, &settings.read_only) {
        return Err(Error::refused(format!(
            "--allow-changes is refused: it is read-only, because of {source}"
        )));
    }
    if args.idle.0 < Duration::from_secs(1) {
        return Err(Error::invalid("--idle is at least 1s"));
    }
    let bind = args.bind.or_port(RELAY_PORT);
    app.unless_dry_run(format!("serve a relay on {bind}"))?;
    let terms = Terms {
        route: app.route(&settings)?,
        engine: app.engine_route(&settings)?,
        token,
        identity: args.cert.map(|cert| settings.identity_in(&cert, args.key)).transpose()?,
        allows_changes: args.allow_changes,
        idle: args.idle.0,
        // Apart from this user's own, so that each cleans up only after itself.
        journal: Journal::at(&app.state_folder()?.join("relay")),
    };
    let listener = resolve(bind.host(), bind.port(), settings.patience()?.connect())
        .and_then(|addresses| TcpListener::bind(&addresses[..]))
        .map_err(|cause| Error::invalid(format!("cannot listen on {bind}: {cause}")))?;
    let is_secure = terms.identity.is_some();
    let door = Door::open(listener, terms)?;
    app.ui.print(&Serving {
        url: Url::new(door.address().into(), is_secure),
        allows_changes: args.allow_changes,
    })?;
    interrupt::until_signal(|| {
        let _shield = Shield::raise();
        let ended = interrupt::sleep(args.lasting.map_or(Duration::MAX, |span| span.0));
        drop(door);
        ended
    })
}

impl Report for Serving {
    fn draw(&self, screen: &mut Screen) {
        let changes = if self.allows_changes { "allowed" } else { "refused" };
        screen.line(cells![format!("Relaying at {}; changes are {changes}.", self.url)]);
    }
}
