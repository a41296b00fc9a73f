//! A statestore's own web pages with one thing changed, for what would take too long to cause.

use std::net::TcpListener;

use serde_json::Value;
use ssctl::base::Address;
use ssctl::statestore::{Cluster, Direct, Page};
use ssctl::wire::Server;
use ssctl::wire::http::{self, Request, Response, Site, StatusCode};

use super::Lab;

struct Forger {
    direct: Direct,
    statestore: Address,
    page: Page,
    edit: fn(&mut Value),
}

impl Site for Forger {
    fn respond(&self, request: Request<Vec<u8>>) -> Response<Vec<u8>> {
        let page = Page::ALL.into_iter().find(|page| page.path() == request.uri().path()).unwrap();
        let Ok(json) = self.direct.page(&self.statestore, page) else {
            return http::plain(StatusCode::NOT_FOUND, "");
        };
        let mut json = serde_json::from_str(&json).unwrap();
        if page == self.page {
            (self.edit)(&mut json);
        }
        http::plain(StatusCode::OK, &json.to_string())
    }
}

pub(crate) struct Forgery {
    /// The flag that has ssctl read these pages.
    pub(crate) flag: String,
    _servers: Vec<Server>,
}

impl Forgery {
    pub(crate) fn of(lab: &Lab, page: Page, edit: fn(&mut Value)) -> Self {
        let serve = |statestore: &Address| {
            let forger =
                Forger { direct: lab.direct.clone(), statestore: statestore.clone(), page, edit };
            http::serve(TcpListener::bind("127.0.0.1:0").unwrap(), forger).unwrap()
        };
        let servers: Vec<_> = lab.statestores.iter().map(serve).collect();
        let flag =
            format!("--web '{}'", ssctl::base::text::list(servers.iter().map(Server::address)));
        Self { flag, _servers: servers }
    }

    /// Every topic is said to be of 1.8 GiB.
    pub(crate) fn inflated(lab: &Lab) -> Self {
        Self::of(lab, Page::Topics, |page| {
            for topic in page["topics"].as_array_mut().unwrap() {
                topic["total_size_bytes"] = (1843_u64 << 20).into();
            }
        })
    }
}
