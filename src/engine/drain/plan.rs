//! What draining would do to each node, whether it can be undone, and what blocks it.

use crate::base::text::count;
use crate::base::units::Span;
use crate::base::{Address, Error, Result};
use crate::change::{Change, Plan};
use crate::engine::{Control, Engine, Node, Rig, Roster, State, capacity};

/// Beyond this many, a plan's lines for each node are only in its JSON.
const LISTED: usize = 20;

pub(super) fn id_of(node: &Node) -> Result<&str> {
    match (&node.id, node.state) {
        (Some(id), State::Run | State::Drain) => Ok(id),
        _ => Err(Error::refused(format!("{} is in {}", node.title(), node.state))),
    }
}

fn subject(nodes: &[&Node]) -> String {
    if let [node] = nodes { node.title() } else { count(nodes.len(), "node") }
}

/// All of `nodes` are out at once.
pub fn plan_drain(
    engine: &dyn Engine,
    roster: &Roster,
    nodes: &[&Node],
    deadline: Option<Span>,
) -> Result<Plan> {
    let mut plan = describe(engine, nodes, deadline)?;
    capacity::assess(&mut plan, roster, nodes);
    Ok(plan)
}

pub(super) fn describe(
    engine: &dyn Engine,
    nodes: &[&Node],
    deadline: Option<Span>,
) -> Result<Plan> {
    let (kind, abilities) = (engine.kind(), engine.kind().abilities());
    if deadline.is_some() && !abilities.takes_deadline {
        return Err(Error::invalid(format!("a drain of {kind} has no deadline"))
            .hint("--timeout limits how long ssctl waits"));
    }
    let mut plan = Plan::new(format!("drain {}", subject(nodes)));
    for (number, node) in nodes.iter().enumerate() {
        let id = id_of(node)?;
        // A forced entry says DRAIN though the node has not been told, so the node itself is asked.
        let load =
            (number < LISTED || node.state == State::Drain).then(|| engine.load(id).ok()).flatten();
        let has_begun = node.state == State::Drain
            && load.as_ref().map_or(node.topic.is_none(), |load| load.state != Some(State::Run));
        if number < LISTED {
            let work = load.map_or("its work cannot be read".into(), |load| {
                format!("it has {}", load.described())
            });
            plan.effect(format!(
                "{} {}; {work}.",
                node.address,
                if has_begun { "is draining already" } else { "stops taking new work" }
            ));
        }
        if !has_begun || deadline.is_some() {
            plan.step(
                Change::Drain { node: id.into(), address: node.address.to_string(), deadline },
                None,
            );
        }
    }
    if let Some(Change::Drain { node, .. }) = plan.steps.first().map(|step| step.change.clone()) {
        plan.effects.extend(engine.advise(&node, deadline)?);
    }
    plan.effect(format!("A node is drained when {}.", abilities.done_means));
    plan.effect(if abilities.is_reversible {
        "`ssctl node undrain` undoes it."
    } else {
        "It cannot be undone: only a restart brings the node back."
    });
    Ok(plan)
}

pub fn plan_undrain(engine: &dyn Engine, nodes: &[&Node]) -> Result<Plan> {
    let (kind, abilities) = (engine.kind(), engine.kind().abilities());
    if !abilities.is_reversible {
        return Err(Error::refused(format!(
            "only MatrixOne can undo a drain, and the engine is {kind}"
        ))
        .hint(format!("restart the {} once it has stopped", abilities.daemon)));
    }
    let mut plan = Plan::new(format!("put {} back in RUN", subject(nodes)));
    plan.effect("Shard replicas that are leaving go on leaving. The node gets others only once it has none.");
    for node in nodes.iter().filter(|node| node.state != State::Run) {
        plan.step(undrain(node), None);
    }
    Ok(plan)
}

pub fn plan_halt(engine: &dyn Engine, roster: &Roster, node: &Node) -> Result<Plan> {
    if !engine.kind().abilities().can_halt {
        return Err(Error::refused(format!(
            "a node of {} cannot be stopped from outside",
            engine.kind()
        ))
        .hint("drain it, and then stop its process"));
    }
    if node.state != State::Run {
        return Err(Error::refused(format!(
            "{} is in {}, and would answer OK and do nothing",
            node.address, node.state
        ))
        .hint("cancel its queries, or signal its process"));
    }
    let mut plan =
        Plan::of(Change::Halt { node: id_of(node)?.into(), address: node.address.to_string() });
    plan.effects.extend(engine.advise(id_of(node)?, None)?);
    plan.effect("Queries that are still running 5s after its grace period fail. Only a restart brings it back.");
    capacity::assess(&mut plan, roster, &[node]);
    Ok(plan)
}

fn undrain(node: &Node) -> Change {
    Change::Undrain { node: node.id.clone().unwrap_or_default(), address: node.address.to_string() }
}

/// The operator's command for one node.
pub(super) fn control(rig: &Rig, control: Control, node: &Node) -> Result<Plan> {
    rig.controls.plan(
        control,
        rig.engine.kind().abilities().daemon,
        &Address::try_from(&node.address)?.into(),
        None,
    )
}

/// What brings a drained node back, if anything that ssctl has does.
pub(super) fn way_back(rig: &Rig, node: &Node) -> Option<Change> {
    if rig.engine.kind().abilities().is_reversible {
        return Some(undrain(node));
    }
    Some(control(rig, Control::Start, node).ok()?.steps.pop()?.change)
}
