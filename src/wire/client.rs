//! Calling a Thrift server, with a deadline on the whole of each call.

use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::net::{IpAddr, SocketAddr, TcpStream, ToSocketAddrs};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use super::{Exception, Header, MessageType, Rpc, WireError};
use crate::base::Deadline;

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

/// Looks a host up within `limit`. IPv4 comes first, as Impala listens there by default.
pub fn resolve(host: &str, port: u16, limit: Duration) -> io::Result<Vec<SocketAddr>> {
    if let Ok(ip) = host.parse::<IpAddr>() {
        return Ok(vec![SocketAddr::new(ip, port)]);
    }
    // The system's resolver has no time limit, so it gets a thread that can be abandoned.
    let (sender, receiver) = mpsc::channel();
    let query = (host.to_owned(), port);
    thread::Builder::new().spawn(move || sender.send(query.to_socket_addrs()))?;
    let found =
        receiver.recv_timeout(limit).map_err(|_| io::Error::other("name lookup timed out"))?;
    let mut sockets: Vec<_> = found?.collect();
    sockets.sort_by_key(SocketAddr::is_ipv6);
    Ok(sockets)
}

/// A socket on which a peer cannot stretch a call by sending one byte at a time.
struct Timed {
    socket: TcpStream,
    deadline: Deadline,
}

impl Timed {
    fn left(&self) -> io::Result<Option<Duration>> {
        match self.deadline.left() {
            Duration::ZERO => Err(io::ErrorKind::TimedOut.into()),
            left => Ok(Some(left)),
        }
    }
}

/// Repeats a socket operation that a signal cut short, and gives a timeout its own name.
pub(super) fn restarting<T>(mut operation: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    loop {
        return match operation() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => {
                Err(io::ErrorKind::TimedOut.into())
            }
            done => done,
        };
    }
}

impl Read for Timed {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        restarting(|| {
            self.socket.set_read_timeout(self.left()?)?;
            self.socket.read(buffer)
        })
    }
}

impl Write for Timed {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        restarting(|| {
            self.socket.set_write_timeout(self.left()?)?;
            self.socket.write(bytes)
        })
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub struct Connection {
    stream: BufReader<Timed>,
    local: SocketAddr,
}

impl Connection {
    pub fn open(host: &str, port: u16, limit: Duration) -> io::Result<Self> {
        let deadline = Deadline::after(limit);
        let mut first_failure = None;
        for peer in resolve(host, port, limit)? {
            let left = deadline.left().max(Duration::from_millis(1));
            match TcpStream::connect_timeout(&peer, left) {
                Ok(socket) => {
                    socket.set_nodelay(true)?;
                    let local = socket.local_addr()?;
                    return Ok(Self { stream: BufReader::new(Timed { socket, deadline }), local });
                }
                Err(failure) => first_failure.get_or_insert(failure),
            };
        }
        Err(first_failure.unwrap_or_else(|| io::Error::other("the name has no address")))
    }

    /// This machine's address on the interface that faces the server.
    pub fn local_ip(&self) -> IpAddr {
        self.local.ip()
    }

    /// After any error but an exception, the connection is of no further use.
    pub fn call<R: Rpc>(&mut self, request: &R, limit: Duration) -> Result<R::Reply, CallError> {
        self.stream.get_mut().deadline = Deadline::after(limit);
        let header = Header { method: R::METHOD.into(), kind: MessageType::Call, sequence: 0 };
        header.write(request, BufWriter::new(self.stream.get_mut())).map_err(unanswered)?;
        self.await_reply()?;
        let reply = Header::read(&mut self.stream).map_err(CallError::Broken)?;
        match reply.kind {
            MessageType::Reply if reply.method == R::METHOD => {
                reply.read_body(&mut self.stream).map_err(CallError::Broken)
            }
            MessageType::Exception => {
                let Exception { message, kind } =
                    reply.read_body(&mut self.stream).map_err(CallError::Broken)?;
                Err(match kind {
                    Some(Exception::UNKNOWN_METHOD) => CallError::UnknownMethod,
                    _ => CallError::Exception(message.unwrap_or_default()),
                })
            }
            _ => Err(CallError::Broken(WireError::Malformed("it answers another call".into()))),
        }
    }

    /// Finds out whether a silent server is a web server still waiting for the end of a line.
    pub fn prod(&mut self, limit: Duration) -> CallError {
        self.stream.get_mut().deadline = Deadline::after(limit);
        let _ = self.stream.get_mut().write_all(b"\r\n\r\n");
        match self.await_reply() {
            Err(foreign @ CallError::NotThrift(_)) => foreign,
            _ => CallError::Silent,
        }
    }

    fn await_reply(&mut self) -> Result<(), CallError> {
        match self.stream.fill_buf().map_err(|error| unanswered(error.into()))? {
            [] => Err(CallError::Closed),
            // A versioned header, or an old one, which starts with a short name's length.
            [0x80 | 0, ..] => Ok(()),
            other => Err(CallError::NotThrift(other[..other.len().min(16)].to_vec())),
        }
    }
}

fn unanswered(error: WireError) -> CallError {
    match error {
        WireError::TimedOut => CallError::Silent,
        _ => CallError::Closed,
    }
}
