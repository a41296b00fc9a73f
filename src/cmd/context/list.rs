//! `ssctl context list`

use serde::Serialize;

use crate::base::Result;
use crate::base::text::Switch;
use crate::cells;
use crate::cmd::App;
use crate::config::{Contexts, Layer};
use crate::ui::{Cell, Report, Screen, Table};

/// List the contexts
#[derive(clap::Args)]
#[command(after_help = examples!["ssctl context list"])]
pub(super) struct Args;

#[derive(Serialize)]
struct ContextList {
    contexts: Vec<Context>,
}

#[derive(Serialize)]
struct Context {
    name: String,
    current: bool,
    read_only: bool,
    cluster: Option<String>,
}

pub(super) fn run(app: &App, _: Args) -> Result<()> {
    let Contexts { current, saved } = Contexts::load(&app.folders.contexts_file()?)?;
    if let Some(missing) = current.as_ref().filter(|name| !saved.contains_key(*name)) {
        log::warn!("the current context is {missing}, and there is none of that name");
    }
    let describe = |(name, layer): (String, Layer)| {
        let read_only = layer
            .0
            .get("read-only")
            .is_some_and(|value| value.parse::<Switch>().is_ok_and(|switch| switch.0));
        let cluster = layer.cluster().map(|(_, addresses)| addresses.replace(", ", ","));
        Context { current: current.as_ref() == Some(&name), read_only, cluster, name }
    };
    app.ui.print(&ContextList { contexts: saved.into_iter().map(describe).collect() })
}

impl Report for ContextList {
    const ROWS: Option<&str> = Some("contexts");

    fn draw(&self, screen: &mut Screen) {
        let mut table = Table::new(&["NAME", "CURRENT", "CHANGES", "CLUSTER"]);
        for context in &self.contexts {
            let (current, changes) = (
                if context.current { "*" } else { "" },
                if context.read_only { "refused" } else { "allowed" },
            );
            table.row(cells![
                &context.name,
                current,
                changes,
                Cell::known(context.cluster.as_ref())
            ]);
        }
        screen.table(table);
    }
}
