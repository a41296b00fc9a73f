//! An HTTP client that goes only where it is sent: no proxy, and no redirect.

use std::io::{self, Read};
use std::time::{Duration, Instant};

use ureq::http::header::{AUTHORIZATION, WWW_AUTHENTICATE};
use ureq::http::{Method, Request, Response, StatusCode};

use super::{Login, Url, transport};
use crate::base::units::{elapsed, size};
use crate::base::{Error, Kind, Patience, Result};
use crate::wire::Stream;
use crate::wire::secure::Trust;

const MAX_PAGE: u64 = 256 << 20;

pub type Reply = Response<Vec<u8>>;

#[derive(Clone, Debug, Default)]
pub struct Browser {
    pub patience: Patience,
    pub trust: Trust,
    pub login: Login,
}

impl Browser {
    /// Sends a request, and answers a challenge to log in if one comes.
    pub fn fetch(
        &self,
        site: &Url,
        method: &Method,
        target: &str,
        headers: &[(&str, &str)],
        body: &[u8],
    ) -> Result<Reply> {
        let with = |authorization: Option<String>| {
            let authorization =
                authorization.as_deref().map(|value| (AUTHORIZATION.as_str(), value));
            self.send(site, method, target, &[headers, authorization.as_slice()].concat(), body)
        };
        let bearer = self.login.bearer(site);
        let mut reply = with(bearer.clone().ok().flatten())?;
        if reply.status() == StatusCode::UNAUTHORIZED {
            let challenges: Vec<_> = reply
                .headers()
                .get_all(WWW_AUTHENTICATE)
                .iter()
                .filter_map(|value| Some(value.to_str().ok()?.into()))
                .collect();
            let has_tried = bearer?.is_some();
            reply = match self.login.answer(
                site,
                method,
                &format!("{}{target}", site.path()),
                &challenges,
            )? {
                Some(answer) => with(Some(answer))?,
                None if has_tried => reply,
                None => {
                    return Err(Error::refused(format!("{site} requires a login"))
                        .hint("add --user, --token-file or --kerberos, as it asks"));
                }
            };
        }
        match reply.status() {
            StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN => {
                Err(Error::refused(format!("{site} refused the login")))
            }
            _ => Ok(reply),
        }
    }

    /// Sends exactly this request, on a connection of its own: an idle one would hold one of a
    /// daemon's few web threads.
    pub fn send(
        &self,
        site: &Url,
        method: &Method,
        target: &str,
        headers: &[(&str, &str)],
        body: &[u8],
    ) -> Result<Reply> {
        let (url, start) = (format!("{site}{target}"), Instant::now());
        let stream =
            self.open(site).map_err(|error| error.context(format!("cannot read {url}")))?;
        let config = ureq::Agent::config_builder()
            .proxy(None)
            .max_redirects(0)
            .http_status_as_error(false)
            .max_idle_connections(0);
        let config = config.user_agent(concat!("ssctl/", env!("CARGO_PKG_VERSION"))).build();
        let agent = transport::agent(config, stream, site.is_secure);
        let request = headers
            .iter()
            .fold(Request::builder().method(method).uri(&url), |request, (name, value)| {
                request.header(*name, *value)
            });
        let sent = if method == Method::GET {
            request.body(()).map(|request| agent.run(request))
        } else {
            request.body(body).map(|request| agent.run(request))
        };
        let reply = sent.map_err(ureq::Error::from).flatten().and_then(|mut reply| {
            let expected = reply.body().content_length().unwrap_or(0).min(8 << 20);
            let mut bytes = Vec::with_capacity(expected as usize);
            reply.body_mut().with_config().limit(MAX_PAGE).reader().read_to_end(&mut bytes)?;
            Ok(reply.map(|_| bytes))
        });
        log::debug!("{method} {url} took {:.1?}", start.elapsed());
        reply.map_err(|cause| {
            explain(cause, self.patience.call()).context(format!("cannot read {url}"))
        })
    }

    fn open(&self, site: &Url) -> Result<Stream> {
        let stream =
            Stream::open(site.address.host(), site.address.port(), self.patience.connect())
                .map_err(|cause| {
                    Error::new(
                        if cause.kind() == io::ErrorKind::ConnectionRefused {
                            Kind::Down
                        } else {
                            Kind::Unreachable
                        },
                        cause.to_string(),
                    )
                })?;
        stream.allow(self.patience.call());
        if site.is_secure {
            stream.wrap(|plain| self.trust.connect(plain, &site.address))
        } else {
            Ok(stream)
        }
    }
}

fn explain(cause: ureq::Error, limit: Duration) -> Error {
    match cause {
        ureq::Error::Io(cause) if cause.kind() == io::ErrorKind::TimedOut => {
            Error::unknown(format!("no answer within {}", elapsed(limit)))
        }
        ureq::Error::BodyExceedsLimit(_) => {
            Error::unreachable(format!("it is over the limit of {}", size(MAX_PAGE)))
        }
        ureq::Error::Io(cause) => {
            Error::unreachable(cause.to_string()).hint("it may use https, or not be a web server")
        }
        other => {
            Error::unreachable(other.to_string()).hint("it may use https, or not be a web server")
        }
    }
}
