//! Whether topics fit, and whether their readers keep up.

use super::some;
use crate::base::process::suggested;
use crate::base::text::count;
use crate::base::units::{self, elapsed};
use crate::base::{Error, Result};
use crate::doctor::Severity::{self, Info, Warning};
use crate::doctor::evidence::Look;
use crate::doctor::{Evidence, Finding};
use crate::payload::KnownTopic;
use crate::statestore::pages::TopicRow;

/// Past this, a daemon before 4.4 drops the update, whatever the statestore allows.
const OLD_LIMIT: u64 = 1 << 31;

pub(super) fn size(evidence: &Evidence) -> Result<Vec<Finding>> {
    let active = &evidence.active()?.address;
    let limit = evidence.flags(active)?.message_limit();
    let finding = |topic: &TopicRow| {
        let (name, bytes) =
            (&topic.topic_id, topic.size().filter(|bytes| *bytes > limit.min(OLD_LIMIT) / 4 * 3)?);
        let stuck = topic
            .laggard()
            .map(|(id, lag)| format!("; {id} is {} behind", count(lag as usize, "version")))
            .unwrap_or_default();
        let message = format!(
            "{name} is {}, and the message limit is {} (2GiB for daemons before 4.4){stuck}",
            units::size(bytes),
            units::size(limit)
        );
        Some(if bytes > limit { Severity::Error } else { Warning }.finding(
            message,
            format!(
                "a daemon that restarts needs it all in one message; {} shows what makes it big",
                suggested(&["topic", "stats", name])
            ),
        ))
    };
    Ok(evidence.last().topics(active)?.topics.iter().filter_map(finding).collect())
}

/// The topics whose slowest reader had, at every look, yet to get what was there at the first.
fn stuck(evidence: &Evidence, is_catalog: bool) -> Result<Vec<String>> {
    let ((first, last), active) = (evidence.ends()?, &evidence.active()?.address);
    let needed = evidence.flags(active)?.update_period() * 2;
    if evidence.span < needed {
        return Err(Error::unknown(format!("it needs a sample of {}", elapsed(needed))));
    }
    let (earlier, readers) = (first.topics(active)?, first.subscribers(active)?);
    let described = |topic: &TopicRow| {
        let ((id, lag), start) = (topic.laggard()?, earlier.find(&topic.topic_id)?.version?);
        let is_behind = |look: &Look| {
            look.topics(active)
                .ok()
                .and_then(|topics| topics.find(&topic.topic_id)?.oldest_version)
                .is_some_and(|oldest| oldest < start)
        };
        let has_had_time = readers.live().any(|row| row.id == id);
        (has_had_time && evidence.looks.iter().all(is_behind)).then(|| {
            format!(
                "{id} is {} behind on {}, and did not catch up in {}",
                count(lag as usize, "version"),
                topic.topic_id,
                elapsed(evidence.span)
            )
        })
    };
    let topics = last.topics(active)?.topics.iter().filter(|topic| {
        (KnownTopic::of(&topic.topic_id) == Some(KnownTopic::Catalog)) == is_catalog
    });
    Ok(topics.filter_map(described).collect())
}

pub(super) fn lag(evidence: &Evidence) -> Result<Vec<Finding>> {
    let hint = "it is slow, hung or skipping updates, and is not evicted while it answers heartbeats; look at it, or restart it";
    Ok(stuck(evidence, false)?.into_iter().map(|message| Warning.finding(message, hint)).collect())
}

pub(super) fn sync_ddl(evidence: &Evidence) -> Result<Vec<Finding>> {
    let hint = "every SYNC_DDL statement waits for it; stop or restart it";
    let standbys = evidence
        .last()
        .view
        .catalogds
        .iter()
        .flatten()
        .filter(|one| Some(&*one.address) != evidence.last().view.active_catalogd());
    let role = |message: &str| {
        if standbys.clone().any(|one| message.contains(&one.address)) {
            "; it is not the active catalogd"
        } else {
            ""
        }
    };
    Ok(stuck(evidence, true)?
        .into_iter()
        .map(|message| Severity::Error.finding(format!("{message}{}", role(&message)), hint))
        .collect())
}

pub(super) fn others(evidence: &Evidence) -> Result<Vec<Finding>> {
    let others: Vec<_> = evidence
        .last()
        .topics(&evidence.active()?.address)?
        .names()
        .filter(|name| KnownTopic::of(name).is_none())
        .collect();
    let finding = Info.finding(format!("no Impala daemon uses {}", some(&others)), "a topic stays until the statestore restarts; `ssctl topic list` says what Impala's own are for");
    finding.when(!others.is_empty())
}
