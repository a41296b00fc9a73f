//! A simulated impalad: its membership entry, its drain, and its web pages.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, SystemTime};

use serde_json::{Value, json};

use super::figures::Figures;
use super::subscriber::{Behaviour, Daemon};
use super::workload::{POOLS, Query, Workload};
use super::{Berth, COORDINATORS, Campus, Post, hive_server};
use crate::base::{Deadline, Result, lock};
use crate::payload::KnownTopic;
use crate::payload::membership::{Backend, ExecutorGroup};
use crate::sandbox::Admissiond;
use crate::sandbox::web::{Pages, WebUi, daemon_time, flags_page};
use crate::statestore::{Interest, Response};
use crate::wire::{
    Entry, NetworkAddress, RegisterSubscriber, SubscriberType, TopicDelta, UniqueId, http,
};

/// Impala's is 120 s, which would make every practice drain a long one.
const GRACE_MILLIS: u64 = 5000;
/// Impala exits within a second of being free to. At any speed the sandbox takes that whole second,
/// since whoever watches it is no faster.
const LINGER: Duration = Duration::from_secs(1);
const CANCEL_MILLIS: u64 = 60_000;
const DEADLINE_SECONDS: u64 = 3600;

pub(super) struct Impalad {
    campus: Arc<Campus>,
    number: usize,
    id: String,
    backend: Backend,
    figures: Figures,
    flags: Vec<(&'static str, String)>,
    /// The ends of its grace period and of its drain, once that has begun.
    shutdown: Mutex<Option<(Deadline, Deadline)>>,
    /// When it exits, once it is free to.
    exit: OnceLock<Deadline>,
    has_news: AtomicBool,
    catalogd: Mutex<String>,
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
        debug_http_address: Some(
            NetworkAddress::new(&*address.hostname, berth.web.number()).into(),
        ),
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
    let seconds = |millis| campus.options.speed.scale(millis).as_secs_f64().to_string();
    let mut flags = vec![
        ("shutdown_grace_period_s", seconds(GRACE_MILLIS)),
        ("shutdown_deadline_s", seconds(DEADLINE_SECONDS * 1000)),
        ("shutdown_query_cancel_period_s", seconds(CANCEL_MILLIS)),
    ];
    flags.extend(
        ["hs2_port", "hs2_http_port"]
            .into_iter()
            .zip(berth.sql.iter().map(|port| port.number().to_string())),
    );
    let impalad = Arc::new(Impalad {
        campus: Arc::clone(campus),
        number,
        id: id.to_string(),
        backend,
        figures: Figures::new(
            berth.post,
            is_coordinator && campus.options.admissiond == Admissiond::None,
        ),
        flags,
        shutdown: Mutex::new(None),
        exit: OnceLock::new(),
        has_news: AtomicBool::new(false),
        catalogd: Mutex::default(),
    });
    lock(&campus.impalads).insert(number, Arc::downgrade(&impalad));
    lock(&campus.workload).in_service[number] = true;
    let mut servers = hive_server::start(campus, &impalad, &berth.sql)?;
    servers.push(berth.web.serve(|port| http::serve(port, WebUi(Arc::clone(&impalad))))?);
    Daemon::start(campus, &berth.port, request, impalad, servers)
}

impl Behaviour for Impalad {
    fn respond(&self, update: &TopicDelta) -> Response {
        let writes = match KnownTopic::of(&update.topic_name) {
            Some(KnownTopic::Membership) => self.membership(update),
            Some(KnownTopic::RequestQueue) => {
                self.figures.writes(&lock(&self.campus.workload), update)
            }
            _ => Vec::new(),
        };
        Response {
            entries: writes.iter().map(|(key, value)| Entry::put(key.as_bytes(), value)).collect(),
            ..Response::default()
        }
    }

    fn learn_catalogd(&self, active: &NetworkAddress) {
        *lock(&self.catalogd) = active.to_string();
    }

    fn is_exiting(&self) -> bool {
        let Some((grace, end)) = *lock(&self.shutdown) else { return false };
        if self.until_cancelling(end).is_zero()
            && end.elapsed() >= self.campus.options.speed.heartbeat()
        {
            lock(&self.campus.workload).lose(self.number);
        }
        let is_free = grace.passed() && self.work(&lock(&self.campus.workload)) == [0, 0];
        end.passed() || (is_free && self.exit.get_or_init(|| Deadline::after(LINGER)).passed())
    }
}

impl Impalad {
    fn until_cancelling(&self, end: Deadline) -> Duration {
        end.left().saturating_sub(self.campus.options.speed.scale(CANCEL_MILLIS))
    }

    pub(super) fn is_quiescing(&self) -> bool {
        lock(&self.shutdown).is_some()
    }

    /// Asking again keeps the grace period's clock, and can only bring the deadline nearer.
    pub(super) fn shut_down(&self, deadline_seconds: Option<u64>) -> String {
        let speed = self.campus.options.speed;
        let asked = Deadline::after(
            deadline_seconds.map_or(speed.scale(DEADLINE_SECONDS * 1000), Duration::from_secs),
        );
        let mut shutdown = lock(&self.shutdown);
        let (_, end) = shutdown.get_or_insert((Deadline::after(speed.scale(GRACE_MILLIS)), asked));
        if asked.left() < end.left() {
            *end = asked;
        }
        drop(shutdown);
        self.has_news.store(true, Ordering::SeqCst);
        lock(&self.campus.workload).in_service[self.number] = false;
        self.shutdown_status().unwrap_or_default()
    }

    fn shutdown_status(&self) -> Option<String> {
        let (grace, end) = (*lock(&self.shutdown))?;
        let [grace, end, cancel] =
            [grace.left(), end.left(), self.until_cancelling(end)].map(|left| left.as_millis());
        let [registered, executing] = self.work(&lock(&self.campus.workload));
        Some(format!(
            "shutdown grace period left: {grace}ms, deadline left: {end}ms, cancel deadline left: {cancel}ms, queries registered on coordinator: {registered}, queries executing: {executing}, fragment instances: {}",
            executing * 2
        ))
    }

    fn work(&self, workload: &Workload) -> [usize; 2] {
        let having = |part: fn(&Query, usize) -> bool| {
            workload.queries.iter().filter(|query| part(query, self.number)).count()
        };
        [
            having(|query, node| query.coordinator == node),
            having(|query, node| query.executors.contains(&node)),
        ]
    }

    /// It writes its entry when that is missing, but takes no notice of what others put there.
    fn membership(&self, update: &TopicDelta) -> Vec<(String, Vec<u8>)> {
        let mut must_write = !update.is_delta || self.has_news.swap(false, Ordering::SeqCst);
        let _ = update.entries.for_each(|entry| {
            if entry.key == self.id.as_bytes() {
                must_write |= entry.deleted;
                // On behalf of the coordinators, which would stop scheduling on it.
                if !entry.deleted
                    && Backend::decode(entry.value).is_ok_and(|seen| seen.is_quiescing())
                {
                    lock(&self.campus.workload).in_service[self.number] = false;
                }
            }
        });
        let entry = || {
            (
                self.id.clone(),
                Backend { is_quiescing: Some(self.is_quiescing()), ..self.backend.clone() }
                    .encode(),
            )
        };
        must_write.then(entry).into_iter().collect()
    }

    fn queries(&self, workload: &Workload) -> Value {
        let row = |query: &Query, state: &str| {
            let is_executing = matches!(state, "RUNNING" | "COMPILED");
            json!({"query_id": query.id, "effective_user": query.user, "stmt_type": "QUERY", "state": state, "resource_pool": POOLS[query.pool].name, "executing": is_executing})
        };
        let own = || workload.queries.iter().filter(|query| query.coordinator == self.number);
        let mut locations = BTreeMap::<usize, usize>::new();
        own()
            .flat_map(|query| &query.executors)
            .for_each(|node| *locations.entry(*node).or_default() += 1);
        let completed = workload.completed.iter().filter(|query| query.coordinator == self.number);
        json!({
            "in_flight_queries": own().map(|query| row(query, if query.is_running() { "RUNNING" } else { "COMPILED" })).collect::<Vec<_>>(),
            "completed_queries": completed.map(|query| row(query, if query.has_failed { "EXCEPTION" } else { "FINISHED" })).collect::<Vec<_>>(),
            "query_locations": locations.into_iter().map(|(node, count)| json!({"location": Post::Impalad(node).address(), "count": count})).collect::<Vec<_>>(),
        })
    }
}

impl Pages for Impalad {
    fn process_name(&self) -> &'static str {
        "impalad"
    }

    fn page(&self, path: &str) -> Option<Value> {
        let status = self.shutdown_status();
        let workload = lock(&self.campus.workload);
        let [registered, executing] = self.work(&workload);
        Some(match path {
            "/" => {
                json!({"is_coordinator": self.backend.is_coordinator, "is_executor": true, "is_quiescing": status.is_some(), "shutdown_status": status})
            }
            "/varz" => flags_page(&self.flags),
            "/queries" => self.queries(&workload),
            "/jsonmetrics" => json!({
                "process-start-time": self.backend.process_start_time,
                "impala-server.num-queries-registered": registered,
                "impala-server.backend-num-queries-executing": executing,
                "impala-server.num-fragments-in-flight": executing * 2,
                "catalog.active-catalogd-address": *lock(&self.catalogd),
            }),
            _ => return self.figures.page(&workload, path),
        })
    }
}
