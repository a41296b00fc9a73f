//! One client's operations: their pieces in, each request run once, and their pieces out.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::clerk::Clerk;
use super::numbering::{Numbering, Turn};
use crate::base::units::size;
use crate::base::{Error, Result, lock};
use crate::relay::parcel::{Parcel, Pieces};
use crate::relay::protocol::{HOLD, MAX_PIECE_IN, MAX_PIECE_OUT, Reply};
use crate::relay::spool::Spool;
use crate::relay::{Answer, Relay, Request, Standing};
use crate::wire::WireError;

const MAX_OPERATIONS: usize = 256;

/// What a message leaves behind for the next.
#[derive(Default)]
enum Held {
    #[default]
    Nothing,
    /// The pieces of a request so far.
    Request(Spool),
    Reply(Arc<Spool>),
}

pub(super) struct Session {
    pub(super) key: String,
    clerk: Clerk,
    operations: Mutex<HashMap<i64, Numbering<Held>>>,
    saved: Condvar,
    hasher: RandomState,
    last_heard: Mutex<Instant>,
    is_closed: AtomicBool,
}

impl Session {
    pub(super) fn new(key: String, clerk: Clerk) -> Self {
        Self {
            key,
            clerk,
            operations: Mutex::default(),
            saved: Condvar::new(),
            hasher: RandomState::new(),
            last_heard: Mutex::new(Instant::now()),
            is_closed: AtomicBool::new(false),
        }
    }

    pub(super) fn is_closed(&self) -> bool {
        self.is_closed.load(Ordering::SeqCst)
    }

    pub(super) fn is_over(&self, idle: Duration) -> bool {
        self.is_closed() || lock(&self.last_heard).elapsed() > idle
    }

    /// What it owes is undone once its last request has finished, and so let go of the clerk.
    pub(super) fn end(self: Arc<Self>) {
        self.is_closed.store(true, Ordering::SeqCst);
        self.clerk.leave_all();
    }

    pub(super) fn take(self: Arc<Self>, message: Relay) -> Answer {
        *lock(&self.last_heard) = Instant::now();
        self.answer(message).unwrap_or_else(Answer::from)
    }

    fn answer(self: &Arc<Self>, message: Relay) -> Result<Answer, Standing> {
        let Relay { operation, message: number, offset, most, has_more, .. } = message;
        let digest = self.hasher.hash_one((&message.piece, has_more, offset, most));
        let mut operations = lock(&self.operations);
        if self.is_closed() {
            return Err(Standing::UNKNOWN_SESSION);
        }
        if operations.len() >= MAX_OPERATIONS && !operations.contains_key(&operation) {
            return Err(Standing::FULL);
        }
        if let Turn::First(held) = operations.entry(operation).or_default().admit(number, digest)? {
            // On a thread of its own, since it may outlast this request and many retries.
            let session = Arc::clone(self);
            thread::spawn(move || {
                let held = session.run(held, &message).unwrap_or_else(failure);
                lock(&session.operations).entry(operation).or_default().save(held);
                session.saved.notify_all();
            });
        }
        let is_running = |operations: &mut HashMap<_, Numbering<_>>| {
            operations[&operation].reply_to(number).err() == Some(Standing::RUNNING)
        };
        let waited = self.saved.wait_timeout_while(operations, HOLD, is_running);
        let operations = waited.unwrap_or_else(PoisonError::into_inner).0;
        let Held::Reply(reply) = operations[&operation].reply_to(number)? else {
            return Ok(Answer::default());
        };
        let reply = Arc::clone(reply);
        drop(operations);
        let most = usize::try_from(most).unwrap_or(0).min(MAX_PIECE_OUT);
        let piece =
            reply.piece(offset.unwrap_or(0).unsigned_abs(), most).map_err(|_| Standing::FULL)?;
        Ok(Answer { standing: Standing::ANSWERED, piece, total: reply.length() as i64 })
    }

    fn run(&self, held: Held, message: &Relay) -> Result<Held> {
        let mut pieces = match held {
            held if message.offset.is_some() => return Ok(held),
            Held::Request(pieces) => pieces,
            _ => Spool::default(),
        };
        let limit = self.clerk.request_limit();
        if pieces.length() + message.piece.len() as u64 > limit {
            return Err(Error::refused(format!("the relay takes no request over {}", size(limit))));
        }
        pieces.write_all(&message.piece).map_err(WireError::Spool)?;
        if message.has_more {
            return Ok(Held::Request(pieces));
        }
        let parcel = Parcel::read(Pieces::after(Vec::new(), |at| pieces.piece(at, MAX_PIECE_IN)))?;
        let request = parcel.contents()?;
        let is_last = matches!(request, Request::Close);
        let reply = self.clerk.carry_out(message.operation, request, parcel.entries)?;
        self.is_closed.fetch_or(is_last, Ordering::SeqCst);
        // It has been carried out, so this failure must not pass for a refusal.
        let unsaved =
            |cause| Error::unknown(format!("the relay could not keep its reply: {cause}"));
        Ok(Held::Reply(reply.spool().map_err(unsaved)?.into()))
    }
}

fn failure(error: Error) -> Held {
    let reply = Parcel::new(&Reply::<()>::Err(error.into()), Vec::new());
    reply.spool().map_or(Held::Nothing, |spool| Held::Reply(spool.into()))
}
