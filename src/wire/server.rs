//! Serving Thrift calls.

use std::io::{self, BufRead, BufReader, BufWriter};
use std::net::TcpListener;
use std::sync::Arc;
use std::time::Duration;

use super::acceptor::Socket;
use super::{Exception, Header, MessageType, Rpc, Server, Wire, WireError};

const READ_BUFFER: usize = 256 << 10;

pub trait Service: Send + Sync + 'static {
    /// Reads the call's request and answers it. An error closes the connection.
    fn handle(&self, call: Call<'_>) -> Result<(), WireError>;
}

/// A call whose header has been read.
pub struct Call<'a> {
    header: Header,
    input: &'a mut BufReader<Socket>,
}

impl Call<'_> {
    pub fn method(&self) -> &str {
        &self.header.method
    }

    pub fn request<R: Rpc>(&mut self) -> Result<R, WireError> {
        self.header.read_body(&mut *self.input)
    }

    pub fn reply<R: Rpc>(self, reply: &R::Reply) -> Result<(), WireError> {
        self.send(MessageType::Reply, reply)
    }

    /// Reads the request, and replies with what `answer` makes of it.
    pub fn answer<R: Rpc>(mut self, answer: impl FnOnce(R) -> R::Reply) -> Result<(), WireError> {
        let reply = answer(self.request()?);
        self.reply::<R>(&reply)
    }

    /// Answers a request that has been read with an exception. Unlike an error status, a
    /// statestore counts that as a missed heartbeat.
    pub fn fail(self, message: &str) -> Result<(), WireError> {
        self.raise(Exception::INTERNAL_ERROR, message.into())
    }

    /// Skips the request, and says that there is no such method.
    pub fn reject(self) -> Result<(), WireError> {
        self.header.read_optional_body::<Exception>(&mut *self.input)?;
        let message = format!("Invalid method name: '{}'", self.header.method);
        self.raise(Exception::UNKNOWN_METHOD, message)
    }

    fn raise(self, kind: i32, message: String) -> Result<(), WireError> {
        self.send(MessageType::Exception, &Exception { message: Some(message), kind: Some(kind) })
    }

    fn send(self, kind: MessageType, body: &impl Wire) -> Result<(), WireError> {
        Header { kind, ..self.header }.write(body, BufWriter::new(self.input.get_mut()))
    }
}

impl Server {
    /// Serves Thrift. A connection may be idle between calls for ever, and within one for `stall`.
    pub fn start(
        listener: TcpListener,
        service: Arc<dyn Service>,
        stall: Duration,
    ) -> io::Result<Self> {
        Self::accept(listener, stall, move |socket| drop(serve(socket, service.as_ref())))
    }
}

fn serve(socket: Socket, service: &dyn Service) -> Result<(), WireError> {
    let mut input = BufReader::with_capacity(READ_BUFFER, socket);
    loop {
        match input.fill_buf().map_err(WireError::from) {
            Err(WireError::TimedOut) => continue,
            Ok([]) => return Ok(()),
            began => began?,
        };
        let header = Header::read(&mut input)?;
        if header.kind != MessageType::Call {
            return Ok(());
        }
        service.handle(Call { header, input: &mut input })?;
    }
}
