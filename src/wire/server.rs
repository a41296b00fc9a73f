//! Serving Thrift calls.

use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::net::TcpListener;
use std::sync::Arc;
use std::time::Duration;

use super::{Duplex, Exception, Header, MessageType, Rpc, Security, Server, Wire, WireError};
use crate::base::Error;

const READ_BUFFER: usize = 256 << 10;

pub trait Service: Send + Sync {
    /// Reads the call's request and answers it. An error closes the connection.
    fn handle(&self, call: Call<'_>) -> Result<(), WireError>;

    /// A caller did not get through TLS or Kerberos.
    fn turned_away(&self, _why: Error) {}
}

/// Where a call comes from, and where its answer goes.
trait Channel: BufRead {
    fn output(&mut self) -> &mut dyn Write;
}

impl Channel for BufReader<Box<dyn Duplex>> {
    fn output(&mut self) -> &mut dyn Write {
        self.get_mut()
    }
}

/// A call whose header has been read.
pub struct Call<'a> {
    header: Header,
    channel: &'a mut dyn Channel,
}

impl Call<'_> {
    pub fn method(&self) -> &str {
        &self.header.method
    }

    pub fn request<R: Rpc>(&mut self) -> Result<R, WireError> {
        self.header.read_body(&mut *self.channel)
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
        self.header.read_optional_body::<Exception>(&mut *self.channel)?;
        let message = format!("Invalid method name: '{}'", self.header.method);
        self.raise(Exception::UNKNOWN_METHOD, message)
    }

    fn raise(self, kind: i32, message: String) -> Result<(), WireError> {
        self.send(MessageType::Exception, &Exception { message: Some(message), kind: Some(kind) })
    }

    fn send(self, kind: MessageType, body: &impl Wire) -> Result<(), WireError> {
        Header { kind, ..self.header }.write(body, BufWriter::new(self.channel.output()))
    }
}

impl Server {
    /// Serves Thrift. A connection may be idle between calls for ever, and within one for `stall`.
    pub fn start(
        listener: TcpListener,
        service: Arc<dyn Service>,
        stall: Duration,
    ) -> io::Result<Self> {
        Self::secured(listener, service, stall, Security::default())
    }

    pub fn secured(
        listener: TcpListener,
        service: Arc<dyn Service>,
        stall: Duration,
        security: Security,
    ) -> io::Result<Self> {
        Self::accept(listener, stall, move |socket, _| match security.admit(socket) {
            Ok(stream) => {
                drop(serve(BufReader::with_capacity(READ_BUFFER, stream), service.as_ref()))
            }
            Err(why) => service.turned_away(why),
        })
    }
}

fn serve(mut channel: impl Channel, service: &dyn Service) -> Result<(), WireError> {
    loop {
        match channel.fill_buf().map_err(WireError::from) {
            Err(WireError::TimedOut) => continue,
            Ok([]) => return Ok(()),
            began => began?,
        };
        take_call(&mut channel, service)?;
    }
}

fn take_call(channel: &mut impl Channel, service: &dyn Service) -> Result<(), WireError> {
    match Header::read(&mut *channel)? {
        header if header.kind == MessageType::Call => service.handle(Call { header, channel }),
        _ => Err(WireError::Malformed("it is not a call".into())),
    }
}

struct Letter<'a>(&'a [u8], Vec<u8>);

impl Read for Letter<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer)
    }
}

impl BufRead for Letter<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        Ok(self.0)
    }

    fn consume(&mut self, amount: usize) {
        self.0.consume(amount);
    }
}

impl Channel for Letter<'_> {
    fn output(&mut self) -> &mut dyn Write {
        &mut self.1
    }
}

/// Answers one call that came whole, as the body of an HTTP request does.
pub fn answer_whole(service: &dyn Service, call: &[u8]) -> Result<Vec<u8>, WireError> {
    let mut letter = Letter(call, Vec::new());
    take_call(&mut letter, service).map(|()| letter.1)
}
