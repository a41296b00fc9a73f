//! Whether a cluster can still work without the nodes that are about to leave it.

use std::collections::BTreeSet;

use super::{Node, NodeRole, Roster, State};
use crate::base::text::{count, list};
use crate::change::{Hazard, Plan};

/// Adds to the plan what would break with all of `leaving` out at once.
pub(super) fn assess(plan: &mut Plan, roster: &Roster, leaving: &[&Node]) {
    let leaving: Vec<_> = leaving.iter().filter(|node| node.state == State::Run).copied().collect();
    let ids: BTreeSet<_> = leaving.iter().map(|node| &node.id).collect();
    let topics: BTreeSet<_> = leaving.iter().map(|node| &node.topic).collect();
    for topic in topics {
        let running =
            roster.nodes.iter().filter(|node| node.state == State::Run && node.topic == *topic);
        let (going, staying): (Vec<_>, Vec<_>) = running.partition(|node| ids.contains(&node.id));
        for role in NodeRole::ALL {
            let lost: Vec<_> = going.iter().filter(|node| node.roles.contains(&role)).collect();
            if !lost.is_empty() && !staying.iter().any(|node| node.roles.contains(&role)) {
                let names = list(lost.iter().map(|node| &node.address));
                plan.risk(
                    Hazard::LastNode,
                    format!("without {names} there is no {role}, so no query could run"),
                );
            }
        }
        assess_groups(plan, &going, &staying);
    }
}

fn assess_groups(plan: &mut Plan, going: &[&Node], staying: &[&Node]) {
    // A pure coordinator also names a group, but is not counted in it.
    let groups = |nodes: &[&Node]| {
        let executors = nodes.iter().filter(|node| node.roles.contains(&NodeRole::Executor));
        executors.flat_map(|node| node.groups.clone()).collect::<Vec<_>>()
    };
    let remaining = groups(staying);
    let affected: BTreeSet<_> =
        groups(going).into_iter().map(|group| (group.name, group.min_size.unwrap_or(0))).collect();
    for (name, minimum) in affected {
        let left = remaining.iter().filter(|group| group.name == name).count();
        // With no executor at all, that is the hazard to name.
        if !remaining.is_empty() && (left as i64) < minimum {
            let left = count(left, "executor");
            plan.risk(Hazard::SmallGroup, format!("group {name} would have {left}, below its minimum of {minimum}, and would take no queries"));
        }
    }
}

/// What the drains that are under way have already broken.
pub fn harms_of_draining(roster: &Roster) -> Vec<String> {
    let (mut before, mut plan) = (roster.clone(), Plan::default());
    before
        .nodes
        .iter_mut()
        .filter(|node| node.state == State::Drain)
        .for_each(|node| node.state = State::Run);
    let draining =
        before.nodes.iter().zip(&roster.nodes).filter(|(_, now)| now.state == State::Drain);
    assess(&mut plan, &before, &draining.map(|(node, _)| node).collect::<Vec<_>>());
    plan.risks.into_iter().map(|risk| risk.harm).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Group;
    use crate::wire::NetworkAddress;

    #[test]
    fn the_last_of_a_role_and_a_group_s_minimum_are_hazards() {
        let node = |n: i32, role, min_size| Node {
            roles: vec![role],
            groups: vec![Group { name: "g".into(), min_size: Some(min_size) }],
            ..Node::new(Some(n.to_string()), NetworkAddress::new("h", n), State::Run)
        };
        let executors = (1..4).map(|n| node(n, NodeRole::Executor, 2));
        let nodes = [node(0, NodeRole::Coordinator, 1)].into_iter().chain(executors).collect();
        let roster = Roster { nodes, ..Roster::default() };
        let hazards = |leaving: &[usize]| {
            let mut plan = Plan::default();
            assess(
                &mut plan,
                &roster,
                &leaving.iter().map(|&n| &roster.nodes[n]).collect::<Vec<_>>(),
            );
            plan.risks.iter().map(|risk| risk.hazard).collect::<Vec<_>>()
        };
        assert_eq!(hazards(&[1]), []);
        assert_eq!(hazards(&[0]), [Hazard::LastNode]);
        assert_eq!(hazards(&[1, 2]), [Hazard::SmallGroup]);
        assert_eq!(hazards(&[1, 2, 3]), [Hazard::LastNode]);
    }
}
