//! Verifying a certificate as Impala's OpenSSL does. That accepts two things that the web does
//! not: a self-signed certificate that is itself in the CA file, and a name given only as the
//! common name.

use std::sync::Arc;

use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{
    WebPkiServerVerifier, verify_server_cert_signed_by_trust_anchor, verify_server_name,
};
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{CertificateError, DigitallySignedStruct, RootCertStore, SignatureScheme};
use x509_cert::Certificate;
use x509_cert::der::Decode;
use x509_cert::ext::pkix::SubjectAltName;
use x509_cert::ext::pkix::name::GeneralName;

use super::tls::provider;
use crate::base::{Error, Result};

#[derive(Debug)]
pub(super) struct Verifier {
    trusted: Vec<CertificateDer<'static>>,
    roots: Arc<RootCertStore>,
    standard: Arc<WebPkiServerVerifier>,
}

impl Verifier {
    pub(super) fn new(trusted: Vec<CertificateDer<'static>>) -> Result<Self> {
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(trusted.iter().cloned());
        let roots = Arc::new(roots);
        let standard =
            WebPkiServerVerifier::builder_with_provider(Arc::clone(&roots), provider()).build();
        let standard = standard.map_err(|_| {
            Error::invalid("there is no CA certificate to trust")
                .hint("name the cluster's CA with --tls-ca FILE")
        })?;
        Ok(Self { trusted, roots, standard })
    }
}

/// The DNS names of a certificate or, only if it has no alternative names at all, its common name.
pub(super) fn names(certificate: &CertificateDer<'_>) -> Vec<String> {
    let Ok(certificate) = Certificate::from_der(certificate) else { return Vec::new() };
    let body = certificate.tbs_certificate();
    let dns_name =
        |name| if let GeneralName::DnsName(name) = name { Some(name.to_string()) } else { None };
    match body.get_extension::<SubjectAltName>() {
        Ok(Some((_, SubjectAltName(names)))) => names.into_iter().filter_map(dns_name).collect(),
        Ok(None) => body
            .subject()
            .common_name()
            .ok()
            .flatten()
            .map(|name| name.value().into_owned())
            .into_iter()
            .collect(),
        Err(_) => Vec::new(),
    }
}

fn require_current(
    certificate: &CertificateDer<'_>,
    now: UnixTime,
) -> Result<(), CertificateError> {
    let certificate =
        Certificate::from_der(certificate).map_err(|_| CertificateError::BadEncoding)?;
    let validity = certificate.tbs_certificate().validity();
    match now.as_secs() {
        now if now < validity.not_before.to_unix_duration().as_secs() => {
            Err(CertificateError::NotValidYet)
        }
        now if now > validity.not_after.to_unix_duration().as_secs() => {
            Err(CertificateError::Expired)
        }
        _ => Ok(()),
    }
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        own: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        _ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        let parsed = ParsedCertificate::try_from(own)?;
        require_current(own, now)?;
        if !self.trusted.contains(own) {
            let algorithms = provider().signature_verification_algorithms.all;
            verify_server_cert_signed_by_trust_anchor(
                &parsed,
                &self.roots,
                intermediates,
                now,
                algorithms,
            )
            .map_err(|flaw| {
                // A self-signed certificate is usually marked as a CA, which is the lesser fault.
                if flaw.to_string().contains("CaUsedAsEndEntity") {
                    CertificateError::UnknownIssuer.into()
                } else {
                    flaw
                }
            })?;
        }
        let is_common_name =
            || names(own).iter().any(|known| known.eq_ignore_ascii_case(&name.to_str()));
        verify_server_name(&parsed, name)
            .or_else(|flaw| if is_common_name() { Ok(()) } else { Err(flaw) })?;
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        self.standard.verify_tls12_signature(message, certificate, signed)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        self.standard.verify_tls13_signature(message, certificate, signed)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.standard.supported_verify_schemes()
    }
}
