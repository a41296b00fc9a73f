//! The value of each setting, and where it came from.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};

use super::{Key, Layer};
use crate::base::text::{Switch, count};
use crate::base::units::Span;
use crate::base::{Address, Endpoint, Error, Patience, Result};
use crate::engine::{Control, Controls};
use crate::statestore::{Dialer, Route, WebSetting};

const SERVICE_PORT: u16 = 24000;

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
    Default,
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flag(name) => write!(f, "--{name}"),
            Self::Variable(name) => write!(f, "${name}"),
            Self::Context(name) => write!(f, "context {name}"),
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
        Ok(settings)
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

    pub fn is_on(&self, name: &str) -> Result<bool> {
        Ok(self.one::<Switch>(name)?.is_some_and(|switch| switch.0))
    }

    pub fn format(&self) -> Result<Format> {
        Ok(self.one("output")?.unwrap_or_default())
    }

    pub fn patience(&self) -> Result<Patience> {
        Ok(Patience::new(self.one::<Span>("timeout")?.map(|span| span.0)))
    }

    /// The context that names the cluster, if one does.
    pub fn cluster_context(&self) -> Option<&str> {
        match self.typed("statestore") {
            Some((_, Source::Context(name))) => Some(name),
            _ => None,
        }
    }

    pub fn statestores(&self) -> Result<Vec<Address>> {
        let statestores: Vec<_> = self
            .list::<Endpoint>("statestore")?
            .iter()
            .map(|named| named.or_port(SERVICE_PORT))
            .collect();
        match &statestores[..] {
            [first, second] if first == second => {
                Err(Error::invalid(format!("{first} is named twice")))
            }
            [_] | [_, _] => Ok(statestores),
            _ => Err(Error::invalid(format!(
                "name one statestore, or the two of an HA pair, not {}",
                statestores.len()
            ))),
        }
    }

    pub fn route(&self) -> Result<Route> {
        let statestores = self.statestores()?;
        let mut web: Vec<WebSetting> = self.list("web")?;
        if web == [WebSetting::None] {
            web.resize(statestores.len(), WebSetting::None);
        }
        if !web.is_empty() && web.len() != statestores.len() {
            let (pages, statestores) =
                (count(web.len(), "web page"), count(statestores.len(), "statestore"));
            return Err(Error::invalid(format!("{pages} named for {statestores}"))
                .hint("give --web once for each statestore, in the same order; `none` skips one"));
        }
        let dialer = Dialer { patience: self.patience()? };
        Ok(Route {
            statestores,
            web,
            callback: self.one("callback")?,
            listen: self.one("listen")?,
            dialer,
        })
    }

    pub fn controls(&self) -> Result<Controls> {
        let mut controls = Controls::default();
        for control in [Control::Stop, Control::Start, Control::Restart] {
            controls
                .commands
                .extend(self.one(&format!("{control}-command"))?.map(|command| (control, command)));
        }
        Ok(controls)
    }

    /// Fails if any value is not what its setting takes.
    pub fn validate(&self) -> Result<()> {
        self.format().and(self.controls()).and(self.route()).map(drop)
    }
}

fn parse<T: FromStr<Err: fmt::Display>>(name: &str, value: &str, source: &Source) -> Result<T> {
    value.trim().parse().map_err(|cause| match source {
        Source::Context(_) => Error::invalid(format!("{name} in {source}: {cause}")),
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
