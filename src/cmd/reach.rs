//! How a command reaches its cluster: directly, through a relay, in a snapshot, or in a sandbox.

use std::path::PathBuf;
use std::sync::Arc;

use tempfile::TempDir;

use super::App;
use crate::base::text::list;
use crate::base::{Address, Error, Patience, Result};
use crate::config::Settings;
use crate::engine::{Engine, EngineKind, EngineRoute, Rig};
use crate::relay::Relayed;
use crate::sandbox::{Options, Remote, Residence, Sandbox};
use crate::snapshot::Snapshot;
use crate::statestore::{Cluster, Direct, Route};
use crate::wire::Server;
use crate::wire::http::{Browser, Url};
use crate::wire::secure::host_name;

/// These say how to reach daemons, which only a relay's own settings can decide.
const NOT_FOR_A_RELAY: [&str; 7] =
    ["web", "flagfile", "callback", "listen", "endpoint", "coordinator", "admissiond-web"];

/// The cluster of `--sandbox`, with a journal that goes when it does.
pub(super) struct Throwaway {
    sandbox: Arc<Sandbox>,
    journal: TempDir,
    control: (Remote, Server),
}

impl App {
    pub(super) fn cluster(&self) -> Result<Arc<dyn Cluster>> {
        self.reach(self.settings()?.patience()?).map(|(cluster, _)| cluster)
    }

    /// For a command whose `--timeout` covers a long wait, in which no one call may use it all.
    pub(super) fn cluster_for_waiting(&self) -> Result<Arc<dyn Cluster>> {
        self.reach(self.settings()?.patience()?.for_polling()).map(|(cluster, _)| cluster)
    }

    pub(super) fn engine(&self) -> Result<Arc<dyn Engine>> {
        self.bare_rig(self.settings()?.patience()?).map(|rig| rig.engine)
    }

    /// The cluster, with the means to stop and start its daemons. A sandbox brings its own.
    pub(super) fn rig(&self) -> Result<Rig> {
        let mut rig = self.bare_rig(self.settings()?.patience()?.for_polling())?;
        let resident = || {
            let resident = Residence::in_folder(&self.folders.state().ok()?).resident()?;
            (resident.statestores == rig.cluster.statestores()).then_some(resident.control)
        };
        let throwaway = self.throwaway.get().map(|throwaway| throwaway.control.0.clone());
        if let Some(remote) = throwaway.or_else(resident) {
            rig.controls = remote.controls()?;
        }
        if !self.globals.sandbox {
            rig.controls.commands.extend(self.settings()?.controls()?.commands);
        }
        Ok(rig)
    }

    fn bare_rig(&self, patience: Patience) -> Result<Rig> {
        let (cluster, engine) = self.reach(patience)?;
        let engine =
            engine.map_or_else(|| self.engine_route(self.settings()?)?.connect(&cluster), Ok)?;
        self.warn_of_abandoned(&engine.addresses());
        Ok(Rig { cluster, engine, controls: Default::default() })
    }

    fn reach(&self, patience: Patience) -> Result<Reached> {
        if let Some(path) = &self.globals.from {
            return Ok((Arc::new(Snapshot::open(path)?), None));
        }
        let settings = self.settings()?;
        let reached: Reached = match settings.relay()?.filter(|_| !self.globals.sandbox) {
            Some(url) => {
                let relayed = Arc::new(self.relayed(url, patience)?);
                (relayed.clone(), Some(relayed))
            }
            None => {
                let mut route = self.route(settings)?;
                route.dialer.patience = patience;
                (Arc::new(Direct::new(route)), None)
            }
        };
        self.warn_of_abandoned(reached.0.statestores());
        Ok(reached)
    }

    pub(super) fn route(&self, settings: &Settings) -> Result<Route> {
        let mut route = settings.route()?;
        match self.throwaway()? {
            Some(Throwaway { sandbox, .. }) => {
                route = Route {
                    statestores: sandbox.statestores(),
                    web: sandbox.web(),
                    admissiond_web: sandbox.admissiond_web(),
                    ..Route::default()
                }
            }
            None if settings.engine()? != EngineKind::Impala => route.statestores.clear(),
            None => {}
        }
        Ok(route)
    }

    pub(super) fn engine_route(&self, settings: &Settings) -> Result<EngineRoute> {
        let route = settings.engine_route()?;
        if self.globals.sandbox || self.globals.from.is_some() {
            return Ok(EngineRoute { uses_http: route.uses_http, ..EngineRoute::default() });
        }
        Ok(route)
    }

    fn relayed(&self, url: Url, patience: Patience) -> Result<Relayed> {
        let settings = self.settings()?;
        if let Some(name) = NOT_FOR_A_RELAY.into_iter().find(|name| settings.is_by_flag(name)) {
            return Err(Error::invalid(format!("--{name} does nothing through a relay"))
                .hint("give it to `ssctl relay serve`"));
        }
        let browser = Browser { patience, ..settings.browser()? };
        let relayed = Relayed::connect(url.clone(), settings.relay_token()?, &browser)?;
        let served = relayed.statestores();
        if settings.is_given("statestore")
            && !settings.statestores()?.iter().all(|named| served.contains(named))
        {
            return Err(Error::invalid(format!(
                "{url} serves {}, and other statestores are named too",
                list(served)
            )));
        }
        if settings.is_given("engine") && settings.engine()? != relayed.kind() {
            return Err(Error::invalid(format!(
                "{url} serves {}, and not {}",
                relayed.kind(),
                settings.engine()?
            )));
        }

        let has_own_names =
            relayed.host() != host_name() && relayed.addresses().iter().any(Address::is_loopback);
        let host = relayed.host().replace(|c: char| !c.is_ascii_alphanumeric(), "-");
        let _ = self.relay.set(Via {
            url,
            allows_changes: relayed.allows_changes(),
            folder: has_own_names.then(|| format!("via-{host}")),
        });
        Ok(relayed)
    }

    fn throwaway(&self) -> Result<Option<&Throwaway>> {
        if self.globals.sandbox && self.throwaway.get().is_none() {
            log::info!("this is a sandbox: a simulated cluster that ends with the command");
            let journal =
                TempDir::new().map_err(|cause| Error::file("use", &std::env::temp_dir(), cause))?;
            let sandbox = Arc::new(Sandbox::start(&Options::default())?);
            let _ = self.throwaway.set(Throwaway {
                control: Remote::serve(&sandbox)?,
                sandbox,
                journal,
            });
        }
        Ok(self.throwaway.get())
    }

    /// Where the journal of the cluster that was reached is kept.
    pub(super) fn state_folder(&self) -> Result<PathBuf> {
        Ok(match (self.throwaway.get(), self.relay.get().and_then(|via| via.folder.as_ref())) {
            (Some(throwaway), _) => throwaway.journal.path().into(),
            (None, Some(folder)) => self.folders.state()?.join(folder),
            (None, None) => self.folders.state()?,
        })
    }

    /// Fails if the command did to the sandbox what would have crashed a real statestore.
    pub(super) fn finish(self) -> Result<()> {
        match self.throwaway.get().and_then(|throwaway| throwaway.sandbox.violations().pop()) {
            Some(violation) => Err(Error::failed(format!("protocol violation: {violation}"))),
            None => Ok(()),
        }
    }
}

/// A cluster, and its engine if that is reached the same way.
type Reached = (Arc<dyn Cluster>, Option<Arc<dyn Engine>>);

/// What is known of the relay in use.
pub(super) struct Via {
    pub(super) url: Url,
    pub(super) allows_changes: bool,
    /// Every machine has a localhost:24000, so another's gets a journal of its own.
    folder: Option<String>,
}
