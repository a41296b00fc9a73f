//! What a secured cluster puts under Thrift: TLS, and then SASL.

mod gssapi;
mod identity;
mod kerberos;
pub mod sasl;
mod tls;
mod verifier;

use std::sync::Arc;

pub use identity::Identity;
pub use kerberos::Kerberos;
pub use tls::Trust;

use super::{Duplex, Stream};
use crate::base::{Address, Error, Result};

/// How Impala's internal ports are secured. The same holds for the statestore's calls back.
#[derive(Clone, Debug, Default)]
pub struct Security {
    pub uses_tls: bool,
    /// Also for web pages, which may use TLS where Thrift does not.
    pub trust: Trust,
    pub identity: Option<Arc<Identity>>,
    pub kerberos: Option<Arc<Kerberos>>,
}

impl Security {
    /// Secures a connection to an internal port.
    pub fn greet(&self, mut stream: Stream, address: &Address) -> Result<Stream> {
        if self.uses_tls {
            stream = stream.wrap(|plain| self.trust.connect(plain, address))?;
        }
        match &self.kerberos {
            Some(kerberos) => {
                kerberos.require_service_principal()?;
                stream.wrap(|stream| {
                    sasl::offer(stream, &mut kerberos.initiate(address.host())?, address)
                })
            }
            None => Ok(stream),
        }
    }

    /// Fails unless a statestore could call back to `host`. It would fail to in silence.
    pub fn require_callable(&self, host: &str) -> Result<()> {
        if self.uses_tls {
            let lacking = || {
                Error::invalid("with TLS, the statestore calls back only to a server with a certificate from its CA")
                .hint("name this host's with --tls-cert and --tls-key, or go through a relay")
            };
            self.identity.as_ref().ok_or_else(lacking)?.require_valid_for(host, &self.trust)?;
        }
        self.kerberos.iter().try_for_each(|kerberos| kerberos.require_key_for(host))
    }

    /// The names, other than its address, by which this machine might be called back.
    pub fn own_names(&self) -> Vec<String> {
        let of_principal = self.kerberos.iter().filter_map(|kerberos| kerberos.own_host());
        let of_certificate =
            self.identity.iter().filter(|_| self.uses_tls).flat_map(|identity| identity.names());
        of_principal.chain([host_name()]).chain(of_certificate).collect()
    }

    pub(super) fn admit(&self, mut stream: Box<dyn Duplex>) -> Result<Box<dyn Duplex>> {
        if let Some(identity) = self.identity.as_ref().filter(|_| self.uses_tls) {
            stream = identity.accept(stream)?;
        }
        match &self.kerberos {
            Some(kerberos) => sasl::accept(stream, &mut kerberos.accept()?),
            None => Ok(stream),
        }
    }
}

pub fn host_name() -> String {
    rustix::system::uname().nodename().to_string_lossy().to_lowercase()
}
