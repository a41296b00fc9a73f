//! What the roles of the statestores add up to. What was not seen is never guessed.

use std::time::Duration;

use serde::Serialize;

use super::{Catalogd, CatalogdRole, Cluster, Instance, Role};
use crate::base::text::list;
use crate::base::{Address, Error, Result, each};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum HaState {
    Healthy,
    Single,
    Degraded,
    NoActive,
    SplitBrain,
    Unknown,
}

crate::shown_as_serialized!(HaState);

#[derive(Clone, Debug, Serialize)]
pub struct HaView {
    pub state: HaState,
    pub reason: String,
    pub statestores: Vec<Instance>,
    pub catalogds: Option<Vec<Catalogd>>,
}

impl HaView {
    /// The statestores' roles and nothing else, at the least cost to them.
    pub fn roles(cluster: &dyn Cluster) -> Self {
        Self::confirmed(|| each(cluster.statestores(), |address| Instance::read(cluster, address)))
    }

    /// Roles, ids and catalogds.
    pub fn read(cluster: &dyn Cluster) -> Self {
        Self::confirmed(|| {
            each(cluster.statestores(), |address| Instance::read_with_id(cluster, address))
        })
        .with_catalogds(cluster)
    }

    /// Adds the ids to a view that was read without them.
    pub fn identify(&mut self, cluster: &dyn Cluster) {
        for one in self
            .statestores
            .iter_mut()
            .filter(|one| one.protocol.is_none() && one.role != Role::Unreachable)
        {
            one.learn_identity(cluster.identify(&one.address));
        }
    }

    #[must_use]
    pub fn with_catalogds(mut self, cluster: &dyn Cluster) -> Self {
        self.catalogds = self.active().ok().and_then(|active| Catalogd::all(cluster, active));
        self
    }

    /// The two are not read at one instant, so a role that moves in between looks like two actives,
    /// or none. Either is believed only when it is seen twice.
    fn confirmed(read: impl Fn() -> Vec<Instance>) -> Self {
        let mut statestores = read();
        if matches!(judge(&statestores).0, HaState::SplitBrain | HaState::NoActive) {
            statestores = read();
        }
        let (state, reason) = judge(&statestores);
        Self { state, reason, statestores, catalogds: None }
    }

    pub fn with_role(&self, role: Role) -> impl Iterator<Item = &Instance> {
        self.statestores.iter().filter(move |instance| instance.role == role)
    }

    pub fn instance(&self, address: &Address) -> Option<&Instance> {
        self.statestores.iter().find(|instance| instance.address == *address)
    }

    pub fn active_catalogd(&self) -> Option<&str> {
        let active = self.catalogds.iter().flatten().find(|one| one.role == CatalogdRole::Active);
        active.map(|catalogd| catalogd.address.as_str())
    }

    /// Fails, with the first one's reason, if no statestore answered at all.
    pub fn reached(&self) -> Result<()> {
        let errors: Option<Vec<_>> = (self.statestores.iter())
            .map(|one| one.thrift_error.as_ref().filter(|_| one.role == Role::Unreachable))
            .collect();
        match errors.as_deref() {
            Some([]) => Err(Error::invalid("only Impala has a statestore")
                .hint("with another --engine, use `node`, `shard` and `drill`")),
            Some([first, rest @ ..]) => Err(rest.iter().fold((*first).clone(), |mut all, next| {
                all.message += &format!("; {next}");
                all
            })),
            _ => Ok(()),
        }
    }

    /// The one statestore that holds the topics.
    pub fn active(&self) -> Result<&Instance> {
        self.reached()?;
        match self.with_role(Role::Active).collect::<Vec<_>>()[..] {
            [active] => Ok(active),
            [] if self.statestores.len() == 1 => Err(Error::refused(self.reason.clone())
                .hint("name both statestores of the pair: --statestore A,B")),
            [] => Err(Error::refused(format!(
                "no statestore is seen to be active: {}",
                self.roster()
            ))
            .hint("`ssctl ha wait active` returns when one is")),
            _ => Err(Error::refused(self.reason.clone())
                .hint("each has its own topics; name just one with --statestore to see its side")),
        }
    }

    /// Whether the state is one that a script may go on from.
    pub fn verdict(&self) -> Result<()> {
        self.reached()?;
        match self.state {
            HaState::Healthy | HaState::Single => Ok(()),
            HaState::Unknown => Err(Error::unknown(self.reason.clone())),
            _ => Err(Error::failed(self.reason.clone())),
        }
    }

    /// "a:24000 is active, b:24000 is standby".
    pub fn roster(&self) -> String {
        roster(&self.statestores)
    }

    /// How often to look again. The probe is logged by the statestore, so it is used sparingly.
    pub fn poll_interval(&self) -> Duration {
        let is_probed = |one: &Instance| one.metrics.is_none() && one.role != Role::Unreachable;
        Duration::from_millis(if self.statestores.iter().any(is_probed) { 1000 } else { 100 })
    }
}

fn roster(statestores: &[Instance]) -> String {
    list(statestores.iter().map(|one| format!("{} is {}", one.address, one.role)))
}

fn judge(statestores: &[Instance]) -> (HaState, String) {
    let roster = roster(statestores);
    let (actives, others): (Vec<_>, Vec<_>) =
        statestores.iter().partition(|one| one.role == Role::Active);
    match (&actives[..], &others[..]) {
        ([only], []) => judge_alone(only),
        ([], [only]) if only.role == Role::Unreachable => (HaState::Unknown, roster),
        ([], [only]) if only.role == Role::Recovering => {
            (HaState::Degraded, format!("{roster}, and its peer was not named"))
        }
        ([], [_]) => (HaState::Unknown, format!("{roster}, and its peer was not named")),
        ([], _)
            if others.iter().all(|one| one.is_not_active())
                && others.iter().any(|one| one.role != Role::Unreachable) =>
        {
            (HaState::NoActive, format!("no statestore is active: {roster}"))
        }
        ([], _) => (HaState::Unknown, roster),
        ([active], [other]) => judge_pair(active, other),
        ([first, second], []) if first.id.is_some() && first.id == second.id => {
            (HaState::Unknown, format!("{} and {} are one daemon", first.address, second.address))
        }
        _ => {
            let has_ha_off = statestores.iter().any(|one| one.ha_enabled == Some(false));
            let cause = if has_ha_off { ", and HA is off" } else { "" };
            (HaState::SplitBrain, format!("split brain: {roster}{cause}"))
        }
    }
}

fn judge_alone(active: &Instance) -> (HaState, String) {
    let address = &active.address;
    match (active.ha_enabled, active.peer_connected) {
        (Some(false), _) => (HaState::Single, format!("{address} runs without HA")),
        (Some(true), Some(false)) => (HaState::Degraded, format!("{address} has lost its peer")),
        (Some(true), _) => {
            (HaState::Unknown, format!("{address} is active, and its peer was not named"))
        }
        (None, _) => (
            HaState::Unknown,
            format!("{address} is active; only its web page can tell whether it has a peer"),
        ),
    }
}

fn judge_pair(active: &Instance, other: &Instance) -> (HaState, String) {
    let (first, second) = (&active.address, &other.address);
    let degraded = |reason: String| (HaState::Degraded, reason);
    if matches!(other.role, Role::Recovering | Role::Unreachable) {
        return degraded(format!("there is no standby: {second} is {}", other.role));
    }
    if active.ha_enabled == Some(false) {
        return degraded(format!("{first} runs without HA, so {second} is not its standby"));
    }
    if let Some(alone) = [active, other].into_iter().find(|one| one.peer_connected == Some(false)) {
        return degraded(format!("{} has lost its peer", alone.address));
    }
    match (other.role, active.daemons, other.daemons) {
        (Role::Standby, Some(1..), Some(0)) => {
            degraded(format!("no daemon is subscribed to {second}, so it cannot take over"))
        }
        (Role::Standby, Some(0), Some(1..)) => degraded(format!(
            "no daemon is subscribed to {first}, the active, so none gets updates"
        )),
        (Role::Standby, ..) => {
            (HaState::Healthy, format!("{first} is active, {second} is standby"))
        }
        (_, _, Some(_)) => degraded(format!("there is no standby: {second} is still starting")),
        _ => (
            HaState::Unknown,
            format!("{first} is active; only its web page can tell whether {second} is a standby"),
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Kind;
    use crate::statestore::pages::Metrics;

    /// An upper-case letter was read from the web page, a lower-case one over Thrift.
    fn instances(roles: &str) -> Vec<Instance> {
        let instance = |(port, letter): (usize, char)| {
            let mut one = Instance::unreachable(&format!("a:{port}").parse().unwrap());
            let page = |is_active, is_recovering| Metrics {
                is_active: Some(is_active),
                is_recovering,
                ..Metrics::default()
            };
            match letter {
                'A' | 'S' | 'R' => one.learn_from(page(letter == 'A', Some(letter == 'R'))),
                'O' => one.learn_from(page(true, None)),
                'a' => one.role = Role::Active,
                'i' => one.role = Role::Inactive,
                'd' => one.thrift_error = Some(Error::new(Kind::Down, "refused")),
                _ => one.thrift_error = Some(Error::unknown("timed out")),
            }
            one
        };
        roles.chars().enumerate().map(instance).collect()
    }

    #[test]
    fn roles_add_up_to_a_state_without_guessing() {
        for (cases, expected) in [
            ("AS SA aS", HaState::Healthy),
            ("O", HaState::Single),
            ("AR Ad a? R OS", HaState::Degraded),
            ("SR SS ii Sd", HaState::NoActive),
            ("AA aa Aa OO", HaState::SplitBrain),
            ("A S a i ai Ai S? dd d", HaState::Unknown),
        ] {
            for roles in cases.split(' ') {
                assert_eq!(judge(&instances(roles)).0, expected, "{roles}");
            }
        }
    }

    #[test]
    fn a_pair_is_degraded_while_only_one_of_it_has_daemons() {
        for (daemons, expected) in [
            ([3, 3], HaState::Healthy),
            ([0, 0], HaState::Healthy),
            ([3, 0], HaState::Degraded),
            ([0, 3], HaState::Degraded),
        ] {
            let mut pair = instances("AS");
            pair.iter_mut().zip(daemons).for_each(|(one, count)| one.daemons = Some(count));
            assert_eq!(judge(&pair).0, expected, "{daemons:?}");
        }
    }
}
