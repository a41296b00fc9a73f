//! The address of a web server, and perhaps a path that a gateway puts before its pages.

use std::fmt;

use crate::base::{Address, Endpoint};

#[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Url {
    pub is_secure: bool,
    pub address: Address,
    /// Empty, or from a slash on, with nothing that could end a request's line.
    path: String,
}

impl Url {
    pub fn new(address: Address, is_secure: bool) -> Self {
        Self { is_secure, address, path: String::new() }
    }

    /// Without a port, it is `default_port`, or else the scheme's own.
    pub fn parse(typed: &str, default_port: Option<u16>) -> Result<Self, String> {
        let (scheme, rest) = typed.trim().split_once("://").unwrap_or(("http", typed.trim()));
        let (is_secure, own_port) = match &*scheme.to_lowercase() {
            "http" => (false, 80),
            "https" => (true, 443),
            _ => return Err(format!("a URL is http or https, not {scheme:?}")),
        };
        let rest = rest.split(['?', '#']).next().unwrap_or_default();
        let (host, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        if !path.bytes().all(|byte| byte.is_ascii_graphic()) {
            return Err(format!("{path:?} is not a path that a URL can hold"));
        }
        let address = host.parse::<Endpoint>()?.or_port(default_port.unwrap_or(own_port));
        Ok(Self { is_secure, address, path: path.trim_end_matches('/').into() })
    }

    pub fn path(&self) -> &str {
        &self.path
    }

    /// People paste the address of whichever page they had open.
    #[must_use]
    pub fn without_page<'a>(mut self, pages: impl IntoIterator<Item = &'a str>) -> Self {
        let length = pages
            .into_iter()
            .find_map(|page| self.path.strip_suffix(page))
            .map_or(self.path.len(), str::len);
        self.path.truncate(length);
        self
    }
}

impl std::str::FromStr for Url {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        Self::parse(typed, None)
    }
}

impl fmt::Display for Url {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}://{}{}",
            if self.is_secure { "https" } else { "http" },
            self.address,
            self.path
        )
    }
}

crate::stored_as_text!(Url);
