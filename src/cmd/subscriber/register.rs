//! `ssctl subscriber register`

use clap::builder::{NonEmptyStringValueParser, PossibleValuesParser, TypedValueParser};
use serde::Serialize;

use crate::base::text::count;
use crate::base::units::{Span, Timestamp};
use crate::base::{Address, Result};
use crate::cells;
use crate::change::Hazard;
use crate::cmd::App;
use crate::cmd::allow::{Allow, hazards};
use crate::cmd::stream::Limits;
use crate::statestore::{
    Consent, Event, Faults, HaView, Interest, Notice, Persona, Role, Subscription, UpdateFault,
    Which,
};
use crate::ui::{Report, Screen, Tone};
use crate::wire::{SubscriberType, UniqueId, Vote};

/// Attach a test subscriber, and show each call that the statestore makes to it
///
/// It stays with the active statestore until it is interrupted, and then leaves cleanly. One that
/// only listens needs no confirmation. One with a fault does not register again once it is evicted.
#[derive(clap::Args)]
#[command(after_help = examples![
    "ssctl subscriber register --topic impala-membership --count 10",
    "ssctl subscriber register --topic scratch --create --transient --for 1s --yes",
    "ssctl subscriber register --miss-heartbeats --yes",
])]
pub(super) struct Args {
    /// A topic to subscribe to; give it again for more
    #[arg(short, long = "topic", value_name = "TOPIC", value_delimiter = ',')]
    topics: Vec<String>,
    /// Its id, which no live subscriber may hold [default: ssctl@HOST:PORT]
    #[arg(long, value_parser = NonEmptyStringValueParser::new())]
    id: Option<String>,
    /// The type that it claims
    #[arg(long = "type", value_name = "TYPE", ignore_case = true, default_value = "unknown")]
    #[arg(value_parser = PossibleValuesParser::new(TYPES).try_map(|kind| kind.parse::<SubscriberType>()))]
    kind: SubscriberType,
    /// As a catalogd, the address that it gives for itself [default: its callback]
    #[arg(long, value_name = "HOST:PORT")]
    catalogd_address: Option<Address>,
    /// As a catalogd, demand to be the active one
    #[arg(long)]
    force_active: bool,
    /// Write this entry to each of its topics; give it again for more
    #[arg(long, value_name = "KEY=VALUE", value_parser = crate::cmd::name_and_value)]
    publish: Vec<(String, String)>,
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
    faults: FaultArgs,
    #[command(flatten)]
    allow: Allow<
        { hazards(&[Hazard::Posing, Hazard::Voting, Hazard::RawWrite, Hazard::Misbehaving]) },
    >,
}

const TYPES: [&str; 6] =
    ["unknown", "admissiond", "catalogd", "coordinator", "executor", "coordinator-executor"];

/// Each is a change, and on one of Impala's own topics a hazard.
#[derive(clap::Args)]
#[command(next_help_heading = "Faults")]
struct FaultArgs {
    /// Take this long over each update
    #[arg(long, value_name = "DURATION", visible_alias = "slow")]
    delay: Option<Span>,
    /// Mishandle every update
    #[arg(long, value_name = "HOW", value_parser = PossibleValuesParser::new(["skip", "error", "hang"]).try_map(|how| how.parse::<UpdateFault>()))]
    updates: Option<UpdateFault>,
    /// Miss every heartbeat, until it is evicted
    #[arg(long)]
    miss_heartbeats: bool,
    /// With --on standby, what to say of the active
    #[arg(long, ignore_case = true, value_parser = PossibleValuesParser::new(["ok", "failed", "unknown"]).try_map(|vote| vote.parse::<Vote>()))]
    vote: Option<Vote>,
    /// Behave well for this long first
    #[arg(long, value_name = "DURATION")]
    after: Option<Span>,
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
    Fault {
        what: String,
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
    let FaultArgs { delay, updates, miss_heartbeats, vote, after } = args.faults;
    let persona = Persona {
        id: args.id.clone(),
        kind: args.kind,
        catalogd_address: args.catalogd_address.clone(),
        forces_active: args.force_active,
        publishes: args.publish.clone(),
        faults: Faults { delay, updates, misses_heartbeats: miss_heartbeats, vote, after },
        standby: named.filter(|one| one.role != Role::Active).map(|one| one.address.clone()),
        creates_topics: args.create,
    };
    persona.validate()?;
    let ends_when_lost = persona.faults.is_disruptive();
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
        let printed =
            if ends_when_lost && matches!(what, What::Lost { .. }) { usize::MAX } else { 1 };
        app.ui.print(&Call { time, what }).map(|()| printed)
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
            Notice::Fault { what } => Self::Fault { what },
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
            What::Fault { what } => (Tone::Warn, "fault", what.clone()),
            What::Lost { reason } => (Tone::Bad, "lost", reason.clone()),
        };
        let event = if detail.is_empty() { event.into() } else { format!("{event:10}") };
        screen.line(cells![self.time, tone.on(event), detail]);
    }
}
