//! One operation of a session: its requests out and its replies in, as numbered pieces.

use std::sync::atomic::Ordering;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};
use std::{io, thread};

use serde::de::DeserializeOwned;

use super::link::Link;
use super::post::Persistence;
use crate::base::{Error, Kind, Result, interrupt};
use crate::relay::parcel::Pieces;
use crate::relay::protocol::{MAX_PIECE_IN, MAX_PIECE_OUT, Reply};
use crate::relay::{Answer, Parcel, Relay, Request, Standing};
use crate::statestore::{Batch, Stream};
use crate::wire::{Entries, WireError};

const SILENCE: Duration = Duration::from_secs(30);
pub(super) const FIRST_PIECE: usize = 256 << 10;

#[derive(Debug)]
pub(super) enum Mishap {
    /// The relay ran the request, and this was its error.
    Answered(Error),
    /// The relay has restarted, or has ended the session.
    Forgotten,
    Unanswered(Error),
}

/// So that it can pass through a reader, and be taken out again by [`unread`].
impl From<Mishap> for io::Error {
    fn from(mishap: Mishap) -> Self {
        Self::other(mishap)
    }
}

impl std::error::Error for Mishap {}

impl std::fmt::Display for Mishap {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{self:?}")
    }
}

impl From<Mishap> for Error {
    fn from(mishap: Mishap) -> Self {
        match mishap {
            Mishap::Answered(error) | Mishap::Unanswered(error) => error,
            Mishap::Forgotten => Self::unknown("the relay restarted, or ended the session"),
        }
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
    pub(super) fn take(link: L) -> Option<Self> {
        let (session, (operation, message)) = link.as_ref().lend()?;
        Some(Self { link, session, operation, message, is_in_step: true })
    }

    pub(super) fn ask<T: DeserializeOwned>(
        &mut self,
        request: &Request,
        entries: Vec<Entries>,
    ) -> Result<(T, Vec<Entries>), Mishap> {
        let persistence = self.persistence(request);
        let reply = self.exchange(&Parcel::new(request, entries), &persistence)?;
        Ok((answer(&reply)?, reply.entries))
    }

    pub(super) fn tell(mut self, request: &Request, silence: Duration) {
        let persistence = Persistence { silence, is_first_contact: true, check: || Ok(()) };
        let _ = self.exchange(&Parcel::new(request, Vec::new()), &persistence);
    }

    fn persistence(&self, request: &Request) -> Persistence {
        // Only its answer says whether a change was made, so a signal does not end that wait.
        let check = if let Request::Apply(..) = request { || Ok(()) } else { interrupt::check };
        let silence = self.link.as_ref().patience().or(SILENCE).min(SILENCE);
        Persistence { silence, is_first_contact: false, check }
    }

    fn exchange(&mut self, request: &Parcel, persistence: &Persistence) -> Result<Parcel, Mishap> {
        let Answer { piece, total, .. } = self.begin(request, persistence)?;
        Parcel::read(Pieces::after(piece, |at| self.fetch(at, total, persistence))).map_err(unread)
    }

    /// Sends a request, and returns the start of its reply.
    fn begin(&mut self, request: &Parcel, persistence: &Persistence) -> Result<Answer, Mishap> {
        let unsent = |cause: WireError| Mishap::Answered(cause.into());
        let (request, mut sent) = (request.spool().map_err(unsent)?, 0);
        loop {
            let piece =
                request.piece(sent, MAX_PIECE_IN).map_err(WireError::Spool).map_err(unsent)?;
            sent += piece.len() as u64;
            let has_more = sent < request.length();
            let answer = self.send(Relay { piece, has_more, ..Relay::default() }, persistence)?;
            // A reply to a part of a request is a refusal.
            if !has_more || answer.total > 0 {
                return Ok(answer);
            }
        }
    }

    fn fetch(&mut self, offset: u64, total: i64, persistence: &Persistence) -> io::Result<Vec<u8>> {
        if offset >= total.unsigned_abs() {
            return Ok(Vec::new());
        }
        Ok(self.send(Relay { offset: Some(offset as i64), ..Relay::default() }, persistence)?.piece)
    }

    fn send(&mut self, message: Relay, persistence: &Persistence) -> Result<Answer, Mishap> {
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
                link.forget(&self.session);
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

impl Lane<Arc<Link>> {
    /// For a read of one topic, whose pieces are fetched just ahead of their reader.
    pub(super) fn stream(mut self, read: &Request) -> Result<Stream, Mishap> {
        let persistence = self.persistence(read);
        let Answer { piece, total, .. } =
            self.begin(&Parcel::new(read, Vec::new()), &persistence)?;
        let (fetched, ahead) = mpsc::sync_channel(1);
        let mut offset = piece.len() as u64;
        thread::spawn(move || {
            loop {
                let piece = self.fetch(offset, total, &persistence);
                let length = piece.as_ref().map_or(0, Vec::len);
                if fetched.send(piece).is_err() || length == 0 {
                    return;
                }
                offset += length as u64;
            }
        });
        let mut pieces = Pieces::after(piece, move |_| ahead.recv().unwrap_or(Ok(Vec::new())));
        let (head, counts) = Parcel::read_head(&mut pieces).map_err(unread)?;
        let [Batch { topic, version, .. }] = answer(&head)?;
        let size = total.unsigned_abs().saturating_sub(pieces.position());
        let mut left = counts.first().copied().unwrap_or(0);
        let runs = std::iter::from_fn(move || {
            let run = (left > 0).then(|| Entries::read_run(&mut pieces, left))?;
            left -= run.as_ref().map_or(left, Entries::len);
            Some(run.map_err(|cause| Error::from(unread(cause)).context("the rest is missing")))
        });
        Ok(Stream { topic, version, size, runs: Box::new(runs) })
    }
}

fn answer<T: DeserializeOwned>(reply: &Parcel) -> Result<T, Mishap> {
    reply
        .contents::<Reply<T>>()
        .map_err(unread)?
        .map_err(|failure| Mishap::Answered(failure.into()))
}

/// Long pieces spare a distant relay round trips, but each must come well within its time limit.
/// From a near one, pieces that fit a core's cache are the fastest.
fn next_piece(last: usize, taken: Duration) -> usize {
    match taken.as_millis() {
        ..20 => (last * 2).min(2 << 20),
        20..500 => (last * 2).min(MAX_PIECE_OUT),
        _ => (last / 2).max(FIRST_PIECE / 8),
    }
}

fn unread(cause: WireError) -> Mishap {
    let cause = match cause {
        WireError::Io(cause) => match cause.downcast() {
            Ok(mishap) => return mishap,
            Err(cause) => WireError::Io(cause),
        },
        other => other,
    };
    let kind = if matches!(cause, WireError::Spool(_)) { Kind::Invalid } else { Kind::Unreachable };
    Mishap::Unanswered(Error::new(kind, format!("cannot read the relay's reply: {cause}")))
}

impl<L: AsRef<Link>> Drop for Lane<L> {
    fn drop(&mut self) {
        if self.is_in_step {
            self.link.as_ref().take_back(&self.session, (self.operation, self.message));
        }
    }
}
