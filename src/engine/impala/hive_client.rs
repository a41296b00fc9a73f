//! Running one statement on a HiveServer2, over binary Thrift or over HTTP.

use std::time::Duration;

use crate::base::progress::{Look, poll};
use crate::base::{Deadline, Error, Kind, Patience, Result};
use crate::wire::hive::*;
use crate::wire::http::{Browser, Method, THRIFT, Url};
use crate::wire::secure::sasl::{self, Plain};
use crate::wire::{CallError, Connection, Rpc, Stream, read_reply, write_call};

/// The shutdown happens inside the call, in which the coordinator may try for 40 s.
const STATEMENT_LIMIT: Duration = Duration::from_secs(60);

/// A session, which is closed when this is dropped.
pub struct HiveClient {
    site: Url,
    browser: Browser,
    /// `None` over HTTP.
    connection: Option<Connection>,
    session: Option<Session>,
}

impl HiveClient {
    pub fn open(site: &Url, uses_http: bool, browser: &Browser) -> Result<Self> {
        let connection = (!uses_http).then(|| connect(site, browser)).transpose()?;
        let mut client =
            Self { site: site.clone(), browser: browser.clone(), connection, session: None };
        let username = browser.login.user.as_ref().map(|(user, _)| user.clone());
        let opened = client
            .call(&OpenSession { client_protocol: PROTOCOL, username }, browser.patience.call())?;
        client.session = client.check(&opened.status).map(|()| opened.session)?;
        Ok(client)
    }

    pub fn site(&self) -> &Url {
        &self.site
    }

    /// Returns the first column of the result, if that is text. Nothing is ever sent twice.
    pub fn execute(mut self, statement: &str) -> Result<Vec<String>> {
        let (patience, session) = (self.browser.patience, self.session.clone().unwrap_or_default());
        let executed =
            self.call(&ExecuteStatement { session, statement: statement.into() }, STATEMENT_LIMIT);
        let executed = executed.map_err(|error| {
            if error.kind == Kind::Refused { error } else { error.with_kind(Kind::Unknown) }
        })?;
        let statement =
            self.check(&executed.status).map(|()| executed.statement.unwrap_or_default())?;
        let rows = self.fetch(&statement);
        // One that is left open would keep its own coordinator from ever finishing a drain.
        let _ = self.call(&CloseOperation { statement }, patience.call());
        rows
    }

    fn fetch(&mut self, statement: &Statement) -> Result<Vec<String>> {
        let limit = self.browser.patience.call();
        poll(Deadline::after(STATEMENT_LIMIT), Duration::from_millis(50), || {
            let progress =
                self.call(&GetOperationStatus { statement: statement.clone() }, limit)?;
            match self.check(&progress.status).map(|()| progress.state.unwrap_or_default())? {
                OperationState::FINISHED => Ok(Look::Done(())),
                OperationState::INITIALIZED | OperationState::RUNNING | OperationState::PENDING => {
                    Ok(Look::Awaiting("the statement".into()))
                }
                state => Err(Error::failed(format!(
                    "the statement ended as {state}: {}",
                    progress.message.unwrap_or_default()
                ))),
            }
        })?;
        if !statement.has_results {
            return Ok(Vec::new());
        }
        let fetched = self.call(
            &FetchResults { statement: statement.clone(), orientation: 0, max_rows: 100 },
            limit,
        )?;
        self.check(&fetched.status)?;
        let column = fetched.results.and_then(|rows| rows.columns?.into_iter().next()?.strings);
        Ok(column.map(|column| column.values).unwrap_or_default())
    }

    fn check(&self, status: &HiveStatus) -> Result<()> {
        match status.code {
            Code::SUCCESS | Code::SUCCESS_WITH_INFO | Code::STILL_EXECUTING => Ok(()),
            code => Err(Error::refused(format!(
                "{} answered {code}: {}",
                self.site.address,
                status.message.as_deref().unwrap_or_default().trim()
            ))),
        }
    }

    fn call<R: Rpc>(&mut self, request: &R, limit: Duration) -> Result<R::Reply> {
        log::debug!("{} {}", self.site.address, R::METHOD);
        let reply = match &mut self.connection {
            Some(connection) => connection.call(request, limit),
            None => {
                let mut body = Vec::new();
                write_call(request, &mut body)?;
                let browser =
                    Browser { patience: Patience::new(Some(limit)), ..self.browser.clone() };
                let path = if self.site.path().is_empty() { "/cliservice" } else { "" };
                // Not every server says how to log in before it is tried.
                let basic =
                    browser.login.basic(&self.site)?.filter(|_| browser.login.token.is_none());
                let headers: Vec<_> = [("content-type", THRIFT)]
                    .into_iter()
                    .chain(basic.as_deref().map(|basic| ("authorization", basic)))
                    .collect();
                let reply = browser.fetch(&self.site, &Method::POST, path, &headers, &body)?;
                if !reply.status().is_success() {
                    return Err(Error::unreachable(format!(
                        "{} answered HTTP {}",
                        self.site,
                        reply.status()
                    )));
                }
                read_reply::<R>(&reply.body()[..])
            }
        };
        reply.map_err(|failure| {
            let hint = match failure {
                CallError::NotThrift(_) | CallError::Closed => "it may need a login (--user or --kerberos), TLS (--tls-ca), or --hs2-transport http",
                _ => "it may not be a HiveServer2 port",
            };
            Error { hints: vec![hint.into()], ..crate::statestore::explain(&self.site.address, R::METHOD, limit, failure) }
        })
    }
}

impl Drop for HiveClient {
    fn drop(&mut self) {
        if let Some(session) = self.session.take() {
            let _ = self.call(&CloseSession { session }, self.browser.patience.call());
        }
    }
}

fn connect(site: &Url, browser: &Browser) -> Result<Connection> {
    let (address, login) = (&site.address, &browser.login);
    if login.token.is_some() {
        return Err(Error::invalid("HiveServer2 takes a token only over HTTP")
            .hint("add --hs2-transport http"));
    }
    let password = login.password_for(address, site.is_secure)?;
    let unreachable = |cause| {
        Error::new(Kind::Down, format!("cannot connect to HiveServer2 at {address}: {cause}"))
    };
    let mut stream = Stream::open(address.host(), address.port(), browser.patience.connect())
        .map_err(unreachable)?;
    stream.allow(browser.patience.call());
    if site.is_secure {
        stream = stream.wrap(|plain| browser.trust.connect(plain, address))?;
    }
    Ok(Connection::from(match (password, &login.kerberos) {
        (Some((user, password)), _) => {
            stream.wrap(|stream| sasl::offer(stream, &mut Plain { user, password }, address))?
        }
        (None, Some(kerberos)) => stream
            .wrap(|stream| sasl::offer(stream, &mut kerberos.initiate(address.host())?, address))?,
        (None, None) => stream,
    }))
}
