//! A session with a relay, and the numbering of what is sent in it.

use std::sync::atomic::{AtomicI64, AtomicUsize, Ordering};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use super::lane::{FIRST_PIECE, Lane, Mishap};
use super::post::{Persistence, Post};
use crate::base::{Error, Patience, Result, interrupt, lock};
use crate::relay::protocol::{Offer, VERSION, Welcome};
use crate::relay::{OpenRelay, Request, Standing};
use crate::wire::secure::host_name;

/// For a message that the relay's idle limit makes up for if it is lost.
const COURTESY: Duration = Duration::from_millis(500);
const MAX_QUESTIONS: usize = 64;

/// An operation's number, and the number of its last message.
pub(super) type Numbers = (i64, i64);

struct Session {
    /// `None` once the relay has forgotten it.
    id: Option<String>,
    /// Operations whose last message was answered, and so can take another.
    spare: Vec<Numbers>,
    is_closed: bool,
}

pub(super) struct Link {
    pub(super) post: Post,
    pub(super) offer: Offer,
    pub(super) allows_changes: bool,
    session: Mutex<Session>,
    last_operation: AtomicI64,
    questions: (Mutex<usize>, Condvar),
    pub(super) piece_length: AtomicUsize,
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
        Persistence { silence: patience.call(), is_first_contact, check: interrupt::check };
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

    /// The session's id and an idle operation in it, if there is a session.
    pub(super) fn lend(&self) -> Option<(String, Numbers)> {
        let mut session = lock(&self.session);
        let fresh = || (self.last_operation.fetch_add(1, Ordering::Relaxed) + 1, 0);
        Some((session.id.clone()?, session.spare.pop().unwrap_or_else(fresh)))
    }

    pub(super) fn take_back(&self, id: &str, numbers: Numbers) {
        let mut session = lock(&self.session);
        if session.id.as_deref() == Some(id) {
            session.spare.push(numbers);
        }
    }

    pub(super) fn forget(&self, id: &str) {
        let mut session = lock(&self.session);
        if session.id.take_if(|own| own == id).is_some() {
            session.spare.clear();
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
    pub(super) fn ask<T>(
        self: &Arc<Self>,
        question: impl Fn(Lane<Arc<Self>>) -> Result<T, Mishap>,
    ) -> Result<T> {
        let (count, changed) = &self.questions;
        *changed
            .wait_while(lock(count), |count| *count >= MAX_QUESTIONS)
            .unwrap_or_else(PoisonError::into_inner) += 1;
        let attempt = || question(self.lane().map_err(Mishap::Unanswered)?);
        let answered = attempt()
            .or_else(|mishap| if let Mishap::Forgotten = mishap { attempt() } else { Err(mishap) });
        *lock(count) -= 1;
        changed.notify_one();
        Ok(answered?)
    }
}
