//! One connection to MatrixOne, so that ssctl has just one session to leave out of its counts.

use std::sync::Mutex;
use std::time::Instant;

use mysql::prelude::Queryable;
use mysql::{Conn, OptsBuilder, Row, SslOpts};

use crate::base::{Address, Error, Kind, Patience, Result, lock};
use crate::engine::EngineRoute;

pub(super) struct Sql {
    route: EngineRoute,
    connection: Mutex<Option<Conn>>,
}

fn explain(cause: mysql::Error) -> Error {
    match cause {
        // A panic in the server comes with its whole stack.
        mysql::Error::MySqlError(refusal) => Error::refused(format!(
            "error {}: {}",
            refusal.code,
            refusal.message.lines().next().unwrap_or_default()
        )),
        mysql::Error::DriverError(cause @ mysql::DriverError::CouldNotConnect(_)) => {
            Error::new(Kind::Down, cause.to_string())
        }
        other => Error::unreachable(other.to_string()),
    }
}

impl Sql {
    pub(super) fn new(route: EngineRoute) -> Self {
        Self { route, connection: Mutex::new(None) }
    }

    pub(super) fn patience(&self) -> Patience {
        self.route.browser.patience
    }

    pub(super) fn addresses(&self) -> Vec<Address> {
        self.route.endpoints.iter().map(|endpoint| endpoint.address.clone()).collect()
    }

    /// A user is `name`, or `account:name` and perhaps a role, with `:` or `#` between.
    pub(super) fn blind_spot(&self) -> Option<String> {
        let user = self.route.browser.login.user.as_ref()?.0.to_lowercase();
        let sees_all = matches!(
            user.split([':', '#']).collect::<Vec<_>>()[..],
            ["root" | "dump"] | ["sys", "root" | "dump", ..]
        );
        (!sees_all).then(|| {
            "only the users root and dump of the sys account see nodes that are draining".into()
        })
    }

    fn connect_to(&self, address: &Address) -> Result<Conn> {
        let (browser, patience) = (&self.route.browser, self.patience());
        let nameless = || Error::invalid("MatrixOne needs a user").hint("add --user root");
        let (user, password) = browser.login.password_for(address, false)?.ok_or_else(nameless)?;
        let options =
            OptsBuilder::new()
                .ip_or_hostname(Some(address.host()))
                .tcp_port(address.port())
                .user(Some(user))
                .pass(Some(password))
                .prefer_socket(false)
                .max_allowed_packet(Some(256 << 20))
                .tcp_connect_timeout(Some(patience.connect()))
                .read_timeout(Some(patience.call()))
                .write_timeout(Some(patience.call()))
                .ssl_opts(self.route.uses_tls.then(|| {
                    SslOpts::default().with_root_cert_path(browser.trust.ca_file.clone())
                }));
        Conn::new(options)
            .map_err(|cause| explain(cause).context(format!("cannot log in to {address}")))
    }

    fn connect(&self) -> Result<Conn> {
        let mut failure = None;
        for address in self.addresses() {
            match self.connect_to(&address) {
                Err(error) if matches!(error.kind, Kind::Down | Kind::Unreachable) => {
                    failure.get_or_insert(error)
                }
                settled => return settled,
            };
        }
        Err(failure.expect("an engine has at least one endpoint"))
    }

    fn run(&self, statement: &str) -> Result<Vec<Row>> {
        let (mut slot, start) = (lock(&self.connection), Instant::now());
        let mut connection = slot.take().map_or_else(|| self.connect(), Ok)?;
        let rows = connection.query(statement).map_err(explain);
        log::debug!("{statement} took {:.1?}", start.elapsed());
        *slot = Some(connection)
            .filter(|_| rows.as_ref().err().is_none_or(|error| error.kind == Kind::Refused));
        rows
    }

    /// The first `N` columns as text. It is run again if the connection had gone stale.
    pub(super) fn query<const N: usize>(&self, statement: &str) -> Result<Vec<[String; N]>> {
        let was_open = lock(&self.connection).is_some();
        let rows = self.run(statement).or_else(|error| {
            if was_open && error.kind == Kind::Unreachable {
                self.run(statement)
            } else {
                Err(error)
            }
        })?;
        let cell = |row: &Row, column| match row.as_ref(column) {
            Some(mysql::Value::Bytes(bytes)) => String::from_utf8_lossy(bytes).into_owned(),
            _ => String::new(),
        };
        Ok(rows.iter().map(|row| std::array::from_fn(|column| cell(row, column))).collect())
    }

    /// Never run twice.
    pub(super) fn change(&self, statement: &str) -> Result<()> {
        self.run(statement).map(drop)
    }
}
