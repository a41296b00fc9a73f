//! A simulated impalad: its membership entry, and its admission figures.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::time::SystemTime;

use super::subscriber::{Behaviour, Daemon};
use super::workload::POOLS;
use super::{Berth, COORDINATORS, Campus, Post};
use crate::base::{Result, lock};
use crate::payload::KnownTopic;
use crate::payload::membership::{Backend, ExecutorGroup};
use crate::sandbox::web::daemon_time;
use crate::statestore::{Interest, Response};
use crate::wire::{
    Entry, NetworkAddress, RegisterSubscriber, SubscriberType, TopicDelta, UniqueId, to_bytes,
};

struct Impalad {
    campus: Arc<Campus>,
    number: usize,
    id: String,
    backend: Backend,
    published: Mutex<Published>,
}

/// The admission figures last written, and the workload's generation then.
#[derive(Default)]
struct Published {
    generation: u64,
    values: BTreeMap<String, Vec<u8>>,
}

pub(super) fn start(campus: &Arc<Campus>, berth: &Berth, number: usize) -> Result<Daemon> {
    let (id, address, is_coordinator) =
        (UniqueId::random(), berth.post.address(), number < COORDINATORS);
    let backend = Backend {
        backend_id: Some(id.into()),
        address: Some(address.clone().into()),
        ip_address: Some("127.0.0.1".into()),
        is_coordinator: Some(is_coordinator),
        is_executor: Some(true),
        secure_webserver: Some(false),
        krpc_address: Some(NetworkAddress::new("127.0.0.1", address.port).into()),
        admit_mem_limit: Some(16 << 30),
        is_quiescing: Some(false),
        executor_groups: vec![ExecutorGroup { name: Some("default".into()), min_size: Some(1) }],
        admission_slots: Some(8),
        process_start_time: Some(daemon_time(SystemTime::now())),
        version: Some("5.0-SANDBOX RELEASE (simulated by ssctl)".into()),
        ..Backend::default()
    };
    let transient = |known: KnownTopic, prefix| Interest {
        transient: true,
        ..Interest::under(known.name(), prefix)
    };
    let mut topics = vec![
        transient(KnownTopic::Membership, None),
        transient(KnownTopic::RequestQueue, (!is_coordinator).then_some("POOL:")),
    ];
    if is_coordinator {
        topics.push(Interest {
            minimum_version: true,
            ..Interest::under(KnownTopic::Catalog.name(), Some("2:"))
        });
    }
    let request = RegisterSubscriber {
        subscriber_id: format!("impalad@{address}"),
        topic_registrations: topics.iter().map(Interest::registration).collect(),
        subscriber_type: Some(if is_coordinator {
            SubscriberType::COORDINATOR_EXECUTOR
        } else {
            SubscriberType::EXECUTOR
        }),
        subscribe_catalogd_change: Some(is_coordinator),
        ..RegisterSubscriber::default()
    };
    lock(&campus.workload).in_service[number] = true;
    let impalad = Impalad {
        campus: Arc::clone(campus),
        number,
        id: id.to_string(),
        backend,
        published: Mutex::default(),
    };
    Daemon::start(campus, &berth.port, request, Arc::new(impalad), Vec::new())
}

impl Behaviour for Impalad {
    fn respond(&self, update: &TopicDelta) -> Response {
        let writes = match KnownTopic::of(&update.topic_name) {
            Some(KnownTopic::Membership) => self.membership(update),
            Some(KnownTopic::RequestQueue) => self.admission_figures(update),
            _ => Vec::new(),
        };
        let entries = writes.iter().map(|(key, value)| Entry::put(key.as_bytes(), value)).collect();
        Response { entries, ..Response::default() }
    }
}

impl Impalad {
    /// It writes its entry when that is missing, but takes no notice of what others put there.
    fn membership(&self, update: &TopicDelta) -> Vec<(String, Vec<u8>)> {
        let mut is_missing = !update.is_delta;
        let _ = update.entries.for_each(|entry| {
            if entry.key == self.id.as_bytes() {
                is_missing |= entry.deleted;
                // On behalf of the coordinators, which would stop scheduling on it.
                if !entry.deleted
                    && Backend::decode(entry.value).is_ok_and(|seen| seen.is_quiescing())
                {
                    lock(&self.campus.workload).in_service[self.number] = false;
                }
            }
        });
        is_missing.then(|| (self.id.clone(), self.backend.encode())).into_iter().collect()
    }

    fn admission_figures(&self, update: &TopicDelta) -> Vec<(String, Vec<u8>)> {
        let (workload, mut published) = (lock(&self.campus.workload), lock(&self.published));
        if !update.is_delta {
            *published = Published::default();
        }
        if std::mem::replace(&mut published.generation, workload.generation) == workload.generation
        {
            return Vec::new();
        }
        let writer = Post::Impalad(self.number).address();
        let pools = POOLS.iter().enumerate();
        let mut values: Vec<_> = pools
            .map(|(number, pool)| {
                (
                    format!("POOL:{}!{writer}", pool.name),
                    to_bytes(&workload.pool_stats(number, self.number)),
                )
            })
            .collect();
        if self.backend.is_coordinator() {
            values.push((format!("STAT:{writer}"), to_bytes(&workload.host_stats(self.number))));
        }
        values.retain(|(key, value)| {
            published.values.insert(key.clone(), value.clone()).as_ref() != Some(value)
        });
        values
    }
}
