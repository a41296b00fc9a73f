//! MatrixOne's compute nodes, through SQL. A drain here is a work state, and can be undone.

mod replies;
mod sql;

use std::time::Duration;

use sql::Sql;

use super::shards::{Placement, ShardNode, ShardedTable};
use super::{Engine, EngineKind, EngineRoute, Holders, Load, Roster, State};
use crate::base::progress::{Look, poll};
use crate::base::text::count;
use crate::base::units::Span;
use crate::base::{Address, Deadline, Error, Kind, Result};
use crate::change::{Applied, Change, Permit};

const PACE: Duration = Duration::from_millis(500);
/// A compute node's view of the cluster may lag by 10 s.
const READ_BACK: Duration = Duration::from_secs(15);

/// The server keeps sessions of its own, as users named by UUIDs, and those never leave.
const CLIENT_SESSIONS: &str = "FROM mo_catalog.mo_sessions WHERE conn_id <> connection_id() \
    AND user NOT REGEXP '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$'";
const SHARDED_TABLES: &str = "SELECT m.table_id, m.account_id, t.reldatabase, t.relname, m.policy, m.shard_count, m.replica_count \
    FROM mo_catalog.mo_shards_metadata m LEFT JOIN mo_catalog.mo_tables t ON t.rel_id = m.table_id ORDER BY m.table_id";
const NO_SUCH_TABLE: &str = "1146";

pub(super) struct MatrixOne(Sql);

impl MatrixOne {
    pub(super) fn new(route: EngineRoute) -> Self {
        Self(Sql::new(route))
    }

    fn state_of(&self, node: &str) -> Result<State> {
        let found =
            self.roster()?.nodes.into_iter().find(|known| known.id.as_deref() == Some(node));
        found
            .map(|node| node.state)
            .ok_or_else(|| Error::new(Kind::NoSuchName, format!("there is no node {node}")))
    }

    /// Only ids from the catalog are asked about: any other would be registered as a table.
    fn tables(&self) -> Result<Vec<ShardedTable>> {
        let listed = match self.0.query::<4>(SHARDED_TABLES) {
            Err(error) if error.message.contains(NO_SUCH_TABLE) => Vec::new(),
            listed => listed?,
        };
        let table = |[id, account, database, name]: [String; 4]| {
            let (id, account) = (replies::number(&id)?, replies::number(&account)?);
            let reply =
                self.0.query::<1>(&format!("SELECT mo_ctl('cn','get-table-shards','{id}')"))?;
            let name = (!name.is_empty()).then(|| format!("{database}.{name}"));
            Ok(ShardedTable {
                id,
                name,
                account,
                shards: replies::shards(reply.first().map_or("", |[cell]| cell))?,
            })
        };
        listed.into_iter().map(table).collect()
    }

    fn set_state(&self, node: &str, wanted: State) -> Result<String> {
        // The id comes from a reply, and goes into a statement.
        if node.is_empty() || !node.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c)) {
            return Err(Error::refused(format!(
                "the cluster gives {node:?} as a node's id, and it is not one"
            )));
        }
        // Never Drained: the proxy moves connections only off a node that is Draining.
        let number = if wanted == State::Drain { 2 } else { 1 };
        if let Err(refusal @ Error { kind: Kind::Refused | Kind::Down, .. }) =
            self.0.change(&format!("SELECT mo_ctl('cn','workstate','{node}:{number}')"))
        {
            return Err(refusal);
        }
        let seen =
            poll(Deadline::after(self.0.patience().or(READ_BACK).min(READ_BACK)), PACE / 5, || {
                Ok(if self.state_of(node)? == wanted {
                    Look::Done(format!("the cluster lists it in {wanted}"))
                } else {
                    Look::Awaiting(format!("{node} to be listed in {wanted}"))
                })
            });
        seen.map_err(|error| {
            if error.kind == Kind::Interrupted {
                error
            } else {
                error.context("the work state was sent").with_kind(Kind::Unknown)
            }
        })
    }
}

impl Engine for MatrixOne {
    fn kind(&self) -> EngineKind {
        EngineKind::MatrixOne
    }

    fn addresses(&self) -> Vec<Address> {
        self.0.addresses()
    }

    fn roster(&self) -> Result<Roster> {
        let mut nodes: Vec<_> =
            self.0.query("SHOW BACKEND SERVERS")?.into_iter().map(replies::node).collect();
        nodes.sort_by(|one, other| one.id.cmp(&other.id));
        Ok(Roster { nodes, unreadable: Vec::new(), blind_spot: self.0.blind_spot() })
    }

    fn load(&self, node: &str) -> Result<Load> {
        let state = self.state_of(node)?;
        let sessions = self
            .0
            .query::<2>(&format!("SELECT node_id, count(*) {CLIENT_SESSIONS} GROUP BY node_id"))?;
        let sessions = sessions
            .iter()
            .find(|[id, _]| id == node)
            .map_or(Ok(0), |[_, sessions]| replies::number(sessions))?;
        let tables = self.tables()?;
        let replicas = tables
            .iter()
            .flat_map(ShardedTable::replicas)
            .filter(|(_, replica)| replica.node.as_deref() == Some(node))
            .count();
        // An empty answer is not zero replicas.
        let unplaced = tables.iter().filter(|table| table.shards.is_none()).count();
        let work = [
            ("session", sessions),
            ("shard replica", replicas as u64),
            ("unplaced table", unplaced as u64),
        ];
        Ok(Load {
            work: work.map(|(kind, amount)| (kind.into(), amount)).into(),
            state: Some(state),
            pace: PACE,
            ..Load::default()
        })
    }

    fn holders(&self, node: &str) -> Result<Holders> {
        let sessions =
            self.0.query::<3>(&format!("SELECT node_id, user, client_host {CLIENT_SESSIONS}"))?;
        let mut names: Vec<_> = sessions
            .iter()
            .filter(|[id, ..]| id == node)
            .map(|[_, user, client]| format!("{user} from {client}"))
            .collect();
        names.extend(self.tables()?.iter().filter_map(|table| {
            Some(format!("{} of {}", count(*table.counts().get(node)?, "replica"), table.title()))
        }));
        Ok(Holders { names, failed: None })
    }

    fn advise(&self, _: &str, _: Option<Span>) -> Result<Vec<String>> {
        if let Some(blind_spot) = self.0.blind_spot() {
            return Err(Error::refused(format!("ssctl could not watch the drain: {blind_spot}")));
        }
        Ok(vec![
            "The proxy moves its connections to other nodes; direct connections are never moved.".into(),
            "Each other node takes about one shard replica a minute; `ssctl shard plan --drain` predicts it.".into(),
        ])
    }

    fn shards(&self) -> Result<Placement> {
        let node = |node: super::Node| ShardNode {
            id: node.id.unwrap_or_default(),
            address: Some(node.address.to_string()).filter(|_| node.address.port != 0),
            state: node.state,
            labels: node.labels,
        };
        Ok(Placement {
            nodes: self.roster()?.nodes.into_iter().map(node).collect(),
            tables: self.tables()?,
        })
    }

    fn apply(&self, permit: Permit) -> Result<Applied> {
        permit.redeem(|change| match change {
            Change::Drain { node, .. } => self.set_state(node, State::Drain),
            Change::Undrain { node, .. } => self.set_state(node, State::Run),
            other => Err(Error::refused(format!("MatrixOne cannot {other}"))),
        })
    }
}
