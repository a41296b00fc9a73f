//! Reading topics once: subscribe, take the first update, leave.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};

use super::session::Purpose;
use super::{Batch, Consent, Direct, HaView, Interest, Response, Subscriber, guards};
use crate::base::{Error, Kind, Result, lock};
use crate::wire::{RegisterSubscriber, TopicDelta};

struct Reader {
    awaited: Mutex<BTreeSet<String>>,
    batches: Sender<Batch>,
}

impl Subscriber for Reader {
    fn delta(&self, delta: TopicDelta) -> Response {
        let mut awaited = lock(&self.awaited);
        let resend_whole = delta.is_delta && awaited.contains(&delta.topic_name);
        if !resend_whole && awaited.remove(&delta.topic_name) {
            let _ =
                self.batches.send(Batch { resync: Some("first snapshot".into()), ..delta.into() });
        }
        Response { resend_whole, ..Response::default() }
    }
}

pub(super) fn read(direct: &Direct, topics: &[Interest], consent: Consent) -> Result<Vec<Batch>> {
    loop {
        match read_once(direct, topics, consent) {
            Err(error) if error.kind == Kind::Suspended => {}
            done => return done,
        }
    }
}

fn read_once(direct: &Direct, topics: &[Interest], consent: Consent) -> Result<Vec<Batch>> {
    let awaited: BTreeSet<_> = topics.iter().map(|interest| interest.topic.clone()).collect();
    if awaited.len() < topics.len() {
        return Err(Error::invalid("a topic is named twice"));
    }
    let statestore = HaView::roles(direct).active()?.address.clone();
    guards::check_topics(direct, &statestore, topics, consent, false)?;
    let session = direct.open_session(&statestore, Purpose::Reading)?;
    let (sender, batches) = mpsc::channel();
    let topic_registrations = topics.iter().map(Interest::registration).collect();
    let reader = Reader { awaited: Mutex::new(awaited), batches: sender };
    session.register(
        RegisterSubscriber { topic_registrations, ..session.request() },
        Arc::new(reader),
    )?;
    let mut arrived = BTreeMap::new();
    while arrived.len() < topics.len() {
        let batch = session.await_update(&batches)?;
        arrived.insert(batch.topic.clone(), batch);
    }
    Ok(topics.iter().filter_map(|interest| arrived.remove(&interest.topic)).collect())
}
