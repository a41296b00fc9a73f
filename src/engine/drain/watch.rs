//! Following one node's drain to its end, which from outside looks much like a crash.

use std::time::Duration;

use super::Fate;
use crate::base::progress::{Look, poll};
use crate::base::text::list;
use crate::base::{Deadline, Error, Kind, Result, interrupt};
use crate::engine::{Engine, Holders, Load, Node, State};

/// The roster and the holders cost more than a load, so they are read once in this many paces.
const SLOW: u32 = 10;
const DEFAULT_PACE: Duration = Duration::from_millis(100);

/// What has been seen of a node that is draining.
#[derive(Default)]
struct Sightings {
    last: Option<Load>,
    has_begun: bool,
    /// Its process has been replaced, or no longer answers.
    is_silent: bool,
    /// The work that it had when it began to cancel its work.
    cancelled: Option<String>,
}

impl Sightings {
    /// Returns the end, if what the node says settles it.
    fn note(&mut self, load: Load, is_reversible: bool) -> Option<Fate> {
        let is_back = self.has_begun && load.state == Some(State::Run);
        let is_another =
            self.last.as_ref().is_some_and(|last| last.incarnation != load.incarnation);
        if is_reversible && is_back {
            return Some(Fate::Reverted);
        }
        self.is_silent = is_back || is_another;
        if self.is_silent {
            return None;
        }
        self.has_begun |= load.state == Some(State::Drain);
        if load.is_cancelling && self.cancelled.is_none() {
            self.cancelled = [Some(&load), self.last.as_ref()]
                .into_iter()
                .flatten()
                .find(|load| !load.is_idle())
                .map(Load::described);
        }
        let is_done = load.is_idle()
            && (load.state == Some(State::Stop) || (is_reversible && self.has_begun));
        self.last = Some(load);
        is_done.then_some(Fate::Drained)
    }

    /// The verdict on a node that has gone. Its last query may have ended between two looks, so
    /// others are believed if they saw none fail and know of none that still needs it. Where no
    /// other could know, neither does ssctl.
    fn verdict(&self, before: &Holders, after: &Holders) -> Result<(Fate, String)> {
        let failures = before.failed.as_ref().zip(after.failed.as_ref());
        let is_vouched_for = match after.names.is_empty() {
            true => failures.map(|(before, after)| after.is_subset(before)),
            false => Some(false),
        };
        if let Some(work) = &self.cancelled {
            return Ok((
                Fate::Lost,
                format!("it still had {work} when its deadline made it cancel them"),
            ));
        }
        match &self.last {
            None => Err(Error::new(
                Kind::Unseen,
                "it has gone, but its work could not be read, so it may not have drained",
            )),
            Some(last) if last.is_idle() || is_vouched_for == Some(true) => {
                Ok((Fate::Drained, "it has gone, with no work left".into()))
            }
            Some(last) if last.is_on_last_query && is_vouched_for.is_none() => Err(Error::new(
                Kind::Unseen,
                format!(
                    "it has gone, and was last seen with {}, which may have ended just before; if so, its log says \"Shutdown complete\"",
                    last.described()
                ),
            )),
            Some(last) => Ok((Fate::Lost, format!("it vanished with {}", last.described()))),
        }
    }
}

pub fn await_drained(engine: &dyn Engine, node: &Node, limit: Deadline) -> Result<(Fate, String)> {
    let (id, is_reversible) =
        (node.id.as_deref().unwrap_or_default(), engine.kind().abilities().is_reversible);
    let mut seen = Sightings {
        has_begun: node.state == State::Drain && node.topic.is_none(),
        ..Sightings::default()
    };
    let (mut before, mut after, mut slow) =
        (Holders::default(), None, Deadline::after(Duration::ZERO));
    poll(limit, Duration::ZERO, || {
        let is_slow_turn = slow.passed();
        // Holders are read first, so that a failure among them was before the load that follows.
        let holders = is_slow_turn.then(|| engine.holders(id).unwrap_or_default());
        match engine.load(id).map(|load| seen.note(load, is_reversible)) {
            Ok(Some(Fate::Reverted)) => return Ok(Look::Done((Fate::Reverted, "something put it back in RUN, as MatrixOne's Kubernetes operator does unless the pod is cordoned".into()))),
            Ok(Some(fate)) => return Ok(Look::Done((fate, "it has no work left".into()))),
            Ok(None) => {}
            Err(error) if error.kind == Kind::Interrupted => return Err(error),
            Err(_) => seen.is_silent = true,
        }
        let pace = seen.last.as_ref().map_or(DEFAULT_PACE, |last| last.pace);
        if is_slow_turn {
            slow = Deadline::after((pace * SLOW).min(Duration::from_secs(2)));
        }
        if !seen.is_silent {
            (before, after) = (holders.unwrap_or(std::mem::take(&mut before)), None);
        } else if is_slow_turn {
            let after = after.get_or_insert_with(|| engine.holders(id).unwrap_or_default());
            let is_there = |now: &Node| {
                now.id == node.id
                    && (now.state == State::Drain
                        || (now.state == State::Run && (!seen.has_begun || now.topic.is_some())))
            };
            if engine.roster().is_ok_and(|roster| !roster.nodes.iter().any(is_there)) {
                return seen.verdict(&before, after).map(Look::Done);
            }
        }
        interrupt::sleep(pace.min(limit.left()))?;
        Ok(Look::Awaiting(match &seen.last {
            Some(last) if !seen.is_silent && last.state == Some(State::Run) => {
                format!(
                    "{}, which has not been told to drain; `ssctl node drain` tells it",
                    node.address
                )
            }
            Some(last) if !seen.is_silent && before.names.is_empty() => {
                format!("{}, which has {}", node.address, last.described())
            }
            Some(last) if !seen.is_silent => format!(
                "{}, which has {} ({})",
                node.address,
                last.described(),
                list(before.names.iter().take(3))
            ),
            _ => format!("{} to be dropped from the cluster", node.address),
        }))
    })
}

/// Waits until the node at this one's address is in `state`. One that is not listed is in STOP.
pub fn await_state(
    engine: &dyn Engine,
    name: &str,
    state: State,
    limit: Deadline,
    pace: Duration,
) -> Result<Option<Node>> {
    poll(limit, pace, || {
        let roster = match engine.roster() {
            Err(error) if error.kind != Kind::Interrupted => {
                return Ok(Look::Awaiting(format!("the list of nodes: {error}")));
            }
            roster => roster?,
        };
        let node = match roster.find(name, |node| node.state != State::Stop) {
            Err(error) if error.kind == Kind::NoSuchName => None,
            found => Some(found?.clone()),
        };
        Ok(match node.as_ref().map_or(State::Stop, |node| node.state) {
            now if now == state => Look::Done(node),
            now => Look::Awaiting(format!("{name} to be in {state}; it is in {now}")),
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn load(queries: u64, state: State) -> Load {
        Load { work: vec![("query".into(), queries)], state: Some(state), ..Load::default() }
    }

    fn failed(ids: &[&str]) -> Holders {
        Holders { names: Vec::new(), failed: Some(ids.iter().map(|id| id.to_string()).collect()) }
    }

    #[test]
    fn a_node_that_vanishes_with_work_is_lost_unless_others_saw_it_end_well() {
        let mut seen = Sightings::default();
        assert!(seen.verdict(&failed(&[]), &failed(&[])).is_err());
        seen.note(load(1, State::Drain), false);
        let fate = |before: &Holders, after: &Holders| seen.verdict(before, after).unwrap().0;
        assert_eq!(fate(&Holders::default(), &Holders::default()), Fate::Lost);
        assert_eq!(fate(&failed(&["a"]), &failed(&["a", "b"])), Fate::Lost);
        assert_eq!(fate(&failed(&["a"]), &failed(&["a"])), Fate::Drained);
    }

    #[test]
    fn a_last_query_that_nobody_saw_end_is_neither_lost_nor_drained() {
        let (mut seen, nobody) = (Sightings::default(), Holders::default());
        seen.note(Load { is_on_last_query: true, ..load(1, State::Drain) }, false);
        assert_eq!(seen.verdict(&nobody, &nobody).unwrap_err().kind, Kind::Unseen);
        let still_needed = Holders { names: vec!["a query".into()], failed: None };
        assert_eq!(seen.verdict(&nobody, &still_needed).unwrap().0, Fate::Lost);
        assert_eq!(seen.verdict(&failed(&[]), &failed(&["a"])).unwrap().0, Fate::Lost);
    }

    #[test]
    fn run_after_drain_is_a_revert_or_another_process() {
        for (is_reversible, end) in [(true, Some(Fate::Reverted)), (false, None)] {
            let mut seen = Sightings::default();
            seen.note(load(2, State::Drain), is_reversible);
            assert_eq!(seen.note(load(0, State::Run), is_reversible), end);
            assert_eq!(seen.last, Some(load(2, State::Drain)));
        }
    }
}
