//! Naming one statestore of a pair.

use std::fmt;
use std::str::FromStr;

use super::{HaView, Instance, Role};
use crate::base::{Endpoint, Error, Result};

/// One statestore of a pair, by role or by address.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Which {
    Active,
    Standby,
    At(Endpoint),
}

impl Which {
    pub fn among<'a>(&self, view: &'a HaView) -> Result<&'a Instance> {
        if !matches!(self, Self::At(_)) {
            view.reached()?;
        }
        let is_meant = |one: &&Instance| match self {
            Self::Active => one.role == Role::Active,
            Self::Standby => matches!(one.role, Role::Standby | Role::Inactive),
            Self::At(endpoint) => endpoint.names(one.address.host(), one.address.port().into()),
        };
        match (&view.statestores.iter().filter(is_meant).collect::<Vec<_>>()[..], self) {
            ([one], _) => Ok(one),
            ([], Self::At(_)) => Err(Error::invalid(format!(
                "{self} is not one of the statestores: {}",
                view.roster()
            ))),
            ([], _) => Err(Error::refused(format!("there is no {self}: {}", view.roster()))),
            _ => Err(Error::invalid(format!("{self} could mean either: {}", view.roster()))
                .hint("name one as HOST:PORT")),
        }
    }
}

impl HaView {
    /// Whose pages to read: the one asked for, or else the only one, or else the active.
    pub fn choose(&self, on: Option<&Which>) -> Result<&Instance> {
        self.reached()?;
        match (on, &self.statestores[..]) {
            (Some(which), _) => which.among(self),
            (None, [only]) => Ok(only),
            (None, _) => self
                .active()
                .map_err(|error| error.hint("--on HOST:PORT shows one statestore's view")),
        }
    }
}

impl FromStr for Which {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        match &*typed.trim().to_lowercase() {
            "active" => Ok(Self::Active),
            "standby" => Ok(Self::Standby),
            _ => typed.parse().map(Self::At),
        }
    }
}

impl fmt::Display for Which {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Active => f.write_str("active"),
            Self::Standby => f.write_str("standby"),
            Self::At(endpoint) => endpoint.fmt(f),
        }
    }
}
