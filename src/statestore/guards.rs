//! What is checked before a topic is named to a statestore.

use super::pages::{Parsed, Topics};
use super::{Cluster, Consent, Interest};
use crate::base::text::list;
use crate::base::units::size;
use crate::base::{Address, Error, Kind, Result};
use crate::change::Plan;
use crate::payload::KnownTopic;

const LARGE_READ: u64 = 1 << 30;

/// Naming a topic creates it for as long as the statestore runs, and a first read makes the
/// statestore copy all of it. `may_create` is for a confirmed plan that says so.
pub(super) fn check_topics(
    cluster: &dyn Cluster,
    statestore: &Address,
    wanted: &[Interest],
    consent: Consent,
    may_create: bool,
) -> Result<()> {
    if wanted.is_empty() {
        return Ok(());
    }
    if wanted.iter().any(|interest| interest.topic.is_empty()) {
        return Err(Error::invalid("a topic's name cannot be empty"));
    }
    match Topics::fetch(cluster, statestore) {
        Ok(topics) => {
            if !may_create {
                wanted.iter().try_for_each(|interest| require_listed(&topics, &interest.topic))?;
            }
            if consent == Consent::Given { Ok(()) } else { check_size(&topics, wanted) }
        }
        Err(_) if may_create || consent == Consent::Given => Ok(()),
        Err(cause) => check_unlisted(wanted, &cause),
    }
}

pub(super) fn require_listed(topics: &Topics, name: &str) -> Result<()> {
    if topics.find(name).is_some() {
        return Ok(());
    }
    Err(Error::new(Kind::NoSuchName, format!("there is no topic {name}")).suggest(
        name,
        topics.names(),
        "`ssctl topic list` shows the topics",
    ))
}

pub(super) fn check_size(topics: &Topics, wanted: &[Interest]) -> Result<()> {
    let sizes = wanted.iter().filter(|interest| !interest.is_key);
    let total = sizes
        .filter_map(|interest| topics.find(&interest.topic)?.size())
        .fold(0, u64::saturating_add);
    if total <= LARGE_READ {
        return Ok(());
    }
    let (names, total) = (list(wanted.iter().map(|interest| &interest.topic)), size(total));
    let cost = format!(
        "reading {names} makes the statestore copy up to {total} in its own memory, holds one of \
         its update threads meanwhile, and needs as much room in {}",
        std::env::temp_dir().display()
    );
    Err(Error::new(Kind::Unconfirmed { changes: false }, cost))
}

fn check_unlisted(wanted: &[Interest], cause: &Error) -> Result<()> {
    let own_names = KnownTopic::ALL.map(KnownTopic::name);
    let mut names = wanted.iter().map(|interest| interest.topic.as_str());
    let Some(name) = names.find(|name| !own_names.contains(name)) else { return Ok(()) };
    let doubt = format!(
        "subscribing would create {name} if it does not exist, and the list of topics is out of reach: {cause}"
    );
    Err(Error::new(Kind::Unconfirmed { changes: true }, doubt).suggest(
        name,
        own_names,
        "name the statestore's web page with --web",
    ))
}

/// Fails if the topic is missing and may not be created, and says so in the plan if it may be new.
pub(super) fn note_creation(
    plan: &mut Plan,
    listed: Option<&Topics>,
    topic: &str,
    may_create: bool,
) -> Result<()> {
    let lasts = "stays until the statestore restarts";
    match listed.map(|topics| require_listed(topics, topic)) {
        Some(Ok(())) => {}
        Some(Err(missing)) if !may_create => return Err(missing.hint("--create creates it")),
        Some(Err(_)) => plan.effect(format!("Topic {topic} is created, and {lasts}.")),
        None if KnownTopic::ALL.map(KnownTopic::name).contains(&topic) => {}
        None => plan.effect(format!(
            "The topics cannot be listed. If {topic} is new, it is created, and {lasts}."
        )),
    }
    Ok(())
}
