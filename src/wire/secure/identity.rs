//! This machine's certificate and key, for being a TLS server.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use cbc::cipher::block_padding::Pkcs7;
use cbc::cipher::{BlockModeDecrypt, KeyIvInit};
use md5::{Digest, Md5};
use rustls::client::danger::ServerCertVerifier;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer, UnixTime};
use rustls::{ServerConfig, ServerConnection, StreamOwned};

use super::tls::{explain, provider, read_certificates, server_name};
use super::{Trust, verifier};
use crate::base::secret::Secret;
use crate::base::{Blob, Error, Result, files};
use crate::wire::Duplex;

/// The key is read only when it is needed, so that a command that never listens does not ask for
/// its password.
#[derive(Debug)]
pub struct Identity {
    chain: Vec<CertificateDer<'static>>,
    key_file: PathBuf,
    password: Secret,
    config: OnceLock<Result<Arc<ServerConfig>>>,
}

impl Identity {
    pub fn load(certificate_file: &Path, key_file: PathBuf, password: Secret) -> Result<Self> {
        Ok(Self {
            chain: read_certificates(certificate_file)?,
            key_file,
            password,
            config: OnceLock::new(),
        })
    }

    pub(super) fn names(&self) -> Vec<String> {
        verifier::names(&self.chain[0])
    }

    /// Checks the certificate as a caller who trusts `trust` would, and that the key fits it.
    pub(super) fn require_valid_for(&self, host: &str, trust: &Trust) -> Result<()> {
        self.require_key()?;
        let verified = trust.verifier()?.verify_server_cert(
            &self.chain[0],
            &self.chain[1..],
            &server_name(host)?,
            &[],
            UnixTime::now(),
        );
        verified.map(drop).map_err(|flaw| {
            Error::invalid(explain(&flaw, format!("this machine, as {host},")).message)
                .hint("--callback names this machine for the statestore")
        })
    }

    pub fn require_key(&self) -> Result<()> {
        self.config().map(drop)
    }

    fn config(&self) -> Result<Arc<ServerConfig>> {
        let build = || {
            let key = read_key(&self.key_file, &self.password)?;
            let versions = ServerConfig::builder_with_provider(provider())
                .with_safe_default_protocol_versions();
            let config = versions.and_then(|versions| {
                versions.with_no_client_auth().with_single_cert(self.chain.clone(), key)
            });
            config.map(Arc::new).map_err(|cause| {
                Error::file(
                    "use",
                    &self.key_file,
                    format!("it is not the certificate's key: {cause}"),
                )
            })
        };
        self.config.get_or_init(build).clone()
    }

    pub fn accept(&self, mut plain: Box<dyn Duplex>) -> Result<Box<dyn Duplex>> {
        let failed = |cause: &dyn std::fmt::Display| {
            Error::unreachable(format!("its TLS handshake failed: {cause}"))
        };
        let mut connection =
            ServerConnection::new(self.config()?).map_err(|cause| failed(&cause))?;
        connection.complete_io(&mut plain).map_err(|cause| failed(&cause))?;
        Ok(Box::new(StreamOwned::new(connection, plain)))
    }
}

fn read_key(path: &Path, password: &Secret) -> Result<PrivateKeyDer<'static>> {
    let text = files::read_typed(path)?;
    let section = text
        .split("-----BEGIN ")
        .find(|section| section.lines().next().is_some_and(|line| line.contains("PRIVATE KEY")));
    let Some(section) = section.filter(|section| section.contains("ENCRYPTED")) else {
        return PrivateKeyDer::from_pem_slice(text.as_bytes())
            .map_err(|_| Error::file("use", path, "it holds no PEM private key"));
    };
    let lines = section.lines().skip(1).take_while(|line| !line.starts_with("-----"));
    let (headers, body): (Vec<_>, Vec<_>) = lines.partition(|line| line.contains(':'));
    let Blob(encrypted) =
        body.concat().parse().map_err(|cause| Error::file("read", path, cause))?;
    // Impala drops the white space that ends its password command's output.
    let password = password.reveal()?.trim_end();
    let decrypted = match headers.iter().find_map(|header| header.strip_prefix("DEK-Info:")) {
        Some(cipher_and_iv) => decrypt_traditional(cipher_and_iv.trim(), password, &encrypted),
        None => pkcs8::EncryptedPrivateKeyInfoRef::try_from(&encrypted[..])
            .and_then(|key| key.decrypt(password))
            .ok()
            .map(|key| key.as_bytes().to_vec()),
    };
    let key = decrypted.and_then(|der| PrivateKeyDer::try_from(der).ok());
    key.ok_or_else(|| {
        Error::file(
            "decrypt",
            path,
            "the password is wrong, or the cipher is neither AES nor triple DES",
        )
    })
}

/// The format of `openssl rsa -aes256`, whose key is a chain of MD5 digests of the password.
fn decrypt_traditional(cipher_and_iv: &str, password: &str, encrypted: &[u8]) -> Option<Vec<u8>> {
    let (cipher, iv) = cipher_and_iv.split_once(',')?;
    let iv: Vec<_> = (0..iv.len())
        .step_by(2)
        .map(|at| u8::from_str_radix(iv.get(at..at + 2)?, 16).ok())
        .collect::<Option<_>>()?;
    let seed = [password.as_bytes(), iv.get(..8)?].concat();
    let first = Md5::digest(&seed);
    let key = [first, Md5::digest([&first[..], &seed].concat())].concat();
    macro_rules! decrypt {
        ($cipher:ty, $key_length:literal) => {
            cbc::Decryptor::<$cipher>::new_from_slices(&key[..$key_length], &iv)
                .ok()?
                .decrypt_padded_vec::<Pkcs7>(encrypted)
                .ok()
        };
    }
    match cipher {
        "AES-128-CBC" => decrypt!(aes::Aes128, 16),
        "AES-192-CBC" => decrypt!(aes::Aes192, 24),
        "AES-256-CBC" => decrypt!(aes::Aes256, 32),
        "DES-EDE3-CBC" => decrypt!(des::TdesEde3, 24),
        _ => None,
    }
}
