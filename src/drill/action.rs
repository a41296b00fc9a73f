//! What one step of a drill says to do.

use std::time::Duration;

use super::condition::{Condition, Question};
use super::source::Node;
use crate::base::process::CommandLine;
use crate::base::units::{Span, parse_size};
use crate::base::{Endpoint, Result};
use crate::engine::{Control, Selection};
use crate::statestore::swarm::Swarm;
use crate::statestore::{Faults, Interest, Persona, Subscription, Which};

const COMMAND_LIMIT: Span = Span(Duration::from_secs(120));

const VERBS: &[&str] = &[
    "remember",
    "wait",
    "assert",
    "pause",
    "disable-network",
    "enable-network",
    "switchover",
    "force-drain",
    "remove-node",
    "drain",
    "undrain",
    "halt",
    "roll",
    "put",
    "delete",
    "clear",
    "subscribe",
    "unsubscribe",
    "swarm",
    "run",
    "stop",
    "start",
    "restart",
    "cut",
    "mend",
];

pub(super) enum Action {
    Remember(Vec<(String, Question)>),
    Wait(Vec<Condition>, Span),
    Assert(Vec<Condition>),
    Pause(Span),
    DisableNetwork(Option<Which>),
    EnableNetwork(Option<Which>),
    Switchover { ha_ports: Vec<u16> },
    ForceDrain(String),
    Drain { nodes: Selection, deadline: Option<Span>, within: Option<Span> },
    Undrain(Selection),
    Halt(String),
    Roll { nodes: Selection, at_once: usize, deadline: Option<Span>, within: Span },
    RemoveNode(String),
    Put { topic: String, key: String, value: String, create: bool },
    Delete { topic: String, key: String },
    Clear(String),
    Subscribe { name: String, on: Option<Which>, count: usize, subscription: Box<Subscription> },
    Unsubscribe(String),
    Swarm(Swarm),
    Run { command: Vec<String>, undo: Option<Vec<String>>, within: Span },
    Control(Control, Vec<Endpoint>),
}

impl Action {
    /// A step is a verb alone, or a map with one verb and that verb's options.
    pub(super) fn parse(step: &Node<'_>) -> Result<Self> {
        if !step.is_map() {
            return match step.literal()?.as_str() {
                "switchover" => Ok(Self::Switchover { ha_ports: Vec::new() }),
                "disable-network" => Ok(Self::DisableNetwork(None)),
                "enable-network" => Ok(Self::EnableNetwork(None)),
                verb if VERBS.contains(&verb) => {
                    Err(step.mistake(format!("it should be `{verb}: ...`")))
                }
                word => Err(step.unknown("a step", word.split(' ').next().unwrap_or(word), VERBS)),
            };
        }
        let pairs = step.pairs()?;
        let is_verb = |(key, _): &&(Node<'_>, Node<'_>)| {
            key.literal().is_ok_and(|key| VERBS.contains(&key.as_str()))
        };
        let Some((verb, object)) = pairs.iter().find(is_verb) else {
            let first = pairs.first().map_or(step, |(key, _)| key);
            return Err(first.unknown("a step", &first.literal().unwrap_or_default(), VERBS));
        };
        let verb = verb.literal()?;
        let options = step.fields(&match verb.as_str() {
            "wait" => vec!["wait", "within"],
            "run" => vec!["run", "undo", "within"],
            "drain" => vec!["drain", "deadline", "within"],
            "roll" => vec!["roll", "max-unavailable", "deadline", "within"],
            verb => vec![verb],
        })?;
        let who = || (!object.is_null()).then(|| object.parse()).transpose();
        let conditions = || {
            if object.is_null() {
                Err(step.mistake("a condition is missing"))
            } else {
                Condition::parse_all(&object.items())
            }
        };
        Ok(match verb.as_str() {
            "remember" => Self::Remember(
                object
                    .pairs()?
                    .iter()
                    .map(|(name, fact)| Ok((name.literal()?, Question::parse(fact)?)))
                    .collect::<Result<_>>()?,
            ),
            "wait" => Self::Wait(conditions()?, options.need("within")?.parse()?),
            "assert" => Self::Assert(conditions()?),
            "pause" => Self::Pause(object.parse()?),
            "disable-network" => Self::DisableNetwork(who()?),
            "enable-network" => Self::EnableNetwork(who()?),
            "switchover" => Self::Switchover {
                ha_ports: object
                    .fields(&["ha-port"])?
                    .items("ha-port")
                    .iter()
                    .map(Node::parse)
                    .collect::<Result<_>>()?,
            },
            "force-drain" => Self::ForceDrain(object.text()?),
            "drain" => Self::Drain {
                nodes: selection(object)?,
                deadline: options.parse("deadline")?,
                within: options.parse("within")?,
            },
            "undrain" => Self::Undrain(selection(object)?),
            "halt" => Self::Halt(object.text()?),
            "roll" => Self::Roll {
                nodes: selection(object)?,
                at_once: options.parse("max-unavailable")?.unwrap_or(1),
                deadline: options.parse("deadline")?,
                within: options.need("within")?.parse()?,
            },
            "remove-node" => Self::RemoveNode(object.text()?),
            "put" => {
                let entry = object.fields(&["topic", "key", "value", "create"])?;
                let [topic, key, value] =
                    ["topic", "key", "value"].map(|name| entry.need(name)?.text());
                Self::Put {
                    topic: topic?,
                    key: key?,
                    value: value?,
                    create: entry.is_on("create")?,
                }
            }
            "delete" => {
                let entry = object.fields(&["topic", "key"])?;
                Self::Delete {
                    topic: entry.need("topic")?.text()?,
                    key: entry.need("key")?.text()?,
                }
            }
            "clear" => Self::Clear(object.text()?),
            "subscribe" => subscribe(object)?,
            "unsubscribe" => Self::Unsubscribe(object.text()?),
            "swarm" => swarm(object)?,
            "run" => Self::Run {
                command: command(object)?,
                undo: options.get("undo").map(command).transpose()?,
                within: options.parse("within")?.unwrap_or(COMMAND_LIMIT),
            },
            control => {
                let control = Control::ALL
                    .into_iter()
                    .find(|known| known.to_string() == control)
                    .unwrap_or(Control::Restart);
                let daemons = object.items().iter().map(Node::parse).collect::<Result<Vec<_>>>()?;
                match (control, daemons.len()) {
                    (Control::Cut | Control::Mend, 2)
                    | (Control::Stop | Control::Start | Control::Restart, 1) => {
                        Self::Control(control, daemons)
                    }
                    (Control::Cut | Control::Mend, _) => {
                        return Err(object.mistake("a link is a list of its two ends"));
                    }
                    _ => return Err(object.mistake("it takes the address of one daemon")),
                }
            }
        })
    }
}

/// Names, `all`, or a map with `group` and `label`.
fn selection(node: &Node<'_>) -> Result<Selection> {
    let mut selection = Selection::default();
    if node.is_map() {
        let fields = node.fields(&["group", "label"])?;
        selection.groups = fields.items("group").iter().map(Node::text).collect::<Result<_>>()?;
        let labels = fields.get("label").map(Node::pairs).transpose()?.unwrap_or_default();
        selection.labels = labels
            .iter()
            .map(|(key, value)| Ok((key.text()?, value.text()?)))
            .collect::<Result<_>>()?;
    } else {
        selection.names = Selection::names_in(
            &node.items().iter().map(Node::text).collect::<Result<Vec<_>>>()?.join(","),
        );
    }
    match &selection.names[..] {
        [all] if all == "all" => Ok(Selection::default()),
        _ if selection == Selection::default() => {
            Err(node.mistake("no node is named; for every node, say `all`"))
        }
        _ => Ok(selection),
    }
}

fn command(node: &Node<'_>) -> Result<Vec<String>> {
    if !node.is_list() {
        node.literal()?.parse::<CommandLine>().map_err(|cause| node.mistake(cause))?;
    }
    Some(node.words()?)
        .filter(|words| !words.is_empty())
        .ok_or_else(|| node.mistake("the command is empty"))
}

fn subscribe(node: &Node<'_>) -> Result<Action> {
    let fields = node.fields(&[
        "id",
        "name",
        "count",
        "type",
        "topics",
        "prefix",
        "transient",
        "min-version",
        "create",
        "publish",
        "on",
        "catalogd-address",
        "force-active",
        "delay",
        "updates",
        "miss-heartbeats",
        "vote",
        "after",
    ])?;
    let interest = |topic: &Node<'_>| {
        let (transient, minimum_version) =
            (fields.is_on("transient")?, fields.is_on("min-version")?);
        Ok(Interest {
            transient,
            minimum_version,
            prefix: fields.parse("prefix")?,
            ..Interest::all_of(&topic.text()?)
        })
    };
    let published = fields.get("publish").map(Node::pairs).transpose()?.unwrap_or_default();
    let persona = Persona {
        id: fields.parse("id")?,
        kind: fields.parse("type")?.unwrap_or_default(),
        catalogd_address: fields.parse("catalogd-address")?,
        forces_active: fields.is_on("force-active")?,
        standby: None,
        creates_topics: fields.is_on("create")?,
        publishes: published
            .iter()
            .map(|(key, value)| Ok((key.text()?, value.text()?)))
            .collect::<Result<_>>()?,
        faults: Faults {
            delay: fields.parse("delay")?,
            updates: fields.parse("updates")?,
            misses_heartbeats: fields.is_on("miss-heartbeats")?,
            vote: fields.parse("vote")?,
            after: fields.parse("after")?,
        },
    };
    let count = fields.parse("count")?.unwrap_or(1);
    if !(1..=32).contains(&count) {
        return Err(fields
            .need("count")?
            .mistake("a step attaches 1 to 32 subscribers; for more, use `swarm`"));
    }
    let name = fields.parse("name")?.or(persona.id.clone()).unwrap_or_default();
    let topics = fields.items("topics").iter().map(interest).collect::<Result<_>>()?;
    Ok(Action::Subscribe {
        name,
        on: fields.parse("on")?,
        count,
        subscription: Subscription { topics, persona: Some(persona) }.into(),
    })
}

fn swarm(node: &Node<'_>) -> Result<Action> {
    let fields = node.fields(&["count", "for", "rate", "size", "topic"])?;
    let size = |node: &Node<'_>| parse_size(&node.text()?).map_err(|cause| node.mistake(cause));
    Ok(Action::Swarm(Swarm {
        size: fields.need("count")?.parse()?,
        lasting: fields.need("for")?.parse()?,
        rate: fields.parse("rate")?.unwrap_or(10.0),
        value_size: fields.get("size").map_or(Ok(100), size)?,
        topic: fields.parse("topic")?.unwrap_or("ssctl-swarm".into()),
    }))
}
