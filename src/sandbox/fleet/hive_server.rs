//! A simulated coordinator's HiveServer2 ports. They run `:shutdown`, and no other statement.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::impalad::Impalad;
use super::{Campus, Post};
use crate::base::{Endpoint, Result, lock};
use crate::sandbox::Port;
use crate::wire::hive::*;
use crate::wire::http::{self, Request, Response, Site};
use crate::wire::{Call, Rpc, Server, Service, WireError, methods, thrift_struct};

const STRING_TYPE: i32 = 7;

// What other clients ask for as well.
thrift_struct! {
    struct GetResultSetMetadata { 1: statement: Statement, }
    struct Metadata { 1: status: HiveStatus, 2: schema: Schema, }
    struct Schema { 1: columns: Vec<ColumnDescription>, }
    struct ColumnDescription { 1: name: String, 2: kind: TypeDescription, 3: position: i32, }
    struct TypeDescription { 1: entries: Vec<TypeEntry>, }
    struct TypeEntry { 1: primitive: Primitive, }
    struct Primitive { 1: kind: i32, }
    struct GetLog { 1: statement: Statement, }
    struct Log { 1: status: HiveStatus, 2: text: String, }
    struct CancelOperation { 1: statement: Statement, }
    struct CloseImpalaOperation { 1: statement: Statement, }
}

methods! {
    GetResultSetMetadata -> Metadata,
    GetLog -> Log,
    CancelOperation -> Acknowledged,
    CloseImpalaOperation -> Acknowledged,
}

struct HiveServer {
    campus: Arc<Campus>,
    coordinator: Arc<Impalad>,
    /// The rows of each open statement that have yet to be fetched.
    results: Mutex<HashMap<Vec<u8>, Vec<String>>>,
}

struct OverHttp(Arc<HiveServer>);

/// `ports` are the binary and the HTTP one; an executor has none.
pub(super) fn start(
    campus: &Arc<Campus>,
    coordinator: &Arc<Impalad>,
    ports: &[Port],
) -> Result<Vec<Server>> {
    let [binary, over_http] = ports else { return Ok(Vec::new()) };
    let server = Arc::new(HiveServer {
        campus: Arc::clone(campus),
        coordinator: Arc::clone(coordinator),
        results: Mutex::default(),
    });
    Ok(vec![
        binary.serve(|port| Server::start(port, server.clone(), Duration::from_secs(300)))?,
        over_http.serve(|port| http::serve(port, OverHttp(server)))?,
    ])
}

fn status<T>(outcome: &Result<T, String>) -> HiveStatus {
    let message = outcome.as_ref().err().cloned();
    HiveStatus { code: if message.is_some() { Code::ERROR } else { Code::SUCCESS }, message }
}

fn handle() -> Handle {
    let [guid, secret] = [(); 2].map(|()| fastrand::u128(..).to_be_bytes().into());
    Handle { guid, secret }
}

impl HiveServer {
    fn require_open(&self) -> Result<(), String> {
        if self.coordinator.is_quiescing() {
            Err("this impalad is shutting down".into())
        } else {
            Ok(())
        }
    }

    fn run(&self, statement: &str) -> Result<String, String> {
        self.require_open()?;
        let compact: String = statement.to_lowercase().split_whitespace().collect();
        let arguments = compact
            .trim_end_matches(';')
            .strip_prefix(":shutdown(")
            .and_then(|rest| rest.strip_suffix(')'));
        let arguments = arguments
            .ok_or("ssctl's sandbox runs only :shutdown")?
            .split(',')
            .filter(|argument| !argument.is_empty());
        let (hosts, deadlines): (Vec<_>, Vec<_>) =
            arguments.partition(|argument| argument.starts_with(['\'', '"']));
        let deadline = deadlines
            .first()
            .map(|seconds| seconds.parse().map_err(|_| format!("{seconds} is not a deadline")))
            .transpose()?;
        let Some(host) = hosts.first() else { return Ok(self.coordinator.shut_down(deadline)) };
        let named: Endpoint = host.trim_matches(['\'', '"']).parse()?;
        let is_named = |number: usize| {
            [Post::Impalad(number).address().hostname, Post::Impalad(number).name()]
                .iter()
                .any(|host| named.names(host, 27000))
        };
        let target = lock(&self.campus.impalads)
            .iter()
            .find(|(number, _)| is_named(**number))
            .and_then(|(_, impalad)| impalad.upgrade());
        Ok(target.ok_or(format!("Rpc to {named} failed"))?.shut_down(deadline))
    }

    fn close(&self, statement: &Statement) -> Acknowledged {
        Acknowledged {
            status: status(
                &lock(&self.results)
                    .remove(&statement.id.guid)
                    .ok_or("Invalid query handle".into()),
            ),
        }
    }
}

impl Service for HiveServer {
    fn handle(&self, call: Call<'_>) -> Result<(), WireError> {
        let ok = HiveStatus::default;
        match call.method() {
            OpenSession::METHOD => call.answer(|_: OpenSession| Opened {
                status: status(&self.require_open()),
                server_protocol: Some(PROTOCOL),
                session: Some(Session { id: handle() }),
            }),
            ExecuteStatement::METHOD => call.answer(|request: ExecuteStatement| {
                let (summary, id) = (self.run(&request.statement), handle());
                let status = status(&summary);
                lock(&self.results).extend(summary.map(|summary| (id.guid.clone(), vec![summary])));
                Executed { status, statement: Some(Statement { id, kind: 0, has_results: true }) }
            }),
            GetOperationStatus::METHOD => call.answer(|_: GetOperationStatus| OperationStatus {
                state: Some(OperationState::FINISHED),
                ..Default::default()
            }),
            GetResultSetMetadata::METHOD => call.answer(|_: GetResultSetMetadata| {
                let kind = TypeDescription {
                    entries: vec![TypeEntry { primitive: Primitive { kind: STRING_TYPE } }],
                };
                Metadata {
                    status: ok(),
                    schema: Schema {
                        columns: vec![ColumnDescription {
                            name: "summary".into(),
                            kind,
                            position: 0,
                        }],
                    },
                }
            }),
            FetchResults::METHOD => call.answer(|request: FetchResults| {
                let values = lock(&self.results)
                    .get_mut(&request.statement.id.guid)
                    .map(std::mem::take)
                    .unwrap_or_default();
                let columns = Some(vec![Column {
                    strings: Some(Strings { nulls: vec![0; values.len()], values }),
                }]);
                Fetched {
                    status: ok(),
                    has_more_rows: Some(false),
                    results: Some(RowSet { columns, ..RowSet::default() }),
                }
            }),
            GetLog::METHOD => call.answer(|_: GetLog| Log::default()),
            CancelOperation::METHOD => call.answer(|_: CancelOperation| Acknowledged::default()),
            CloseOperation::METHOD => {
                call.answer(|request: CloseOperation| self.close(&request.statement))
            }
            CloseImpalaOperation::METHOD => {
                call.answer(|request: CloseImpalaOperation| self.close(&request.statement))
            }
            CloseSession::METHOD => call.answer(|_: CloseSession| Acknowledged::default()),
            _ => call.reject(),
        }
    }
}

impl Site for OverHttp {
    fn respond(&self, request: Request<Vec<u8>>) -> Response<Vec<u8>> {
        http::answer_thrift(&*self.0, request.body())
    }
}
