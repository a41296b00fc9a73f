//! Thousands of subscribers in one process, to find how much a statestore can carry.

mod figures;
mod hive;

use std::sync::Arc;
use std::time::Duration;

pub use figures::{Bucket, Distribution, SwarmReport};
use hive::Hive;

use super::guards::note_creation;
use super::pages::{Flags, Metrics, Parsed, Topics};
use super::session::{Pacer, Purpose, Session};
use super::{Cluster, Direct, HaView, Instance, Interest, Role, write};
use crate::base::progress::{Look, Waiting, poll};
use crate::base::text::count;
use crate::base::units::{Span, size};
use crate::base::{Address, Deadline, Error, Kind, Result};
use crate::change::{Change, Hazard, Permit, Plan};
use crate::wire::RegisterSubscriber;

pub const MAX_SIZE: usize = 10_000;
pub const MIN_VALUE: usize = hive::HEADER;
const CATCH_UP: Duration = Duration::from_secs(60);

#[derive(Clone, Debug)]
pub struct Swarm {
    pub size: usize,
    pub topic: String,
    /// Entries a second, from all publishers together.
    pub rate: f64,
    pub value_size: usize,
    pub lasting: Span,
}

fn capacity(flags: &Flags) -> usize {
    flags.get("statestore_max_subscribers").unwrap_or(MAX_SIZE)
}

impl Swarm {
    fn change(&self) -> Change {
        Change::Swarm { topic: self.topic.clone(), size: self.size }
    }

    pub fn plan(&self, cluster: &dyn Cluster) -> Result<Plan> {
        if !(1..=MAX_SIZE).contains(&self.size)
            || !(MIN_VALUE..=1 << 20).contains(&self.value_size)
            || !(0.0..=1e5).contains(&self.rate)
        {
            return Err(Error::invalid(format!(
                "a swarm has 1 to {MAX_SIZE} subscribers, writes up to 100000 entries a second, and has values of {MIN_VALUE}B to 1MiB"
            )));
        }
        let view = HaView::roles(cluster.direct()?);
        let Instance { address, daemons, metrics, .. } = view.active()?;
        let (present, limit) = (
            metrics.as_ref().map_or(0, |metrics| metrics.subscriber_ids.len()),
            capacity(&Flags::or_default(cluster, address)),
        );
        if present + self.size > limit {
            return Err(Error::refused(format!(
                "{address} has {} and takes at most {limit}; past that it drops any of them",
                count(present, "subscriber")
            )));
        }
        let mut plan = Plan::of(self.change());
        plan.summary += &format!(" for {}", self.lasting);
        note_creation(&mut plan, Topics::fetch(cluster, address).ok().as_ref(), &self.topic, true)?;
        let traffic = (self.rate * (self.value_size * self.size) as f64) as u64;
        plan.effect(format!(
            "They write {} entries a second, so {address} sends about {} a second.",
            self.rate,
            size(traffic)
        ));
        plan.effect("Their entries are deleted as they leave. A large swarm leaves in batches, which can take a minute.");
        write::note_raw_write(&mut plan, &self.topic);
        if *daemons != Some(0) {
            let daemons = daemons.map_or("any daemons".into(), |daemons| count(daemons, "daemon"));
            plan.risk(Hazard::Swarm, format!("the swarm shares the threads that serve {daemons}, whose heartbeats and updates would come late"));
        }
        Ok(plan)
    }

    pub fn run(&self, cluster: &dyn Cluster, permit: Permit) -> Result<SwarmReport> {
        let mut report = Err(Error::refused("the permit is for another change"));
        if permit.step().change == self.change() {
            permit.redeem(|_| {
                report = Ok(self.fly(cluster.direct()?)?);
                Ok("it has left".into())
            })?;
        }
        report
    }

    fn fly(&self, direct: &Direct) -> Result<SwarmReport> {
        let statestore = HaView::roles(direct).active()?.address.clone();
        let flags = Flags::or_default(direct, &statestore);
        let session = direct.open_session(&statestore, Purpose::Listening)?;
        let hive = Arc::new(Hive::new(self));
        session.pace_leaving(pacer(direct, &statestore, &hive, capacity(&flags)));
        let ids = self.join(&session, &hive)?;

        let look = || {
            session.check()?;
            let host = Instance::read(direct, &statestore);
            if hive.is_on_standby()
                || host.role != Role::Active
                || host.is_isolated(direct, flags.heartbeat())
            {
                return Err(Error::failed(format!(
                    "the swarm left: {statestore} is no longer a healthy active"
                )));
            }
            Ok(host)
        };
        hive.publish(true);
        let end = Deadline::after(self.lasting.0);
        poll(Deadline::after(Duration::MAX), flags.heartbeat().min(end.limit()), || {
            let left = Span(Duration::from_secs(end.left().as_secs() + 1));
            look().map(|_| {
                if end.passed() {
                    Look::Done(())
                } else {
                    Look::Awaiting(format!("the swarm to run {left} more"))
                }
            })
        })?;
        hive.publish(false);
        let caught_up =
            poll(Deadline::after(direct.patience().or(CATCH_UP)), flags.heartbeat(), || {
                Ok(match look().map(|_| hive.behind())? {
                    0 => Look::Done(()),
                    behind => {
                        Look::Awaiting(format!("{} to catch up", count(behind, "subscriber")))
                    }
                })
            });
        caught_up.or_else(|error| if error.kind == Kind::Unknown { Ok(()) } else { Err(error) })?;

        let listed = look()?.metrics.map(|metrics| {
            metrics.subscriber_ids.into_iter().collect::<std::collections::HashSet<_>>()
        });
        let evicted = listed.map(|listed| ids.iter().filter(|id| !listed.contains(*id)).count());
        let report = hive.report(evicted);
        session.leave().map_err(|error| error.context("the swarm could not leave cleanly"))?;
        Ok(report)
    }

    /// The first member takes over the reserved id, which has proved the route for them all.
    fn join(&self, session: &Session, hive: &Arc<Hive>) -> Result<Vec<String>> {
        let waiting = Waiting::start();
        let topic =
            Interest { transient: true, ..Interest::under(&self.topic, Some(hive::KEY_PREFIX)) };
        let join = |number: usize| {
            waiting.on(&format!(
                "{} more subscribers to register",
                (self.size - number).next_multiple_of(100)
            ));
            let mut request = RegisterSubscriber {
                topic_registrations: vec![topic.registration()],
                ..session.request()
            };
            if number > 0 {
                request.subscriber_id += &format!("#{number}");
            }
            let id = request.subscriber_id.clone();
            session
                .check()
                .and_then(|()| session.register(request, hive.member(number)))
                .map(|_| id)
        };
        (0..self.size).map(join).collect()
    }
}

/// Leaving is registering again, which queues new work while the old is still queued. When a
/// queue is full, statestored drops whichever subscriber comes next, a real daemon included.
fn pacer(direct: &Direct, statestore: &Address, hive: &Arc<Hive>, capacity: usize) -> Pacer {
    let (direct, statestore, hive) = (direct.clone(), statestore.clone(), Arc::clone(hive));
    let mut is_first = true;
    Box::new(move |remaining| {
        if !std::mem::take(&mut is_first) {
            let waiting = Waiting::start();
            waiting.on(&format!("{} to leave", count(remaining, "subscriber")));
            hive.await_round(CATCH_UP);
        }
        let present = Metrics::fetch(&direct, &statestore)
            .map_or(hive.size(), |metrics| metrics.subscriber_ids.len());
        (capacity.saturating_sub(present) / 10 * 9).max(5)
    })
}
