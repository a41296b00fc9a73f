//! Calling a Thrift server, with a deadline on the whole of each call.

use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::net::IpAddr;
use std::time::Duration;

use super::{Exception, Header, MessageType, Rpc, Stream, WireError};

#[derive(Debug)]
pub enum CallError {
    /// The connection closed before any reply.
    Closed,
    /// No reply began in time.
    Silent,
    /// The reply is some other protocol; these are its first bytes.
    NotThrift(Vec<u8>),
    /// The reply began, and then broke off or made no sense.
    Broken(WireError),
    UnknownMethod,
    Exception(String),
}

pub struct Connection(BufReader<Stream>);

impl From<Stream> for Connection {
    fn from(stream: Stream) -> Self {
        Self(BufReader::new(stream))
    }
}

impl Connection {
    /// In plain text.
    pub fn open(host: &str, port: u16, limit: Duration) -> io::Result<Self> {
        Stream::open(host, port, limit).map(Self::from)
    }

    pub fn local_ip(&self) -> IpAddr {
        self.0.get_ref().local_ip()
    }

    /// After any error but an exception, the connection is of no further use.
    pub fn call<R: Rpc>(&mut self, request: &R, limit: Duration) -> Result<R::Reply, CallError> {
        self.0.get_ref().allow(limit);
        write_call(request, BufWriter::new(self.0.get_mut())).map_err(unanswered)?;
        read_reply::<R>(&mut self.0)
    }

    /// Finds out whether a silent server is a web server still waiting for the end of a line.
    pub fn prod(&mut self, limit: Duration) -> CallError {
        self.0.get_ref().allow(limit);
        let _ = self.0.get_mut().write_all(b"\r\n\r\n");
        match await_reply(&mut self.0) {
            Err(foreign @ CallError::NotThrift(_)) => foreign,
            _ => CallError::Silent,
        }
    }
}

pub fn write_call<R: Rpc>(request: &R, output: impl Write) -> Result<(), WireError> {
    Header { method: R::METHOD.into(), kind: MessageType::Call, sequence: 0 }.write(request, output)
}

pub fn read_reply<R: Rpc>(mut input: impl BufRead) -> Result<R::Reply, CallError> {
    await_reply(&mut input)?;
    let reply = Header::read(&mut input).map_err(CallError::Broken)?;
    match reply.kind {
        MessageType::Reply if reply.method == R::METHOD => {
            reply.read_body(input).map_err(CallError::Broken)
        }
        MessageType::Exception => {
            let Exception { message, kind } = reply.read_body(input).map_err(CallError::Broken)?;
            Err(match kind {
                Some(Exception::UNKNOWN_METHOD) => CallError::UnknownMethod,
                _ => CallError::Exception(message.unwrap_or_default()),
            })
        }
        _ => Err(CallError::Broken(WireError::Malformed("it answers another call".into()))),
    }
}

fn await_reply(input: &mut impl BufRead) -> Result<(), CallError> {
    match input.fill_buf().map_err(|error| unanswered(error.into()))? {
        [] => Err(CallError::Closed),
        // A versioned header, or an old one, which starts with a short name's length.
        [0x80 | 0, ..] => Ok(()),
        other => Err(CallError::NotThrift(other[..other.len().min(16)].to_vec())),
    }
}

fn unanswered(error: WireError) -> CallError {
    match error {
        WireError::TimedOut => CallError::Silent,
        _ => CallError::Closed,
    }
}
