//! A loopback port that stays ours while the daemon on it is stopped.

use std::io;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::os::fd::OwnedFd;

use rustix::io::{FdFlags, fcntl_setfd};
use rustix::net::{self, AddressFamily, SocketType};

use crate::base::{Address, Error, Result};

/// A socket that is bound but does not listen: callers are refused, and the system does not hand
/// the port to anyone who asks for a free one.
pub struct Port {
    _placeholder: OwnedFd,
    socket: SocketAddr,
}

impl Port {
    /// 0 is any free port.
    pub fn reserve(port: u16) -> Result<Self> {
        let wanted = SocketAddr::from((Ipv4Addr::LOCALHOST, port));
        let reserve = || {
            let placeholder = net::socket(AddressFamily::INET, SocketType::STREAM, None)?;
            fcntl_setfd(&placeholder, FdFlags::CLOEXEC)?;
            net::sockopt::set_socket_reuseaddr(&placeholder, true)?;
            net::bind(&placeholder, &wanted)?;
            let socket = net::getsockname(&placeholder)?.try_into()?;
            io::Result::Ok(Self { _placeholder: placeholder, socket })
        };
        reserve().map_err(|cause| cannot_listen(wanted, &cause))
    }

    pub fn number(&self) -> u16 {
        self.socket.port()
    }

    pub fn address(&self) -> Address {
        self.socket.into()
    }

    /// Listens, and hands the listener to whatever will serve it.
    pub(super) fn serve<T>(&self, serve: impl FnOnce(TcpListener) -> io::Result<T>) -> Result<T> {
        TcpListener::bind(self.socket)
            .and_then(serve)
            .map_err(|cause| cannot_listen(self.socket, &cause))
    }
}

fn cannot_listen(socket: SocketAddr, cause: &io::Error) -> Error {
    Error::invalid(format!("cannot listen on {socket}: {cause}"))
        .hint("choose other ports with --port and --web-port; 0 is any free port")
}
