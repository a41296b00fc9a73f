//! Planning a drill's changes, and refusing a drill that cannot work.

use std::sync::Arc;

use super::Drill;
use super::action::Action;
use super::condition::PLACEHOLDER;
use super::file::Need;
use crate::base::{Endpoint, Error, Kind, Result};
use crate::change::{Change, Operation, Plan};
use crate::engine::drain::{self, Roll};
use crate::engine::{Control, Rig, State, impala};
use crate::statestore::pages::SubscriberKind;
use crate::statestore::{
    CatalogdRole, HaView, Role, Subscription, Which, network, switchover, takeover, write,
};
use crate::wire::Entry;

/// The whole drill, for the operator to confirm. Each change is planned again when its turn comes.
pub fn plan(drill: &Drill, rig: &Rig, abandoned: &[Arc<Operation>]) -> Result<Plan> {
    if let Some(operation) = abandoned.first() {
        return Err(Error::refused(format!("\"{}\" has not been cleaned up", operation.summary()))
            .hint("run `ssctl drill recover` first"));
    }
    drill.needs.iter().try_for_each(|need| require(*need, rig))?;
    let mut plan = Plan::new(format!("run the drill {}", drill.name));
    let (mut scope, mut is_untouched) = (drill.variables.clone(), true);
    for number in 0..drill.len() {
        let step = drill.step(number, &scope)?;
        let (action, spoken) = (Action::parse(&step)?, step.spoken());
        plan.effect(format!("{}. {spoken}", number + 1));
        let planned = match action {
            Action::Remember(questions) => {
                scope.extend(questions.into_iter().map(|(name, question)| {
                    (name, question.ask(rig).map_or(PLACEHOLDER.into(), |answer| answer.word))
                }));
                continue;
            }
            Action::Control(..) | Action::DisableNetwork(_) => {
                plan_step(&action, rig).map_err(|error| (error.kind == Kind::Refused, error))
            }
            _ => plan_step(&action, rig).map_err(|error| (false, error)),
        };
        match planned {
            Ok(part) => {
                is_untouched &= part.steps.is_empty();
                let is_lasting = matches!(
                    action,
                    Action::ForceDrain(_)
                        | Action::RemoveNode(_)
                        | Action::Drain { .. }
                        | Action::Halt(_)
                        | Action::Roll { .. }
                );
                plan.effects.extend(
                    part.effects
                        .iter()
                        .filter(|_| is_lasting || matches!(action, Action::Control(..)))
                        .map(|effect| format!("   {effect}")),
                );
                part.risks.into_iter().for_each(|risk| plan.risk(risk.hazard, risk.harm));
            }
            // Once the drill has changed something, today's cluster says little of a later step.
            Err((is_certain, error)) if is_certain || is_untouched => {
                return Err(error.context(format!("step {}", number + 1)));
            }
            Err(_) => {}
        }
    }
    plan.effect("Whatever happens, its faults are undone in reverse. A topic that it creates stays until the statestore restarts.");
    if let [_, _] = rig.cluster.statestores() {
        let remedy = if rig.controls.can_restart() {
            "ssctl restarts it"
        } else {
            "you must restart it; with --restart-command, ssctl does"
        };
        plan.effect(format!(
            "If the active ends as the standby, its topics are stale, and {remedy}."
        ));
    }
    Ok(plan)
}

fn require(need: Need, rig: &Rig) -> Result<()> {
    let cluster = &*rig.cluster;
    let view = HaView::roles(cluster);
    if need == Need::StandbyCatalogd {
        view.active()?;
        let has_standby = view
            .with_catalogds(cluster)
            .catalogds
            .iter()
            .flatten()
            .any(|one| one.role == CatalogdRole::Standby);
        return if has_standby {
            Ok(())
        } else {
            Err(Error::refused("there is no standby catalogd in sight"))
        };
    }
    let standby = &takeover::standby(&view)?.address;
    if need == Need::Failover {
        takeover::require_fair_vote(cluster, standby)?;
        takeover::require_fresh(cluster, standby)?;
    }
    Ok(())
}

/// The same plan as the matching command makes, with its undo. A step that changes nothing has an
/// empty one.
pub(super) fn plan_step(action: &Action, rig: &Rig) -> Result<Plan> {
    let cluster = &*rig.cluster;
    let undoable = |plan: Result<Plan>| write::with_undo(cluster, plan?);
    match action {
        Action::DisableNetwork(on) => network::plan_disable(cluster, on.as_ref(), true, None),
        Action::EnableNetwork(on) => network::plan_enable(cluster, on.as_ref()),
        Action::Switchover { ha_ports } => switchover::plan(cluster, ha_ports),
        Action::ForceDrain(name) => {
            let roster = impala::read_roster(cluster)?;
            impala::plan_force_drain(
                &roster,
                roster.find(name, |node| node.state != State::Stop)?,
                false,
            )
        }
        Action::Drain { nodes, deadline, .. } => {
            let roster = rig.engine.roster()?;
            drain::plan_drain(&*rig.engine, &roster, &nodes.among(&roster)?, *deadline)
        }
        Action::Undrain(nodes) => {
            drain::plan_undrain(&*rig.engine, &nodes.among(&rig.engine.roster()?)?)
        }
        Action::Halt(name) => {
            let roster = rig.engine.roster()?;
            drain::plan_halt(&*rig.engine, &roster, roster.find(name, |_| true)?)
        }
        Action::Roll { nodes, at_once, deadline, within } => {
            Roll::prepare(rig, nodes, None, *at_once, *deadline, within.0)?.plan(rig)
        }
        Action::RemoveNode(name) => {
            let roster = impala::read_roster(cluster)?;
            impala::plan_removal(&roster, roster.find(name, |node| node.state == State::Stop)?)
        }
        Action::Put { topic, key, value, create } => undoable(write::plan_put(
            cluster,
            topic,
            &[Entry::put(key.as_bytes(), value.as_bytes())].into_iter().collect(),
            *create,
        )),
        Action::Delete { topic, key } => {
            undoable(write::plan_delete(cluster, topic, std::slice::from_ref(key)))
        }
        Action::Clear(topic) => undoable(write::plan_clear(cluster, topic)),
        Action::Subscribe { on, subscription, .. } => {
            placed(subscription, on.as_ref(), rig)?.plan(cluster)
        }
        Action::Swarm(swarm) => swarm.plan(cluster),
        Action::Run { command, undo, within } => {
            let run =
                |command: &Vec<String>| Change::Run { command: command.clone(), within: *within };
            let mut plan = Plan::default();
            plan.step(run(command), undo.as_ref().map(run));
            Ok(plan)
        }
        Action::Control(control, daemons) => plan_control(*control, daemons, rig),
        Action::Remember(_)
        | Action::Wait(..)
        | Action::Assert(_)
        | Action::Pause(_)
        | Action::Unsubscribe(_) => Ok(Plan::default()),
    }
}

/// The subscription, pinned to a standby if that is where the step puts it.
pub(super) fn placed(
    subscription: &Subscription,
    on: Option<&Which>,
    rig: &Rig,
) -> Result<Subscription> {
    let mut subscription = subscription.clone();
    if let Some((persona, on)) = subscription.persona.as_mut().zip(on) {
        let view = HaView::roles(&*rig.cluster);
        persona.standby = Some(on.among(&view)?)
            .filter(|one| one.role != Role::Active)
            .map(|one| one.address.clone());
    }
    Ok(subscription)
}

fn plan_control(control: Control, daemons: &[Endpoint], rig: &Rig) -> Result<Plan> {
    let view = HaView::roles(&*rig.cluster);
    let by_role = |named: &Endpoint| match named.to_string().parse() {
        Ok(role @ (Which::Active | Which::Standby)) => {
            Ok(role.among(&view)?.address.clone().into())
        }
        _ => Ok(named.clone()),
    };
    let daemons = daemons.iter().map(by_role).collect::<Result<Vec<Endpoint>>>()?;
    rig.controls.plan(control, &kind_of(&daemons[0], &view), &daemons[0], daemons.get(1))
}

/// What runs at an address. A daemon that has been stopped is no longer listed, so its usual port
/// is asked as well.
fn kind_of(at: &Endpoint, view: &HaView) -> String {
    if view
        .statestores
        .iter()
        .any(|one| at.port().is_some() && at.names(one.address.host(), one.address.port().into()))
    {
        return "statestored".into();
    }
    let ids = view
        .statestores
        .iter()
        .flat_map(|one| &one.metrics)
        .flat_map(|metrics| metrics.daemon_ids());
    let listed = ids.filter(|id| id.ends_with(&format!("@{at}"))).map(SubscriberKind::of).next();
    let usual = match at.port() {
        Some(26000) => SubscriberKind::Catalogd,
        Some(29500) => SubscriberKind::Admissiond,
        _ => SubscriberKind::Impalad,
    };
    listed.unwrap_or(usual).to_string()
}
