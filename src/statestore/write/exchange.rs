//! A write rides on the reply to one update, and is read back from the next.

use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};

use super::read_back::missing;
use crate::base::text::count;
use crate::base::{Error, Kind, Result, lock};
use crate::statestore::session::Purpose;
use crate::statestore::{Batch, Consent, Direct, HaView, Interest, Response, Subscriber, guards};
use crate::wire::{Entries, RegisterSubscriber, TopicDelta};

/// Chooses what to write, given what is there. It runs while the statestore waits.
pub(super) type Decide = Box<dyn FnOnce(&Entries) -> Result<Response> + Send>;

struct Writer {
    decide: Mutex<Option<Decide>>,
    /// First what was written, or why nothing was; then each update that followed.
    batches: Sender<Result<Batch>>,
}

impl Subscriber for Writer {
    fn delta(&self, delta: TopicDelta) -> Response {
        let Some(decide) = lock(&self.decide).take() else {
            let _ = self.batches.send(Ok(delta.into()));
            return Response::default();
        };
        let decided = decide(&delta.entries);
        let written = decided
            .as_ref()
            .map(|response| Batch { entries: response.entries.clone(), ..Batch::default() });
        let _ = self.batches.send(written.map_err(Error::clone));
        decided.unwrap_or_default()
    }
}

/// Writes, sees each entry come back, and returns the topic's version then. What is written
/// outlives ssctl.
pub(super) fn exchange(
    direct: &Direct,
    interest: &Interest,
    may_create: bool,
    decide: Decide,
) -> Result<i64> {
    let is_unsent = |error: Error| {
        if error.kind == Kind::Interrupted { error } else { error.context("nothing was written") }
    };
    let statestore = HaView::roles(direct).active().map_err(is_unsent)?.address.clone();
    guards::check_topics(
        direct,
        &statestore,
        std::slice::from_ref(interest),
        Consent::Given,
        may_create,
    )?;
    let session = direct.open_session(&statestore, Purpose::Reading).map_err(is_unsent)?;
    let (sender, batches) = mpsc::channel();
    let writer = Writer { decide: Mutex::new(Some(decide)), batches: sender };
    let topic_registrations = vec![interest.registration()];
    session.register(
        RegisterSubscriber { topic_registrations, ..session.request() },
        Arc::new(writer),
    )?;
    let written = session.await_update(&batches)??;
    session.end_turn();
    let after = session.await_update(&batches).flatten().map_err(|error| match error.kind {
        Kind::Interrupted => error,
        _ => error.context("the write was sent, but not seen").with_kind(Kind::Unknown),
    })?;
    drop(session);
    match missing(&written.entries, &after.entries)? {
        0 => Ok(after.version),
        missing => Err(Error::unknown(format!("the write was sent, but {} did not read back as written", count(missing, "entry")))
            .hint("another subscriber may have written the same key at once, as a live impalad does with its own")),
    }
}
