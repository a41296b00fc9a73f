//! `ssctl top`

mod model;
mod pages;
mod sources;
mod terminal;
mod view;

use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use model::Model;
use pages::Frame;
use sources::Sources;
use terminal::Terminal;
use view::View;

use super::App;
use crate::base::units::Span;
use crate::base::{Error, Result, interrupt, lock};
use crate::config::Format;

const FRAME: Duration = Duration::from_millis(200);

/// Watch the cluster on a full screen: roles, nodes, pools, topics, entries and events
///
/// Tab or 1 to 6 switch pages, / filters, the arrows move, Enter opens a row, and q quits. It
/// follows the active statestore across a failover. Off a terminal, it prints one frame.
#[derive(clap::Args)]
#[command(after_help = examples!["ssctl top"])]
pub(super) struct Args {
    /// How often to read the web pages
    #[arg(long, value_name = "DURATION", default_value = "1s")]
    interval: Span,
    /// Subscribe to the catalog topic too, to browse its entries
    #[arg(long)]
    catalog: bool,
}

pub(super) fn run(app: &App, args: Args) -> Result<()> {
    let cluster = app.cluster_for_waiting()?;
    let model = Arc::new(Mutex::new(Model::default()));
    let sources =
        app.asking(&*cluster, |consent| Sources::open(&cluster, args.catalog, consent, &model))?;
    if app.ui.format != Format::Table || app.ui.look.width.is_none() {
        sources.await_first_entries(&model)?;
        return app.ui.print(&Frame::whole(&lock(&model)));
    }
    // Anything on standard error would be drawn over the screen.
    log::set_max_level(log::LevelFilter::Off);
    let watched = Arc::downgrade(&model);
    thread::spawn(move || sources.keep_current(&watched, args.interval.0));
    let ended = interrupt::until_signal(|| interact(app, &model));
    // The other thread may be in the middle of a slow call, so it is not waited for.
    interrupt::let_go();
    ended
}

fn interact(app: &App, model: &Mutex<Model>) -> Result<()> {
    let broken = |cause| Error::invalid(format!("cannot use the terminal: {cause}"));
    let (terminal, mut view) = (Terminal::default(), View::default());
    loop {
        interrupt::check()?;
        terminal
            .paint(|look, height| view.lines(&lock(model), look, height), app.ui.look)
            .map_err(broken)?;
        let event = event::poll(FRAME)
            .and_then(|is_ready| is_ready.then(event::read).transpose())
            .map_err(broken)?;
        let Some(Event::Key(key)) = event.filter(|event| {
            event.as_key_event().is_some_and(|key| key.kind == KeyEventKind::Press)
        }) else {
            continue;
        };
        match (key.code, key.modifiers.contains(KeyModifiers::CONTROL)) {
            (KeyCode::Char('c'), true) => return Ok(()),
            // In raw mode the terminal sends no signal.
            (KeyCode::Char('z'), true) => {
                signal_hook::low_level::raise(signal_hook::consts::SIGTSTP).map_err(broken)?
            }
            (code, _) if !view.press(code) => return Ok(()),
            _ => {}
        }
    }
}
