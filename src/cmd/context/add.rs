//! `ssctl context add`

use crate::base::{Error, Result};
use crate::cmd::App;
use crate::config::{Contexts, Key, Layer, Settings, Shape};

/// Save the connection flags of this command line under a name
///
/// The first context becomes the current one. With --read-only, the context refuses every change.
#[derive(clap::Args)]
#[command(after_help = examples!["ssctl context add prod -s ss1.example.com,ss2.example.com --read-only"])]
pub(super) struct Args {
    /// Letters, digits, dots, dashes and underscores
    name: String,
    /// Replace a context of that name
    #[arg(long)]
    replace: bool,
    /// Make it the current one
    #[arg(long = "use")]
    is_current: bool,
}

pub(super) fn run(app: &App, args: Args) -> Result<()> {
    let Args { name, replace, is_current } = args;
    if name.is_empty() || !name.chars().all(|c| c.is_alphanumeric() || "._-".contains(c)) {
        return Err(Error::invalid(
            "a context's name holds letters, digits, dots, dashes and underscores",
        ));
    }
    let mut layer = app.globals.flags.clone();
    // It says how to print this command's result, and is not meant for the context.
    layer.0.remove("output");
    if layer.cluster().is_none() {
        return Err(Error::invalid("a context needs a cluster")
            .hint("name it with --statestore HOST[:PORT]"));
    }
    for (name, value) in &mut layer.0 {
        if Key::named(name).is_some_and(|key| key.shape == Shape::File) {
            *value = std::path::absolute(&value)
                .map_or(value.clone(), |path| path.display().to_string());
        }
    }
    Settings::resolve(&layer, &Layer::default(), None)?.validate()?;
    app.unless_dry_run(format!("save context {name}"))?;
    let contexts = Contexts::edit(&app.folders.contexts_file()?, |contexts| {
        if is_current || contexts.saved.is_empty() {
            contexts.current = Some(name.clone());
        }
        match contexts.saved.insert(name.clone(), layer) {
            Some(_) if !replace => {
                Err(Error::invalid(format!("there is already a context {name}"))
                    .hint("--replace replaces it"))
            }
            _ => Ok(()),
        }
    })?;
    let standing =
        if contexts.current.as_ref() == Some(&name) { ", and made it the current one" } else { "" };
    app.say(format!("Saved context {name}{standing}."))
}
