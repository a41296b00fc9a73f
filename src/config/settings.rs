//! The value of each setting, and where it came from.

use std::collections::BTreeMap;
use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use serde::{Serialize, Serializer};

use super::{Key, Layer, flagfile};
use crate::base::text::Switch;
use crate::base::units::Span;
use crate::base::{Error, Patience, Result};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    #[default]
    Table,
    Json,
    Jsonl,
    Yaml,
}

impl Format {
    pub const NAMES: [&str; 4] = ["table", "json", "jsonl", "yaml"];
}

impl FromStr for Format {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let position = Self::NAMES.iter().position(|name| name.eq_ignore_ascii_case(typed));
        let format =
            position.map(|position| [Self::Table, Self::Json, Self::Jsonl, Self::Yaml][position]);
        format.ok_or_else(|| format!("{typed:?} is not one of {}", Self::NAMES.join(", ")))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    Flag(&'static str),
    Variable(String),
    Context(String),
    Flagfile(PathBuf),
    Default,
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flag(name) => write!(f, "--{name}"),
            Self::Variable(name) => write!(f, "${name}"),
            Self::Context(name) => write!(f, "context {name}"),
            Self::Flagfile(path) => path.display().fmt(f),
            Self::Default => f.write_str("default"),
        }
    }
}

impl Serialize for Source {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Settings {
    values: BTreeMap<&'static str, (String, Source)>,
    /// What forbids changes, if anything does.
    pub read_only: Option<Source>,
}

impl Settings {
    pub fn resolve(
        flags: &Layer,
        variables: &Layer,
        context: Option<(&str, &Layer)>,
    ) -> Result<Self> {
        let names_cluster = |layer: &Layer| layer.cluster().is_some();
        let mut settings = Self::default();
        for key in Key::ALL {
            // A page or a login that was meant for one cluster must not be used with another.
            let is_void = |is_overruled: bool, layer: &Layer| {
                key.is_of_cluster && is_overruled && names_cluster(layer)
            };
            let given = |layer: &Layer| layer.0.get(key.name).cloned();
            let candidates = [
                given(flags).map(|value| (value, Source::Flag(key.name))),
                given(variables)
                    .filter(|_| !is_void(names_cluster(flags), variables))
                    .map(|value| (value, Source::Variable(key.variable()))),
                context
                    .filter(|(_, layer)| {
                        !is_void(names_cluster(flags) || names_cluster(variables), layer)
                    })
                    .and_then(|(name, layer)| Some((given(layer)?, Source::Context(name.into())))),
                key.default.map(|value| (value.into(), Source::Default)),
            ];
            for (value, source) in candidates.into_iter().flatten() {
                // No layer can lift what another forbids.
                if key.name == "read-only" && parse::<Switch>(key.name, &value, &source)?.0 {
                    settings.read_only.get_or_insert(source.clone());
                    settings.values.insert(key.name, (value, source));
                } else {
                    settings.values.entry(key.name).or_insert((value, source));
                }
            }
        }
        settings.add_flagfile().map(|()| settings)
    }

    /// A flag file fills in what nothing else says.
    fn add_flagfile(&mut self) -> Result<()> {
        let Some(path) = self.one::<PathBuf>("flagfile")? else { return Ok(()) };
        let mut layer = flagfile::read(&path)?;
        if self.is_given("statestore") {
            layer.0.remove("web");
        }
        for (name, value) in layer.0 {
            if !self.is_given(name) {
                self.values.insert(name, (value, Source::Flagfile(path.clone())));
            }
        }
        Ok(())
    }

    pub fn typed(&self, name: &str) -> Option<(&str, &Source)> {
        self.values.get(name).map(|(value, source)| (value.as_str(), source))
    }

    pub fn one<T: FromStr<Err: fmt::Display>>(&self, name: &str) -> Result<Option<T>> {
        self.typed(name).map(|(value, source)| parse(name, value, source)).transpose()
    }

    pub fn list<T: FromStr<Err: fmt::Display>>(&self, name: &str) -> Result<Vec<T>> {
        let Some((values, source)) = self.typed(name) else { return Ok(Vec::new()) };
        let values = values.split([',', ' ', '\n']).filter(|value| !value.trim().is_empty());
        values.map(|value| parse(name, value, source)).collect()
    }

    pub(super) fn forget(&mut self, name: &str) {
        self.values.remove(name);
    }

    pub fn forget_commands(&mut self) {
        self.values.retain(|name, _| !name.ends_with("-command"));
    }

    /// Whether anything but its default gives it.
    pub fn is_given(&self, name: &str) -> bool {
        self.typed(name).is_some_and(|(_, source)| *source != Source::Default)
    }

    pub fn is_by_flag(&self, name: &str) -> bool {
        matches!(self.typed(name), Some((_, Source::Flag(_))))
    }

    pub fn format(&self) -> Result<Format> {
        Ok(self.one("output")?.unwrap_or_default())
    }

    pub fn patience(&self) -> Result<Patience> {
        Ok(Patience::new(self.one::<Span>("timeout")?.map(|span| span.0)))
    }

    /// The context that names the cluster, if one does.
    pub fn cluster_context(&self) -> Option<&str> {
        self.values.iter().find_map(|(name, (_, source))| match source {
            Source::Context(context) if Key::named(name).is_some_and(Key::names_cluster) => {
                Some(context.as_str())
            }
            _ => None,
        })
    }
}

fn parse<T: FromStr<Err: fmt::Display>>(name: &str, value: &str, source: &Source) -> Result<T> {
    value.trim().parse().map_err(|cause| match source {
        Source::Context(_) | Source::Flagfile(_) => {
            Error::invalid(format!("{name} in {source}: {cause}"))
        }
        _ => Error::invalid(format!("{source}: {cause}")),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn layer<const N: usize>(values: [(&'static str, &str); N]) -> Layer {
        Layer(values.into_iter().map(|(name, value)| (name, value.into())).collect())
    }

    #[test]
    fn a_flag_beats_a_variable_which_beats_a_context() {
        let context = layer([("timeout", "3s"), ("output", "yaml"), ("callback", "me")]);
        let variables = layer([("timeout", "2s"), ("output", "json")]);
        let settings =
            Settings::resolve(&layer([("timeout", "1s")]), &variables, Some(("c", &context)))
                .unwrap();
        let sources = ["timeout", "output", "callback", "statestore"]
            .map(|name| settings.typed(name).unwrap().1.to_string());
        assert_eq!(sources, ["--timeout", "$SSCTL_OUTPUT", "context c", "default"]);
    }

    #[test]
    fn a_relay_beyond_loopback_is_https_unless_it_says_otherwise() {
        let url = |typed| {
            Settings::resolve(&layer([("relay", typed)]), &Layer::default(), None)
                .unwrap()
                .relay()
                .unwrap()
                .unwrap()
                .to_string()
        };
        assert_eq!(
            ["Relay", "localhost:1", "http://gateway/a/"].map(url),
            ["https://relay:23040", "http://localhost:1", "http://gateway:80/a"]
        );
    }

    #[test]
    fn another_cluster_does_not_get_the_context_s_pages_but_stays_read_only() {
        let context = layer([("statestore", "a"), ("web", "a:1"), ("read-only", "yes")]);
        let flags = layer([("statestore", "B, c:1,")]);
        let settings =
            Settings::resolve(&flags, &layer([("read-only", "0")]), Some(("c", &context))).unwrap();
        let route = settings.route().unwrap();
        assert_eq!(crate::base::text::list(route.statestores), "b:24000, c:1");
        assert_eq!((route.web, settings.read_only), (vec![], Some(Source::Context("c".into()))));
    }
}
