//! Which of an operation's messages are run, which get the saved reply, and which are refused.

use crate::relay::Standing;

/// One operation has one message outstanding at a time, so only the last reply is kept.
pub(super) struct Numbering<R> {
    last: i64,
    digest: u64,
    /// `None` while the last message is being run.
    reply: Option<R>,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Turn<R> {
    /// It is new, and must be run. This was the reply before it.
    First(R),
    Again,
}

impl<R: Default> Default for Numbering<R> {
    fn default() -> Self {
        Self { last: 0, digest: 0, reply: Some(R::default()) }
    }
}

impl<R> Numbering<R> {
    /// `digest` stands for everything else in the message.
    pub(super) fn admit(&mut self, message: i64, digest: u64) -> Result<Turn<R>, Standing> {
        match message.saturating_sub(self.last) {
            _ if message < 1 => Err(Standing::STALE),
            ..0 => Err(Standing::STALE),
            0 if digest == self.digest => Ok(Turn::Again),
            0 => Err(Standing::MISMATCH),
            1 => {
                let earlier = self.reply.take().ok_or(Standing::GAP)?;
                (self.last, self.digest) = (message, digest);
                Ok(Turn::First(earlier))
            }
            _ => Err(Standing::GAP),
        }
    }

    /// Saves the reply to the message that is being run, whether that failed or not.
    pub(super) fn save(&mut self, reply: R) {
        self.reply = Some(reply);
    }

    pub(super) fn reply_to(&self, message: i64) -> Result<&R, Standing> {
        if message != self.last {
            return Err(Standing::STALE);
        }
        self.reply.as_ref().ok_or(Standing::RUNNING)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_runs_once_and_only_in_its_turn() {
        let mut numbering = Numbering::<&str>::default();
        assert_eq!(numbering.admit(0, 0), Err(Standing::STALE));
        assert_eq!(numbering.admit(2, 0), Err(Standing::GAP));
        assert_eq!(numbering.admit(1, 7), Ok(Turn::First("")));
        assert_eq!(numbering.admit(1, 7), Ok(Turn::Again));
        assert_eq!(numbering.reply_to(1), Err(Standing::RUNNING));
        assert_eq!(numbering.admit(2, 8), Err(Standing::GAP));
        numbering.save("one");
        assert_eq!(numbering.admit(1, 8), Err(Standing::MISMATCH));
        assert_eq!((numbering.admit(1, 7), numbering.reply_to(1)), (Ok(Turn::Again), Ok(&"one")));
        assert_eq!(numbering.admit(2, 8), Ok(Turn::First("one")));
        assert_eq!(numbering.admit(1, 7), Err(Standing::STALE));
        assert_eq!(numbering.reply_to(1), Err(Standing::STALE));
    }

    #[test]
    fn whatever_arrives_the_messages_that_run_are_one_two_three() {
        let (mut random, mut numbering) = (fastrand::Rng::with_seed(1), Numbering::default());
        let mut run = Vec::new();
        for _ in 0..10_000 {
            let message = run.len() as i64 + random.i64(-3..4);
            run.extend((numbering.admit(message, 0) == Ok(Turn::First(()))).then_some(message));
            random.bool().then(|| numbering.save(()));
        }
        assert!(run.len() > 100 && run.iter().copied().eq(1..=run.len() as i64));
    }
}
