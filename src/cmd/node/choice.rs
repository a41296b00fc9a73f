//! The arguments that choose nodes.

use std::path::PathBuf;

use crate::base::{Error, Result, files};
use crate::engine::Selection;

#[derive(clap::Args)]
pub(super) struct Filter {
    /// Only the nodes in this executor group; give it again for more
    #[arg(long = "group", value_name = "GROUP")]
    groups: Vec<String>,
    /// Only the nodes with this label; give it again to need more
    #[arg(long = "label", value_name = "KEY=VALUE", value_parser = crate::cmd::name_and_value)]
    labels: Vec<(String, String)>,
}

#[derive(clap::Args)]
pub(super) struct Choice {
    /// Each node's id, host or host:port; `-` reads them from standard input
    #[arg(value_name = "NODE", required_unless_present_any = ["file", "groups", "labels", "all"])]
    nodes: Vec<String>,
    /// Read nodes from this file, one on each line
    #[arg(long, value_name = "FILE")]
    file: Option<PathBuf>,
    /// Every node
    #[arg(long, conflicts_with_all = ["nodes", "file"])]
    all: bool,
    #[command(flatten)]
    filter: Filter,
}

impl Filter {
    pub(super) fn selection(self) -> Selection {
        Selection { names: Vec::new(), groups: self.groups, labels: self.labels }
    }
}

impl Choice {
    pub(super) fn selection(self) -> Result<Selection> {
        let is_by_name = !self.nodes.is_empty() || self.file.is_some();
        let (piped, typed): (Vec<_>, Vec<_>) = self.nodes.into_iter().partition(|name| name == "-");
        let mut names = Selection::names_in(&typed.join("\n"));
        for path in self.file.into_iter().chain(piped.first().map(Into::into)) {
            names.extend(Selection::names_in(&files::read_typed_from(
                files::open_input(&path)?,
                &path,
            )?));
        }
        // An empty list must never come to mean every node.
        if is_by_name && names.is_empty() {
            return Err(Error::invalid("the list of nodes is empty"));
        }
        Ok(Selection { names, ..self.filter.selection() })
    }
}
