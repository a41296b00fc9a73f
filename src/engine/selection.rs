//! Choosing many nodes: by name, by group or by label.

use std::collections::HashSet;
use std::fmt;

use super::{Node, Roster, State};
use crate::base::text::list;
use crate::base::{Error, Result};

/// Names, groups and labels each narrow the choice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    pub names: Vec<String>,
    pub groups: Vec<String>,
    pub labels: Vec<(String, String)>,
}

impl Selection {
    /// The names in a list as people keep one: a line or a comma each, with comments.
    pub fn names_in(text: &str) -> Vec<String> {
        let lines = text.split(['\n', '\r']).map(|line| line.split('#').next().unwrap_or_default());
        lines
            .flat_map(|line| line.split([',', ' ', '\t', '\u{a0}']))
            .filter(|name| !name.is_empty())
            .map(Into::into)
            .collect()
    }

    pub fn fits(&self, node: &Node) -> bool {
        let is_in =
            |group: &String| node.groups.iter().any(|own| own.name.eq_ignore_ascii_case(group));
        let has = |(key, value): &(String, String)| {
            node.labels.get(key).is_some_and(|values| values.contains(value))
        };
        (self.groups.is_empty() || self.groups.iter().any(is_in)) && self.labels.iter().all(has)
    }

    /// Without names, every node that fits and is up. None at all is an error.
    pub fn among<'a>(&self, roster: &'a Roster) -> Result<Vec<&'a Node>> {
        let is_up = |node: &Node| matches!(node.state, State::Run | State::Drain);
        let mut nodes: Vec<_> = match &self.names[..] {
            [] => roster.nodes.iter().filter(|node| is_up(node)).collect(),
            names => names.iter().map(|name| roster.find(name, is_up)).collect::<Result<_>>()?,
        };
        let mut seen = HashSet::new();
        nodes.retain(|node| self.fits(node) && seen.insert((&node.id, &node.address)));
        Some(nodes).filter(|nodes| !nodes.is_empty()).ok_or_else(|| {
            Error::invalid(format!("there is no node in {self}"))
                .hint("`ssctl node list` shows the nodes")
        })
    }
}

impl fmt::Display for Selection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let groups = self.groups.iter().map(|group| format!("group {group}"));
        let labels = self.labels.iter().map(|(key, value)| format!("label {key}={value}"));
        let parts = list(self.names.iter().cloned().chain(groups).chain(labels));
        f.write_str(if parts.is_empty() { "the cluster" } else { &parts })
    }
}
