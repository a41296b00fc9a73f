//! A practice cluster: statestores and simulated daemons on loopback, speaking the real protocol.
//!
//! It follows statestored's behaviour, quirks included. Where statestored would crash, it records
//! a violation.

mod control;
mod fleet;
mod options;
mod port;
mod resident;
mod statestored;
mod web;

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex};
use std::time::Duration;

pub use control::{Obey, Order, Remote};
pub use fleet::Fleet;
pub use options::{Admissiond, Options, Release, Speed};
pub use port::Port;
pub use resident::{Claim, Residence, Resident};
use statestored::{Seat, Statestored};

use crate::base::progress::{Look, poll};
use crate::base::{Address, Deadline, Error, Result, lock};
use crate::statestore::WebSetting;
use crate::wire::Entries;
use crate::wire::http::Url;

/// What every part of one sandbox shares.
#[derive(Default)]
pub struct Surroundings {
    /// Pairs of names that cannot reach each other, each pair in order.
    cut_links: Mutex<BTreeSet<[String; 2]>>,
    violations: Mutex<Vec<String>>,
}

impl Surroundings {
    fn link(one: &str, other: &str) -> [String; 2] {
        [one.min(other).into(), one.max(other).into()]
    }

    fn is_cut(&self, one: &str, other: &str) -> bool {
        let cut_links = lock(&self.cut_links);
        !cut_links.is_empty() && cut_links.contains(&Self::link(one, other))
    }

    fn violate(&self, violation: String) {
        log::warn!("protocol violation, which would crash statestored: {violation}");
        lock(&self.violations).push(violation);
    }
}

/// Runs until it is dropped.
pub struct Sandbox {
    surroundings: Arc<Surroundings>,
    seats: Vec<(Arc<Seat>, Mutex<Option<Statestored>>)>,
    fleet: Option<Fleet>,
}

impl Sandbox {
    /// Returns once the simulated daemons have all published, and heard from each other.
    pub fn start(options: &Options) -> Result<Self> {
        let surroundings = Arc::<Surroundings>::default();
        let seats = Seat::reserve(options, &surroundings)?;
        // The lower id wins the first handshake, so the first statestore starts as the active.
        let mut ids: Vec<_> = seats.iter().map(|_| options.statestore_id()).collect();
        ids.sort();
        let launched: Vec<_> = seats
            .iter()
            .zip(ids)
            .map(|(seat, id)| Statestored::launch(seat, id))
            .collect::<Result<_>>()?;
        let running = launched.into_iter().map(|launched| Ok(Mutex::new(Some(launched.open()?))));
        let running: Vec<_> = running.collect::<Result<_>>()?;
        let mut sandbox =
            Self { surroundings, seats: seats.into_iter().zip(running).collect(), fleet: None };
        if options.nodes > 0 {
            sandbox.fleet =
                Some(Fleet::start(&sandbox.statestores(), options, &sandbox.surroundings)?);
            sandbox.await_first_entries(options.nodes)?;
        }
        Ok(sandbox)
    }

    fn await_first_entries(&self, nodes: usize) -> Result<()> {
        poll(Deadline::after(Duration::from_secs(60)), Duration::from_millis(1), || {
            let is_whole =
                lock(&self.seats[0].1).as_ref().is_some_and(|active| active.is_populated(nodes));
            Ok(if is_whole {
                Look::Done(())
            } else {
                Look::Awaiting("the simulated daemons".into())
            })
        })
    }

    pub fn statestores(&self) -> Vec<Address> {
        self.seats.iter().map(|(seat, _)| seat.service.address()).collect()
    }

    pub fn web(&self) -> Vec<WebSetting> {
        self.seats
            .iter()
            .map(|(seat, _)| WebSetting::At(Url::new(seat.web.address(), false)))
            .collect()
    }

    pub fn admissiond_web(&self) -> Option<Url> {
        self.fleet.as_ref()?.admissiond_web()
    }

    /// What was done to it that would have crashed a real statestored.
    pub fn violations(&self) -> Vec<String> {
        lock(&self.surroundings.violations).clone()
    }

    /// Fills a topic on the first statestore, as if a subscriber had written it.
    pub fn load(&self, topic: &str, entries: &Entries) -> Result<()> {
        lock(&self.seats[0].1)
            .as_ref()
            .map_or(Ok(()), |statestored| statestored.load(topic, entries))
    }

    /// A daemon's name, from that name or from its address.
    fn name(&self, typed: &str) -> Result<String> {
        let statestores = self
            .seats
            .iter()
            .map(|(seat, _)| (seat.name.clone(), seat.service.address().to_string()));
        let daemons: Vec<_> = statestores.chain(self.fleet.iter().flat_map(Fleet::names)).collect();
        let typed = typed.trim().to_lowercase();
        let is_named = |(name, address): &&(String, String)| {
            *name == typed
                || *address == typed
                || address
                    .strip_prefix(&typed)
                    .is_some_and(|rest| rest.starts_with(':') && typed.ends_with("localhost"))
        };
        daemons.iter().find(is_named).map(|(name, _)| name.clone()).ok_or_else(|| {
            Error::invalid(format!("the sandbox has no daemon {typed}")).suggest(
                &typed,
                daemons.iter().map(|(name, _)| name.as_str()),
                "its daemons have names such as statestored-1 and impalad-3",
            )
        })
    }

    fn stop(&self, name: &str) {
        match self.seats.iter().find(|(seat, _)| seat.name == name) {
            Some((_, running)) => drop(lock(running).take()),
            None => self.fleet.iter().for_each(|fleet| fleet.stop(name)),
        }
    }

    /// Starting a daemon that runs does nothing.
    fn start_again(&self, name: &str) -> Result<()> {
        let Some((seat, running)) = self.seats.iter().find(|(seat, _)| seat.name == name) else {
            return self.fleet.iter().try_for_each(|fleet| fleet.start_again(name));
        };
        let mut running = lock(running);
        if running.is_none() {
            *running = Some(Statestored::launch(seat, seat.options.statestore_id())?.open()?);
        }
        Ok(())
    }
}

impl Obey for Sandbox {
    fn obey(&self, order: &Order) -> Result<()> {
        match order {
            Order::Stop { daemon } => self.stop(&self.name(daemon)?),
            Order::Start { daemon } => self.start_again(&self.name(daemon)?)?,
            Order::Restart { daemon } => {
                let name = self.name(daemon)?;
                self.stop(&name);
                self.start_again(&name)?;
            }
            Order::Cut { ends } | Order::Mend { ends } => {
                let [one, other] = &ends[..] else {
                    return Err(Error::invalid("a link has two ends"));
                };
                let link = Surroundings::link(&self.name(one)?, &self.name(other)?);
                let mut cut_links = lock(&self.surroundings.cut_links);
                _ = if matches!(order, Order::Cut { .. }) {
                    cut_links.insert(link)
                } else {
                    cut_links.remove(&link)
                };
            }
        }
        Ok(())
    }
}
