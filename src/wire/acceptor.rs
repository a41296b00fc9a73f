//! Accepting connections, with a thread for each: a statestore keeps several open at once.

use std::collections::HashMap;
use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, Ipv6Addr, Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::Duplex;
use super::stream::restarting;
use crate::base::lock;

const MAX_CONNECTIONS: usize = 4096;

type Serve = Arc<dyn Fn(Box<dyn Duplex>, SocketAddr) + Send + Sync>;

struct Socket(Arc<TcpStream>);

impl Socket {
    fn new(stream: Arc<TcpStream>, stall: Duration) -> io::Result<Self> {
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(stall))?;
        stream.set_write_timeout(Some(stall))?;
        Ok(Self(stream))
    }
}

impl Read for Socket {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        restarting(|| self.0.as_ref().read(buffer))
    }
}

impl Write for Socket {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        restarting(|| self.0.as_ref().write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The open connections by number; `None` once the server has stopped.
type Connections = Arc<Mutex<Option<HashMap<u64, Arc<TcpStream>>>>>;

/// Serves until dropped. Dropping closes the port and every connection, so no caller is left
/// waiting on a process that is about to stop.
pub struct Server {
    address: SocketAddr,
    connections: Connections,
    acceptor: Option<JoinHandle<()>>,
}

impl Server {
    /// Hands each connection to `serve`. A read or a write on it times out after `stall`.
    pub(in crate::wire) fn accept(
        listener: TcpListener,
        stall: Duration,
        serve: impl Fn(Box<dyn Duplex>, SocketAddr) + Send + Sync + 'static,
    ) -> io::Result<Self> {
        let serve: Serve = Arc::new(serve);
        let address = listener.local_addr()?;
        let connections = Arc::new(Mutex::new(Some(HashMap::new())));
        let open = Arc::clone(&connections);
        let acceptor = thread::Builder::new().name("accept".into()).spawn(move || {
            accept(&listener, &serve, &open, stall);
            // Closing alone would leave it open in a child process that is just being started.
            let _ = rustix::net::shutdown(listener, rustix::net::Shutdown::Read);
        })?;
        Ok(Self { address, connections, acceptor: Some(acceptor) })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        for socket in lock(&self.connections).take().into_iter().flat_map(HashMap::into_values) {
            let _ = socket.shutdown(Shutdown::Both);
        }
        // Only a connection wakes a thread that is blocked in accept.
        let mut own = self.address;
        match own {
            SocketAddr::V4(_) if own.ip().is_unspecified() => {
                own.set_ip(Ipv4Addr::LOCALHOST.into())
            }
            SocketAddr::V6(_) if own.ip().is_unspecified() => {
                own.set_ip(Ipv6Addr::LOCALHOST.into())
            }
            _ => {}
        }
        if TcpStream::connect_timeout(&own, Duration::from_secs(1)).is_ok() {
            let _ = self.acceptor.take().map(JoinHandle::join);
        }
    }
}

fn accept(listener: &TcpListener, serve: &Serve, open: &Connections, stall: Duration) {
    for number in 0.. {
        let accepted = listener.accept();
        let mut guard = lock(open);
        let Some(connections) = guard.as_mut() else { return };
        let Ok((socket, peer)) = accepted else {
            // Out of descriptors, most likely: let some close.
            drop(guard);
            thread::sleep(Duration::from_millis(10));
            continue;
        };
        if connections.len() >= MAX_CONNECTIONS {
            continue;
        }
        let socket = Arc::new(socket);
        let (served, serve, open) = (Arc::clone(&socket), Arc::clone(serve), Arc::clone(open));
        let started = thread::Builder::new().name("serve".into()).spawn(move || {
            let _ = Socket::new(served, stall).map(|socket| serve(Box::new(socket), peer));
            lock(&open).as_mut().map(|connections| connections.remove(&number));
        });
        if started.is_ok() {
            connections.insert(number, socket);
        }
    }
}
