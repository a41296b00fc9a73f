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

const fn under(heading: &'static str, name: &'static str, shape: Shape, help: &'static str) -> Key {
    Key { heading, ..of_cluster(name, shape, help) }
}

const COMMAND: Shape = Shape::One("COMMAND");
const CONTROL: &str = "Daemon control";
const ENGINES: &str = "Engines";
const TLS: &str = "TLS and Kerberos";
const LOGIN: &str = "Logins";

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
            "relay",
            Shape::One("URL"),
            "Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file",
        ),
        of_cluster(
            "flagfile",
            Shape::File,
            "A daemon's own gflags file, for the addresses, certificates and principal",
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
        under(
            CONTROL,
            "restart-command",
            COMMAND,
            "How to restart a daemon. It is run without a shell, with {host}, {port}, {address} and {daemon} filled in",
        ),
        under(CONTROL, "stop-command", COMMAND, "How a drill kills a daemon"),
        under(
            CONTROL,
            "start-command",
            COMMAND,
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
        under(
            ENGINES,
            "engine",
            Shape::One("ENGINE"),
            "Whose nodes: impala, drill or matrixone. By default, impala",
        ),
        under(
            ENGINES,
            "endpoint",
            Shape::List("ADDRESS"),
            "Drillbits' web pages, or MatrixOne's SQL ports. One is enough",
        ),
        under(
            ENGINES,
            "coordinator",
            Shape::One("ADDRESS"),
            "The HiveServer2 port or URL to drain impalads through. By default, a healthy coordinator's",
        ),
        under(
            ENGINES,
            "hs2-transport",
            Shape::One("HOW"),
            "binary or http. By default binary, or http with a token or a URL",
        ),
        under(
            ENGINES,
            "admissiond-web",
            Shape::One("URL"),
            "The admissiond's web page. By default, port 25030 of its host",
        ),
        under(TLS, "tls-ca", Shape::File, "The cluster's CA certificates. It turns --tls on"),
        under(
            TLS,
            "tls",
            Shape::Switch,
            "Use TLS for Thrift and SQL. Without --tls-ca, the system's CAs are trusted",
        ),
        under(
            TLS,
            "web-tls",
            Shape::Switch,
            "Use https for web pages that are not named. By default, as --tls",
        ),
        under(
            TLS,
            "tls-cert",
            Shape::File,
            "This machine's certificate and chain, for the statestore's calls back",
        ),
        under(TLS, "tls-key", Shape::File, "Its private key, unless that is in the same file"),
        under(TLS, "tls-key-password-file", Shape::File, "The key's password"),
        under(TLS, "tls-key-password-command", COMMAND, "A command that prints the key's password"),
        under(TLS, "kerberos", Shape::Switch, "Use Kerberos, with the tickets from kinit"),
        under(
            TLS,
            "principal",
            Shape::One("NAME"),
            "The principal to be; _HOST is this machine. It turns --kerberos on",
        ),
        under(TLS, "keytab", Shape::File, "Its keytab. It turns --kerberos on"),
        under(
            TLS,
            "kerberos-service",
            Shape::One("NAME"),
            "The first part of the daemons' principal. By default that of --principal, or impala",
        ),
        under(
            TLS,
            "internal-kerberos",
            Shape::Switch,
            "With =false, use Kerberos only for web pages and HiveServer2",
        ),
        under(
            TLS,
            "krb5-conf",
            Shape::File,
            "The Kerberos configuration, if it is not the system's",
        ),
        under(
            LOGIN,
            "user",
            Shape::One("NAME"),
            "The user for web pages, HiveServer2, Drill and MatrixOne. The password is in SSCTL_PASSWORD, or is asked for",
        ),
        under(LOGIN, "password-file", Shape::File, "The user's password"),
        under(LOGIN, "password-command", COMMAND, "A command that prints the user's password"),
        under(
            LOGIN,
            "token-file",
            Shape::File,
            "A bearer token for web pages and HiveServer2, also in SSCTL_TOKEN. For `relay serve`, the token that its clients must have",
        ),
        under(LOGIN, "token-command", COMMAND, "A command that prints that token"),
        under(LOGIN, "relay-token-file", Shape::File, "The relay's token"),
        under(LOGIN, "relay-token-command", COMMAND, "A command that prints the relay's token"),
        under(
            LOGIN,
            "trust-host",
            Shape::List("HOST"),
            "A host, or a .domain, that may be sent credentials without TLS though only the cluster named it",
        ),
    ];

    pub fn named(name: &str) -> Option<&'static Self> {
        Self::ALL.iter().find(|key| key.name == name)
    }

    /// Whether it says which cluster is meant, and not just how to reach it.
    pub(super) fn names_cluster(&self) -> bool {
        matches!(self.name, "statestore" | "relay" | "endpoint" | "flagfile")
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
            Shape::Switch => flag
                .action(ArgAction::Set)
                .num_args(0..=1)
                .require_equals(true)
                .value_name("BOOL")
                .default_missing_value("true"),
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
