//! A simulated statestored: its ports, its threads, and what they share.

mod announcer;
mod calls;
mod catalogds;
mod pages;
mod peer;
mod registry;
mod role;
mod sender;
mod service;
mod topic;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, SystemTime};

use calls::Connections;
use catalogds::Election;
use registry::Registry;
use role::Role;
use sender::{Duty, Pool};

use super::web::WebUi;
use super::{Options, Port, Surroundings};
use crate::base::{Error, Result, lock};
use crate::payload::KnownTopic;
use crate::wire::{Entries, Server, UniqueId, http};

const STALL: Duration = Duration::from_secs(300);

/// Where one statestored runs, and how. It outlasts a restart.
pub(super) struct Seat {
    pub(super) name: String,
    pub(super) service: Port,
    pub(super) web: Port,
    ha: Port,
    /// The other statestore's name and HA port.
    peer: Option<(String, u16)>,
    pub(super) options: Options,
    surroundings: Arc<Surroundings>,
}

impl Seat {
    pub(super) fn reserve(
        options: &Options,
        surroundings: &Arc<Surroundings>,
    ) -> Result<Vec<Arc<Self>>> {
        let seat = |number: u16| {
            let port = |first: u16| match first {
                0 => Port::reserve(0),
                _ => Port::reserve(
                    first
                        .checked_add(number)
                        .ok_or_else(|| Error::invalid("a pair needs two ports in a row"))?,
                ),
            };
            Ok(Self {
                name: format!("statestored-{}", number + 1),
                service: port(options.port)?,
                web: port(options.web_port)?,
                ha: Port::reserve(0)?,
                peer: None,
                options: options.clone(),
                surroundings: Arc::clone(surroundings),
            })
        };
        let mut seats = (0..=u16::from(options.is_pair())).map(seat).collect::<Result<Vec<_>>>()?;
        if let [first, second] = &mut seats[..] {
            first.peer = Some((second.name.clone(), second.ha.number()));
            second.peer = Some((first.name.clone(), first.ha.number()));
        }
        Ok(seats.into_iter().map(Arc::new).collect())
    }
}

/// One run of the daemon.
struct Process {
    seat: Arc<Seat>,
    id: UniqueId,
    start_time: SystemTime,
    role: Mutex<Role>,
    registry: Mutex<Registry>,
    pools: [Pool; 3],
    connections: Connections,
    /// As its metric shows it: not cleared when that catalogd goes.
    announced_catalogd: Mutex<String>,
    is_network_disabled: AtomicBool,
    has_started: AtomicBool,
    has_stopped: AtomicBool,
}

impl Process {
    fn is_active(&self) -> bool {
        lock(&self.role).is_active
    }

    fn is_network_disabled(&self) -> bool {
        self.is_network_disabled.load(Ordering::SeqCst)
    }

    fn has_stopped(&self) -> bool {
        self.has_stopped.load(Ordering::SeqCst)
    }

    /// Calls `work` after each `period`, on a thread of its own, until the process stops.
    fn every(self: &Arc<Self>, period: Duration, mut work: impl FnMut(&Self) + Send + 'static) {
        let process = Arc::clone(self);
        thread::spawn(move || {
            loop {
                thread::sleep(period);
                if process.has_stopped() {
                    return;
                }
                work(&process);
            }
        });
    }
}

/// Dropping it is `kill -9`.
pub(super) struct Statestored {
    process: Arc<Process>,
    servers: Vec<Server>,
}

impl Statestored {
    /// Opens the web and HA ports. The service port refuses until [`Self::open`].
    pub(super) fn launch(seat: &Arc<Seat>, id: UniqueId) -> Result<Self> {
        let election =
            Election::new(seat.options.has_catalogd_ha(), seat.options.speed.scale(10_000));
        let process = Arc::new(Process {
            seat: Arc::clone(seat),
            id,
            start_time: SystemTime::now(),
            role: Mutex::new(Role::new(id)),
            registry: Mutex::new(Registry::new(election)),
            pools: Duty::ALL.map(Pool::new),
            connections: Connections::default(),
            announced_catalogd: Mutex::default(),
            is_network_disabled: AtomicBool::new(false),
            has_started: AtomicBool::new(false),
            has_stopped: AtomicBool::new(false),
        });
        let mut servers =
            vec![seat.web.serve(|port| http::serve(port, WebUi(Arc::clone(&process))))?];
        if seat.peer.is_some() {
            let service = Arc::new(peer::HaService(Arc::clone(&process)));
            servers.push(seat.ha.serve(|port| Server::start(port, service, STALL))?);
        }
        Ok(Self { process, servers })
    }

    /// Settles its role with its peer, and starts to serve.
    pub(super) fn open(mut self) -> Result<Self> {
        let process = &self.process;
        peer::join(process);
        sender::start(process);
        announcer::start(process);
        let security = process.seat.options.security.clone();
        self.servers.push(
            process
                .seat
                .service
                .serve(|port| Server::secured(port, process.clone(), STALL, security))?,
        );
        process.has_started.store(true, Ordering::SeqCst);
        Ok(self)
    }

    /// Whether every simulated daemon has written its first entries.
    pub(super) fn is_populated(&self, nodes: usize) -> bool {
        let registry = lock(&self.process.registry);
        let entries = |known: KnownTopic| {
            registry.topics.get(known.name()).map_or(0, |topic| lock(topic).len())
        };
        entries(KnownTopic::Membership) >= nodes
            && entries(KnownTopic::RequestQueue) >= 2 * nodes
            && entries(KnownTopic::Catalog) > 0
            && KnownTopic::ALL.iter().all(|known| registry.oldest(known.name()).0 > 0)
    }

    pub(super) fn load(&self, topic: &str, entries: &Entries) -> Result<()> {
        let topic =
            Arc::clone(lock(&self.process.registry).topics.entry(topic.into()).or_default());
        let mut topic = lock(&topic);
        Ok(entries.for_each(|entry| _ = topic.put(entry))?)
    }
}

impl Drop for Statestored {
    fn drop(&mut self) {
        self.process.has_stopped.store(true, Ordering::SeqCst);
        self.process.pools.iter().for_each(Pool::close);
    }
}
