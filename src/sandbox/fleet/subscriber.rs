//! What every simulated daemon does as a subscriber: it registers with both statestores, takes
//! updates from the active, votes, and registers again after a silence.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::{Campus, daemon_name};
use crate::base::{Result, lock};
use crate::sandbox::Port;
use crate::statestore::{Client, Conduct, Dialer, Pulse, Response, Subscriber, Switchboard};
use crate::wire::{
    NetworkAddress, RegisterSubscriber, Server, TopicDelta, UniqueId, UpdateCatalogd,
    UpdateStatestoredRole, Vote,
};

/// What sets one kind of daemon apart.
pub(super) trait Behaviour: Send + Sync {
    fn respond(&self, update: &TopicDelta) -> Response;

    fn learn_catalogd(&self, _active: &NetworkAddress) {}

    fn is_exiting(&self) -> bool {
        false
    }
}

#[derive(Default)]
struct Link {
    registration: Option<UniqueId>,
    last_heard: Option<Instant>,
    last_attempt: Option<Instant>,
}

#[derive(Default)]
struct Belief {
    links: [Link; 2],
    /// Which statestore is active, and since which term.
    active: Option<(usize, i64)>,
}

impl Belief {
    fn learn_active(&mut self, statestore: usize, term: i64) {
        if self.active.is_none_or(|(_, known)| term >= known) {
            self.active = Some((statestore, term));
        }
    }

    fn has_lost(&self, statestore: usize, timeout: Duration) -> bool {
        self.links[statestore].last_heard.is_none_or(|heard| heard.elapsed() > timeout)
    }
}

/// Dropping it is `kill -9`.
pub(super) struct Daemon {
    campus: Arc<Campus>,
    request: RegisterSubscriber,
    behaviour: Arc<dyn Behaviour>,
    belief: Arc<Mutex<Belief>>,
    switchboard: Arc<Switchboard>,
    _servers: Vec<Server>,
}

impl Daemon {
    /// `servers` are the daemon's other ports, which close with it.
    pub(super) fn start(
        campus: &Arc<Campus>,
        port: &Port,
        mut request: RegisterSubscriber,
        behaviour: Arc<dyn Behaviour>,
        mut servers: Vec<Server>,
    ) -> Result<Self> {
        let switchboard = Arc::new(Switchboard::default());
        servers.push(
            port.serve(|port| Server::start(port, switchboard.clone(), Duration::from_secs(300)))?,
        );
        request.subscriber_location = (&port.address()).into();
        let mut daemon = Self {
            campus: Arc::clone(campus),
            request,
            behaviour,
            belief: Arc::default(),
            switchboard,
            _servers: servers,
        };
        daemon.stay_registered();
        // Only the cluster's very first election is rigged.
        if let Some(catalogd) = &mut daemon.request.catalogd_registration {
            catalogd.force_catalogd_active = Some(false);
        }
        Ok(daemon)
    }

    pub(super) fn is_exiting(&self) -> bool {
        self.behaviour.is_exiting()
    }

    pub(super) fn stay_registered(&self) {
        let speed = self.campus.options.speed;
        for statestore in 0..self.campus.statestores.len() {
            let mut belief = lock(&self.belief);
            let is_due = belief.links[statestore]
                .last_attempt
                .is_none_or(|last| last.elapsed() > speed.scale(3000));
            if is_due && belief.has_lost(statestore, speed.timeout()) {
                belief.links[statestore].last_attempt = Some(Instant::now());
                drop(belief);
                self.register(statestore);
            }
        }
    }

    fn register(&self, statestore: usize) -> Option<()> {
        let name = format!("statestored-{}", statestore + 1);
        if self.campus.surroundings.is_cut(&name, daemon_name(&self.request.subscriber_id)) {
            return None;
        }
        let mut client =
            Client::connect(&self.campus.statestores[statestore], &Dialer::default()).ok()?;
        let end = End {
            statestore,
            timeout: self.campus.options.speed.timeout(),
            behaviour: Arc::clone(&self.behaviour),
            belief: Arc::clone(&self.belief),
        };
        // Held until the reply is understood, since the first update may overtake it.
        let mut belief = lock(&self.belief);
        let (registration, reply) =
            self.switchboard.register(&mut client, self.request.clone(), Arc::new(end)).ok()?;
        let link = &mut belief.links[statestore];
        link.last_heard = Some(Instant::now());
        link.registration
            .replace(registration)
            .inspect(|&replaced| self.switchboard.disconnect(replaced));
        if reply.statestore_is_active != Some(false) {
            belief.learn_active(statestore, reply.active_statestored_version.unwrap_or(0));
        }
        reply.catalogd_registration.map(|catalogd| self.behaviour.learn_catalogd(&catalogd.address))
    }
}

/// The daemon's end of its registration with one statestore.
struct End {
    statestore: usize,
    timeout: Duration,
    behaviour: Arc<dyn Behaviour>,
    belief: Arc<Mutex<Belief>>,
}

impl Subscriber for End {
    fn conduct(&self) -> Conduct {
        let is_active =
            lock(&self.belief).active.is_some_and(|(active, _)| active == self.statestore);
        if is_active { Conduct::Take } else { Conduct::Skip }
    }

    fn delta(&self, delta: TopicDelta) -> Response {
        self.behaviour.respond(&delta)
    }

    fn heartbeat(&self, asks_vote: bool) -> Pulse {
        let mut belief = lock(&self.belief);
        belief.links[self.statestore].last_heard = Some(Instant::now());
        let has_lost_other = belief.has_lost(1 - self.statestore, self.timeout);
        Pulse::Answer(asks_vote.then_some(if has_lost_other { Vote::FAILED } else { Vote::OK }))
    }

    fn catalogd(&self, news: UpdateCatalogd) {
        self.behaviour.learn_catalogd(&news.catalogd_registration.address);
    }

    fn role(&self, news: UpdateStatestoredRole) {
        lock(&self.belief).learn_active(self.statestore, news.active_statestored_version);
        news.catalogd_registration
            .inspect(|catalogd| self.behaviour.learn_catalogd(&catalogd.address));
    }
}
