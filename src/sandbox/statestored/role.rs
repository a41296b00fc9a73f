//! One statestored's idea of its own role. It owns no socket, and is told the time.

use std::time::{Duration, Instant, SystemTime};

use crate::wire::UniqueId;

/// Missed heartbeats after which a peer or a subscriber has failed.
pub(super) const MAX_MISSED: u32 = 10;

/// What a standby's subscribers last said about the active.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub(super) subscribers: usize,
    pub(super) failed: usize,
}

#[derive(Default)]
pub(super) struct Role {
    pub(super) id: UniqueId,
    pub(super) peer: UniqueId,
    pub(super) is_active: bool,
    pub(super) is_recovering: bool,
    pub(super) has_peer: bool,
    /// When it last became active, in microseconds.
    pub(super) term: i64,
    missed: u32,
    last_heard: Option<Instant>,
    heard_while_active: u32,
}

impl Role {
    pub(super) fn new(id: UniqueId) -> Self {
        Self { id, ..Self::default() }
    }

    pub(super) fn promote(&mut self) {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        (self.is_active, self.term, self.heard_while_active) = (true, now.as_micros() as i64, 0);
    }

    /// Whoever calls is believed to be the peer.
    pub(super) fn take_handshake(&mut self, caller: UniqueId, is_forced: bool, now: Instant) {
        self.meet(caller);
        if !is_forced && !self.is_active && self.id < caller {
            self.promote();
        } else if is_forced || !self.is_active {
            (self.is_active, self.last_heard) = (false, Some(now));
        }
    }

    pub(super) fn handshake_answered(&mut self, peer: UniqueId, peer_is_active: bool) {
        self.meet(peer);
        (self.is_recovering, self.is_active) = (false, false);
        if !peer_is_active {
            self.promote();
        }
    }

    /// statestored remembers the silence from before a handshake, and loses its peer for good if
    /// the next heartbeat is late. That is rare at its pace, but not at the sandbox's.
    fn meet(&mut self, peer: UniqueId) {
        (self.peer, self.has_peer, self.missed, self.last_heard) = (peer, true, 0, None);
    }

    pub(super) fn take_heartbeat(&mut self, now: Instant) {
        if !self.is_active {
            self.last_heard = Some(now);
            return;
        }
        self.heard_while_active += 1;
        if self.heard_while_active > MAX_MISSED {
            self.recover();
        }
    }

    /// A heartbeat that could not even connect is not counted, so a dead standby goes unnoticed.
    pub(super) fn heartbeat_sent(&mut self, was_answered: bool) {
        self.missed = if was_answered { 0 } else { self.missed + 1 };
    }

    pub(super) fn review(&mut self, tally: Tally, timeout: Duration, now: Instant) {
        let is_alone = if self.is_active {
            self.missed >= MAX_MISSED
        } else {
            self.last_heard.is_some_and(|heard| now - heard > timeout)
        };
        if self.is_recovering || !is_alone {
            return;
        }
        self.has_peer = false;
        if tally.subscribers == 0 {
            self.recover();
        } else if !self.is_active && tally.failed > tally.subscribers / 2 {
            self.promote();
        }
    }

    fn recover(&mut self) {
        (self.is_recovering, self.is_active) = (true, false);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TIMEOUT: Duration = Duration::from_secs(30);

    fn standby_after(silence: u64, failed: usize, subscribers: usize) -> (bool, bool) {
        let (mut role, start) = (Role::new(UniqueId::GREATEST), Instant::now());
        role.take_handshake(UniqueId::default(), false, start);
        role.review(Tally { subscribers, failed }, TIMEOUT, start + Duration::from_secs(silence));
        (role.is_active, role.is_recovering)
    }

    #[test]
    fn a_standby_needs_both_silence_and_a_strict_majority() {
        assert_eq!(standby_after(31, 3, 5), (true, false));
        assert_eq!(standby_after(29, 5, 5), (false, false));
        assert_eq!(standby_after(31, 3, 6), (false, false));
        assert_eq!(standby_after(31, 0, 0), (false, true));
    }

    #[test]
    fn silence_from_before_a_handshake_does_not_end_the_new_link() {
        let (start, tally) = (Instant::now(), Tally { subscribers: 1, failed: 0 });
        let (mut standby, mut active) = (Role::default(), Role::default());
        standby.take_heartbeat(start);
        active.promote();
        (0..MAX_MISSED).for_each(|_| active.heartbeat_sent(false));

        let later = start + 2 * TIMEOUT;
        active.take_handshake(standby.id, false, later);
        standby.handshake_answered(active.id, true);
        for role in [&mut standby, &mut active] {
            role.review(tally, TIMEOUT, later);
            assert!(role.has_peer);
        }
    }

    #[test]
    fn one_subscriber_keeps_an_isolated_active_in_its_role() {
        let mut role = Role::default();
        role.promote();
        (0..MAX_MISSED).for_each(|_| role.heartbeat_sent(false));
        role.review(Tally { subscribers: 1, failed: 0 }, TIMEOUT, Instant::now());
        assert!(role.is_active && !role.has_peer);
        role.review(Tally::default(), TIMEOUT, Instant::now());
        assert!(role.is_recovering);
    }
}
