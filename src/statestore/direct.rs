//! A cluster reached by connecting to its daemons.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::pages::{Flags, Parsed, Subscribers};
use super::session::{Purpose, Session};
use super::{
    Batch, Client, Cluster, Consent, DaemonPage, Dialer, Feed, Identity, Interest, Page, Probe,
    Subscription, WebSetting, follow, network, read, switchover, web, write,
};
use crate::base::{Address, Deadline, Endpoint, Error, Patience, Result, lock};
use crate::change::{Applied, Change, Permit};
use crate::wire::http::{Browser, Url};

/// How long a slow failure is remembered, so that one command does not wait for it many times.
const GRUDGE: Duration = Duration::from_secs(3);

pub const ADMISSIOND_WEB_PORT: u16 = 25030;

/// How to reach the statestores, and how they reach back.
#[derive(Clone, Debug, Default)]
pub struct Route {
    pub statestores: Vec<Address>,
    /// One for each statestore, or none to try the usual port.
    pub web: Vec<WebSetting>,
    /// For the pages that were not named.
    pub is_web_secure: bool,
    pub admissiond_web: Option<Url>,
    pub browser: Browser,
    pub callback: Option<Endpoint>,
    pub listen: Option<Endpoint>,
    pub dialer: Dialer,
}

#[derive(Clone)]
pub struct Direct(Arc<Shared>);

struct Shared {
    route: Route,
    /// The pages that are known to be their statestore's own.
    verified: Mutex<HashMap<Address, Url>>,
    slow_failures: Mutex<HashMap<Address, (Deadline, Error)>>,
    has_read_replay: AtomicBool,
}

impl Direct {
    pub fn new(mut route: Route) -> Self {
        let guessed =
            route.statestores.iter().map(|statestore| statestore.with_port(web::DEFAULT_PORT));
        let named = route
            .web
            .iter()
            .filter_map(WebSetting::url)
            .chain(&route.admissiond_web)
            .map(|site| site.address.clone());
        route.browser.login.given.extend(guessed.filter(|_| route.web.is_empty()).chain(named));
        route.browser.patience = route.dialer.patience;
        Self(Arc::new(Shared {
            route,
            verified: Mutex::default(),
            slow_failures: Mutex::default(),
            has_read_replay: AtomicBool::new(false),
        }))
    }

    pub(super) fn dialer(&self) -> &Dialer {
        &self.0.route.dialer
    }

    pub(super) fn connect(&self, statestore: &Address) -> Result<Client> {
        Client::connect(statestore, &self.0.route.dialer)
    }

    pub(super) fn open_session(&self, statestore: &Address, purpose: Purpose) -> Result<Session> {
        Session::open(&self.0.route, statestore, purpose, || {
            Subscribers::fetch(self, statestore).ok()
        })
        .inspect(|session| {
            _ = self.0.has_read_replay.fetch_or(session.is_replay(), Ordering::Relaxed)
        })
    }

    fn unless_just_failed<T>(
        &self,
        port: &Address,
        attempt: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        if let Some((until, error)) = lock(&self.0.slow_failures).get(port)
            && !until.passed()
        {
            return Err(error.clone());
        }
        let slow = Deadline::after(self.patience().connect() / 2);
        attempt().inspect_err(|error| {
            if slow.passed() {
                lock(&self.0.slow_failures)
                    .insert(port.clone(), (Deadline::after(GRUDGE), error.clone()));
            }
        })
    }

    fn get(&self, site: &Url, path: &str) -> Result<String> {
        self.unless_just_failed(&site.address, || web::get(&self.0.route.browser, site, path))
    }

    /// Another statestore's page would give the wrong roles, so one that may be is checked.
    fn site(&self, statestore: &Address) -> Result<Url> {
        if let Some(site) = lock(&self.0.verified).get(statestore) {
            return Ok(site.clone());
        }
        let Route { statestores, web, .. } = &self.0.route;
        let position = statestores.iter().position(|known| known == statestore);
        let position = position
            .ok_or_else(|| Error::invalid(format!("{statestore} is not one of the statestores")))?;
        let own_port = |site: &Url| {
            Ok::<_, Error>(
                Flags::parse(&self.get(site, Page::Flags.path())?, statestore)?
                    .get::<u16>("state_store_port"),
            )
        };
        let site = match web.get(position) {
            Some(WebSetting::None) => {
                return Err(Error::unreachable(format!("--web is none for {statestore}")));
            }
            Some(WebSetting::At(site)) => {
                // A tunnel changes ports, so a page that was named is doubted only if it fits the peer.
                if let Some(peer) = statestores.iter().find(|other| *other != statestore)
                    && ((peer.host() != statestore.host() && peer.host() == site.address.host())
                        || (peer.port() != statestore.port()
                            && own_port(site)? == Some(peer.port())))
                {
                    return Err(Error::invalid(format!(
                        "{site} is the page of {peer}, not of {statestore}"
                    ))
                    .hint("give --web in the same order as --statestore"));
                }
                site.clone()
            }
            None => {
                let site =
                    Url::new(statestore.with_port(web::DEFAULT_PORT), self.0.route.is_web_secure);
                let hint = "name the statestore's web page with --web URL";
                if own_port(&site).map_err(|error| error.hint(hint))? != Some(statestore.port()) {
                    return Err(Error::unreachable(format!(
                        "{site} is not the page of {statestore}"
                    ))
                    .hint(hint));
                }
                site
            }
        };
        lock(&self.0.verified).insert(statestore.clone(), site.clone());
        Ok(site)
    }
}

impl Cluster for Direct {
    fn statestores(&self) -> &[Address] {
        &self.0.route.statestores
    }

    fn patience(&self) -> Patience {
        self.0.route.dialer.patience
    }

    fn page(&self, statestore: &Address, page: Page) -> Result<String> {
        self.get(&self.site(statestore)?, page.path())
    }

    fn daemon_page(&self, site: &Url, page: DaemonPage) -> Result<String> {
        self.require_live()?;
        self.get(site, page.path())
    }

    fn admissiond_site(&self, host: &Endpoint) -> Result<Url> {
        let Route { admissiond_web, is_web_secure, .. } = &self.0.route;
        Ok(admissiond_web.clone().unwrap_or_else(|| {
            Url::new(host.or_port(0).with_port(ADMISSIOND_WEB_PORT), *is_web_secure)
        }))
    }

    fn identify(&self, statestore: &Address) -> Result<Identity> {
        self.unless_just_failed(statestore, || Ok(self.connect(statestore)?.identity()))
    }

    fn probe(&self, statestore: &Address) -> Result<Probe> {
        self.unless_just_failed(statestore, || self.connect(statestore)?.probe())
    }

    fn read(&self, topics: &[Interest], consent: Consent) -> Result<Vec<Batch>> {
        read::read(self, topics, consent)
    }

    fn follow(
        &self,
        subscription: &Subscription,
        consent: Consent,
        permit: Option<Permit>,
    ) -> Result<Box<dyn Feed>> {
        subscription.start(permit, || follow::follow(self, subscription, consent))
    }

    fn require_live(&self) -> Result<()> {
        if self.0.has_read_replay.load(Ordering::Relaxed) { Err(super::not_live()) } else { Ok(()) }
    }

    fn direct(&self) -> Result<&Direct> {
        Ok(self)
    }

    fn apply(&self, permit: Permit) -> Result<Applied> {
        permit.redeem(|change| match change {
            Change::DisableNetwork { statestore } => network::disable(self, statestore),
            Change::EnableNetwork { statestore } => network::enable(self, statestore),
            Change::ForceDrain { topic, node } => write::force_drain(self, topic, node),
            Change::RemoveNode { topic, node } => write::remove_node(self, topic, node),
            Change::Put { topic, create, entries, .. } => write::put(self, topic, entries, *create),
            Change::Delete { topic, keys } => write::delete(self, topic, keys),
            Change::Clear { topic } => write::clear(self, topic),
            Change::Restore { topic, entries } => write::restore(self, topic, entries),
            Change::Switchover { from, to } => switchover::switch(self, from, to),
            Change::RestoreActive { former, other } => switchover::restore(self, former, other),
            other => Err(Error::invalid(format!("a statestore cannot {other}"))),
        })
    }
}
