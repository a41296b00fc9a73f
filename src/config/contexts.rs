//! The file of saved clusters.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_yaml::{Mapping, Value};

use super::{Key, Layer, Shape};
use crate::base::{Error, Result, files, yaml};

const VERSION: u32 = 1;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Stored {
    version: Option<u32>,
    current: Option<String>,
    contexts: Option<Mapping>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Contexts {
    pub current: Option<String>,
    pub saved: BTreeMap<String, Layer>,
}

impl Contexts {
    /// A missing file holds none.
    pub fn load(path: &Path) -> Result<Self> {
        Self::parse(path, &read(path)?)
    }

    fn parse(path: &Path, text: &str) -> Result<Self> {
        let stored: Option<Stored> = yaml::parse(path.display(), text)?;
        Self::of(stored.unwrap_or_default()).map_err(|error| error.context(path.display()))
    }

    fn of(stored: Stored) -> Result<Self> {
        if stored.version > Some(VERSION) {
            return Err(Error::invalid("a newer release of ssctl wrote it"));
        }
        let mut saved = BTreeMap::new();
        for (name, values) in stored.contexts.unwrap_or_default() {
            let name = yaml::scalar(&name)
                .ok_or_else(|| Error::invalid("a context's name must be text"))?;
            let layer =
                layer_of(values).map_err(|error| error.context(format!("context {name}")))?;
            saved.insert(name, layer);
        }
        Ok(Self { current: stored.current.filter(|name| !name.is_empty()), saved })
    }

    pub fn get(&self, name: &str) -> Result<&Layer> {
        self.saved.get(name).ok_or_else(|| {
            Error::invalid(format!("there is no context {name}")).suggest(
                name,
                self.saved.keys().map(String::as_str),
                "`ssctl context list` shows them",
            )
        })
    }

    pub fn remove(&mut self, name: &str) {
        self.saved.remove(name);
        self.current.take_if(|current| current == name);
    }

    /// Changes the file under a lock. What `change` leaves alone keeps its layout and comments.
    pub fn edit(path: &Path, change: impl FnOnce(&mut Self) -> Result<()>) -> Result<Self> {
        let lock_path = PathBuf::from(format!("{}.lock", path.display()));
        let lock = files::open_private(&lock_path)?;
        lock.lock().map_err(|cause| Error::file("lock", &lock_path, cause))?;
        let text = read(path)?;
        let old = Self::parse(path, &text)?;
        let mut new = old.clone();
        change(&mut new)?;
        if new != old {
            let patched = Some(new.patch(&old, &text))
                .filter(|patched| Self::parse(path, patched).is_ok_and(|read| read == new));
            files::replace(
                path,
                patched.unwrap_or_else(|| new.patch(&Self::default(), "")).as_bytes(),
            )?;
        }
        Ok(new)
    }

    /// Turns the text of `old` into that of `self`, line by line. It expects YAML's block style.
    fn patch(&self, old: &Self, text: &str) -> String {
        let mut lines: Vec<String> = text.lines().map(Into::into).collect();
        if block(&lines, "version", 0).is_none() {
            let start = lines
                .iter()
                .take_while(|line| line.starts_with('#') || line.trim() == "---")
                .count();
            lines.insert(start, format!("version: {VERSION}"));
        }
        if self.current != old.current {
            let version = block(&lines, "version", 0).unwrap_or_default();
            let place = block(&lines, "current", 0).unwrap_or(version.end..version.end);
            lines.splice(
                place,
                self.current.iter().flat_map(|name| yaml_lines("current", name.as_str().into(), 0)),
            );
        }
        if old.saved.is_empty() {
            let place = block(&lines, "contexts", 0).unwrap_or(lines.len()..lines.len());
            lines.splice(place, ["contexts:".into()]);
        }
        let names =
            old.saved.keys().chain(self.saved.keys().filter(|name| !old.saved.contains_key(*name)));
        for name in names.filter(|name| self.saved.get(*name) != old.saved.get(*name)) {
            let all = block(&lines, "contexts", 0).unwrap_or_default();
            let indent =
                lines[all.clone()].iter().skip(1).find_map(|line| indent_of(line)).unwrap_or(2);
            let place = block(&lines, name, indent).unwrap_or(all.end..all.end);
            lines.splice(
                place,
                self.saved
                    .get(name)
                    .into_iter()
                    .flat_map(|layer| yaml_lines(name, stored(layer), indent)),
            );
        }
        let ending = if text.contains("\r\n") { "\r\n" } else { "\n" };
        lines.join(ending) + ending
    }
}

fn read(path: &Path) -> Result<String> {
    if path.exists() { files::read_typed(path) } else { Ok(String::new()) }
}

fn layer_of(values: Value) -> Result<Layer> {
    let values: Option<BTreeMap<String, Value>> = serde_yaml::from_value(values)
        .map_err(|_| Error::invalid("it must hold settings, such as `statestore: HOST`"))?;
    let mut layer = Layer::default();
    for (name, value) in values.unwrap_or_default() {
        let key = Key::named(&name).ok_or_else(|| {
            Error::invalid(format!("there is no setting {name}")).suggest(
                &name,
                Key::ALL.iter().map(|key| key.name),
                "a setting is named as its flag in `ssctl --help`",
            )
        })?;
        let text = match (&value, key.shape) {
            (Value::Null, _) => continue,
            (Value::Sequence(items), Shape::List(_)) => items
                .iter()
                .map(yaml::scalar)
                .collect::<Option<Vec<_>>>()
                .map(|items| items.join(",")),
            _ => yaml::scalar(&value),
        };
        let text = text.ok_or_else(|| {
            Error::invalid(format!("{name} must be plain text")).hint("put quotes around its value")
        })?;
        layer.0.insert(key.name, text);
    }
    Ok(layer)
}

fn stored(layer: &Layer) -> Value {
    let value = |key: &Key| {
        let text = layer.0.get(key.name)?;
        let value = text
            .parse()
            .ok()
            .filter(|_| key.shape == Shape::Switch)
            .map_or_else(|| text.as_str().into(), Value::Bool);
        Some((key.name.into(), value))
    };
    Value::Mapping(Key::ALL.iter().filter_map(value).collect())
}

fn yaml_lines(key: &str, value: Value, indent: usize) -> Vec<String> {
    let text = serde_yaml::to_string(&BTreeMap::from([(key, value)])).unwrap_or_default();
    text.lines().map(|line| format!("{:indent$}{line}", "")).collect()
}

/// `None` for a blank line or a comment.
fn indent_of(line: &str) -> Option<usize> {
    let content = line.trim_start();
    (!content.is_empty() && !content.starts_with('#')).then_some(line.len() - content.len())
}

/// The lines of `key:` at this indent, and of all that is nested in it.
fn block(lines: &[String], key: &str, indent: usize) -> Option<Range<usize>> {
    let is_start = |line: &String| {
        indent_of(line) == Some(indent)
            && line
                .split_once(':')
                .is_some_and(|(name, _)| name.trim().trim_matches(['"', '\'']) == key)
    };
    let start = lines.iter().position(is_start)?;
    let within = lines[start + 1..]
        .iter()
        .take_while(|line| indent_of(line).is_none_or(|deeper| deeper > indent));
    let length = within
        .enumerate()
        .filter(|(_, line)| indent_of(line).is_some())
        .last()
        .map_or(0, |(last, _)| last + 1);
    Some(start..start + 1 + length)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edited(text: &str, change: impl FnOnce(&mut Contexts)) -> String {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("contexts.yaml");
        std::fs::write(&path, text).unwrap();
        let change = |contexts: &mut Contexts| {
            change(contexts);
            Ok(())
        };
        let saved = Contexts::edit(&path, change).unwrap();
        assert_eq!(Contexts::load(&path).unwrap(), saved);
        std::fs::read_to_string(path).unwrap()
    }

    fn add_lab(contexts: &mut Contexts) {
        contexts.saved.insert("lab".into(), Layer([("statestore", "c".into())].into()));
        contexts.current = Some("lab".into());
    }

    #[test]
    fn an_edit_keeps_what_a_person_wrote() {
        let typed = "\u{feff}# ours\nversion: 1\ncontexts:\n    # careful\n    prod:\n        statestore: [a, b] # the pair\n    old:\n        web: x\n";
        let text = edited(typed, |contexts| {
            contexts.saved.remove("old");
            add_lab(contexts);
        });
        assert_eq!(
            text,
            "# ours\nversion: 1\ncurrent: lab\ncontexts:\n    # careful\n    prod:\n        statestore: [a, b] # the pair\n    lab:\n      statestore: c\n"
        );
    }

    #[test]
    fn a_file_in_flow_style_is_written_afresh() {
        let text = edited("{contexts: {prod: {read-only: true}}}", add_lab);
        assert_eq!(
            text,
            "version: 1\ncurrent: lab\ncontexts:\n  lab:\n    statestore: c\n  prod:\n    read-only: true\n"
        );
    }

    #[test]
    fn a_mistyped_guard_is_not_ignored() {
        let error = Contexts::parse(Path::new("file"), "contexts:\n  prod:\n    readonly: true\n")
            .unwrap_err();
        assert_eq!(error.hints, ["did you mean read-only?"]);
    }
}
