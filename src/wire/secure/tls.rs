//! TLS as a client. The server's certificate is always verified.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName};
use rustls::{CertificateError, ClientConfig, ClientConnection, StreamOwned};

use super::verifier::Verifier;
use crate::base::{Address, Error, Kind, Result, files};
use crate::wire::Duplex;

/// Whose certificates to believe: those of a CA file, or else the system's.
#[derive(Clone, Debug, Default)]
pub struct Trust {
    pub ca_file: Option<PathBuf>,
    loaded: Arc<OnceLock<Result<Arc<Verifier>>>>,
}

#[expect(deprecated, reason = "the alternative adds only post-quantum ciphers, and needs CMake")]
pub(super) fn provider() -> Arc<rustls::crypto::CryptoProvider> {
    Arc::new(rustls::crypto::ring::default_provider())
}

/// Every certificate in a PEM file, which may hold a key and other text as well.
pub(super) fn read_certificates(path: &Path) -> Result<Vec<CertificateDer<'static>>> {
    let certificates: Result<Vec<_>, _> =
        CertificateDer::pem_slice_iter(files::read_typed(path)?.as_bytes()).collect();
    let certificates = certificates.map_err(|cause| Error::file("read", path, cause))?;
    Some(certificates)
        .filter(|all| !all.is_empty())
        .ok_or_else(|| Error::file("use", path, "it holds no PEM certificate"))
}

impl Trust {
    pub fn in_file(ca_file: Option<PathBuf>) -> Self {
        Self { ca_file, loaded: Arc::default() }
    }

    pub(super) fn verifier(&self) -> Result<Arc<Verifier>> {
        let load = || {
            let system = || Ok(rustls_native_certs::load_native_certs().certs);
            Verifier::new(self.ca_file.as_deref().map_or_else(system, read_certificates)?)
                .map(Arc::new)
        };
        self.loaded.get_or_init(load).clone()
    }

    pub fn connect(
        &self,
        mut plain: Box<dyn Duplex>,
        address: &Address,
    ) -> Result<Box<dyn Duplex>> {
        let failed = |cause: rustls::Error| explain(&cause, address);
        let versions = ClientConfig::builder_with_provider(provider())
            .with_safe_default_protocol_versions()
            .map_err(failed)?;
        let config = versions
            .dangerous()
            .with_custom_certificate_verifier(self.verifier()?)
            .with_no_client_auth();
        let mut connection =
            ClientConnection::new(config.into(), server_name(address.host())?).map_err(failed)?;
        match connection.complete_io(&mut plain) {
            Ok(_) => Ok(Box::new(StreamOwned::new(connection, plain))),
            Err(cause) if cause.kind() == io::ErrorKind::TimedOut => {
                Err(Error::unknown(format!("{address} did not answer a TLS greeting"))
                    .hint("it may not use TLS; if so, add --tls=false"))
            }
            Err(cause) => Err(cause.downcast().map_or_else(|_| is_plain(address), failed)),
        }
    }
}

pub(super) fn server_name(host: &str) -> Result<ServerName<'static>> {
    ServerName::try_from(host.to_owned())
        .map_err(|_| Error::invalid(format!("no certificate can be for the name {host}")))
}

fn is_plain(address: &Address) -> Error {
    Error::unreachable(format!("{address} does not speak TLS"))
        .hint("for a Thrift port in plain text, add --tls=false; for a web page, use http://")
}

/// `holder` is whose certificate it is.
pub(super) fn explain(cause: &rustls::Error, holder: impl std::fmt::Display) -> Error {
    let untrusted =
        |what: String| Error::new(Kind::Untrusted, format!("the certificate of {holder} {what}"));
    match cause {
        rustls::Error::InvalidCertificate(flaw) => match flaw {
            CertificateError::UnknownIssuer | CertificateError::BadSignature => {
                untrusted("is from an unknown CA".into())
                    .hint("name the cluster's CA with --tls-ca FILE")
            }
            CertificateError::Expired | CertificateError::ExpiredContext { .. } => {
                untrusted("has expired".into())
            }
            CertificateError::NotValidYet | CertificateError::NotValidYetContext { .. } => {
                untrusted("is not valid yet".into()).hint("check this machine's clock")
            }
            CertificateError::NotValidForName | CertificateError::NotValidForNameContext { .. } => {
                untrusted(format!("is for another name: {flaw}"))
                    .hint("use a name that the certificate has")
            }
            other => untrusted(format!("cannot be verified: {other}")),
        },
        rustls::Error::InvalidMessage(_) => {
            Error::unreachable(format!("{holder} does not speak TLS"))
        }
        other => Error::new(Kind::Untrusted, format!("TLS with {holder} failed: {other}")),
    }
}
