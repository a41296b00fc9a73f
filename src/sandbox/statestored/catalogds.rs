//! Electing the active catalogd. A newcomer and a departure do here what they do in statestored,
//! which is not always what one would wish.

use std::time::{Duration, Instant};

use crate::wire::{CatalogRegistration, UniqueId};

#[derive(Clone, Default)]
pub(super) struct Candidate {
    pub(super) id: String,
    pub(super) registration_id: UniqueId,
    pub(super) registration: CatalogRegistration,
}

#[derive(Default)]
pub(super) struct Election {
    pub(super) is_ha: bool,
    pub(super) active: Option<Candidate>,
    pub(super) standby: Option<Candidate>,
    pub(super) version: i64,
    /// The first to register waits this long for a rival, once.
    wait: Duration,
    waiting: Option<(Candidate, Instant)>,
    registered: i64,
}

impl Election {
    pub(super) fn new(is_ha: bool, wait: Duration) -> Self {
        Self { is_ha, wait, ..Self::default() }
    }

    pub(super) fn register(&mut self, newcomer: Candidate, is_again: bool, now: Instant) {
        let is_forced = newcomer.registration.force_catalogd_active == Some(true);
        let is_standby = self.standby.as_ref().is_some_and(|standby| standby.id == newcomer.id);
        self.registered += i64::from(!is_again);
        if !self.is_ha {
            self.elect(newcomer);
        } else if is_forced && (!is_again || is_standby) {
            self.standby = self.active.take().or(self.waiting.take().map(|(first, _)| first));
            self.elect(newcomer);
        } else if is_again {
            // Not even a changed address is noticed.
        } else if self.active.is_some() {
            self.standby = Some(newcomer);
        } else if let Some((first, _)) = self.waiting.take() {
            let mut pair = [first, newcomer];
            pair.sort_by_key(|candidate| candidate.registration_id);
            let [winner, loser] = pair;
            self.standby = Some(loser);
            self.elect(winner);
        } else if self.version > 0 {
            self.elect(newcomer);
        } else {
            self.waiting = Some((newcomer, now));
        }
    }

    pub(super) fn tick(&mut self, now: Instant) {
        if let Some((only, _)) = self.waiting.take_if(|(_, since)| now - *since >= self.wait) {
            self.elect(only);
        }
    }

    pub(super) fn evict(&mut self, id: &str) {
        self.registered -= 1;
        self.waiting.take_if(|(first, _)| first.id == id);
        let standby = self.standby.take();
        if self.active.take_if(|active| active.id == id).is_some() && self.registered > 0 {
            // With no standby on record, an empty address wins.
            self.elect(standby.unwrap_or_default());
        }
    }

    /// A standby catalogd gets no updates, and holds no topic's minimum version back.
    pub(super) fn sidelines(&self, catalogd: &str) -> bool {
        self.is_ha && self.active.as_ref().is_none_or(|active| active.id != catalogd)
    }

    fn elect(&mut self, winner: Candidate) {
        self.active = Some(winner);
        self.version += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn active_after(is_ha: bool, history: &str) -> Option<String> {
        let (mut election, now) = (Election::new(is_ha, Duration::ZERO), Instant::now());
        for event in history.split(' ') {
            match event.split_at(1) {
                ("+", id) => election.register(
                    Candidate { id: id.into(), ..Candidate::default() },
                    false,
                    now,
                ),
                (_, id) => election.evict(id),
            }
            election.tick(now);
        }
        election.active.map(|active| active.id)
    }

    #[test]
    fn the_standby_takes_over() {
        assert_eq!(active_after(true, "+a +b").unwrap(), "a");
        assert_eq!(active_after(true, "+a +b -a").unwrap(), "b");
        assert_eq!(active_after(true, "+a -a"), None);
    }

    #[test]
    fn an_impostor_leaves_an_empty_address_behind() {
        assert_eq!(active_after(false, "+a +x").unwrap(), "x");
        assert_eq!(active_after(false, "+a +x -x").unwrap(), "");
        assert_eq!(active_after(true, "+a +b +x -x -a").unwrap(), "");
    }
}
