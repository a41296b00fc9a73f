//! Writing to a topic. A write rides on the reply to one update, and is read back from the next.

use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};

use super::session::Purpose;
use super::{Batch, Consent, Direct, HaView, Interest, Response, Subscriber, guards};
use crate::base::{Error, Kind, Result, lock};
use crate::payload::membership::mark_quiescing;
use crate::wire::{Entries, Entry, RegisterSubscriber, TopicDelta};

/// Chooses what to write, given what is there. It runs while the statestore waits.
type Decide = Box<dyn FnOnce(&Entries) -> Result<Response> + Send>;

struct Writer {
    decide: Mutex<Option<Decide>>,
    /// First what was there, or why nothing was written; then what followed.
    updates: Sender<Result<Batch>>,
}

impl Subscriber for Writer {
    fn delta(&self, delta: TopicDelta) -> Response {
        let decided = lock(&self.decide).take().map(|decide| decide(&delta.entries)).transpose();
        let _ = self.updates.send(decided.as_ref().map(|_| delta.into()).map_err(Error::clone));
        decided.ok().flatten().unwrap_or_default()
    }
}

/// Writes, and returns the update that followed. What is written outlives ssctl.
fn publish(direct: &Direct, interest: &Interest, decide: Decide) -> Result<Batch> {
    let statestore = HaView::roles(direct).active()?.address.clone();
    guards::check_topics(
        direct,
        &statestore,
        std::slice::from_ref(interest),
        Consent::Given,
        false,
    )?;
    let session = direct.open_session(&statestore, Purpose::Reading)?;
    let (sender, updates) = mpsc::channel();
    let writer = Writer { decide: Mutex::new(Some(decide)), updates: sender };
    let topic_registrations = vec![interest.registration()];
    session.register(
        RegisterSubscriber { topic_registrations, ..session.request() },
        Arc::new(writer),
    )?;
    session.await_update(&updates)??;
    session.end_turn();
    session.await_update(&updates).flatten().map_err(|error| match error.kind {
        Kind::Interrupted => error,
        _ => error.context("the write was sent, but not seen").with_kind(Kind::Unknown),
    })
}

/// The entry under `key`, as its value and whether it is deleted.
fn find(entries: &Entries, key: &str) -> Result<Option<(Vec<u8>, bool)>> {
    let mut found = None;
    entries.for_each(|entry| {
        if entry.key == key.as_bytes() {
            found = Some((entry.value.to_vec(), entry.deleted));
        }
    })?;
    Ok(found)
}

/// Replaces a node's entry by what `edit` makes of it, and returns what is then there.
fn rewrite(
    direct: &Direct,
    topic: &str,
    node: &str,
    edit: fn(Vec<u8>) -> Result<(Vec<u8>, bool)>,
) -> Result<(Option<(Vec<u8>, bool)>, i64)> {
    let key = node.to_owned();
    let decide = move |entries: &Entries| {
        let gone = || Error::invalid(format!("the entry of {key} has gone"));
        let (value, deleted) = edit(find(entries, &key)?.ok_or_else(gone)?.0)?;
        let entries = [Entry { key: key.as_bytes(), value: &value, deleted }].into_iter().collect();
        Ok(Response { entries, ..Response::default() })
    };
    let after = publish(direct, &Interest::key(topic, node), Box::new(decide))?;
    Ok((find(&after.entries, node)?, after.version))
}

pub(super) fn force_drain(direct: &Direct, topic: &str, node: &str) -> Result<String> {
    let mark = |value: Vec<u8>| {
        let marked =
            mark_quiescing(&value).map_err(|cause| Error::refused(format!("{cause:#}")))?;
        Ok((marked, false))
    };
    match rewrite(direct, topic, node, mark)? {
        (Some((value, false)), version)
            if mark_quiescing(&value).is_ok_and(|marked| marked == value) =>
        {
            Ok(format!("{topic} shows it as quiescing at version {version}"))
        }
        _ => Err(Error::unknown(format!(
            "the entry of {node} was written, but did not read back as quiescing"
        ))),
    }
}

pub(super) fn remove_node(direct: &Direct, topic: &str, node: &str) -> Result<String> {
    // As in the statestore's own deletions, the entry keeps its value.
    match rewrite(direct, topic, node, |value| Ok((value, true)))? {
        (Some((_, true)), version) => {
            Ok(format!("{topic} shows it as deleted at version {version}"))
        }
        _ => Err(Error::unknown(format!(
            "the entry of {node} was deleted, but did not read back so"
        ))
        .hint("a live node writes its entry again; `ssctl node list` shows whether it did")),
    }
}
