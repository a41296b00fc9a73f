//! What every command is given: the settings, the cluster, the output, and the way to a permit.

use std::cell::{Cell, OnceCell};
use std::path::PathBuf;
use std::sync::Arc;

use tempfile::TempDir;

use crate::base::text::list;
use crate::base::{Address, Error, Kind, Patience, Result};
use crate::change::{Approval, Gate, Hazard, Journal, Operation, Operator, Plan};
use crate::config::{Contexts, Folders, Layer, Settings};
use crate::engine::{Engine, EngineKind, EngineRoute, Rig};
use crate::sandbox::{Options, Remote, Residence, Sandbox};
use crate::snapshot::Snapshot;
use crate::statestore::{Cluster, Consent, Direct, Route};
use crate::ui::{Prompter, Ui, stderr};
use crate::wire::Server;

#[derive(clap::Args)]
pub(super) struct Globals {
    #[command(flatten)]
    pub(super) flags: Layer,
    /// Use this saved cluster, and not the current one
    #[arg(long, global = true, value_name = "NAME", help_heading = "Connection")]
    context: Option<String>,
    /// Run this one command on a throwaway practice cluster
    #[arg(long, global = true, help_heading = "Connection")]
    sandbox: bool,
    /// Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`
    #[arg(
        long,
        global = true,
        value_name = "FILE",
        help_heading = "Connection",
        conflicts_with = "sandbox"
    )]
    pub(super) from: Option<PathBuf>,
    /// Make a change without asking
    #[arg(short, long, global = true, help_heading = "Output and safety")]
    pub(super) yes: bool,
    /// Print the plan for a change, and stop
    #[arg(long, global = true, help_heading = "Output and safety")]
    pub(super) dry_run: bool,
    /// Show each call, with its time
    #[arg(short, long, global = true, help_heading = "Output and safety")]
    verbose: bool,
}

/// The cluster of `--sandbox`, with a journal that goes when it does.
struct Throwaway {
    sandbox: Arc<Sandbox>,
    journal: TempDir,
    control: (Remote, Server),
}

pub(super) struct App {
    pub(super) ui: Ui,
    pub(super) globals: Globals,
    pub(super) folders: Folders,
    variables: Layer,
    /// A context that cannot be read must not stop the commands that mend it.
    settings: Result<Settings>,
    throwaway: OnceCell<Throwaway>,
    has_warned: Cell<bool>,
}

impl App {
    pub(super) fn new(mut globals: Globals) -> Result<Self> {
        stderr::install(globals.verbose);
        let named = ["statestore", "web", "relay", "flagfile", "engine", "endpoint"]
            .into_iter()
            .find(|name| globals.flags.0.contains_key(name));
        if let Some(other) =
            named.or(globals.context.as_ref().map(|_| "context")).filter(|_| globals.sandbox)
        {
            return Err(Error::invalid(format!("--sandbox and --{other} name different clusters")));
        }
        globals.context =
            globals.context.or(std::env::var("SSCTL_CONTEXT").ok().filter(|name| !name.is_empty()));
        let variables = Layer::from_environment();
        let without_context = Settings::resolve(&globals.flags, &variables, None)?;
        let mut app = Self {
            ui: Ui::new(without_context.format()?),
            globals,
            folders: Folders::from_environment(),
            variables,
            settings: Ok(without_context),
            throwaway: OnceCell::new(),
            has_warned: Cell::new(false),
        };
        if !app.globals.sandbox {
            app.settings = app.settings_with(None).map(|(_, settings)| settings);
            app.ui.format = app.settings().and_then(Settings::format).unwrap_or(app.ui.format);
        }
        Ok(app)
    }

    /// The settings under a context, by default the one in use, and that context's name.
    pub(super) fn settings_with(
        &self,
        context: Option<&str>,
    ) -> Result<(Option<String>, Settings)> {
        let contexts = self
            .folders
            .contexts_file()
            .map_or_else(|_| Ok(Contexts::default()), |path| Contexts::load(&path))?;
        let name = context.or(self.globals.context.as_deref()).or(contexts.current.as_deref());
        let context = name.map(|name| contexts.get(name).map(|layer| (name, layer))).transpose()?;
        Ok((
            name.map(Into::into),
            Settings::resolve(&self.globals.flags, &self.variables, context)?,
        ))
    }

    pub(super) fn settings(&self) -> Result<&Settings> {
        self.settings.as_ref().map_err(Error::clone)
    }

    pub(super) fn cluster(&self) -> Result<Arc<dyn Cluster>> {
        self.reach(self.settings()?.patience()?)
    }

    /// For a command whose `--timeout` covers a long wait, in which no one call may use it all.
    pub(super) fn cluster_for_waiting(&self) -> Result<Arc<dyn Cluster>> {
        self.reach(self.settings()?.patience()?.for_polling())
    }

    /// The cluster, with the means to stop and start its daemons. A sandbox brings its own.
    pub(super) fn rig(&self) -> Result<Rig> {
        let cluster = self.cluster_for_waiting()?;
        let resident = || {
            Residence::in_folder(&self.folders.state().ok()?)
                .resident()
                .filter(|up| up.statestores == cluster.statestores())
        };
        let remote = self
            .throwaway
            .get()
            .map(|throwaway| throwaway.control.0.clone())
            .or_else(|| Some(resident()?.control));
        let mut controls = remote.map(|remote| remote.controls()).transpose()?.unwrap_or_default();
        if !self.globals.sandbox {
            controls.commands.extend(self.settings()?.controls()?.commands);
        }
        Ok(Rig { engine: self.engine_on(&cluster)?, cluster, controls })
    }

    pub(super) fn engine(&self) -> Result<Arc<dyn Engine>> {
        self.engine_on(&self.cluster()?)
    }

    fn engine_on(&self, cluster: &Arc<dyn Cluster>) -> Result<Arc<dyn Engine>> {
        let mut route = self.settings()?.engine_route()?;
        if self.globals.sandbox || self.globals.from.is_some() {
            route = EngineRoute { uses_http: route.uses_http, ..EngineRoute::default() };
        }
        let engine = route.connect(cluster)?;
        self.warn_of_abandoned(&engine.addresses());
        Ok(engine)
    }

    fn reach(&self, patience: Patience) -> Result<Arc<dyn Cluster>> {
        if let Some(path) = &self.globals.from {
            return Ok(Arc::new(Snapshot::open(path)?));
        }
        let mut route = self.settings()?.route()?;
        if let Some(Throwaway { sandbox, .. }) = self.throwaway()? {
            route = Route {
                statestores: sandbox.statestores(),
                web: sandbox.web(),
                admissiond_web: sandbox.admissiond_web(),
                ..Route::default()
            };
        }
        route.dialer.patience = patience;
        if !self.globals.sandbox && self.settings()?.engine()? != EngineKind::Impala {
            route.statestores.clear();
        }
        self.warn_of_abandoned(&route.statestores);
        Ok(Arc::new(Direct::new(route)))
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

    /// For the command that deals with what the others only warn of.
    pub(super) fn without_warnings(&self) -> &Self {
        self.has_warned.set(true);
        self
    }

    fn warn_of_abandoned(&self, cluster: &[Address]) {
        if cluster.is_empty() || self.has_warned.replace(true) {
            return;
        }
        match self
            .journal()
            .map_or(Ok(Vec::new()), |journal| Operation::abandoned(&journal, cluster))
        {
            Err(error) => log::warn!("{error}"),
            Ok(abandoned) => {
                for operation in abandoned {
                    let (summary, owed) = (operation.summary(), list(operation.owed()));
                    log::warn!("\"{summary}\" did not finish; `ssctl drill recover` will {owed}");
                }
            }
        }
    }

    pub(super) fn journal(&self) -> Result<Journal> {
        Ok(match self.throwaway.get() {
            Some(throwaway) => Journal::at(throwaway.journal.path()),
            None => Journal::at(&self.folders.state()?),
        })
    }

    fn prompter(&self, cluster: &[Address]) -> Result<Prompter> {
        let place = match self.settings()?.cluster_context() {
            _ if self.globals.sandbox => "the sandbox".into(),
            Some(context) => format!("context {context} ({})", list(cluster)),
            None => list(cluster),
        };
        Ok(Prompter { ui: self.ui, place })
    }

    fn with_gate<T>(
        &self,
        cluster: &[Address],
        allowed: &[Hazard],
        pass: impl FnOnce(Gate<'_>) -> Result<T>,
    ) -> Result<T> {
        pass(Gate {
            operator: &self.prompter(cluster)?,
            journal: self.journal()?,
            cluster: cluster.into(),
            read_only: self.settings()?.read_only.as_ref().map(ToString::to_string).or(self
                .globals
                .from
                .as_ref()
                .map(|_| "--from".into())),
            allowed: allowed.into(),
            yes: self.globals.yes,
            dry_run: self.globals.dry_run,
        })
    }

    pub(super) fn confirm(
        &self,
        cluster: &[Address],
        allowed: &[Hazard],
        planner: impl Fn() -> Result<Plan>,
    ) -> Result<Approval> {
        self.with_gate(cluster, allowed, |gate| gate.confirm(planner))
    }

    /// Tries without the operator's consent and, if a guard asks for it, again with.
    pub(super) fn asking<T>(
        &self,
        cluster: &dyn Cluster,
        mut attempt: impl FnMut(Consent) -> Result<T>,
    ) -> Result<T> {
        let doubt = match attempt(Consent::Withheld) {
            Err(doubt) if matches!(doubt.kind, Kind::Unconfirmed { .. }) => doubt,
            settled => return settled,
        };
        if doubt.kind == (Kind::Unconfirmed { changes: true }) {
            log::warn!("{doubt}");
            self.with_gate(cluster.statestores(), &[], |gate| gate.refuse_if_read_only())?;
        } else {
            log::info!("{doubt}");
        }
        if self.globals.dry_run {
            return Err(Error::new(Kind::DryRun, "dry run"));
        }
        if !self.globals.yes {
            let hints = |refusal: Error| Error {
                hints: [doubt.hints.clone(), refusal.hints].concat(),
                ..refusal
            };
            self.prompter(cluster.statestores())?.confirm("Subscribe").map_err(hints)?;
        }
        attempt(Consent::Given)
    }

    /// Fails if the command did to the sandbox what would have crashed a real statestore.
    pub(super) fn finish(self) -> Result<()> {
        match self.throwaway.get().and_then(|throwaway| throwaway.sandbox.violations().pop()) {
            Some(violation) => Err(Error::failed(format!("protocol violation: {violation}"))),
            None => Ok(()),
        }
    }
}
