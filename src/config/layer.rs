//! The settings that a flag, a variable or a context may give. Each is described once, here.

use std::collections::BTreeMap;

use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint};

use super::Format;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Switch,
    One(&'static str),
    /// Given twice, or with commas.
    List(&'static str),
    File,
}

#[derive(Debug)]
pub struct Key {
    /// The flag without its dashes, and the key in a context.
    pub name: &'static str,
    short: Option<char>,
    pub shape: Shape,
    pub help: &'static str,
    heading: &'static str,
    pub default: Option<&'static str>,
    /// It describes one cluster, so a context's value is void when another cluster is named.
    pub(super) is_of_cluster: bool,
}

const fn of_cluster(name: &'static str, shape: Shape, help: &'static str) -> Key {
    Key {
        name,
        short: None,
        shape,
        help,
        heading: "Connection",
        default: None,
        is_of_cluster: true,
    }
}

const fn control(name: &'static str, help: &'static str) -> Key {
    Key { heading: "Daemon control", ..of_cluster(name, Shape::One("COMMAND"), help) }
}

const fn general(name: &'static str, shape: Shape, help: &'static str) -> Key {
    Key { heading: "Output and safety", is_of_cluster: false, ..of_cluster(name, shape, help) }
}

impl Key {
    pub const ALL: &[Self] = &[
        Self {
            short: Some('s'),
            default: Some("localhost:24000"),
            ..of_cluster(
                "statestore",
                Shape::List("HOST[:PORT]"),
                "The statestore's Thrift port; twice, or with a comma, for an HA pair",
            )
        },
        of_cluster(
            "web",
            Shape::List("URL"),
            "Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore's own",
        ),
        of_cluster(
            "callback",
            Shape::One("HOST[:PORT]"),
            "Where the statestore can reach this machine. By default, the interface that faces it",
        ),
        of_cluster(
            "listen",
            Shape::One("ADDR"),
            "Where to listen for its calls. By default, the first free port from 23050 to 23099",
        ),
        control(
            "restart-command",
            "How to restart a daemon. It is run without a shell, with {host}, {port}, {address} and {daemon} filled in",
        ),
        control("stop-command", "How a drill kills a daemon"),
        control(
            "start-command",
            "How a drill starts a daemon. It must do no harm if the daemon is running",
        ),
        Self {
            short: Some('o'),
            default: Some("table"),
            ..general("output", Shape::One("FORMAT"), "How to print the result")
        },
        general(
            "timeout",
            Shape::One("DURATION"),
            "The longest to wait for anything, such as 10s or 2m",
        ),
        general("read-only", Shape::Switch, "Refuse every change"),
    ];

    pub fn named(name: &str) -> Option<&'static Self> {
        Self::ALL.iter().find(|key| key.name == name)
    }

    /// Whether it says which cluster is meant, and not just how to reach it.
    pub(super) fn names_cluster(&self) -> bool {
        self.name == "statestore"
    }

    pub fn variable(&self) -> String {
        format!("SSCTL_{}", self.name.to_uppercase().replace('-', "_"))
    }

    fn flag(&self) -> Arg {
        let default = self.default.map(|value| format!(" [default: {value}]")).unwrap_or_default();
        let flag = Arg::new(self.name).long(self.name).short(self.short).global(true);
        let flag = flag.help(format!("{}{default}", self.help)).help_heading(self.heading);
        let flag =
            flag.hide_short_help(!matches!(self.heading, "Connection" | "Output and safety"));
        match self.shape {
            Shape::Switch => flag.action(ArgAction::Set).num_args(0).default_missing_value("true"),
            Shape::One(value) if self.name == "output" => {
                flag.value_name(value).ignore_case(true).value_parser(Format::NAMES)
            }
            Shape::One(value) => flag.value_name(value).value_hint(ValueHint::Other),
            Shape::List(value) => {
                flag.value_name(value).value_hint(ValueHint::Other).action(ArgAction::Append)
            }
            Shape::File => flag.value_name("FILE").value_hint(ValueHint::FilePath),
        }
    }
}

/// Values as they were typed, by key. They are parsed once it is known which ones count, so that
/// an error can name where its value came from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layer(pub BTreeMap<&'static str, String>);

impl Layer {
    /// The key that says which cluster is meant, and its value.
    pub fn cluster(&self) -> Option<(&'static str, &str)> {
        Key::ALL
            .iter()
            .filter(|key| key.names_cluster())
            .find_map(|key| Some((key.name, self.0.get(key.name)?.as_str())))
    }

    pub fn from_environment() -> Self {
        let value = |key: &Key| {
            Some((key.name, std::env::var_os(key.variable())?.to_string_lossy().into_owned()))
        };
        Self(
            Key::ALL
                .iter()
                .filter_map(value)
                .filter(|(_, value)| !value.trim().is_empty())
                .collect(),
        )
    }
}

impl clap::FromArgMatches for Layer {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let value = |key: &Key| {
            let values: Vec<_> =
                matches.get_many::<String>(key.name)?.map(String::as_str).collect();
            Some((key.name, values.join(",")))
        };
        Ok(Self(Key::ALL.iter().filter_map(value).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        self.0.extend(Self::from_arg_matches(matches)?.0);
        Ok(())
    }
}

impl clap::Args for Layer {
    fn augment_args(command: Command) -> Command {
        command.args(Key::ALL.iter().map(Key::flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}
