//! The few calls of HiveServer2 that it takes to run one statement, with Hive's field numbers.

use super::{methods, thrift_enum, thrift_struct};

/// V6, the highest that Impala speaks.
pub const PROTOCOL: i32 = 5;

pub fn usual_port(uses_http: bool) -> u16 {
    if uses_http { 28000 } else { 21050 }
}

thrift_enum! {
    pub enum Code {
        SUCCESS = 0,
        SUCCESS_WITH_INFO = 1,
        STILL_EXECUTING = 2,
        ERROR = 3,
        INVALID_HANDLE = 4,
    }

    pub enum OperationState {
        INITIALIZED = 0,
        RUNNING = 1,
        FINISHED = 2,
        CANCELED = 3,
        CLOSED = 4,
        ERROR = 5,
        UNKNOWN = 6,
        PENDING = 7,
        TIMEDOUT = 8,
    }
}

thrift_struct! {
    pub struct HiveStatus {
        1: code: Code,
        5: message: Option<String>,
    }

    pub struct Handle {
        1: guid: Vec<u8>,
        2: secret: Vec<u8>,
    }

    pub struct Session {
        1: id: Handle,
    }

    pub struct Statement {
        1: id: Handle,
        2: kind: i32,
        3: has_results: bool,
    }

    /// The reply of the calls that return nothing else.
    pub struct Acknowledged {
        1: status: HiveStatus,
    }

    pub struct OpenSession {
        1: client_protocol: i32,
        2: username: Option<String>,
    }

    pub struct Opened {
        1: status: HiveStatus,
        2: server_protocol: Option<i32>,
        3: session: Option<Session>,
    }

    pub struct CloseSession {
        1: session: Session,
    }

    pub struct ExecuteStatement {
        1: session: Session,
        2: statement: String,
    }

    pub struct Executed {
        1: status: HiveStatus,
        2: statement: Option<Statement>,
    }

    pub struct GetOperationStatus {
        1: statement: Statement,
    }

    pub struct OperationStatus {
        1: status: HiveStatus,
        2: state: Option<OperationState>,
        5: message: Option<String>,
    }

    pub struct FetchResults {
        1: statement: Statement,
        2: orientation: i32,
        3: max_rows: i64,
    }

    pub struct Fetched {
        1: status: HiveStatus,
        2: has_more_rows: Option<bool>,
        3: results: Option<RowSet>,
    }

    pub struct RowSet {
        1: start: i64,
        2: rows: Vec<Row>,
        3: columns: Option<Vec<Column>>,
    }

    /// Empty from V6 on, where results come as columns.
    pub struct Row {
        1: values: Option<Vec<Column>>,
    }

    /// A union, of which only strings are read.
    pub struct Column {
        7: strings: Option<Strings>,
    }

    pub struct Strings {
        1: values: Vec<String>,
        2: nulls: Vec<u8>,
    }

    pub struct CloseOperation {
        1: statement: Statement,
    }
}

methods! {
    OpenSession -> Opened,
    CloseSession -> Acknowledged,
    ExecuteStatement -> Executed,
    GetOperationStatus -> OperationStatus,
    FetchResults -> Fetched,
    CloseOperation -> Acknowledged,
}
