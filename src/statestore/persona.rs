//! Who a test subscriber says it is, how it misbehaves, and what that could break.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::guards::note_creation;
use super::pages::{Parsed, SubscriberKind, Topics};
use super::{Cluster, Feed, HaView, Interest, Subscription, write};
use crate::base::text::list;
use crate::base::units::Span;
use crate::base::{Address, Error, Result};
use crate::change::{Change, Hazard, Permit, Plan};
use crate::payload::KnownTopic;
use crate::wire::{SubscriberType, Vote};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum UpdateFault {
    Skip,
    Error,
    Hang,
}

impl FromStr for UpdateFault {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        match &*typed.to_lowercase() {
            "skip" => Ok(Self::Skip),
            "error" => Ok(Self::Error),
            "hang" => Ok(Self::Hang),
            _ => Err(format!("{typed:?} is not one of skip, error, hang")),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Faults {
    pub delay: Option<Span>,
    pub updates: Option<UpdateFault>,
    pub misses_heartbeats: bool,
    pub vote: Option<Vote>,
    /// How long it behaves well first.
    pub after: Option<Span>,
}

impl Faults {
    /// Whether it keeps the statestore waiting, or falls behind.
    pub fn is_disruptive(&self) -> bool {
        self.delay.is_some() || self.updates.is_some() || self.misses_heartbeats
    }

    fn described(&self) -> Vec<String> {
        let updates = self.updates.map(|fault| match fault {
            UpdateFault::Skip => "skips every update, so it falls behind and is never evicted",
            UpdateFault::Error => "fails every update, so it falls behind and is never evicted",
            UpdateFault::Hang => {
                "hangs in an update, holding one of the statestore's ten threads for those"
            }
        });
        let described = [
            self.delay.map(|delay| {
                format!("holds one of the statestore's ten update threads for {delay} each time")
            }),
            updates.map(Into::into),
            self.misses_heartbeats.then(|| "misses heartbeats until it is evicted".into()),
            self.vote.map(|vote| format!("votes {vote}")),
        ];
        described.into_iter().flatten().collect()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Persona {
    pub id: Option<String>,
    pub kind: SubscriberType,
    pub catalogd_address: Option<Address>,
    pub forces_active: bool,
    /// Stay on this standby, and not with whichever statestore is active.
    pub standby: Option<Address>,
    pub creates_topics: bool,
    /// Keys and values, written to each topic whenever that is sent whole.
    pub publishes: Vec<(String, String)>,
    pub faults: Faults,
}

impl Persona {
    pub fn validate(&self) -> Result<()> {
        if self.faults.vote.is_some() && self.standby.is_none() {
            return Err(
                Error::invalid("only a standby asks for votes").hint("subscribe on the standby")
            );
        }
        if (self.catalogd_address.is_some() || self.forces_active)
            && self.kind != SubscriberType::CATALOGD
        {
            return Err(Error::invalid(
                "only a subscriber of type catalogd has an address or a role to demand",
            ));
        }
        self.publishes.iter().try_for_each(|(_, value)| write::require_content(value.as_bytes()))
    }

    /// What would break if it passed for a daemon.
    fn posing(&self) -> Option<String> {
        let has_daemon_id = self.id.as_deref().is_some_and(|id| SubscriberKind::of(id).is_daemon());
        Some(match self.kind {
            SubscriberType::CATALOGD => "a subscriber of type CATALOGD can replace the active \
                catalogd, and coordinators stay with it until the real one registers again"
                .into(),
            kind @ (SubscriberType::EXECUTOR | SubscriberType::COORDINATOR_EXECUTOR) => {
                format!("a subscriber of type {kind} is taken for one of the cluster's executors")
            }
            _ if has_daemon_id => "with a daemon's id, it is counted as that daemon, and leaving \
                throws the real one out if that has registered meanwhile"
                .into(),
            _ => return None,
        })
    }
}

impl Subscription {
    /// The change that this is, if it does more than listen.
    pub fn as_change(&self) -> Option<Change> {
        let persona = self.persona.as_ref()?;
        let faults = persona.faults.described();
        let only_listens =
            persona.standby.is_none() && persona.posing().is_none() && faults.is_empty();
        (persona.creates_topics || !persona.publishes.is_empty() || !only_listens).then(|| {
            Change::Register {
                id: persona.id.clone(),
                subscriber_type: persona.kind.to_string(),
                topics: self.topics.iter().map(|interest| interest.topic.clone()).collect(),
                standby: persona.standby.clone(),
                faults,
            }
        })
    }

    /// Has `attach` subscribe: at once if this only listens, and otherwise under its permit.
    pub fn start(
        &self,
        permit: Option<Permit>,
        attach: impl FnOnce() -> Result<Box<dyn Feed>>,
    ) -> Result<Box<dyn Feed>> {
        let Some(change) = self.as_change() else { return attach() };
        let mut feed =
            Err(Error::refused(format!("to {change} is a change, and was not confirmed")));
        if let Some(permit) = permit.filter(|permit| permit.step().change == change) {
            permit.redeem(|_| {
                feed = Ok(attach()?);
                Ok("the registration was accepted".into())
            })?;
        }
        feed
    }

    pub fn plan(&self, cluster: &dyn Cluster) -> Result<Plan> {
        let (Some(change), Some(persona)) = (self.as_change(), &self.persona) else {
            return Ok(Plan::new("register a test subscriber that only listens"));
        };
        persona.validate()?;
        if persona.faults != Faults::default() {
            cluster.direct().map_err(|error| error.context("a subscriber with a fault"))?;
        }
        let mut plan = Plan::of(change);
        let statestore = match &persona.standby {
            Some(standby) => standby.clone(),
            None => HaView::roles(cluster).active()?.address.clone(),
        };
        let listed = Topics::fetch(cluster, &statestore).ok();
        for Interest { topic, transient, .. } in &self.topics {
            note_creation(&mut plan, listed.as_ref(), topic, persona.creates_topics)?;
            if !persona.publishes.is_empty() {
                let (keys, fate) = (
                    list(persona.publishes.iter().map(|(key, _)| key)),
                    if *transient { "go when it does" } else { "stay" },
                );
                plan.effect(format!("It writes {keys} to {topic}; those entries {fate}."));
                write::note_raw_write(&mut plan, topic);
            }
            if let Some(known) = KnownTopic::of(topic).filter(|_| persona.faults.is_disruptive()) {
                let harm = if known.is_priority() {
                    "takes from the threads that keep membership and admission current"
                } else {
                    "makes SYNC_DDL statements wait for it"
                };
                plan.risk(
                    Hazard::Misbehaving,
                    format!("a misbehaving subscriber of {topic} {harm}"),
                );
            }
        }
        persona
            .faults
            .described()
            .into_iter()
            .for_each(|fault| plan.effect(format!("It {fault}.")));
        if let Some(harm) = persona.posing() {
            plan.risk(Hazard::Posing, harm);
        }
        if let Some(standby) = &persona.standby {
            plan.risk(Hazard::Voting, format!("a subscriber of {standby} votes on failover, and can block one or help to start one"));
        }
        Ok(plan)
    }
}
