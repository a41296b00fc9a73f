//! The shape and the pace of a sandbox.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use crate::statestore::Identity;
use crate::wire::{Security, UniqueId};

#[derive(Clone, Debug)]
pub struct Options {
    pub is_single: bool,
    /// With no impalads, there are no simulated daemons at all.
    pub nodes: usize,
    pub speed: Speed,
    /// The first statestore's ports; the second takes the next ones. 0 is any free port.
    pub port: u16,
    pub web_port: u16,
    pub release: Release,
    pub takes_debug_action: bool,
    /// Its topics will be those of a snapshot, and its ids say so.
    pub is_replay: bool,
    pub admissiond: Admissiond,
    /// For the service port and its calls back. The simulated daemons have none.
    pub security: Security,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            is_single: false,
            nodes: 5,
            speed: Speed(10.0),
            port: 0,
            web_port: 0,
            release: Release::Latest,
            takes_debug_action: true,
            is_replay: false,
            admissiond: Admissiond::Forgets,
            security: Security::default(),
        }
    }
}

impl Options {
    pub(super) fn statestore_id(&self) -> UniqueId {
        let id = UniqueId::random();
        if self.is_replay { UniqueId { hi: Identity::REPLAY_MARK, ..id } } else { id }
    }

    pub(super) fn is_pair(&self) -> bool {
        !self.is_single && self.release == Release::Latest
    }

    /// Without simulated daemons it is as plain as a statestored started with no flags.
    pub(super) fn has_catalogd_ha(&self) -> bool {
        self.nodes > 0 && self.release > Release::V4_2
    }
}

/// What a restarted admissiond knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Admissiond {
    /// Nothing, as in Impala today
    Forgets,
    /// What its coordinators report, as with the recovery proposed in IMPALA-9976
    Recovers,
    /// There is none, and each coordinator admits for itself
    None,
}

/// The release of Impala whose statestore to imitate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub enum Release {
    /// Protocol V1
    #[value(name = "4.2")]
    V4_2,
    /// Protocol V2, with no HA pair and no debug action
    #[value(name = "4.3")]
    V4_3,
    Latest,
}

/// How many times faster than Impala's default timing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Speed(f64);

impl Speed {
    /// What lasts `millis` at Impala's defaults.
    pub fn scale(self, millis: u64) -> Duration {
        Duration::from_millis(millis).div_f64(self.0)
    }

    pub fn heartbeat(self) -> Duration {
        self.scale(1000)
    }

    /// The silence after which a standby, or a subscriber, gives a statestore up.
    pub fn timeout(self) -> Duration {
        self.scale(30_000)
    }
}

impl FromStr for Speed {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let factor = typed.trim().trim_end_matches(['x', 'X']).parse().ok();
        factor
            .filter(|factor| (0.1..=100.0).contains(factor))
            .map(Self)
            .ok_or("a speed is a number from 0.1 to 100".into())
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
