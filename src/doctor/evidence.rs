//! Everything that the checks look at, gathered side by side.

use std::time::Duration;

use crate::admission::{RequestQueue, Sources};
use crate::analysis::sizes::Sizes;
use crate::base::progress::Waiting;
use crate::base::{Address, Deadline, Error, Kind, Result, both, each, interrupt};
use crate::engine::Roster;
use crate::engine::impala::Membership;
use crate::payload::KnownTopic;
use crate::payload::membership::Backend;
use crate::statestore::daemon_pages::{Admission, DaemonMetrics, Visited, site_of};
use crate::statestore::pages::{CatalogHa, Flags, Parsed, Subscribers, Topics};
use crate::statestore::{Cluster, Consent, HaView, Instance, Interest};

const LOOKS: u32 = 10;

pub struct Examination {
    /// By default, long enough for every subscriber to have been sent two updates.
    pub span: Option<Duration>,
    /// Reading the catalog costs the statestore a copy of it, so it is done only with consent.
    pub catalog: Option<Consent>,
}

/// The statestores' pages at one moment.
pub struct Look {
    pub view: HaView,
    pages: Vec<(Result<Subscribers>, Result<Topics>)>,
    pub catalog_ha: Option<CatalogHa>,
}

impl Look {
    fn take(cluster: &dyn Cluster, view: HaView) -> Self {
        let pages = each(cluster.statestores(), |address| {
            both(|| Subscribers::fetch(cluster, address), || Topics::fetch(cluster, address))
        });
        let catalog_ha =
            view.active().ok().and_then(|active| CatalogHa::fetch(cluster, &active.address).ok());
        Self { view, pages, catalog_ha }
    }

    fn pages(&self, statestore: &Address) -> &(Result<Subscribers>, Result<Topics>) {
        &self.pages
            [self.view.statestores.iter().position(|one| one.address == *statestore).unwrap_or(0)]
    }

    pub fn subscribers(&self, statestore: &Address) -> Result<&Subscribers> {
        self.pages(statestore).0.as_ref().map_err(Error::clone)
    }

    pub fn topics(&self, statestore: &Address) -> Result<&Topics> {
        self.pages(statestore).1.as_ref().map_err(Error::clone)
    }
}

/// What the two small topics hold, and what the daemons that they name say.
pub struct Contents {
    pub membership: Membership,
    pub queue: RequestQueue,
    pub roster: Roster,
    /// The metrics of each coordinator, and of each node that is draining.
    pub daemons: Vec<(Backend, Result<DaemonMetrics>)>,
    pub admission: Vec<Result<Admission>>,
}

impl Contents {
    fn read(cluster: &dyn Cluster) -> Result<Self> {
        let (queue, membership) = RequestQueue::read(cluster)?;
        let subscribers = Subscribers::fetch(cluster, &HaView::roles(cluster).active()?.address);
        let roster = membership.roster(subscribers.as_ref().ok());
        let notable = membership
            .backends()
            .map(|(.., backend)| backend)
            .filter(|backend| backend.is_coordinator() || backend.is_quiescing());
        let visit = |backend: &Backend| {
            (
                backend.clone(),
                site_of(backend).and_then(|site| DaemonMetrics::visit(cluster, &site)),
            )
        };
        let notable: Vec<_> = notable.collect();
        let (daemons, admission) = both(
            || each(notable, visit),
            || {
                each(Sources::find(cluster, &membership), |sources| {
                    sources.controller_page(cluster)
                })
            },
        );
        Ok(Self { membership, queue, roster, daemons, admission })
    }
}

pub struct Evidence {
    pub span: Duration,
    /// At least one, oldest first.
    pub looks: Vec<Look>,
    pub flags: Vec<(Address, Result<Flags>)>,
    contents: Result<Contents>,
    pub catalog: Result<Sizes>,
}

impl Evidence {
    pub fn gather(cluster: &dyn Cluster, examination: &Examination) -> Result<Self> {
        let first = HaView::read(cluster);
        first.reached()?;
        let unasked = || {
            Error::unknown("the catalog was not read")
                .hint("--catalog reads it, which makes the statestore copy it")
        };
        let catalog = match examination.catalog.map(|consent| catalog_sizes(cluster, consent)) {
            Some(Err(question)) if matches!(question.kind, Kind::Unconfirmed { .. }) => {
                return Err(question);
            }
            read => read.unwrap_or_else(|| Err(unasked())),
        };
        let flags = each(cluster.statestores(), |address| {
            (address.clone(), Flags::fetch(cluster, address))
        });
        let usual = (Flags::of_any(cluster).update_period() * 5 / 2).max(Duration::from_secs(2));
        let span =
            if cluster.is_frozen() { Duration::ZERO } else { examination.span.unwrap_or(usual) };
        let (contents, looks) = both(|| Contents::read(cluster), || sample(cluster, first, span));
        Ok(Self { span, looks: looks?, flags, contents, catalog })
    }

    pub fn last(&self) -> &Look {
        &self.looks[self.looks.len() - 1]
    }

    /// The first look and the last, for a check that needs to see time pass.
    pub fn ends(&self) -> Result<(&Look, &Look)> {
        if self.looks.len() < 2 {
            return Err(Error::unknown(
                "it needs to watch the cluster, and a snapshot is one moment",
            ));
        }
        Ok((&self.looks[0], self.last()))
    }

    pub fn active(&self) -> Result<&Instance> {
        self.last().view.active()
    }

    pub fn flags(&self, statestore: &Address) -> Result<&Flags> {
        let (_, flags) =
            self.flags.iter().find(|(address, _)| address == statestore).unwrap_or(&self.flags[0]);
        flags.as_ref().map_err(Error::clone)
    }

    pub fn contents(&self) -> Result<&Contents> {
        self.contents.as_ref().map_err(Error::clone)
    }
}

fn catalog_sizes(cluster: &dyn Cluster, consent: Consent) -> Result<Sizes> {
    let topic = KnownTopic::Catalog.name();
    Sizes::of(
        topic,
        &cluster.read(&[Interest::all_of(topic)], consent)?.pop().unwrap_or_default().entries,
        3,
    )
}

fn sample(cluster: &dyn Cluster, first: HaView, span: Duration) -> Result<Vec<Look>> {
    let (end, waiting) = (Deadline::after(span), Waiting::start());
    waiting.on("the cluster to be sampled");
    // The probe is logged by the statestore, so without web pages there are only the two ends.
    let pace =
        if first.statestores.iter().any(|one| one.metrics.is_some()) { span / LOOKS } else { span };
    let mut looks = vec![Look::take(cluster, first)];
    while !span.is_zero() && (looks.len() < 2 || !end.passed()) {
        interrupt::sleep(pace.min(end.left()))?;
        looks.push(Look::take(cluster, HaView::roles(cluster).with_catalogds(cluster)));
    }
    Ok(looks)
}
