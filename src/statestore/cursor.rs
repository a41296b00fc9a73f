//! Whether a topic's updates follow on from each other.

use crate::wire::TopicDelta;

/// What one update means to whoever keeps a copy of the topic.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Progress {
    /// It is the whole topic, sent for this reason: drop the copy.
    Snapshot(String),
    Changes,
    /// It does not follow on. Ignore it, and ask for the whole topic.
    AskAgain,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cursor {
    /// No copy is held, for this reason.
    Awaiting(String),
    At(i64),
}

impl Cursor {
    pub fn advance(&mut self, update: &TopicDelta) -> Progress {
        let (from, to) = (update.from_version.unwrap_or(0), update.to_version.unwrap_or(0));
        let progress = match (&*self, update.is_delta) {
            (Self::Awaiting(reason), false) => Progress::Snapshot(reason.clone()),
            (Self::Awaiting(_), true) => return Progress::AskAgain,
            // A topic that was empty is sent whole until it has a version.
            (Self::At(0), false) => Progress::Changes,
            (Self::At(_), false) => Progress::Snapshot("the statestore sent it whole".into()),
            (Self::At(held), true) if *held == from && to >= from => Progress::Changes,
            (Self::At(held), true) => {
                *self = Self::Awaiting(if *held == from {
                    "the topic was cleared".into()
                } else {
                    format!("a gap between versions {held} and {from}")
                });
                return Progress::AskAgain;
            }
        };
        *self = Self::At(to);
        progress
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn run(versions: &[(i64, i64)]) -> Vec<Progress> {
        let mut cursor = Cursor::Awaiting("first".into());
        let update = |&(from, to): &(i64, i64)| TopicDelta {
            is_delta: from > 0,
            from_version: Some(from),
            to_version: Some(to),
            ..TopicDelta::default()
        };
        versions.iter().map(|versions| cursor.advance(&update(versions))).collect()
    }

    #[test]
    fn an_empty_topic_is_one_snapshot_and_then_changes() {
        let first = Progress::Snapshot("first".into());
        assert_eq!(run(&[(0, 0), (0, 0), (0, 2)]), [first, Progress::Changes, Progress::Changes]);
    }

    #[test]
    fn a_gap_is_asked_for_until_the_whole_topic_comes() {
        let gap = Progress::Snapshot("a gap between versions 2 and 5".into());
        assert_eq!(
            run(&[(0, 2), (5, 6), (6, 7), (0, 7)])[1..],
            [Progress::AskAgain, Progress::AskAgain, gap]
        );
    }

    #[test]
    fn a_version_that_falls_is_a_cleared_topic() {
        let cleared = Progress::Snapshot("the topic was cleared".into());
        assert_eq!(run(&[(0, 2), (2, 0), (0, 0)])[1..], [Progress::AskAgain, cleared]);
    }
}
