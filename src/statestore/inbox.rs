//! Holds what a lasting subscription has received until its reader takes it, within a limit.

use std::collections::VecDeque;
use std::sync::{Condvar, Mutex, PoisonError};
use std::time::Duration;

use super::{Event, Notice};
use crate::base::units::Timestamp;
use crate::base::{Error, Result, lock};

const MAX_BACKLOG: usize = 8 << 20;

#[derive(Default)]
struct Queue {
    events: VecDeque<Event>,
    weight: usize,
    failure: Option<Error>,
    is_closed: bool,
}

#[derive(Default)]
pub(super) struct Inbox {
    queue: Mutex<Queue>,
    changed: Condvar,
}

fn weight(notice: &Notice) -> usize {
    let entries = if let Notice::Update(batch) = notice { batch.entries.weight() } else { 0 };
    entries + 2 * size_of::<Event>()
}

impl Inbox {
    pub(super) fn push(&self, notice: Notice) {
        let mut queue = lock(&self.queue);
        queue.weight += weight(&notice);
        queue.events.push_back(Event { time: Timestamp::now(), notice });
        self.changed.notify_all();
    }

    /// Ends the feed, once what is queued has been read.
    pub(super) fn fail(&self, error: Error) {
        lock(&self.queue).failure = Some(error);
        self.changed.notify_all();
    }

    pub(super) fn pop(&self, limit: Duration) -> Result<Option<Event>> {
        let is_idle = |queue: &mut Queue| queue.events.is_empty() && queue.failure.is_none();
        let waited = self.changed.wait_timeout_while(lock(&self.queue), limit, is_idle);
        let mut queue = waited.unwrap_or_else(PoisonError::into_inner).0;
        match queue.events.pop_front() {
            Some(event) => {
                queue.weight -= weight(&event.notice);
                Ok(Some(event))
            }
            None => queue.failure.clone().map_or(Ok(None), Err),
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        lock(&self.queue).events.is_empty()
    }

    pub(super) fn is_full(&self) -> bool {
        lock(&self.queue).weight > MAX_BACKLOG
    }

    /// Says that the reader has gone.
    pub(super) fn close(&self) {
        lock(&self.queue).is_closed = true;
        self.changed.notify_all();
    }

    /// Waits for `limit`, and is true at once if the reader has gone.
    pub(super) fn closes_within(&self, limit: Duration) -> bool {
        let waited =
            self.changed.wait_timeout_while(lock(&self.queue), limit, |queue| !queue.is_closed);
        waited.unwrap_or_else(PoisonError::into_inner).0.is_closed
    }
}
