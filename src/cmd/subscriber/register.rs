//! `ssctl subscriber register`

use clap::builder::NonEmptyStringValueParser;
use serde::Serialize;

use crate::base::text::count;
use crate::base::units::Timestamp;
use crate::base::{Address, Result};
use crate::cells;
use crate::change::Hazard;
use crate::cmd::App;
use crate::cmd::allow::{Allow, hazards};
use crate::cmd::stream::Limits;
use crate::statestore::{
    Consent, Event, HaView, Interest, Notice, Persona, Role, Subscription, Which,
};
use crate::ui::{Report, Screen, Tone};
use crate::wire::UniqueId;

/// Attach a test subscriber, and show each call that the statestore makes to it
///
/// It stays with the active statestore until it is interrupted, and then leaves cleanly. One that
/// only listens needs no confirmation.
#[derive(clap::Args)]
#[command(after_help = examples![
    "ssctl subscriber register --topic impala-membership --count 10",
    "ssctl subscriber register --topic scratch --create --transient --for 1s --yes",
])]
pub(super) struct Args {
    /// A topic to subscribe to; give it again for more
    #[arg(short, long = "topic", value_name = "TOPIC", value_delimiter = ',')]
    topics: Vec<String>,
    /// Its id, which no live subscriber may hold [default: ssctl@HOST:PORT]
    #[arg(long, value_parser = NonEmptyStringValueParser::new())]
    id: Option<String>,
    /// The type that it claims
    #[arg(
        long = "type",
        value_name = "TYPE",
        value_enum,
        ignore_case = true,
        default_value = "unknown"
    )]
    kind: Claim,
    /// Subscribe as transient: what it writes is deleted when it leaves
    #[arg(long)]
    transient: bool,
    /// Be sent only the keys that start with this
    #[arg(long)]
    prefix: Option<String>,
    /// Be told the version of the subscriber that is furthest behind
    #[arg(long, visible_alias = "minimum-version")]
    min_version: bool,
    /// Create the topics that do not exist. They stay until the statestore restarts
    #[arg(long)]
    create: bool,
    /// Where to subscribe: active, standby or an address
    #[arg(long, value_name = "WHO")]
    on: Option<Which>,
    /// Leave out heartbeats, and updates that carry nothing
    #[arg(long)]
    changes_only: bool,
    #[command(flatten)]
    limits: Limits,
    #[command(flatten)]
    allow: Allow<{ hazards(&[Hazard::Posing, Hazard::Voting]) }>,
}

/// In the order of their numbers on the wire.
#[derive(Clone, Copy, clap::ValueEnum)]
enum Claim {
    Unknown,
    Admissiond,
    Catalogd,
    Coordinator,
    Executor,
    #[value(alias = "coordinator_executor")]
    CoordinatorExecutor,
}

#[derive(Serialize)]
struct Call {
    time: Timestamp,
    #[serde(flatten)]
    what: What,
}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
enum What {
    Registered {
        statestore: Address,
        id: String,
        registration_id: UniqueId,
    },
    Update {
        topic: String,
        is_delta: bool,
        from_version: i64,
        to_version: i64,
        entries: usize,
        min_version: Option<i64>,
    },
    Heartbeat {
        asks_vote: bool,
    },
    Catalogd {
        address: String,
        version: i64,
    },
    Role {
        is_active: bool,
        version: i64,
    },
    Lost {
        reason: String,
    },
}

pub(super) fn run(app: &App, args: Args) -> Result<()> {
    let cluster = &*app.cluster_for_waiting()?;
    let view = args.on.as_ref().map(|_| HaView::roles(cluster));
    let named = view.as_ref().map(|view| view.choose(args.on.as_ref())).transpose()?;
    let interest = |topic: &String| Interest {
        transient: args.transient,
        minimum_version: args.min_version,
        ..Interest::under(topic, args.prefix.as_deref())
    };
    let persona = Persona {
        id: args.id.clone(),
        subscriber_type: args.kind as i32,
        standby: named.filter(|one| one.role != Role::Active).map(|one| one.address.clone()),
        creates_topics: args.create,
    };
    let subscription =
        Subscription { topics: args.topics.iter().map(interest).collect(), persona: Some(persona) };
    let feed = if subscription.as_change().is_some() {
        let mut approval =
            app.confirm(cluster.statestores(), &args.allow.0, || subscription.plan(cluster))?;
        cluster.follow(&subscription, Consent::Given, approval.permits().pop())?
    } else {
        app.unless_dry_run("register a test subscriber that only listens")?;
        app.asking(cluster, |consent| cluster.follow(&subscription, consent, None))?
    };
    args.limits.follow(feed, |Event { time, notice }, _| {
        let what = What::from(notice);
        if args.changes_only
            && matches!(what, What::Heartbeat { .. } | What::Update { entries: 0, .. })
        {
            return Ok(0);
        }
        app.ui.print(&Call { time, what }).map(|()| 1)
    })
}

impl From<Notice> for What {
    fn from(notice: Notice) -> Self {
        match notice {
            Notice::Attached { statestore, id, registration } => {
                Self::Registered { statestore, id, registration_id: registration }
            }
            Notice::Update(batch) => Self::Update {
                is_delta: batch.from_version > 0,
                from_version: batch.from_version,
                to_version: batch.version,
                entries: batch.entries.len(),
                min_version: batch.minimum_version,
                topic: batch.topic,
            },
            Notice::Heartbeat { asks_vote } => Self::Heartbeat { asks_vote },
            Notice::Catalogd { address, version } => Self::Catalogd { address, version },
            Notice::Role { is_active, version } => Self::Role { is_active, version },
            Notice::Lost { reason } => Self::Lost { reason },
        }
    }
}

impl Report for Call {
    fn draw(&self, screen: &mut Screen) {
        let (tone, event, detail) = match &self.what {
            What::Registered { statestore, id, registration_id } => (
                Tone::Good,
                "registered",
                format!("with {statestore} as {id}, registration {registration_id}"),
            ),
            What::Update { topic, is_delta, from_version, to_version, entries, min_version } => {
                let (kind, tone) = (
                    if *is_delta { "delta" } else { "whole" },
                    if *entries > 0 { Tone::Strong } else { Tone::Dim },
                );
                let minimum =
                    min_version.map(|version| format!(", minimum {version}")).unwrap_or_default();
                (
                    tone,
                    "update",
                    format!(
                        "{topic} {kind} {from_version}..{to_version}, {}{minimum}",
                        count(*entries, "entry")
                    ),
                )
            }
            What::Heartbeat { asks_vote } => {
                (Tone::Dim, "heartbeat", if *asks_vote { "asks for a vote" } else { "" }.into())
            }
            What::Catalogd { address, version } => {
                (Tone::Strong, "catalogd", format!("{address} is active, version {version}"))
            }
            What::Role { is_active, version } => (
                Tone::Strong,
                "role",
                format!(
                    "the statestore is {}, version {version}",
                    if *is_active { "active" } else { "standby" }
                ),
            ),
            What::Lost { reason } => (Tone::Bad, "lost", reason.clone()),
        };
        let event = if detail.is_empty() { event.into() } else { format!("{event:10}") };
        screen.line(cells![self.time, tone.on(event), detail]);
    }
}
