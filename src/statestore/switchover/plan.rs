//! A switchover rests on undocumented behaviour, so everything is checked first.

use crate::base::text::list;
use crate::base::{Error, Result};
use crate::change::{Change, HaPeer, Plan, Step};
use crate::statestore::pages::{Flags, Parsed};
use crate::statestore::{Cluster, HaState, HaView, Instance, Role, takeover};

/// `ha_ports` are in the order of the statestores; one stands for both, and none for their flags.
pub fn plan(cluster: &dyn Cluster, ha_ports: &[u16]) -> Result<Plan> {
    let view = HaView::roles(cluster);
    view.reached()?;
    if view.state != HaState::Healthy {
        return Err(Error::refused(format!(
            "a switchover needs a healthy pair, and this is {}: {}",
            view.state, view.reason
        )));
    }
    let (active, standby) = (view.active()?, takeover::standby(&view)?);
    let one_sided = takeover::one_sided(active, standby);
    if !one_sided.is_empty() {
        return Err(Error::refused(format!(
            "not subscribed to both statestores: {}",
            list(one_sided.iter().take(5))
        ))
        .hint("a daemon registers again within about 30s of a statestore's restart"));
    }
    takeover::require_fresh(cluster, &standby.address)?;
    let peer = |instance: &Instance| {
        let statestore = instance.address.clone();
        let flags = Flags::fetch(cluster, &statestore)?;
        if flags.get("statestore_force_active") == Some(true) {
            return Err(Error::refused(format!(
                "{statestore} was started with --statestore_force_active, which overrules a switchover"
            )));
        }
        if cluster.probe(&statestore)?.is_active != Some(instance.role == Role::Active) {
            return Err(Error::refused(format!(
                "the web page and the Thrift port of {statestore} disagree on its role"
            )));
        }
        let position =
            cluster.statestores().iter().position(|known| *known == statestore).unwrap_or(0);
        let port = ha_ports
            .get(position)
            .or(ha_ports.first())
            .copied()
            .or_else(|| flags.get("state_store_ha_port"));
        let port = port.ok_or_else(|| {
            Error::invalid(format!("the flags of {statestore} name no HA port"))
                .hint("name it with --ha-port")
        })?;
        Ok(HaPeer { ha: statestore.with_port(port), statestore })
    };
    let (from, to) = (peer(active)?, peer(standby)?);
    if from.ha.resolved() == to.ha.resolved() {
        return Err(Error::invalid(format!("{} cannot be the HA port of both", from.ha))
            .hint("name both: --ha-port PORT,PORT"));
    }

    let change = Change::Switchover { from: from.clone(), to: to.clone() };
    let mut plan = Plan::new(change.to_string());
    plan.effect("It uses handshakes on the HA ports, in a way that Impala does not document.");
    plan.effect(format!(
        "If the promotion fails or is interrupted, {} is made active again.",
        from.statestore
    ));
    plan.effect(
        "Daemons write their entries anew. Entries that others wrote, and forced drains, are lost.",
    );
    plan.effect(format!("{} keeps its topics, and a later failover would serve them stale, so it must be restarted.", from.statestore));
    plan.steps.push(Step {
        change,
        undo: Some(Change::RestoreActive { former: from, other: to }),
        is_rollback: true,
    });
    Ok(plan)
}

/// For a rollback that someone else worked out: each HA port must be its statestore's own.
pub fn plan_restore(cluster: &dyn Cluster, former: &HaPeer, other: &HaPeer) -> Result<Plan> {
    for HaPeer { statestore, ha } in [former, other] {
        let port = Flags::fetch(cluster, statestore)?.get("state_store_ha_port");
        if port.map(|port| statestore.with_port(port)).as_ref() != Some(ha) {
            return Err(Error::refused(format!("{ha} is not the HA port of {statestore}")));
        }
    }
    Ok(Plan::of(Change::RestoreActive { former: former.clone(), other: other.clone() }))
}
