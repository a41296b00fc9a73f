//! What a drill can ask about a cluster. Each answer is read afresh, and is one word.

use crate::admission::{Audit, Sample, Sources, audit};
use crate::base::{Error, Kind, Result};
use crate::engine::{Rig, State};
use crate::payload::KnownTopic;
use crate::statestore::pages::{Flags, Parsed, Subscribers, TopicRow, Topics};
use crate::statestore::{CatalogdRole, Consent, HaView, Instance, Interest, Role, Which, takeover};

/// The answer where there is known to be nothing. What is not known is an error.
pub(super) const NONE: &str = "none";

#[derive(Clone, Copy)]
pub(super) enum Answers {
    Number,
    Address,
    Text,
    OneOf(&'static [&'static str]),
}

pub(super) struct Answer {
    pub(super) word: String,
    /// Why, where the word alone would leave the operator to find out.
    pub(super) reason: Option<String>,
}

impl<T: ToString> From<T> for Answer {
    fn from(word: T) -> Self {
        Self { word: word.to_string(), reason: None }
    }
}

pub(super) struct Fact {
    pub(super) name: &'static str,
    /// What follows the name.
    pub(super) operands: &'static [&'static str],
    pub(super) answers: Answers,
    /// Reading it subscribes or visits many daemons, so it is not done as often.
    pub(super) is_costly: bool,
    pub(super) read: fn(&Rig, &[String]) -> Result<Answer>,
}

const fn fact(
    name: &'static str,
    operands: &'static [&'static str],
    answers: Answers,
    read: fn(&Rig, &[String]) -> Result<Answer>,
) -> Fact {
    Fact { name, operands, answers, is_costly: false, read }
}

const fn costly(fact: Fact) -> Fact {
    Fact { is_costly: true, ..fact }
}

const STATES: Answers =
    Answers::OneOf(&["healthy", "single", "degraded", "no-active", "split-brain", "unknown"]);
const ROLES: Answers =
    Answers::OneOf(&["active", "standby", "recovering", "inactive", "unreachable"]);
const NODE_STATES: Answers = Answers::OneOf(&["START", "RUN", "DRAIN", "STOP", NONE]);

pub(super) const FACTS: &[Fact] = &[
    fact("state", &[], STATES, |rig, _| {
        let HaView { state, reason, .. } = view(rig);
        Ok(Answer { reason: Some(reason), ..state.into() })
    }),
    fact("active", &[], Answers::Address, |rig, _| holder(rig, Role::Active)),
    fact("standby", &[], Answers::Address, |rig, _| holder(rig, Role::Standby)),
    fact("actives", &[], Answers::Number, |rig, _| {
        Ok(view(rig).with_role(Role::Active).count().into())
    }),
    fact("role of", &["STATESTORE"], ROLES, |rig, who| Ok(named(rig, &who[0])?.role.into())),
    fact("daemons on", &["STATESTORE"], Answers::Number, |rig, who| {
        known(named(rig, &who[0])?.daemons)
    }),
    fact("stale topics", &[], Answers::Number, |rig, _| {
        Ok(takeover::stale_topics(&*rig.cluster, &takeover::standby(&view(rig))?.address)?
            .len()
            .into())
    }),
    fact("catalogd", &[], Answers::Address, |rig, _| catalogd(rig, CatalogdRole::Active)),
    fact("standby catalogd", &[], Answers::Address, |rig, _| catalogd(rig, CatalogdRole::Standby)),
    fact("subscriber", &["ID"], Answers::OneOf(&["live", "gone"]), |rig, id| {
        let page = Subscribers::fetch(&*rig.cluster, &view(rig).active()?.address)?;
        Ok(if page.live().any(|row| row.id == id[0]) { "live" } else { "gone" }.into())
    }),
    fact("version of", &["TOPIC"], Answers::Number, |rig, name| {
        known(topic(rig, &name[0])?.version)
    }),
    fact("lag of", &["TOPIC"], Answers::Number, |rig, name| {
        Ok(topic(rig, &name[0])?.laggard().map_or(0, |(_, lag)| lag).into())
    }),
    fact("laggard of", &["TOPIC"], Answers::Text, |rig, name| {
        Ok(topic(rig, &name[0])?.laggard().map_or(NONE, |(id, _)| id).into())
    }),
    costly(fact("value of", &["TOPIC", "KEY"], Answers::Text, |rig, place| {
        value(rig, &place[0], &place[1])
    })),
    costly(fact("running nodes", &[], Answers::Number, |rig, _| {
        Ok(rig.engine.roster()?.count(State::Run).into())
    })),
    costly(fact("state of", &["NODE"], NODE_STATES, |rig, name| {
        match rig.engine.roster()?.find(&name[0], |node| node.state != State::Stop) {
            Err(error) if error.kind == Kind::NoSuchName => Ok(NONE.into()),
            found => Ok(found?.state.into()),
        }
    })),
    fact("admissiond", &[], Answers::Address, |rig, _| {
        let metrics = view(rig).active()?.metrics.clone();
        known(metrics.map(|metrics| {
            metrics
                .daemon_ids()
                .find_map(|id| Some(id.split_once("admissiond@")?.1))
                .unwrap_or(NONE)
                .to_owned()
        }))
    }),
    costly(fact("running queries", &[], Answers::Number, |rig, _| {
        Ok(queries(rig)?.in_flight().filter(|(_, query)| query.is_running()).count().into())
    })),
    costly(fact("counted queries", &[], Answers::Number, |rig, _| {
        let sample = queries(rig)?;
        sample.admission.as_ref().map_err(Error::clone).map(|_| sample.admitted().len().into())
    })),
    costly(fact("queued ids", &[], Answers::Text, |rig, _| {
        let ids: Vec<_> = queries(rig)?
            .in_flight()
            .filter(|(_, query)| query.is_queued())
            .map(|(_, query)| query.query_id.clone())
            .collect();
        Ok(if ids.is_empty() { NONE.into() } else { ids.join(",").into() })
    })),
    costly(fact("failed among", &["IDS"], Answers::Number, |rig, ids| {
        let failed = queries(rig)?.failed();
        Ok(ids[0].split(',').filter(|id| failed.contains(*id)).count().into())
    })),
    costly(fact("lost queries", &[], Answers::Number, |rig, _| {
        audited(rig, 3, |audit| audit.lost.len())
    })),
    costly(fact("leaked queries", &[], Answers::Number, |rig, _| {
        audited(rig, 3, |audit| audit.leaked.len())
    })),
    costly(fact("excess queries", &[], Answers::Number, |rig, _| {
        audited(rig, 1, |audit| audit.over_limit() as usize)
    })),
];

fn queries(rig: &Rig) -> Result<Sample> {
    Sources::read(&*rig.cluster)?.sample(&*rig.cluster).of_every_coordinator()
}

/// A figure from two samples, some heartbeats apart. From an incomplete audit, zero is unknown.
fn audited(rig: &Rig, heartbeats: u32, figure: fn(&Audit) -> usize) -> Result<Answer> {
    let cluster = &*rig.cluster;
    let audit =
        audit(cluster, &Sources::read(cluster)?, Flags::of_any(cluster).heartbeat() * heartbeats)?;
    match (figure(&audit), audit.unreachable.first()) {
        (0, Some(error)) => Err(error.clone()),
        (figure, _) => Ok(figure.into()),
    }
}

fn view(rig: &Rig) -> HaView {
    HaView::roles(&*rig.cluster)
}

fn known(value: Option<impl ToString>) -> Result<Answer> {
    value
        .map(Answer::from)
        .ok_or_else(|| Error::unknown("only the statestore's web page could tell"))
}

fn holder(rig: &Rig, role: Role) -> Result<Answer> {
    let view = view(rig);
    view.reached()?;
    match view.with_role(role).collect::<Vec<_>>()[..] {
        [one] => Ok((&one.address).into()),
        [] if role == Role::Active || view.with_role(Role::Inactive).next().is_none() => {
            Ok(NONE.into())
        }
        _ => Err(Error::unknown(view.roster())),
    }
}

fn named(rig: &Rig, who: &str) -> Result<Instance> {
    who.parse::<Which>().map_err(Error::invalid)?.among(&view(rig)).cloned()
}

fn catalogd(rig: &Rig, role: CatalogdRole) -> Result<Answer> {
    let view = view(rig).with_catalogds(&*rig.cluster);
    view.active()?;
    known(view.catalogds.map(|all| {
        all.into_iter().find(|one| one.role == role).map_or(NONE.into(), |one| one.address)
    }))
}

fn topic(rig: &Rig, name: &str) -> Result<TopicRow> {
    let topics = Topics::fetch(&*rig.cluster, &view(rig).active()?.address)?;
    topics.find(name).cloned().ok_or_else(|| Error::invalid(format!("there is no topic {name}")))
}

fn value(rig: &Rig, topic: &str, key: &str) -> Result<Answer> {
    if KnownTopic::of(topic).is_some() {
        return Err(Error::invalid(format!("the values of {topic} are not text")));
    }
    let value = match rig.cluster.read(&[Interest::key(topic, key)], Consent::Withheld) {
        Err(error) if error.kind == Kind::NoSuchName => None,
        read => read?.swap_remove(0).entries.value_of(key.as_bytes())?,
    };
    Ok(value.map_or(NONE.into(), |value| String::from_utf8_lossy(&value).into()))
}
