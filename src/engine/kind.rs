//! What each engine can do.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum EngineKind {
    #[default]
    Impala,
    Drill,
    MatrixOne,
}

crate::shown_as_serialized!(EngineKind);

#[derive(Clone, Copy, Debug)]
pub struct Abilities {
    /// What one of its nodes is called.
    pub daemon: &'static str,
    /// A drain can be undone, and the process lives on. Otherwise it ends with the process.
    pub is_reversible: bool,
    /// The server gives up on the work at a deadline.
    pub takes_deadline: bool,
    /// A node can be told to stop without waiting for its work.
    pub can_halt: bool,
    pub done_means: &'static str,
}

impl EngineKind {
    pub fn abilities(self) -> Abilities {
        match self {
            Self::Impala => Abilities {
                daemon: "impalad",
                is_reversible: false,
                takes_deadline: true,
                can_halt: false,
                done_means: "it has exited with no query left, and is out of membership",
            },
            Self::Drill => Abilities {
                daemon: "drillbit",
                is_reversible: false,
                takes_deadline: false,
                can_halt: true,
                done_means: "it has no query or fragment left, and its peers no longer list it",
            },
            Self::MatrixOne => Abilities {
                daemon: "cn",
                is_reversible: true,
                takes_deadline: false,
                can_halt: false,
                done_means: "it has no session and no shard replica",
            },
        }
    }

    /// That of `--endpoint`.
    pub fn default_port(self) -> u16 {
        if self == Self::MatrixOne { 6001 } else { 8047 }
    }
}

impl FromStr for EngineKind {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let kind = [Self::Impala, Self::Drill, Self::MatrixOne]
            .into_iter()
            .find(|kind| kind.to_string().eq_ignore_ascii_case(typed));
        kind.ok_or_else(|| format!("{typed:?} is not one of impala, drill, matrixone"))
    }
}
