//! How long to wait. Every wait has a default, and `--timeout` replaces them all.

use std::time::{Duration, Instant};

const CALL: Duration = Duration::from_secs(5);
const CONNECT: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, Default)]
pub struct Patience {
    /// What `--timeout` says.
    pub given: Option<Duration>,
    pub call: Option<Duration>,
}

impl Patience {
    pub fn new(given: Option<Duration>) -> Self {
        Self { given, call: given }
    }

    /// For commands whose `--timeout` covers many polls: one hung call must not use it all.
    #[must_use]
    pub fn for_polling(self) -> Self {
        Self { call: Some(self.call().min(CALL)), ..self }
    }

    /// The limit for one call or one web page.
    pub fn call(self) -> Duration {
        self.call.unwrap_or(CALL)
    }

    /// The limit for opening a connection: short, since a firewall often hides just one port.
    pub fn connect(self) -> Duration {
        self.call.unwrap_or(CONNECT)
    }

    /// The limit for a wait that by default lasts `default`.
    pub fn or(self, default: Duration) -> Duration {
        self.given.unwrap_or(default)
    }
}

/// The moment at which a wait gives up.
#[derive(Clone, Copy, Debug)]
pub struct Deadline {
    start: Instant,
    limit: Duration,
}

impl Deadline {
    pub fn after(limit: Duration) -> Self {
        Self { start: Instant::now(), limit }
    }

    pub fn limit(self) -> Duration {
        self.limit
    }

    pub fn elapsed(self) -> Duration {
        self.start.elapsed()
    }

    pub fn left(self) -> Duration {
        self.limit.saturating_sub(self.elapsed())
    }

    pub fn passed(self) -> bool {
        self.left().is_zero()
    }
}
