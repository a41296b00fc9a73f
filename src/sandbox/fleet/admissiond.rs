//! A simulated admissiond, as a subscriber and a web server. What it decides is in the workload.

use std::sync::Arc;
use std::time::SystemTime;

use serde_json::{Value, json};

use super::figures::Figures;
use super::subscriber::{Behaviour, Daemon};
use super::{Berth, Campus};
use crate::base::{Result, lock};
use crate::payload::KnownTopic;
use crate::sandbox::web::{Pages, WebUi, daemon_time};
use crate::statestore::{Interest, Response};
use crate::wire::{Entry, RegisterSubscriber, SubscriberType, TopicDelta, http};

struct Admissiond {
    campus: Arc<Campus>,
    figures: Figures,
    start_time: SystemTime,
}

pub(super) fn start(campus: &Arc<Campus>, berth: &Berth) -> Result<Daemon> {
    let topics = [KnownTopic::Membership, KnownTopic::RequestQueue]
        .map(|known| Interest { transient: true, ..Interest::all_of(known.name()) }.registration());
    let request = RegisterSubscriber {
        subscriber_id: format!("admissiond@{}", berth.post.address()),
        topic_registrations: topics.into(),
        subscriber_type: Some(SubscriberType::ADMISSIOND),
        ..RegisterSubscriber::default()
    };
    lock(&campus.workload).start_admissiond();
    let admissiond = Arc::new(Admissiond {
        campus: Arc::clone(campus),
        figures: Figures::new(berth.post, true),
        start_time: SystemTime::now(),
    });
    let web = berth.web.serve(|port| http::serve(port, WebUi(Arc::clone(&admissiond))))?;
    Daemon::start(campus, &berth.port, request, admissiond, vec![web])
}

impl Behaviour for Admissiond {
    fn respond(&self, update: &TopicDelta) -> Response {
        if KnownTopic::of(&update.topic_name) != Some(KnownTopic::RequestQueue) {
            return Response::default();
        }
        let writes = self.figures.writes(&lock(&self.campus.workload), update);
        Response {
            entries: writes.iter().map(|(key, value)| Entry::put(key.as_bytes(), value)).collect(),
            ..Response::default()
        }
    }
}

impl Pages for Admissiond {
    fn process_name(&self) -> &'static str {
        "admissiond"
    }

    fn page(&self, path: &str) -> Option<Value> {
        match path {
            "/jsonmetrics" => Some(json!({"process-start-time": daemon_time(self.start_time)})),
            _ => self.figures.page(&lock(&self.campus.workload), path),
        }
    }
}
