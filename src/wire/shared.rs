//! The small types that Impala's messages and payloads share.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::thrift_struct;
use crate::base::{Address, Error};

thrift_struct! {
    /// `TStatus`.
    #[derive(Serialize, Deserialize)]
    pub struct Status {
        1: status_code: i32,
        2: error_msgs: Option<Vec<String>>,
    }

    /// `TUniqueId`. Impala orders them as signed numbers, and prints them unsigned.
    #[derive(Copy, Eq, Hash, PartialOrd, Ord)]
    pub struct UniqueId {
        1: hi: i64,
        2: lo: i64,
    }

    /// `TNetworkAddress`, as a peer sent it: the host may be any text.
    #[derive(Eq, Hash, PartialOrd, Ord)]
    pub struct NetworkAddress {
        1: hostname: String,
        2: port: i32,
        3: uds_address: Option<String>,
    }
}

impl Status {
    pub const GENERAL: i32 = 2;
    pub const INCOMPATIBLE_PROTOCOL: i32 = 158;

    pub fn ok() -> Self {
        Self::default()
    }

    pub fn error(status_code: i32, message: impl Into<String>) -> Self {
        Self { status_code, error_msgs: Some(vec![message.into()]) }
    }

    pub fn is_ok(&self) -> bool {
        self.status_code == 0
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.error_msgs.as_deref() {
            None | Some([]) => write!(f, "status {}", self.status_code),
            Some(messages) => f.write_str(messages.join("; ").trim()),
        }
    }
}

impl UniqueId {
    pub const GREATEST: Self = Self { hi: i64::MAX, lo: i64::MAX };

    pub fn random() -> Self {
        Self { hi: fastrand::i64(..), lo: fastrand::i64(..) }
    }
}

impl fmt::Display for UniqueId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}:{:016x}", self.hi, self.lo)
    }
}

impl FromStr for UniqueId {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let half = |digits| u64::from_str_radix(digits, 16).ok().map(u64::cast_signed);
        text.split_once(':')
            .and_then(|(hi, lo)| Some(Self { hi: half(hi)?, lo: half(lo)? }))
            .ok_or_else(|| {
                format!("{text:?} is not an id such as 1a4b2c3d4e5f6001:9abcdef012345601")
            })
    }
}

impl Serialize for UniqueId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for UniqueId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

impl NetworkAddress {
    pub fn new(hostname: impl Into<String>, port: impl Into<i32>) -> Self {
        Self { hostname: hostname.into(), port: port.into(), uds_address: None }
    }
}

impl From<&Address> for NetworkAddress {
    fn from(address: &Address) -> Self {
        Self::new(address.host(), address.port())
    }
}

impl fmt::Display for NetworkAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.hostname.contains(':') && !self.hostname.starts_with('[') {
            write!(f, "[{}]:{}", self.hostname, self.port)
        } else {
            write!(f, "{}:{}", self.hostname, self.port)
        }
    }
}

impl<'de> Deserialize<'de> for NetworkAddress {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

impl FromStr for NetworkAddress {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parts =
            text.rsplit_once(':').and_then(|(host, port)| Some((host, port.parse::<i32>().ok()?)));
        parts
            .map(|(host, port)| Self::new(host.trim_matches(['[', ']']), port))
            .ok_or_else(|| format!("{text:?} is not HOST:PORT"))
    }
}

/// What a cluster calls an address may be any text. This takes it only if it is one as it stands.
impl TryFrom<&NetworkAddress> for Address {
    type Error = Error;

    fn try_from(claimed: &NetworkAddress) -> Result<Self, Error> {
        let text = claimed.to_string();
        let address = text
            .parse::<Self>()
            .ok()
            .filter(|address| address.to_string().eq_ignore_ascii_case(&text));
        address.ok_or_else(|| {
            Error::refused(format!("the cluster gives {text:?} as an address, and it is not one"))
        })
    }
}

impl Serialize for NetworkAddress {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
