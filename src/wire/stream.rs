//! A connection that ssctl opened, under however many layers, with one deadline for all of them.

use std::io::{self, Read, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpStream, ToSocketAddrs};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::Duration;

use crate::base::{Deadline, lock};

pub trait Duplex: Read + Write + Send + Sync {}

impl<T: Read + Write + Send + Sync> Duplex for T {}

/// Looks a host up within `limit`. IPv4 comes first, as Impala listens there by default.
pub fn resolve(host: &str, port: u16, limit: Duration) -> io::Result<Vec<SocketAddr>> {
    if let Ok(ip) = host.parse::<IpAddr>() {
        return Ok(vec![SocketAddr::new(ip, port)]);
    }
    // RFC 6761 reserves these names for loopback, though not every resolver knows.
    if host.ends_with(".localhost") {
        return Ok(vec![(Ipv4Addr::LOCALHOST, port).into()]);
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

/// A socket on which a peer cannot stretch a call by sending one byte at a time.
struct Timed {
    socket: TcpStream,
    deadline: Arc<Mutex<Deadline>>,
}

impl Timed {
    fn left(&self) -> io::Result<Option<Duration>> {
        match lock(&self.deadline).left() {
            Duration::ZERO => Err(io::ErrorKind::TimedOut.into()),
            left => Ok(Some(left)),
        }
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

pub struct Stream {
    layers: Box<dyn Duplex>,
    deadline: Arc<Mutex<Deadline>>,
    local: SocketAddr,
}

impl Stream {
    pub fn open(host: &str, port: u16, limit: Duration) -> io::Result<Self> {
        let deadline = Deadline::after(limit);
        let mut first_failure = None;
        for peer in resolve(host, port, limit)? {
            match TcpStream::connect_timeout(&peer, deadline.left().max(Duration::from_millis(1))) {
                Ok(socket) => {
                    socket.set_nodelay(true)?;
                    let (local, deadline) = (socket.local_addr()?, Arc::new(Mutex::new(deadline)));
                    return Ok(Self {
                        layers: Box::new(Timed { socket, deadline: Arc::clone(&deadline) }),
                        deadline,
                        local,
                    });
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

    /// Everything from now on must be done within `limit`.
    pub fn allow(&self, limit: Duration) {
        *lock(&self.deadline) = Deadline::after(limit);
    }

    pub fn wrap<E>(
        self,
        layer: impl FnOnce(Box<dyn Duplex>) -> Result<Box<dyn Duplex>, E>,
    ) -> Result<Self, E> {
        Ok(Self { layers: layer(self.layers)?, ..self })
    }
}

impl Read for Stream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.layers.read(buffer)
    }
}

impl Write for Stream {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.layers.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.layers.flush()
    }
}
