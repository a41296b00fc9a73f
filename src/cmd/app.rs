//! What every command is given: the settings, the cluster, the output, and the way to a permit.

use std::cell::{Cell, OnceCell};
use std::path::PathBuf;

use super::reach::{Throwaway, Via};
use crate::base::text::list;
use crate::base::{Address, Error, Kind, Result};
use crate::change::{Approval, Gate, Hazard, Journal, Operation, Operator, Plan};
use crate::config::{Contexts, Folders, Layer, Settings};
use crate::relay::READ_ONLY_RELAY;
use crate::statestore::{Cluster, Consent};
use crate::ui::{Prompter, Ui, stderr};

#[derive(clap::Args)]
pub(super) struct Globals {
    #[command(flatten)]
    pub(super) flags: Layer,
    /// Use this saved cluster, and not the current one
    #[arg(long, global = true, value_name = "CONTEXT", help_heading = "Connection")]
    context: Option<String>,
    /// Run this one command on a throwaway practice cluster
    #[arg(long, global = true, help_heading = "Connection")]
    pub(super) sandbox: bool,
    /// Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`
    #[arg(long, global = true, value_name = "FILE", help_heading = "Connection")]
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

pub(super) struct App {
    pub(super) ui: Ui,
    pub(super) globals: Globals,
    pub(super) folders: Folders,
    variables: Layer,
    /// A context that cannot be read must not stop the commands that mend it.
    settings: Result<Settings>,
    pub(super) throwaway: OnceCell<Throwaway>,
    pub(super) relay: OnceCell<Via>,
    has_warned: Cell<bool>,
}

impl App {
    pub(super) fn new(mut globals: Globals) -> Result<Self> {
        stderr::install(globals.verbose);
        let named = ["statestore", "web", "relay", "flagfile", "engine", "endpoint"]
            .into_iter()
            .find(|name| globals.flags.0.contains_key(name))
            .or(globals.context.as_ref().map(|_| "context"))
            .or(globals.from.as_ref().map(|_| "from"));
        if let Some(other) = named.filter(|_| globals.sandbox) {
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
            relay: OnceCell::new(),
            has_warned: Cell::new(false),
        };
        if !app.globals.sandbox {
            app.settings = app.settings_with(None).map(|(_, settings)| settings);
            app.ui.format = app.settings().and_then(Settings::format).unwrap_or(app.ui.format);
        }
        Ok(app)
    }

    /// It says nothing, and runs no command for a secret, which might prompt.
    pub(super) fn for_completing(globals: Globals) -> Result<Self> {
        let mut app = Self::new(globals)?;
        log::set_max_level(log::LevelFilter::Off);
        app.settings.iter_mut().for_each(Settings::forget_commands);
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

    /// For the command that deals with what the others only warn of.
    pub(super) fn without_warnings(&self) -> &Self {
        self.has_warned.set(true);
        self
    }

    pub(super) fn warn_of_abandoned(&self, cluster: &[Address]) {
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
        Ok(Journal::at(&self.state_folder()?))
    }

    fn prompter(&self, cluster: &[Address]) -> Result<Prompter> {
        let place = match self.settings()?.cluster_context() {
            _ if self.globals.sandbox => "the sandbox".into(),
            Some(context) => format!("context {context} ({})", list(cluster)),
            None => list(cluster),
        };
        let via = self.relay.get().map(|via| format!(" through {}", via.url)).unwrap_or_default();
        Ok(Prompter { ui: self.ui, place: place + &via })
    }

    fn with_gate<T>(
        &self,
        cluster: &[Address],
        allowed: &[Hazard],
        pass: impl FnOnce(Gate<'_>) -> Result<T>,
    ) -> Result<T> {
        let forbidders = [
            self.settings()?.read_only.as_ref().map(ToString::to_string),
            self.globals.from.as_ref().map(|_| "--from".into()),
            self.relay.get().filter(|via| !via.allows_changes).map(|_| READ_ONLY_RELAY.into()),
        ];
        pass(Gate {
            operator: &self.prompter(cluster)?,
            journal: self.journal()?,
            cluster: cluster.into(),
            read_only: forbidders.into_iter().flatten().next(),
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
}
