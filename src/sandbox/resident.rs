//! The sandbox that `sandbox up` leaves running, and how other commands find it.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use serde::{Deserialize, Serialize};

use super::Remote;
use crate::base::progress::{Look, poll};
use crate::base::{Address, Deadline, Error, Result, files};
use crate::statestore::WebSetting;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Resident {
    pub pid: u32,
    pub statestores: Vec<Address>,
    pub web: Vec<WebSetting>,
    pub control: Remote,
}

/// A file that describes the running sandbox. It counts only while its writer holds its lock, so
/// a process id left by a crash is never signalled.
pub struct Residence {
    path: PathBuf,
}

/// The right to be the one running sandbox.
pub struct Claim(File, PathBuf);

impl Residence {
    pub fn in_folder(state: &Path) -> Self {
        Self { path: state.join("sandbox.json") }
    }

    pub fn claim(&self) -> Result<Claim> {
        let file = files::open_private(&self.path)?;
        // Someone who is only looking holds the lock for an instant.
        let is_ours = || {
            Ok(if files::try_lock(&file, &self.path)? {
                Look::Done(())
            } else {
                Look::Awaiting(String::new())
            })
        };
        poll(Deadline::after(Duration::from_millis(200)), Duration::from_millis(10), is_ours)
            .map_err(|_| {
                Error::refused("a sandbox is already up").hint("`ssctl sandbox down` stops it")
            })?;
        file.set_len(0).map_err(|cause| Error::file("write", &self.path, cause))?;
        Ok(Claim(file, self.path.clone()))
    }

    /// The sandbox that is up, if one is.
    pub fn resident(&self) -> Option<Resident> {
        let file = File::open(&self.path).ok().filter(|file| file.try_lock_shared().is_err())?;
        serde_json::from_reader(file).ok()
    }

    /// Stops the sandbox that is up, and returns it.
    pub fn evict(&self) -> Result<Option<Resident>> {
        let Some(resident) = self.resident() else { return Ok(None) };
        let pid = i32::try_from(resident.pid).ok().and_then(Pid::from_raw);
        let pid = pid.ok_or_else(|| Error::file("read", &self.path, "it names no process"))?;
        kill_process(pid, Signal::TERM)
            .map_err(|cause| Error::refused(format!("cannot stop the sandbox: {cause}")))?;
        poll(Deadline::after(Duration::from_secs(30)), Duration::from_millis(5), || {
            Ok(if self.resident().is_none() {
                Look::Done(())
            } else {
                Look::Awaiting("the sandbox to stop".into())
            })
        })?;
        Ok(Some(resident))
    }
}

impl Claim {
    pub fn publish(&mut self, resident: &Resident) -> Result<()> {
        self.0
            .write_all(serde_json::json!(resident).to_string().as_bytes())
            .map_err(|cause| Error::file("write", &self.1, cause))
    }
}
