//! Fetching the web pages of Impala's daemons.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Page;
use crate::base::{Error, Result};
use crate::wire::http::{Browser, Method, Url};

pub(super) const DEFAULT_PORT: u16 = 25010;

/// What `--web` says of one statestore.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum WebSetting {
    None,
    At(Url),
}

impl WebSetting {
    pub fn url(&self) -> Option<&Url> {
        if let Self::At(url) = self { Some(url) } else { None }
    }
}

impl FromStr for WebSetting {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        if typed.trim().eq_ignore_ascii_case("none") {
            return Ok(Self::None);
        }
        let pages = Page::ALL.map(Page::path).into_iter().chain(["/metrics"]);
        Ok(Self::At(Url::parse(typed, Some(DEFAULT_PORT))?.without_page(pages)))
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

pub(super) fn get(browser: &Browser, site: &Url, path: &str) -> Result<String> {
    let reply = browser.fetch(site, &Method::GET, &format!("{path}?json"), &[], &[])?;
    match reply.status().as_u16() {
        // Ids and topic names are whatever bytes a subscriber chose.
        200 => Ok(String::from_utf8_lossy(reply.body()).into_owned()),
        404 => Err(Error::invalid(format!("{site} has no page {path}"))),
        status => Err(Error::unreachable(format!("{site}{path} answered HTTP {status}"))),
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
            assert_eq!(typed.parse::<WebSetting>().unwrap().to_string(), clean);
        }
    }
}
