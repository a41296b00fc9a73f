//! Requests to a Drillbit, logged in by FORM or by BASIC. A missing login is a 307, never a 401.

use std::collections::HashMap;
use std::sync::Mutex;

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use crate::base::{Error, Kind, Result, lock};
use crate::wire::http::{Browser, Method, Reply, Url};

type Header = (&'static str, String);

pub(super) struct Rest {
    browser: Browser,
    /// A session is good only on the Drillbit that gave it.
    sessions: Mutex<HashMap<Url, Header>>,
}

#[derive(Deserialize)]
struct Triggered {
    #[serde(rename = "response")]
    _response: IgnoredAny,
}

impl Rest {
    pub(super) fn new(browser: Browser) -> Self {
        Self { browser, sessions: Mutex::default() }
    }

    pub(super) fn get<T: DeserializeOwned>(&self, site: &Url, path: &str) -> Result<T> {
        self.request(site, &Method::GET, path)
    }

    pub(super) fn post(&self, site: &Url, path: &str) -> Result<()> {
        self.request::<Triggered>(site, &Method::POST, path).map(drop)
    }

    pub(super) fn not_an_administrator(&self, site: &Url) -> Error {
        match (
            &self.browser.login.user,
            self.browser.login.require_trusted(&site.address, site.is_secure),
        ) {
            (None, _) => Error::refused(format!("{site} requires an administrator's login"))
                .hint("add --user NAME"),
            (Some(_), Err(untrusted)) => untrusted,
            (Some((user, _)), Ok(())) => {
                Error::refused(format!("{site} does not take {user} for an administrator"))
                    .hint("the password may be wrong")
            }
        }
    }

    fn request<T: DeserializeOwned>(&self, site: &Url, method: &Method, path: &str) -> Result<T> {
        let session = self.session(site)?;
        let header = session.as_ref().map(|(name, value)| (*name, value.as_str()));
        let sent = self.browser.send(site, method, path, header.as_slice(), &[]);
        // It may have restarted, and forgotten the session.
        let reply = sent.inspect_err(|_| _ = lock(&self.sessions).remove(site))?;
        match reply.status().as_u16() {
            200 => serde_json::from_slice(reply.body()).map_err(|cause| {
                Error::unreachable(format!("{site}{path} is not a Drillbit's page: {cause}"))
            }),
            300..=399 | 401 | 403 => {
                lock(&self.sessions).remove(site);
                Err(self.not_an_administrator(site))
            }
            500 if String::from_utf8_lossy(reply.body()).contains("not authorized") => {
                Err(self.not_an_administrator(site))
            }
            404 if session.is_none() => {
                Err(Error::unreachable(format!("{site} has no page {path}"))
                    .hint("a Drillbit that takes only BASIC logins answers so; add --user NAME"))
            }
            status => Err(Error::unreachable(format!("{site}{path} answered HTTP {status}"))),
        }
    }

    /// `None` without a user, or where the password may not be sent: some pages need no login.
    fn session(&self, site: &Url) -> Result<Option<Header>> {
        if let Some(session) = lock(&self.sessions).get(site) {
            return Ok(Some(session.clone()));
        }
        let (user, password) = match self.browser.login.password_for(&site.address, site.is_secure)
        {
            Ok(None) | Err(Error { kind: Kind::Refused, .. }) => return Ok(None),
            found => found?.unwrap_or_default(),
        };
        let form = form_urlencoded::Serializer::new(String::new())
            .append_pair("j_username", user)
            .append_pair("j_password", password)
            .finish();
        let reply = self.browser.send(
            site,
            &Method::POST,
            "/j_security_check",
            &[("content-type", "application/x-www-form-urlencoded")],
            form.as_bytes(),
        )?;
        let session = match reply.status().as_u16() {
            302 | 303 => ("cookie", cookies(&reply)),
            // The form again.
            200 => return Err(Error::refused(format!("{site} refused the login of {user}"))),
            _ => ("authorization", self.browser.login.basic(site)?.unwrap_or_default()),
        };
        lock(&self.sessions).insert(site.clone(), session.clone());
        Ok(Some(session))
    }
}

/// The last one set: logging in replaces the session that the request itself opened.
fn cookies(reply: &Reply) -> String {
    let set = reply
        .headers()
        .get_all("set-cookie")
        .iter()
        .filter_map(|header| header.to_str().ok()?.split(';').next()?.split_once('='));
    set.collect::<HashMap<_, _>>()
        .iter()
        .map(|(name, value)| format!("{name}={value}"))
        .collect::<Vec<_>>()
        .join("; ")
}
