//! The life of a node: START, RUN, DRAIN, STOP. Three real systems stand behind one trait.

mod apache_drill;
mod capacity;
mod controls;
pub mod drain;
pub mod impala;
mod kind;
mod matrixone;
mod node;
mod rig;
mod selection;
pub mod shards;
mod switchover;

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

pub use capacity::harms_of_draining;
pub use controls::{Control, Controls};
pub use kind::{Abilities, EngineKind};
pub use node::{Group, Node, NodeRole, Roster, State, Unreadable};
pub use rig::Rig;
pub use selection::Selection;
use serde::{Deserialize, Serialize};
use shards::Placement;
pub use switchover::{refresh_standby, switch_over};

use crate::base::text::{count, list};
use crate::base::units::Span;
use crate::base::{Address, Error, Result};
use crate::change::{Applied, Permit};
use crate::statestore::Cluster;
use crate::wire::http::{Browser, Url};

/// Nodes are named to it by id, and only by an id that its own roster gave.
pub trait Engine: Send + Sync {
    fn kind(&self) -> EngineKind;

    /// What the journal and the prompts know the cluster by.
    fn addresses(&self) -> Vec<Address>;

    fn roster(&self) -> Result<Roster>;

    /// What a node says of itself. It is cheap enough to ask every `Load::pace`.
    fn load(&self, node: &str) -> Result<Load>;

    /// What the rest of the cluster says is keeping a node busy.
    fn holders(&self, node: &str) -> Result<Holders>;

    /// What to know before draining it. An error is why it cannot be.
    fn advise(&self, node: &str, deadline: Option<Span>) -> Result<Vec<String>>;

    fn shards(&self) -> Result<Placement> {
        Err(Error::invalid(format!("{} has no shards", self.kind()))
            .hint("shards are MatrixOne's: add --engine matrixone"))
    }

    /// Starts or undoes a drain, and reads that back.
    fn apply(&self, permit: Permit) -> Result<Applied>;
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Load {
    /// How much of each kind of work, such as "query", is left.
    pub work: Vec<(String, u64)>,
    pub state: Option<State>,
    /// Its deadline is so near that it cancels whatever work it has.
    pub is_cancelling: bool,
    /// It is down to one query, and may exit too soon after that to be seen idle.
    pub is_on_last_query: bool,
    /// Differs between two runs of the daemon.
    pub incarnation: Option<String>,
    pub pace: Duration,
}

impl Load {
    pub fn is_idle(&self) -> bool {
        self.work.iter().all(|(_, amount)| *amount == 0)
    }

    /// "2 queries, 5 fragments".
    pub fn described(&self) -> String {
        let left = self
            .work
            .iter()
            .filter(|(_, amount)| *amount > 0)
            .map(|(kind, amount)| count(*amount as usize, kind));
        if self.is_idle() { "no work".into() } else { list(left) }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Holders {
    pub names: Vec<String>,
    /// The queries that others know to have failed, if any work on the node would show there.
    pub failed: Option<BTreeSet<String>>,
}

/// How to reach an engine's own ports.
#[derive(Clone, Debug, Default)]
pub struct EngineRoute {
    pub kind: EngineKind,
    pub endpoints: Vec<Url>,
    pub coordinator: Option<Url>,
    pub uses_http: bool,
    pub uses_tls: bool,
    pub browser: Browser,
}

impl EngineRoute {
    pub fn connect(mut self, cluster: &Arc<dyn Cluster>) -> Result<Arc<dyn Engine>> {
        match (self.kind, self.endpoints.is_empty()) {
            (EngineKind::Impala, false) => {
                return Err(Error::invalid("--endpoint is for another engine")
                    .hint("add --engine drill or --engine matrixone"));
            }
            (EngineKind::Drill | EngineKind::MatrixOne, true) => {
                return Err(Error::invalid(format!(
                    "name a node of {} with --endpoint",
                    self.kind
                )));
            }
            _ => {}
        }
        self.browser.patience = cluster.patience();
        self.browser.login.given.extend(
            self.endpoints.iter().chain(&self.coordinator).map(|given| given.address.clone()),
        );
        Ok(match self.kind {
            EngineKind::Impala => Arc::new(impala::Impala::new(Arc::clone(cluster), self)),
            EngineKind::Drill => Arc::new(apache_drill::ApacheDrill::new(self)),
            EngineKind::MatrixOne => Arc::new(matrixone::MatrixOne::new(self)),
        })
    }
}
