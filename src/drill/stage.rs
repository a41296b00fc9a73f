//! Performing one step.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::action::Action;
use super::condition::Condition;
use super::monitor::Monitor;
use super::preflight::{placed, plan_step};
use super::source::Scope;
use crate::base::progress::{Look, poll};
use crate::base::text::{count, list};
use crate::base::units::{Span, seconds};
use crate::base::{Deadline, Error, Result};
use crate::change::{Applied, Approval};
use crate::engine::drain::{NodeResult, Roll, drain_all};
use crate::engine::{Rig, switch_over};
use crate::statestore::{Consent, Feed, Subscription};

const TICK: Duration = Duration::from_millis(50);

/// A test subscriber, whose events nobody needs. It leaves when this is dropped.
struct Background {
    name: String,
    is_wanted: Arc<AtomicBool>,
    reader: Option<JoinHandle<()>>,
}

impl Background {
    fn start(name: &str, mut feed: Box<dyn Feed>) -> Self {
        let is_wanted = Arc::new(AtomicBool::new(true));
        let wanted = Arc::clone(&is_wanted);
        let reader =
            thread::spawn(
                move || while wanted.load(Ordering::Relaxed) && feed.next(TICK).is_ok() {},
            );
        Self { name: name.into(), is_wanted, reader: Some(reader) }
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        self.is_wanted.store(false, Ordering::Relaxed);
        self.reader.take().map(JoinHandle::join);
    }
}

pub(super) struct Stage<'a> {
    pub(super) rig: &'a Rig,
    pub(super) approval: &'a Approval,
    pub(super) monitor: &'a Monitor,
    pub(super) scope: Scope,
    subscribers: Vec<Background>,
}

pub(super) fn seen(applied: &[Applied]) -> String {
    applied.iter().map(|applied| applied.seen.as_str()).collect::<Vec<_>>().join("; ")
}

fn summary(results: &[NodeResult]) -> Result<String> {
    results
        .iter()
        .try_for_each(NodeResult::verdict)
        .map(|()| list(results.iter().map(|node| format!("{} {}", node.address, node.result))))
}

impl<'a> Stage<'a> {
    pub(super) fn new(
        rig: &'a Rig,
        approval: &'a Approval,
        monitor: &'a Monitor,
        scope: Scope,
    ) -> Self {
        Self { rig, approval, monitor, scope, subscribers: Vec::new() }
    }

    /// Returns what was seen.
    pub(super) fn perform(&mut self, action: &Action) -> Result<String> {
        let rig = self.rig;
        match action {
            Action::Remember(questions) => {
                let answers = questions
                    .iter()
                    .map(|(name, question)| Ok((name.clone(), question.ask(rig)?.word)))
                    .collect::<Result<Vec<_>>>()?;
                self.scope.extend(answers.clone());
                Ok(list(answers.iter().map(|(name, answer)| format!("{name} is {answer}"))))
            }
            Action::Wait(conditions, within) => {
                self.wait(conditions, within.0, true).map(|()| String::new())
            }
            Action::Assert(conditions) => match Condition::first_miss(conditions, rig) {
                Some(miss) => Err(Error::failed(format!("expected {}", miss.why))),
                None => Ok(String::new()),
            },
            Action::Pause(span) => self.pause(*span).map(|()| String::new()),
            Action::Subscribe { name, on, count, subscription } => {
                self.subscribe(name, &placed(subscription, on.as_ref(), rig)?, *count)
            }
            Action::Unsubscribe(name) => {
                self.subscribers.retain(|subscriber| subscriber.name != *name);
                Ok(String::new())
            }
            Action::Drain { nodes, deadline, within } => {
                let nodes: Vec<_> =
                    nodes.among(&rig.engine.roster()?)?.into_iter().cloned().collect();
                self.approval
                    .follow_up(plan_step(action, rig)?)
                    .map(|_| self.monitor.note_fault())?;
                summary(&drain_all(
                    rig,
                    self.approval,
                    &nodes,
                    *deadline,
                    within.map(|within| Deadline::after(within.0)),
                    true,
                ))
            }
            Action::Roll { nodes, at_once, deadline, within } => {
                self.monitor.note_fault();
                summary(&Roll::prepare(rig, nodes, None, *at_once, *deadline, within.0)?.run(
                    rig,
                    self.approval,
                    true,
                )?)
            }
            change => self.change(change),
        }
    }

    fn change(&self, action: &Action) -> Result<String> {
        let permits = self.approval.follow_up(plan_step(action, self.rig)?)?;
        self.monitor.note_fault();
        let make = |permit| match action {
            Action::Switchover { .. } => switch_over(self.rig, permit).map(|applied| applied.seen),
            Action::Swarm(swarm) => {
                let report = swarm.run(&*self.rig.cluster, permit)?;
                let p99 = report
                    .propagation
                    .as_ref()
                    .map(|figures| format!(", p99 {}", seconds(figures.p99_seconds)));
                report
                    .verdict()
                    .map(|()| format!("{} published{}", report.published, p99.unwrap_or_default()))
            }
            _ => self.rig.apply(permit).map(|applied| applied.seen),
        };
        Ok(permits.into_iter().map(make).collect::<Result<Vec<_>>>()?.join("; "))
    }

    fn subscribe(
        &mut self,
        name: &str,
        subscription: &Subscription,
        copies: usize,
    ) -> Result<String> {
        for number in 1..=copies {
            let mut subscription = subscription.clone();
            if let Some(id) = subscription
                .persona
                .as_mut()
                .and_then(|persona| persona.id.as_mut())
                .filter(|_| copies > 1)
            {
                *id += &format!("#{number}");
            }
            let permit = self.approval.follow_up(subscription.plan(&*self.rig.cluster)?)?.pop();
            let consent = if permit.is_some() { Consent::Given } else { Consent::Withheld };
            self.subscribers.push(Background::start(
                name,
                self.rig.cluster.follow(&subscription, consent, permit)?,
            ));
        }
        Ok(format!("{} attached", count(copies, "subscriber")))
    }

    pub(super) fn dismiss_subscribers(&mut self) {
        self.subscribers.clear();
    }

    /// With `heeds_invariants`, a broken one ends the wait.
    pub(super) fn wait(
        &self,
        conditions: &[Condition],
        limit: Duration,
        heeds_invariants: bool,
    ) -> Result<()> {
        poll(Deadline::after(limit), self.monitor.pace(conditions), || {
            if heeds_invariants {
                self.monitor.check()?;
            }
            Ok(Condition::first_miss(conditions, self.rig)
                .map_or(Look::Done(()), |miss| Look::Awaiting(miss.why)))
        })
    }

    fn pause(&self, span: Span) -> Result<()> {
        let end = Deadline::after(span.0);
        poll(Deadline::after(Duration::MAX), TICK.min(span.0), || {
            self.monitor.check().map(|()| {
                if end.passed() {
                    Look::Done(())
                } else {
                    Look::Awaiting(format!("{span} to pass"))
                }
            })
        })
    }
}
