//! Fetching a daemon's web pages.

use std::fmt;
use std::io;
use std::str::FromStr;
use std::time::Instant;

use serde::{Deserialize, Serialize};

use super::Page;
use crate::base::units::{elapsed, size};
use crate::base::{Address, Endpoint, Error, Kind, Patience, Result};

pub(super) const DEFAULT_PORT: u16 = 25010;
const MAX_PAGE: u64 = 256 << 20;

/// Where a daemon's pages are. A gateway may put a path before them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WebUrl {
    is_secure: bool,
    address: Address,
    path: String,
}

impl WebUrl {
    pub fn new(address: Address, is_secure: bool) -> Self {
        Self { is_secure, address, path: String::new() }
    }

    pub fn address(&self) -> &Address {
        &self.address
    }
}

impl FromStr for WebUrl {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let (scheme, rest) = typed.trim().split_once("://").unwrap_or(("http", typed.trim()));
        let is_secure = match &*scheme.to_lowercase() {
            "http" => false,
            "https" => true,
            _ => return Err(format!("a web page is http or https, not {scheme:?}")),
        };
        let rest = rest.split(['?', '#']).next().unwrap_or_default();
        let (host, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        let address = host.parse::<Endpoint>()?.or_port(DEFAULT_PORT);
        // People paste the address of whichever page they had open.
        let path = path.trim_end_matches('/');
        let mut pages = Page::ALL.iter().map(|page| page.path()).chain(["/metrics"]);
        let path = pages.find_map(|page| path.strip_suffix(page)).unwrap_or(path);
        if !path.bytes().all(|byte| byte.is_ascii_graphic()) {
            return Err(format!("{path:?} is not a path that a URL can hold"));
        }
        Ok(Self { is_secure, address, path: path.into() })
    }
}

impl fmt::Display for WebUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let scheme = if self.is_secure { "https" } else { "http" };
        write!(f, "{scheme}://{}{}", self.address, self.path)
    }
}

/// What `--web` says of one statestore.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum WebSetting {
    None,
    At(WebUrl),
}

impl FromStr for WebSetting {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        if typed.trim().eq_ignore_ascii_case("none") {
            Ok(Self::None)
        } else {
            typed.parse().map(Self::At)
        }
    }
}

impl fmt::Display for WebSetting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::None => f.write_str("none"),
            Self::At(url) => url.fmt(f),
        }
    }
}

crate::stored_as_text!(WebSetting);

/// Goes only where it is sent: no proxy, and no redirect.
pub(super) struct Browser {
    agent: ureq::Agent,
    patience: Patience,
}

impl Browser {
    pub(super) fn new(patience: Patience) -> Self {
        let config = ureq::Agent::config_builder()
            .proxy(None)
            .max_redirects(0)
            .http_status_as_error(false)
            // An idle connection would hold one of the daemon's few web threads.
            .max_idle_connections(0)
            .user_agent(concat!("ssctl/", env!("CARGO_PKG_VERSION")))
            .timeout_connect(Some(patience.connect()))
            .timeout_global(Some(patience.call()));
        Self { agent: config.build().into(), patience }
    }

    pub(super) fn get(&self, site: &WebUrl, page: Page) -> Result<String> {
        let url = format!("{site}{}?json", page.path());
        let start = Instant::now();
        let fetched = self.agent.get(&url).call().and_then(|mut response| {
            let body = response.body_mut().with_config().limit(MAX_PAGE).read_to_vec()?;
            Ok((response.status().as_u16(), body))
        });
        log::debug!("GET {url} took {:.1?}", start.elapsed());
        match fetched.map_err(|cause| self.explain(cause).context(format!("cannot read {url}")))? {
            // Ids and topic names are whatever bytes a subscriber chose.
            (200, body) => Ok(String::from_utf8_lossy(&body).into_owned()),
            (404, _) => Err(Error::invalid(format!("{site} has no page {}", page.path()))),
            (401 | 403, _) => Err(Error::refused(format!("{site} requires a login"))),
            (status, _) => Err(Error::unreachable(format!("{url} answered HTTP {status}"))),
        }
    }

    fn explain(&self, cause: ureq::Error) -> Error {
        match cause {
            ureq::Error::Io(cause) if cause.kind() == io::ErrorKind::ConnectionRefused => {
                Error::new(Kind::Down, cause.to_string())
            }
            ureq::Error::Timeout(ureq::Timeout::Connect) => {
                Error::unreachable("connection timed out")
            }
            ureq::Error::Timeout(_) => {
                Error::unknown(format!("no answer within {}", elapsed(self.patience.call())))
            }
            ureq::Error::BodyExceedsLimit(_) => {
                Error::unreachable(format!("it is over the limit of {}", size(MAX_PAGE)))
            }
            ureq::Error::Io(cause) => Error::unreachable(cause.to_string()),
            other => Error::unreachable(other.to_string()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pasted_urls_give_the_clean_one() {
        for (typed, clean) in [
            ("ss1", "http://ss1:25010"),
            ("HTTP://SS1:8080/", "http://ss1:8080"),
            ("https://ss1:25010/topics?json", "https://ss1:25010"),
            ("https://gateway:8443/impala/subscribers#top", "https://gateway:8443/impala"),
            ("[::1]:25011", "http://[::1]:25011"),
        ] {
            assert_eq!(typed.parse::<WebUrl>().unwrap().to_string(), clean);
        }
    }
}
