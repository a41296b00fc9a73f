//! Standard error. A thread of its own writes it, so that a stalled pipe delays no clean-up.

use std::io::{self, Write};
use std::sync::OnceLock;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use log::{Level, LevelFilter, Log, Metadata, Record};

use super::{Look, Tone};
use crate::base::{Error, Kind, progress};

const BACKLOG: usize = 4096;
const FRAME: Duration = Duration::from_millis(100);
/// A wait shorter than this is not worth a word.
const QUIET: Duration = Duration::from_millis(700);
/// Off a terminal, the least time between two lines of progress.
const PLAIN_PACE: Duration = Duration::from_secs(2);

enum Message {
    Text(String),
    Progress(String),
    Settle(SyncSender<()>),
}

static WRITER: OnceLock<SyncSender<Message>> = OnceLock::new();

fn send(message: Message) {
    let writer = WRITER.get_or_init(|| {
        let (sender, messages) = mpsc::sync_channel(BACKLOG);
        thread::spawn(move || write_all(&messages));
        sender
    });
    let _ = writer.try_send(message);
}

pub fn look() -> Look {
    static LOOK: OnceLock<Look> = OnceLock::new();
    *LOOK.get_or_init(|| Look::of(&io::stderr()))
}

/// Text that is already fit to show.
pub(super) fn text(text: String) {
    send(Message::Text(text));
}

fn labelled(tone: Tone, label: &str, message: impl std::fmt::Display) {
    text(format!("{} {}\n", tone.on(label).painted(look()), Tone::Plain.on(message).text()));
}

pub fn error(error: &Error) {
    // A check that finds something has worked.
    labelled(Tone::Bad, if error.kind == Kind::Failed { "failed:" } else { "error:" }, error);
    error.hints.iter().for_each(|hint| labelled(Tone::Strong, "hint:", hint));
}

/// Returns once all that was sent has been written, with no spinner left on the line.
pub fn settle() {
    let (done, settled) = mpsc::sync_channel(1);
    if WRITER.get().is_some_and(|writer| writer.send(Message::Settle(done)).is_ok()) {
        let _ = settled.recv();
    }
}

/// Shows what the library logs: warnings, notes, progress and, if `is_verbose`, each call.
pub fn install(is_verbose: bool) {
    let _ = log::set_logger(&Logger);
    log::set_max_level(if is_verbose { LevelFilter::Debug } else { LevelFilter::Info });
}

struct Logger;

impl Log for Logger {
    /// Other crates log whole requests, credentials included.
    fn enabled(&self, metadata: &Metadata<'_>) -> bool {
        metadata.target().starts_with("ssctl")
    }

    fn log(&self, record: &Record<'_>) {
        match record.level() {
            _ if !self.enabled(record.metadata()) => {}
            _ if record.target() == progress::TARGET => {
                send(Message::Progress(Tone::Plain.on(record.args()).text().into()))
            }
            _ if record.target() == progress::MILESTONE => {
                text(format!("{}\n", Tone::Plain.on(record.args()).text()))
            }
            Level::Error | Level::Warn => labelled(Tone::Warn, "warning:", record.args()),
            Level::Info => labelled(Tone::Dim, "note:", record.args()),
            Level::Debug | Level::Trace => labelled(Tone::Dim, "trace:", record.args()),
        }
    }

    fn flush(&self) {
        settle();
    }
}

/// What is being waited for, and how much of that has been shown.
struct Wait {
    what: String,
    since: Instant,
    spinner: Option<ProgressBar>,
    printed: Option<(String, Instant)>,
}

impl Wait {
    fn show(&mut self) {
        if self.since.elapsed() < QUIET {
            return;
        }
        if look().width.is_some() {
            let spinner = self.spinner.get_or_insert_with(|| {
                let style = ProgressStyle::with_template("{spinner} {elapsed} {wide_msg}")
                    .expect("the template is valid");
                ProgressBar::new_spinner().with_style(style).with_elapsed(self.since.elapsed())
            });
            spinner.set_message(self.what.clone());
            spinner.tick();
        } else if self
            .printed
            .as_ref()
            .is_none_or(|(what, at)| *what != self.what && at.elapsed() > PLAIN_PACE)
        {
            let _ = writeln!(io::stderr(), "{}", self.what);
            self.printed = Some((self.what.clone(), Instant::now()));
        }
    }

    fn hide(&mut self) {
        self.spinner.take().inspect(|spinner| spinner.finish_and_clear());
    }
}

fn write_all(messages: &Receiver<Message>) {
    let mut wait: Option<Wait> = None;
    loop {
        let received = if wait.is_some() {
            messages.recv_timeout(FRAME)
        } else {
            messages.recv().map_err(Into::into)
        };
        match received {
            Ok(Message::Progress(what)) if what.is_empty() => {
                wait.take().iter_mut().for_each(Wait::hide)
            }
            Ok(Message::Progress(what)) => {
                let fresh = || Wait {
                    what: String::new(),
                    since: Instant::now(),
                    spinner: None,
                    printed: None,
                };
                let wait = wait.get_or_insert_with(fresh);
                wait.what = what;
                wait.show();
            }
            Ok(Message::Text(text)) => {
                wait.iter_mut().for_each(Wait::hide);
                let _ = io::stderr().write_all(text.as_bytes());
            }
            Ok(Message::Settle(done)) => {
                wait.iter_mut().for_each(Wait::hide);
                let _ = done.send(());
            }
            Err(RecvTimeoutError::Timeout) => wait.iter_mut().for_each(Wait::show),
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}
