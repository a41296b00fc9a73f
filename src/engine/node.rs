//! Nodes, and finding one by the name that an operator gave.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::base::text::list;
use crate::base::{Endpoint, Error, Kind, Result};
use crate::wire::NetworkAddress;

/// Only RUN takes new work. Live work is fine in RUN and in DRAIN.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum State {
    Start,
    Run,
    Drain,
    Stop,
}

impl State {
    pub const ALL: [Self; 4] = [Self::Start, Self::Run, Self::Drain, Self::Stop];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum NodeRole {
    Coordinator,
    Executor,
    Drillbit,
    /// One of MatrixOne's compute nodes.
    Cn,
}

impl NodeRole {
    pub const ALL: [Self; 4] = [Self::Coordinator, Self::Executor, Self::Drillbit, Self::Cn];
}

crate::shown_as_serialized!(State, NodeRole);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Group {
    pub name: String,
    pub min_size: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Node {
    /// Unknown while an impalad starts.
    pub id: Option<String>,
    pub address: NetworkAddress,
    pub state: State,
    pub roles: Vec<NodeRole>,
    pub groups: Vec<Group>,
    pub labels: BTreeMap<String, Vec<String>>,
    pub version: Option<String>,
    pub started: Option<String>,
    /// The membership topic that lists it. One statestore may serve several clusters.
    pub topic: Option<String>,
    pub note: Option<String>,
}

impl Node {
    pub fn new(id: Option<String>, address: NetworkAddress, state: State) -> Self {
        let (roles, groups) = (Vec::new(), Vec::new());
        Self {
            id,
            address,
            state,
            roles,
            groups,
            labels: BTreeMap::new(),
            version: None,
            started: None,
            topic: None,
            note: None,
        }
    }

    /// "host:27000 (id)".
    pub fn title(&self) -> String {
        match &self.id {
            Some(id) => format!("{} ({id})", self.address),
            None => self.address.to_string(),
        }
    }
}

/// A membership entry that says nothing about any node.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Unreadable {
    pub id: String,
    pub topic: String,
    pub error: String,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Roster {
    pub nodes: Vec<Node>,
    pub unreadable: Vec<Unreadable>,
    /// Why some states cannot be told apart, if some cannot.
    pub blind_spot: Option<String>,
}

impl Roster {
    /// The node named by id, host or host:port. A leftover shares its successor's address, so
    /// among several matches those that `suits` accepts come first.
    pub fn find(&self, typed: &str, suits: impl Fn(&Node) -> bool) -> Result<&Node> {
        // As it may be pasted from a log: in quotes, or as a subscriber's id.
        let name = typed.trim().trim_matches(['\'', '"', ',']);
        let name = name.split_once("impalad@").map_or(name, |(_, address)| address);
        let endpoint = name.parse::<Endpoint>().ok();
        let matching = |is_match: &dyn Fn(&Node) -> bool| {
            self.nodes.iter().filter(|node| is_match(node)).collect::<Vec<_>>()
        };
        let is_at = |host: &str, node: &Node| {
            endpoint.as_ref().is_some_and(|at| at.names(host, node.address.port))
        };
        let by_id =
            matching(&|node| node.id.as_ref().is_some_and(|id| id.eq_ignore_ascii_case(name)));
        let by_host = matching(&|node| is_at(&node.address.hostname, node));
        let by_short_host = matching(&|node| {
            is_at(node.address.hostname.split('.').next().unwrap_or_default(), node)
        });
        let mut found = [by_id, by_host, by_short_host]
            .into_iter()
            .find(|found| !found.is_empty())
            .unwrap_or_default();
        if found.iter().all(|node| node.address == found[0].address)
            && found.iter().any(|node| suits(node))
        {
            found.retain(|node| suits(node));
        }
        match found[..] {
            [node] => Ok(node),
            [] => {
                let hosts = self.nodes.iter().map(|node| node.address.hostname.as_str());
                let hosts = hosts.flat_map(|host| [host, host.split('.').next().unwrap_or(host)]);
                Err(Error::new(Kind::NoSuchName, format!("there is no node {name}")).suggest(
                    name,
                    hosts,
                    "`ssctl node list` shows the nodes",
                ))
            }
            _ => Err(Error::invalid(format!(
                "{name} could be {}",
                list(found.iter().map(|node| node.title()))
            ))
            .hint("name one by its HOST:PORT or its id")),
        }
    }

    pub fn count(&self, state: State) -> usize {
        self.nodes.iter().filter(|node| node.state == state).count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_node_is_found_as_people_name_it_and_never_by_a_guess() {
        let node = |id: &str, host: &str, port, state| {
            Node::new(Some(id.into()), NetworkAddress::new(host, port), state)
        };
        let nodes = vec![
            node("a:1", "one.example.com", 27000, State::Run),
            node("b:2", "one.example.com", 27000, State::Stop),
            node("c:3", "two.example.com", 27000, State::Run),
            node("d:4", "two.example.com", 27001, State::Stop),
        ];
        let roster = Roster { nodes, ..Roster::default() };
        let found = |name| {
            roster
                .find(name, |node| node.state == State::Run)
                .map(|node| node.id.as_deref().unwrap())
        };
        for name in ["A:1", "ONE", "one.example.com", " 'impalad@one.example.com:27000' "] {
            assert_eq!(found(name), Ok("a:1"), "{name}");
        }
        assert_eq!(found("b:2"), Ok("b:2"));
        assert!(found("two").unwrap_err().message.contains("(c:3), two.example.com:27001 (d:4)"));
        assert_eq!(found("one.exmple.com").unwrap_err().hints, ["did you mean one.example.com?"]);
    }
}
