//! Network addresses, read the way people type them.

use std::fmt;
use std::net::{Ipv6Addr, SocketAddr, ToSocketAddrs};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A host and a port. The host holds nothing that could escape from a URL.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Address {
    host: String,
    port: u16,
}

/// A host whose port may have been left out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Endpoint {
    host: String,
    port: Option<u16>,
}

impl Address {
    pub fn host(&self) -> &str {
        &self.host
    }

    pub fn port(&self) -> u16 {
        self.port
    }

    /// By its name alone, which is not looked up.
    pub fn is_loopback(&self) -> bool {
        self.host.rsplit('.').next() == Some("localhost")
            || self.host.parse().is_ok_and(|ip: std::net::IpAddr| ip.is_loopback())
    }

    /// The same under any of its host's names, as far as this machine can tell.
    pub fn resolved(&self) -> Self {
        let sockets = (self.host.as_str(), self.port).to_socket_addrs().into_iter().flatten();
        sockets.min().map_or_else(|| self.clone(), Self::from)
    }

    pub fn with_port(&self, port: u16) -> Self {
        Self { host: self.host.clone(), port }
    }
}

impl Endpoint {
    pub fn host(&self) -> &str {
        &self.host
    }

    pub fn port(&self) -> Option<u16> {
        self.port
    }

    pub fn or_port(&self, default: u16) -> Address {
        Address { host: self.host.clone(), port: self.port.unwrap_or(default) }
    }

    /// Whether this names `host:port`. Without a port, it names every port of its host.
    pub fn names(&self, host: &str, port: i32) -> bool {
        self.host.eq_ignore_ascii_case(host) && self.port.is_none_or(|own| i32::from(own) == port)
    }
}

impl FromStr for Endpoint {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let text = typed.trim();
        let text = text.split_once("://").map_or(text, |(_scheme, rest)| rest);
        let text = text.trim_end_matches('/');
        if text.contains('@') {
            // Not echoed: what precedes the @ may be a password.
            return Err("an address cannot hold a user name or a password".into());
        }
        let (host, port) = match text.rsplit_once(':') {
            Some((host, port)) if !text.ends_with(']') && text.parse::<Ipv6Addr>().is_err() => {
                let port = port.parse().map_err(|_| format!("{port:?} is not a port number"))?;
                (host, Some(port))
            }
            _ => (text, None),
        };
        let host = host.strip_prefix('[').and_then(|host| host.strip_suffix(']')).unwrap_or(host);
        let is_name = |c: char| c.is_ascii_alphanumeric() || "-._".contains(c);
        // A leading dash would read as an option in a command that names the host.
        if host.is_empty()
            || host.starts_with('-')
            || !(host.chars().all(is_name) || host.parse::<Ipv6Addr>().is_ok())
        {
            return Err(format!("{typed:?} is not HOST or HOST:PORT"));
        }
        Ok(Self { host: host.to_ascii_lowercase(), port })
    }
}

impl FromStr for Address {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        match typed.parse()? {
            Endpoint { host, port: Some(port) } => Ok(Self { host, port }),
            _ => Err(format!("{typed:?} has no port")),
        }
    }
}

impl From<SocketAddr> for Address {
    fn from(socket: SocketAddr) -> Self {
        Self { host: socket.ip().to_string(), port: socket.port() }
    }
}

impl From<Address> for Endpoint {
    fn from(address: Address) -> Self {
        Self { host: address.host, port: Some(address.port) }
    }
}

impl fmt::Display for Endpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.host.contains(':') {
            write!(f, "[{}]", self.host)?;
        } else {
            f.write_str(&self.host)?;
        }
        self.port.map_or(Ok(()), |port| write!(f, ":{port}"))
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Endpoint::from(self.clone()).fmt(f)
    }
}

crate::stored_as_text!(Address, Endpoint);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typed_forms_give_the_clean_address() {
        for (typed, clean) in [
            ("ss1", "ss1:24000"),
            (" SS1.Example.com:24001 ", "ss1.example.com:24001"),
            ("thrift://ss1:24001/", "ss1:24001"),
            ("[::1]", "[::1]:24000"),
            ("::1", "[::1]:24000"),
            ("[2001:DB8::1]:9", "[2001:db8::1]:9"),
        ] {
            assert_eq!(typed.parse::<Endpoint>().unwrap().or_port(24000).to_string(), clean);
        }
    }

    #[test]
    fn a_host_cannot_carry_anything_into_a_url() {
        for typed in [
            "",
            ":1",
            "a/b",
            "-oProxyCommand",
            "a b",
            "a?x",
            "a'--",
            "a:99999",
            "a:",
            "a\r\nb",
            "[a:b]:1",
        ] {
            assert!(typed.parse::<Endpoint>().is_err(), "{typed:?}");
        }
    }

    #[test]
    fn a_password_is_not_echoed() {
        let error = "http://admin:hunter2@ss1".parse::<Endpoint>().unwrap_err();
        assert!(!error.contains("hunter2"));
    }
}
