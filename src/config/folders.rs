//! Where ssctl keeps its files.

use std::env;
use std::path::PathBuf;

use crate::base::{Error, Result};

/// Each is unknown where there is no home, which matters only to a command that writes there.
#[derive(Clone, Debug)]
pub struct Folders {
    config: Option<PathBuf>,
    state: Option<PathBuf>,
    data: Option<PathBuf>,
}

impl Folders {
    pub fn from_environment() -> Self {
        let folder = |variable, default| {
            let named = env::var_os(variable).map(PathBuf::from).filter(|path| path.is_absolute());
            named.or_else(|| Some(env::home_dir()?.join(default)))
        };
        Self {
            config: folder("XDG_CONFIG_HOME", ".config"),
            state: folder("XDG_STATE_HOME", ".local/state"),
            data: folder("XDG_DATA_HOME", ".local/share"),
        }
    }

    pub fn contexts_file(&self) -> Result<PathBuf> {
        Ok(self.config()?.join("ssctl/contexts.yaml"))
    }

    pub fn state(&self) -> Result<PathBuf> {
        Ok(known(&self.state, "XDG_STATE_HOME")?.join("ssctl"))
    }

    /// The folder of every program's configuration.
    pub fn config(&self) -> Result<PathBuf> {
        known(&self.config, "XDG_CONFIG_HOME")
    }

    /// The folder of every program's data.
    pub fn data(&self) -> Result<PathBuf> {
        known(&self.data, "XDG_DATA_HOME")
    }
}

fn known(folder: &Option<PathBuf>, variable: &str) -> Result<PathBuf> {
    let homeless = || {
        Error::invalid("there is no home folder to keep files in")
            .hint(format!("set HOME or {variable}"))
    };
    folder.clone().ok_or_else(homeless)
}
