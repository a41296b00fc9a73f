//! A cluster and its engine, reached through a relay.

mod feed;
mod lane;
mod link;
mod post;
mod settle;

use std::sync::Arc;

use lane::Mishap;
use link::Link;
use post::Post;
use serde::de::DeserializeOwned;

use super::Request;
use crate::base::secret::Secret;
use crate::base::units::Span;
use crate::base::{Address, Endpoint, Error, Kind, Patience, Result};
use crate::change::{Applied, Change, Permit};
use crate::engine::shards::Placement;
use crate::engine::{Engine, EngineKind, Holders, Load, Roster};
use crate::statestore::{
    Batch, Cluster, Consent, DaemonPage, Feed, Identity, Interest, Page, Probe, Stream,
    Subscription,
};
use crate::wire::http::{Browser, Url};

/// Closes its session when the last clone is dropped.
#[derive(Clone)]
pub struct Relayed(Arc<Tenure>);

struct Tenure(Arc<Link>);

impl Drop for Tenure {
    fn drop(&mut self) {
        self.0.close();
    }
}

impl Relayed {
    /// `browser` has the patience and the CAs. Its logins are for daemons, and are not used.
    pub fn connect(url: Url, token: Secret, browser: &Browser) -> Result<Self> {
        Link::open(Post::new(url, token, browser)).map(|link| Self(Arc::new(Tenure(link))))
    }

    /// The name of the relay's machine, to which its loopback addresses belong.
    pub fn host(&self) -> &str {
        &self.link().offer.host
    }

    pub fn allows_changes(&self) -> bool {
        self.link().allows_changes
    }

    /// Before a change, so that the loss of an old session is not mistaken for the loss of that.
    fn renew(&self) -> Result<()> {
        self.ask(&Request::Ping)
            .map_err(|error| error.context("nothing was sent").with_kind(Kind::Down))
    }

    fn link(&self) -> &Arc<Link> {
        &self.0.0
    }

    fn ask<T: DeserializeOwned>(&self, request: &Request) -> Result<T> {
        self.link().ask(|mut lane| lane.ask(request, Vec::new())).map(|(contents, _)| contents)
    }

    /// Sends the change under one set of numbers, and never under another.
    fn make(&self, permit: Permit) -> Result<Applied> {
        let request = Request::Apply(permit.step().clone().into(), (&permit).into());
        permit.redeem(|change| {
            self.renew()?;
            let entries = if let Change::Put { entries, .. } = change { vec![entries.clone()] } else { Vec::new() };
            match self.link().lane()?.ask(&request, entries) {
                Ok((seen, _)) => Ok(seen),
                Err(Mishap::Answered(error)) => Err(error),
                Err(lost) => settle::read_back(self, change).ok_or_else(|| {
                    Error::from(lost)
                        .context("the change may or may not have been made")
                        .with_kind(Kind::Unknown)
                        .hint("look before you try again; the relay's log and journal say what it did")
                }),
            }
        })
    }
}

impl Cluster for Relayed {
    fn statestores(&self) -> &[Address] {
        &self.link().offer.statestores
    }

    fn patience(&self) -> Patience {
        self.link().patience()
    }

    fn page(&self, statestore: &Address, page: Page) -> Result<String> {
        self.ask(&Request::Page(statestore.clone(), page))
    }

    fn daemon_page(&self, site: &Url, page: DaemonPage) -> Result<String> {
        self.ask(&Request::DaemonPage(site.clone(), page))
    }

    fn admissiond_site(&self, host: &Endpoint) -> Result<Url> {
        self.ask(&Request::AdmissiondSite(host.clone()))
    }

    fn identify(&self, statestore: &Address) -> Result<Identity> {
        self.ask(&Request::Identify(statestore.clone()))
    }

    fn probe(&self, statestore: &Address) -> Result<Probe> {
        self.ask(&Request::Probe(statestore.clone()))
    }

    fn read(&self, topics: &[Interest], consent: Consent) -> Result<Vec<Batch>> {
        let request = Request::Read(topics.into(), consent);
        let (batches, entries): (Vec<Batch>, _) =
            self.link().ask(|mut lane| lane.ask(&request, Vec::new()))?;
        Ok(batches
            .into_iter()
            .zip(entries)
            .map(|(batch, entries)| Batch { entries, ..batch })
            .collect())
    }

    fn stream(&self, topic: &Interest, consent: Consent) -> Result<Stream> {
        self.link().ask(|lane| lane.stream(&Request::Read(vec![topic.clone()], consent)))
    }

    fn follow(
        &self,
        subscription: &Subscription,
        consent: Consent,
        permit: Option<Permit>,
    ) -> Result<Box<dyn Feed>> {
        let mandate = permit.as_ref().map(Into::into).unwrap_or_default();
        subscription.start(permit, || feed::follow(self, subscription, consent, mandate))
    }

    fn apply(&self, permit: Permit) -> Result<Applied> {
        self.make(permit)
    }
}

impl Engine for Relayed {
    fn kind(&self) -> EngineKind {
        self.link().offer.engine
    }

    fn addresses(&self) -> Vec<Address> {
        self.link().offer.engine_addresses.clone()
    }

    fn roster(&self) -> Result<Roster> {
        self.ask(&Request::Roster)
    }

    fn load(&self, node: &str) -> Result<Load> {
        self.ask(&Request::Load(node.into()))
    }

    fn holders(&self, node: &str) -> Result<Holders> {
        self.ask(&Request::Holders(node.into()))
    }

    fn advise(&self, node: &str, deadline: Option<Span>) -> Result<Vec<String>> {
        self.ask(&Request::Advise(node.into(), deadline))
    }

    fn shards(&self) -> Result<Placement> {
        self.ask(&Request::Shards)
    }

    fn apply(&self, permit: Permit) -> Result<Applied> {
        self.make(permit)
    }
}
