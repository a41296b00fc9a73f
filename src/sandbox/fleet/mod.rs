//! The simulated daemons. They reach a statestore only over its ports, so it may be a real one.

mod admissiond;
mod catalogd;
mod figures;
mod hive_server;
mod impalad;
mod subscriber;
mod workload;

use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, Weak};
use std::thread::{self, JoinHandle};

use impalad::Impalad;
use subscriber::Daemon;
use workload::Workload;

use super::{Admissiond, Options, Port, Surroundings};
use crate::base::{Address, Result, lock};
use crate::wire::NetworkAddress;
use crate::wire::http::Url;

const COORDINATORS: usize = 2;

/// What the daemons share.
struct Campus {
    statestores: Vec<Address>,
    options: Options,
    surroundings: Arc<Surroundings>,
    workload: Mutex<Workload>,
    has_elected_catalogd: AtomicBool,
    impalads: Mutex<BTreeMap<usize, Weak<Impalad>>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Post {
    Impalad(usize),
    Catalogd(usize),
    Admissiond,
}

impl Post {
    fn name(self) -> String {
        match self {
            Self::Impalad(number) => format!("impalad-{}", number + 1),
            Self::Catalogd(number) => format!("catalogd-{}", number + 1),
            Self::Admissiond => "admissiond".into(),
        }
    }

    /// The address by which the rest of the cluster knows it. Nothing listens there.
    fn address(self) -> NetworkAddress {
        let port = match self {
            Self::Impalad(_) => 27000,
            Self::Catalogd(_) => 26000,
            Self::Admissiond => 29500,
        };
        NetworkAddress::new(format!("{}.localhost", self.name()), port)
    }
}

/// "impalad-1", from "impalad@impalad-1.localhost:27000".
pub(super) fn daemon_name(subscriber_id: &str) -> &str {
    subscriber_id.split(['@', '.']).nth(1).unwrap_or(subscriber_id)
}

/// Where one daemon runs. It outlasts a restart.
struct Berth {
    post: Post,
    port: Port,
    web: Port,
    /// A coordinator's two HiveServer2 ports.
    sql: Vec<Port>,
    daemon: Mutex<Option<Daemon>>,
}

impl Berth {
    fn start(&self, campus: &Arc<Campus>) -> Result<()> {
        let mut daemon = lock(&self.daemon);
        if daemon.is_none() {
            *daemon = Some(match self.post {
                Post::Impalad(number) => impalad::start(campus, self, number)?,
                Post::Catalogd(_) => catalogd::start(campus, self)?,
                Post::Admissiond => admissiond::start(campus, self)?,
            });
        }
        Ok(())
    }

    fn stop(&self, campus: &Campus) {
        match lock(&self.daemon).take().map(|_| self.post) {
            Some(Post::Impalad(number)) => {
                lock(&campus.impalads).remove(&number);
                lock(&campus.workload).lose(number);
            }
            Some(Post::Admissiond) => lock(&campus.workload).lose_admissiond(),
            _ => {}
        }
    }

    /// One simulated second.
    fn tick(&self, campus: &Campus) {
        let is_exiting = lock(&self.daemon)
            .as_ref()
            .inspect(|daemon| daemon.stay_registered())
            .is_some_and(Daemon::is_exiting);
        if is_exiting {
            self.stop(campus);
        }
    }
}

/// Runs until it is dropped.
pub struct Fleet {
    campus: Arc<Campus>,
    berths: Arc<[Berth]>,
    clock: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Fleet {
    pub fn start(
        statestores: &[Address],
        options: &Options,
        surroundings: &Arc<Surroundings>,
    ) -> Result<Self> {
        let campus = Arc::new(Campus {
            statestores: statestores.into(),
            options: options.clone(),
            surroundings: Arc::clone(surroundings),
            workload: Mutex::new(Workload::new(options.nodes, options.admissiond)),
            has_elected_catalogd: AtomicBool::new(false),
            impalads: Mutex::default(),
        });
        let catalogds = (0..=usize::from(options.has_catalogd_ha())).map(Post::Catalogd);
        let admissiond = (options.admissiond != Admissiond::None).then_some(Post::Admissiond);
        let berth = |post| {
            let is_coordinator = matches!(post, Post::Impalad(number) if number < COORDINATORS);
            let sql = (0..if is_coordinator { 2 } else { 0 })
                .map(|_| Port::reserve(0))
                .collect::<Result<_>>()?;
            Ok(Berth {
                post,
                port: Port::reserve(0)?,
                web: Port::reserve(0)?,
                sql,
                daemon: Mutex::new(None),
            })
        };
        let berths: Arc<[_]> = catalogds
            .chain(admissiond)
            .chain((0..options.nodes).map(Post::Impalad))
            .map(berth)
            .collect::<Result<_>>()?;
        berths.iter().try_for_each(|berth| berth.start(&campus))?;

        let (running, stopped) = mpsc::channel();
        let (shared, all) = (Arc::clone(&campus), Arc::clone(&berths));
        let clock = thread::spawn(move || {
            while stopped.recv_timeout(shared.options.speed.heartbeat())
                == Err(RecvTimeoutError::Timeout)
            {
                all.iter().for_each(|berth| berth.tick(&shared));
                lock(&shared.workload).tick(|node| {
                    !shared
                        .surroundings
                        .is_cut(&Post::Admissiond.name(), &Post::Impalad(node).name())
                });
            }
        });
        Ok(Self { campus, berths, clock: Some((running, clock)) })
    }

    pub fn admissiond_web(&self) -> Option<Url> {
        self.berths
            .iter()
            .find(|berth| berth.post == Post::Admissiond)
            .map(|berth| Url::new(berth.web.address(), false))
    }

    /// Each daemon's name and address.
    pub fn names(&self) -> impl Iterator<Item = (String, String)> {
        self.berths.iter().map(|berth| (berth.post.name(), berth.post.address().to_string()))
    }

    /// `name` is a daemon's name or its address.
    pub fn stop(&self, name: &str) {
        self.named(name).for_each(|berth| berth.stop(&self.campus));
    }

    pub fn start_again(&self, name: &str) -> Result<()> {
        self.named(name).try_for_each(|berth| berth.start(&self.campus))
    }

    fn named(&self, name: &str) -> impl Iterator<Item = &Berth> {
        self.berths.iter().filter(move |berth| {
            berth.post.name() == name || berth.post.address().to_string() == name
        })
    }
}

impl Drop for Fleet {
    fn drop(&mut self) {
        if let Some((running, clock)) = self.clock.take() {
            drop(running);
            let _ = clock.join();
        }
    }
}
