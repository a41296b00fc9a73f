//! A session with a relay, and the numbering of what is sent in it.

use std::io;
use std::sync::atomic::{AtomicI64, AtomicUsize, Ordering};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use serde::de::DeserializeOwned;

use super::post::{Persistence, Post};
use crate::base::{Error, Kind, Patience, Result, interrupt, lock};
use crate::relay::parcel::Pieces;
use crate::relay::protocol::{MAX_PIECE_IN, MAX_PIECE_OUT, Offer, Reply, VERSION, Welcome};
use crate::relay::{Answer, OpenRelay, Parcel, Relay, Request, Standing};
use crate::wire::secure::host_name;
use crate::wire::{Entries, WireError};

const SILENCE: Duration = Duration::from_secs(30);
/// For a message that the relay's idle limit makes up for if it is lost.
const COURTESY: Duration = Duration::from_millis(500);
const MAX_QUESTIONS: usize = 64;
const FIRST_PIECE: usize = 256 << 10;

pub(super) enum Mishap {
    /// The relay ran the request, and this was its error.
    Answered(Error),
    /// The relay has restarted, or has ended the session.
    Forgotten,
    Unanswered(Error),
}

impl From<Mishap> for Error {
    fn from(mishap: Mishap) -> Self {
        match mishap {
            Mishap::Answered(error) | Mishap::Unanswered(error) => error,
            Mishap::Forgotten => Self::unknown("the relay restarted, or ended the session"),
        }
    }
}

/// An operation's number, and the number of its last message.
type Numbers = (i64, i64);

struct Session {
    /// `None` once the relay has forgotten it.
    id: Option<String>,
    /// Operations whose last message was answered, and so can take another.
    spare: Vec<Numbers>,
    is_closed: bool,
}

pub(super) struct Link {
    post: Post,
    pub(super) offer: Offer,
    pub(super) allows_changes: bool,
    session: Mutex<Session>,
    last_operation: AtomicI64,
    questions: (Mutex<usize>, Condvar),
    piece_length: AtomicUsize,
}

fn greet(post: &Post, is_first_contact: bool) -> Result<Welcome> {
    let (patience, url) = (post.browser.patience, &post.url);
    let millis = |span: Duration| span.as_millis().try_into().unwrap_or(i64::MAX);
    let hello = OpenRelay {
        version: VERSION,
        key: format!("{:032x}", fastrand::u128(..)),
        user: format!("{}@{}", std::env::var("USER").unwrap_or("someone".into()), host_name()),
        timeout_millis: patience.given.map(millis),
        call_millis: patience.call.map(millis),
    };
    let persistence =
        Persistence { silence: patience.call(), is_first_contact, check: &interrupt::check };
    let answer = post.deliver(&hello, &persistence)?;
    match answer.standing {
        Standing::FULL => Err(Error::refused(format!("{url} has all the sessions that it takes"))),
        _ => serde_json::from_slice(&answer.piece).map_err(|_| {
            Error::unreachable(format!("{url} speaks another version of the relay's protocol"))
                .hint("run the same release of ssctl at both ends")
        }),
    }
}

impl Link {
    pub(super) fn open(post: Post) -> Result<Arc<Self>> {
        let Welcome { session, idle, allows_changes, offer } = greet(&post, true)?;
        let link = Arc::new(Self {
            post,
            offer,
            allows_changes,
            session: Mutex::new(Session { id: Some(session), spare: Vec::new(), is_closed: false }),
            last_operation: AtomicI64::new(0),
            questions: Default::default(),
            piece_length: AtomicUsize::new(FIRST_PIECE),
        });
        // A timed fault, or a prompt, may pass with nothing else to say.
        let kept = Arc::downgrade(&link);
        thread::spawn(move || {
            thread::sleep(idle.0 / 4);
            while kept.upgrade().map(|link| link.tell(&Request::Ping, idle.0 / 2)).is_some() {
                thread::sleep(idle.0 / 4);
            }
        });
        Ok(link)
    }

    pub(super) fn patience(&self) -> Patience {
        self.post.browser.patience
    }

    pub(super) fn close(&self) {
        self.tell(&Request::Close, COURTESY);
        *lock(&self.session) = Session { id: None, spare: Vec::new(), is_closed: true };
    }

    /// Ends the feed of an operation, if that is of the present session.
    pub(super) fn leave(&self, session: &str, operation: i64) {
        if let Some(lane) = Lane::take(self).filter(|lane| lane.session == session) {
            lane.tell(&Request::Leave(operation), COURTESY);
        }
    }

    fn tell(&self, request: &Request, silence: Duration) {
        if let Some(lane) = Lane::take(self) {
            lane.tell(request, silence);
        }
    }

    /// An operation to send on, in a new session if the last was forgotten.
    pub(super) fn lane(self: &Arc<Self>) -> Result<Lane<Arc<Self>>> {
        loop {
            if let Some(lane) = Lane::take(Arc::clone(self)) {
                return Ok(lane);
            }
            if lock(&self.session).is_closed {
                return Err(Error::unknown("the session is closed"));
            }
            let welcome = greet(&self.post, false)?;
            if welcome.offer != self.offer {
                return Err(Error::refused(format!(
                    "{} now serves another cluster",
                    self.post.url
                )));
            }
            lock(&self.session).id.get_or_insert(welcome.session);
        }
    }

    /// For a request that changes nothing, and so may be asked again in a new session.
    pub(super) fn ask<T: DeserializeOwned>(
        self: &Arc<Self>,
        request: &Request,
    ) -> Result<(T, Vec<Entries>)> {
        let (count, changed) = &self.questions;
        *changed
            .wait_while(lock(count), |count| *count >= MAX_QUESTIONS)
            .unwrap_or_else(PoisonError::into_inner) += 1;
        let attempt = || self.lane().map_err(Mishap::Unanswered)?.ask(request, Vec::new());
        let answered = attempt()
            .or_else(|mishap| if let Mishap::Forgotten = mishap { attempt() } else { Err(mishap) });
        *lock(count) -= 1;
        changed.notify_one();
        Ok(answered?)
    }
}

/// One operation, held by whoever is sending on it.
pub(super) struct Lane<L: AsRef<Link>> {
    link: L,
    pub(super) session: String,
    pub(super) operation: i64,
    message: i64,
    /// While a message is unanswered, nobody knows which number comes next.
    is_in_step: bool,
}

impl AsRef<Self> for Link {
    fn as_ref(&self) -> &Self {
        self
    }
}

impl<L: AsRef<Link>> Lane<L> {
    fn take(link: L) -> Option<Self> {
        let mut session = lock(&link.as_ref().session);
        let id = session.id.clone()?;
        let fresh = || (link.as_ref().last_operation.fetch_add(1, Ordering::Relaxed) + 1, 0);
        let (operation, message) = session.spare.pop().unwrap_or_else(fresh);
        drop(session);
        Some(Self { link, session: id, operation, message, is_in_step: true })
    }

    pub(super) fn ask<T: DeserializeOwned>(
        &mut self,
        request: &Request,
        entries: Vec<Entries>,
    ) -> Result<(T, Vec<Entries>), Mishap> {
        // Only its answer says whether a change was made, so a signal does not end that wait.
        let is_change = matches!(request, Request::Apply(..));
        let check = || if is_change { Ok(()) } else { interrupt::check() };
        let silence = self.link.as_ref().patience().or(SILENCE).min(SILENCE);
        let persistence = Persistence { silence, is_first_contact: false, check: &check };
        let reply = self.exchange(&Parcel::new(request, entries), &persistence)?;
        match reply.contents::<Reply<T>>().map_err(garbled)? {
            Ok(contents) => Ok((contents, reply.entries)),
            Err(failure) => Err(Mishap::Answered(failure.into())),
        }
    }

    fn tell(mut self, request: &Request, silence: Duration) {
        let persistence = Persistence { silence, is_first_contact: true, check: &|| Ok(()) };
        let _ = self.exchange(&Parcel::new(request, Vec::new()), &persistence);
    }

    fn exchange(
        &mut self,
        request: &Parcel,
        persistence: &Persistence<'_>,
    ) -> Result<Parcel, Mishap> {
        let unsent = |cause: WireError| Mishap::Answered(cause.into());
        let (request, mut sent) = (request.spool().map_err(unsent)?, 0);
        let first = loop {
            let piece =
                request.piece(sent, MAX_PIECE_IN).map_err(WireError::Spool).map_err(unsent)?;
            sent += piece.len() as u64;
            let has_more = sent < request.length();
            let answer = self.send(Relay { piece, has_more, ..Relay::default() }, persistence)?;
            // A reply to a part of a request is a refusal.
            if !has_more || answer.total > 0 {
                break answer;
            }
        };
        let mut mishap = None;
        let fetch = |offset: u64| {
            if offset >= first.total.unsigned_abs() {
                return Ok(Vec::new());
            }
            let answer =
                self.send(Relay { offset: Some(offset as i64), ..Relay::default() }, persistence);
            answer.map(|answer| answer.piece).map_err(|cause| {
                mishap = Some(cause);
                io::ErrorKind::ConnectionAborted.into()
            })
        };
        let reply = Parcel::read(Pieces::after(first.piece, fetch));
        reply.map_err(|cause| mishap.unwrap_or_else(|| garbled(cause)))
    }

    fn send(&mut self, message: Relay, persistence: &Persistence<'_>) -> Result<Answer, Mishap> {
        let (link, start) = (self.link.as_ref(), Instant::now());
        (self.message, self.is_in_step) = (self.message + 1, false);
        let most = link.piece_length.load(Ordering::Relaxed);
        let message = Relay {
            session: self.session.clone(),
            operation: self.operation,
            message: self.message,
            most: most as i32,
            ..message
        };
        let answer = link.post.deliver(&message, persistence).map_err(Mishap::Unanswered)?;
        match answer.standing {
            Standing::ANSWERED => self.is_in_step = true,
            Standing::UNKNOWN_SESSION => {
                let mut session = lock(&link.session);
                if session.id.take_if(|id| *id == self.session).is_some() {
                    session.spare.clear();
                }
                return Err(Mishap::Forgotten);
            }
            other => {
                return Err(Mishap::Unanswered(Error::unknown(format!(
                    "the relay turned a message away as {other}"
                ))));
            }
        }
        if answer.piece.len() == most {
            link.piece_length.store(next_piece(most, start.elapsed()), Ordering::Relaxed);
        }
        Ok(answer)
    }
}

/// Long pieces spare a distant relay round trips, but each must come well within its time limit.
/// From a near one, pieces that fit a core's cache are the fastest.
fn next_piece(last: usize, taken: Duration) -> usize {
    match taken.as_millis() {
        ..20 => (last * 2).min(1 << 20),
        20..500 => (last * 2).min(MAX_PIECE_OUT),
        _ => (last / 2).max(FIRST_PIECE / 8),
    }
}

fn garbled(cause: WireError) -> Mishap {
    let kind = if matches!(cause, WireError::Spool(_)) { Kind::Invalid } else { Kind::Unreachable };
    Mishap::Unanswered(Error::new(kind, format!("cannot read the relay's reply: {cause}")))
}

impl<L: AsRef<Link>> Drop for Lane<L> {
    fn drop(&mut self) {
        let mut session = lock(&self.link.as_ref().session);
        if self.is_in_step && session.id.as_ref() == Some(&self.session) {
            session.spare.push((self.operation, self.message));
        }
    }
}
