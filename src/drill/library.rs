//! Finding a drill: one that is built in, or a file.

use std::path::Path;

use super::Drill;
use crate::base::{Error, Result, files};

macro_rules! built_in {
    ($($name:literal),+ $(,)?) => {
        &[$(($name, include_str!(concat!("../../drills/", $name, ".yaml")))),+]
    };
}

/// Each one's name and text.
pub const BUILT_IN: &[(&str, &str)] = built_in![
    "failover",
    "switchover",
    "standby-loss",
    "catalogd-failover",
    "subscriber-loss",
    "slow-subscriber",
    "rolling-drain",
    "admissiond-restart"
];

/// A built-in name wins, so that no file in the current folder can stand in for it.
pub fn load(name_or_path: &str, variables: &[(String, String)]) -> Result<Drill> {
    if let Some((name, text)) = BUILT_IN.iter().find(|(name, _)| *name == name_or_path) {
        return Drill::parse(name, text, variables);
    }
    let path = Path::new(name_or_path);
    if name_or_path != "-" && !path.exists() {
        return Err(Error::invalid(format!(
            "{name_or_path} is neither a built-in drill nor a file"
        ))
        .suggest(
            name_or_path,
            BUILT_IN.iter().map(|(name, _)| *name),
            "`ssctl drill list` shows the built-in ones",
        ));
    }
    Drill::parse(name_or_path, &files::read_typed_from(files::open_input(path)?, path)?, variables)
}
