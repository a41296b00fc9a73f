//! Signals. The process lets go of the statestore before it ends or stops.
//!
//! A thread of its own does this, because the main thread may be stuck writing to a pager.

use std::ffi::c_int;
use std::sync::atomic::{AtomicI32, AtomicUsize, Ordering};
use std::sync::{Condvar, Mutex, PoisonError, Weak};
use std::time::Duration;
use std::{fs, io, thread};

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGTTIN, SIGTTOU};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::{Error, Kind, Result, lock};

/// How long a command that ends on a signal gets to print its last lines.
const GRACE: Duration = Duration::from_secs(1);

/// Something that holds a statestore, and must let go before the process ends or stops.
pub trait Detach: Send + Sync {
    fn detach(&self);
}

struct State {
    attached: Vec<Weak<dyn Detach>>,
    graceful: bool,
    shields: usize,
}

static STATE: Mutex<State> =
    Mutex::new(State { attached: Vec::new(), graceful: false, shields: 0 });
static CHANGED: Condvar = Condvar::new();
static ENDING_SIGNAL: AtomicI32 = AtomicI32::new(0);
/// How many clean-ups are running. They must be able to wait and subscribe after a signal.
static CLEANING: AtomicUsize = AtomicUsize::new(0);

/// Starts handling signals. Only the binary calls this.
pub fn install() -> io::Result<()> {
    let mut signals = Signals::new([SIGINT, SIGTERM, SIGQUIT, SIGTSTP, SIGTTIN, SIGTTOU])?;
    if !started_with_nohup() {
        signals.add_signal(SIGHUP)?;
    }
    thread::Builder::new().name("signals".into()).spawn(move || {
        loop {
            // One at a time: a background write raises SIGTTOU again until the process stops.
            let pending: Vec<c_int> = signals.wait().collect();
            let is_stop = |signal: &&c_int| [SIGTSTP, SIGTTIN, SIGTTOU].contains(signal);
            match pending.iter().find(|signal| !is_stop(signal)) {
                Some(&signal) => end(signal),
                None if pending.is_empty() => {}
                None => {
                    suspend();
                    if let Some(signal) = signals.pending().find(|signal| !is_stop(&signal)) {
                        end(signal);
                    }
                }
            }
        }
    })?;
    Ok(())
}

fn started_with_nohup() -> bool {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = ignored.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok());
    ignored.is_some_and(|mask| mask >> (SIGHUP - 1) & 1 == 1)
}

fn detach_all(state: &mut State) {
    state.attached.drain(..).filter_map(|weak| weak.upgrade()).for_each(|held| held.detach());
}

/// Lets go of everything, for a process that ends while other threads still hold something.
pub fn let_go() {
    detach_all(&mut lock(&STATE));
}

fn suspend() {
    let mut state = lock(&STATE);
    // A stopped process could not undo its fault on time.
    if state.shields == 0 {
        detach_all(&mut state);
        let _ = emulate_default_handler(SIGTSTP);
    }
}

fn end(signal: c_int) {
    ENDING_SIGNAL.store(signal, Ordering::SeqCst);
    let mut state = lock(&STATE);
    if CLEANING.load(Ordering::SeqCst) == 0 {
        detach_all(&mut state);
    }
    CHANGED.notify_all();
    let graceful = state.graceful || state.shields > 0;
    loop {
        state = CHANGED
            .wait_while(state, |state| state.shields > 0)
            .unwrap_or_else(PoisonError::into_inner);
        if graceful {
            drop(state);
            thread::sleep(GRACE);
            state = lock(&STATE);
        }
        if state.shields == 0 {
            detach_all(&mut state);
            die();
        }
    }
}

/// Ends the process by the signal that interrupted it, as its parent expects.
pub fn die() -> ! {
    let signal = ENDING_SIGNAL.load(Ordering::SeqCst);
    let _ = emulate_default_handler(signal);
    std::process::exit(128 + signal)
}

/// Fails once a signal has asked the process to end, except during a clean-up.
pub fn check() -> Result<()> {
    if ENDING_SIGNAL.load(Ordering::SeqCst) == 0 || CLEANING.load(Ordering::SeqCst) > 0 {
        return Ok(());
    }
    Err(Error::new(Kind::Interrupted, "interrupted"))
}

/// Sleeps, unless a signal asks the process to end first.
pub fn sleep(duration: Duration) -> Result<()> {
    drop(CHANGED.wait_timeout_while(lock(&STATE), duration, |_| check().is_ok()));
    check()
}

/// Has `held` detached on any signal. Fails if the process is already ending.
pub fn attach(held: Weak<dyn Detach>) -> Result<()> {
    let mut state = lock(&STATE);
    check()?;
    state.attached.retain(|weak| weak.strong_count() > 0);
    state.attached.push(held);
    Ok(())
}

/// After a signal, gives the command a moment to say how things stand.
pub fn allow_last_words() {
    lock(&STATE).graceful = true;
}

/// Runs a command for which a signal is the normal way to end.
pub fn until_signal(run: impl FnOnce() -> Result<()>) -> Result<()> {
    allow_last_words();
    match run() {
        Err(error) if error.kind == Kind::Interrupted => Ok(()),
        ended => ended,
    }
}

/// While one exists, signals neither end nor stop the process; they only make [`check`] fail.
/// Whatever runs under it must be bounded in time, and so must not wait on output.
pub struct Shield {
    is_cleanup: bool,
}

impl Shield {
    pub fn raise() -> Self {
        lock(&STATE).shields += 1;
        Self { is_cleanup: false }
    }

    /// A shield under which even [`check`] passes, so that undoing runs to its end.
    pub fn for_cleanup() -> Self {
        lock(&STATE).shields += 1;
        CLEANING.fetch_add(1, Ordering::SeqCst);
        Self { is_cleanup: true }
    }
}

impl Drop for Shield {
    fn drop(&mut self) {
        CLEANING.fetch_sub(self.is_cleanup.into(), Ordering::SeqCst);
        lock(&STATE).shields -= 1;
        CHANGED.notify_all();
    }
}
