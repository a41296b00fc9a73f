//! Apache Drill's Drillbits, through their REST pages. A 200 from those proves nothing.

mod rest;

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::time::Duration;

use rest::Rest;
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::{Engine, EngineKind, EngineRoute, Holders, Load, Node, NodeRole, Roster, State};
use crate::base::progress::{Look, poll};
use crate::base::units::Span;
use crate::base::{Address, Deadline, Error, Kind, Result, lock};
use crate::change::{Applied, Change, Permit};
use crate::wire::NetworkAddress;
use crate::wire::http::Url;

const PACE: Duration = Duration::from_millis(100);
const READ_BACK: Duration = Duration::from_secs(10);

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct ClusterPage {
    drillbits: Vec<Drillbit>,
    #[serde(default)]
    auth_enabled: bool,
    /// Shown only to an administrator.
    admin_users: Option<IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Drillbit {
    address: String,
    http_port: String,
    user_port: String,
    version: Option<String>,
    state: String,
    #[serde(default)]
    current: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Counts {
    queries_count: u64,
    fragments_count: u64,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Profiles {
    running_queries: Vec<Profile>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Profile {
    query_id: String,
    user: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Grace {
    grace_period: u64,
}

impl Drillbit {
    /// Its peers know it by its user port.
    fn id(&self) -> String {
        format!("{}:{}", self.address, self.user_port)
    }

    fn node(&self) -> Node {
        let state = match self.state.as_str() {
            "ONLINE" => State::Run,
            "QUIESCENT" => State::Drain,
            "OFFLINE" => State::Stop,
            _ => State::Start,
        };
        Node {
            roles: vec![NodeRole::Drillbit],
            version: self.version.clone(),
            ..Node::new(
                Some(self.id()),
                NetworkAddress::new(&*self.address, self.http_port.parse().unwrap_or(0)),
                state,
            )
        }
    }
}

pub(super) struct ApacheDrill {
    seeds: Vec<Url>,
    rest: Rest,
    /// The web address of every Drillbit that a roster has listed, by id.
    known: Mutex<BTreeMap<String, Result<Url>>>,
}

impl ApacheDrill {
    pub(super) fn new(route: EngineRoute) -> Self {
        Self { seeds: route.endpoints, rest: Rest::new(route.browser), known: Mutex::default() }
    }

    fn site(&self, node: &str) -> Result<Url> {
        lock(&self.known).get(node).cloned().unwrap_or_else(|| {
            Err(Error::new(Kind::NoSuchName, format!("there is no node {node}")))
        })
    }

    fn learn(&self, page: &ClusterPage, source: &Url) {
        let site = |drillbit: &Drillbit| match Address::try_from(&drillbit.node().address)? {
            // A balancer would answer as now one and now another, so only the same port is trusted to be it.
            address
                if drillbit.current
                    && address.port() == source.address.port()
                    && address.resolved() == source.address.resolved() =>
            {
                Ok(source.clone())
            }
            address if address.port() == 0 => {
                Err(Error::refused(format!("{} has its web server off", drillbit.id())))
            }
            address => Ok(Url::new(address, source.is_secure)),
        };
        lock(&self.known)
            .extend(page.drillbits.iter().map(|drillbit| (drillbit.id(), site(drillbit))));
    }

    /// The request goes to the node itself: a peer would pass it on without the login.
    fn shut_down(&self, node: &str, path: &str) -> Result<String> {
        let site = self.site(node)?;
        let own: ClusterPage = self.rest.get(&site, "/cluster.json")?;
        match own.drillbits.iter().find(|drillbit| drillbit.current) {
            Some(own) if own.id() == node && own.node().state == State::Run => {}
            Some(own) if own.id() == node => return Ok(format!("it was {} already", own.state)),
            _ => {
                return Err(Error::refused(format!(
                    "{site} answers as another Drillbit than {node}"
                )));
            }
        }
        let sent = self.rest.post(&site, path);
        if let Err(refusal @ Error { kind: Kind::Refused | Kind::Down, .. }) = sent {
            return Err(refusal);
        }
        poll(Deadline::after(READ_BACK), PACE, || {
            Ok(
                match self
                    .roster()?
                    .nodes
                    .iter()
                    .find(|now| now.id.as_deref() == Some(node))
                    .map(|now| now.state)
                {
                    Some(State::Run) => Look::Awaiting(format!("{site} to leave ONLINE")),
                    Some(state) => Look::Done(format!("the cluster lists it in {state}")),
                    None => Look::Done("the cluster no longer lists it".into()),
                },
            )
        })
    }
}

impl Engine for ApacheDrill {
    fn kind(&self) -> EngineKind {
        EngineKind::Drill
    }

    fn addresses(&self) -> Vec<Address> {
        self.seeds.iter().map(|seed| seed.address.clone()).collect()
    }

    /// A seed may be the very node that has been drained, so the peers that it named are asked too.
    fn roster(&self) -> Result<Roster> {
        let peers: Vec<_> = lock(&self.known).values().flatten().cloned().collect();
        let mut failures = Vec::new();
        for site in self.seeds.iter().chain(&peers) {
            match self.rest.get::<ClusterPage>(site, "/cluster.json") {
                Err(failure) => failures.push(failure),
                Ok(page) => {
                    self.learn(&page, site);
                    let mut nodes: Vec<_> = page.drillbits.iter().map(Drillbit::node).collect();
                    nodes.sort_by(|one, other| one.address.cmp(&other.address));
                    return Ok(Roster { nodes, ..Roster::default() });
                }
            }
        }
        let have_all_gone =
            !peers.is_empty() && failures.iter().all(|failure| failure.kind == Kind::Down);
        if have_all_gone { Ok(Roster::default()) } else { Err(failures.swap_remove(0)) }
    }

    fn load(&self, node: &str) -> Result<Load> {
        let site = self.site(node)?;
        let own: ClusterPage = self.rest.get(&site, "/cluster.json")?;
        let counts: Counts = self.rest.get(&site, "/queriesCount")?;
        Ok(Load {
            work: vec![
                ("query".into(), counts.queries_count),
                ("fragment".into(), counts.fragments_count),
            ],
            state: own
                .drillbits
                .iter()
                .find(|drillbit| drillbit.id() == node)
                .map(|drillbit| drillbit.node().state),
            pace: PACE,
            ..Load::default()
        })
    }

    fn holders(&self, node: &str) -> Result<Holders> {
        let profiles: Profiles = self.rest.get(&self.site(node)?, "/profiles/running.json")?;
        let names = profiles
            .running_queries
            .iter()
            .map(|query| format!("query {} of {}", query.query_id, query.user));
        Ok(Holders { names: names.collect(), failed: None })
    }

    fn advise(&self, node: &str, _: Option<Span>) -> Result<Vec<String>> {
        let site = self.site(node)?;
        let own: ClusterPage = self.rest.get(&site, "/cluster.json")?;
        if own.auth_enabled && own.admin_users.is_none() {
            return Err(self.rest.not_an_administrator(&site));
        }
        let grace = self.rest.get::<Grace>(&site, "/gracePeriod")?.grace_period;
        Ok(vec![format!(
            "A Drillbit waits {grace}ms for work that is on its way, and then for its queries. A drain that is stuck cannot be hurried."
        )])
    }

    fn apply(&self, permit: Permit) -> Result<Applied> {
        permit.redeem(|change| match change {
            // Never /quiescent: after that, only a signal ends the process.
            Change::Drain { node, .. } => self.shut_down(node, "/gracefulShutdown"),
            Change::Halt { node, .. } => self.shut_down(node, "/shutdown"),
            other => Err(Error::refused(format!("Drill cannot {other}"))),
        })
    }
}
