//! The operator's credentials, and where they may be sent.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use ureq::http::Method;

use super::Url;
use crate::base::secret::Secret;
use crate::base::{Address, Error, Result};
use crate::wire::secure::Kerberos;

#[derive(Clone, Debug, Default)]
pub struct Login {
    pub user: Option<(String, Secret)>,
    pub token: Option<Secret>,
    pub kerberos: Option<Arc<Kerberos>>,
    /// The addresses that the operator gave.
    pub given: Vec<Address>,
    /// Hosts, or domains with a leading dot, that the operator vouches for.
    pub trusted_hosts: Vec<String>,
    /// Anyone can get a certificate from the system's CAs, so only the cluster's own proves a host.
    pub has_own_ca: bool,
}

impl Login {
    /// Anyone can plant an address in a topic, so it must have been given, or prove itself by TLS.
    pub fn require_trusted(&self, address: &Address, is_verified: bool) -> Result<()> {
        let covers = |trusted: &String| {
            address.host() == trusted
                || (trusted.starts_with('.') && address.host().ends_with(trusted))
        };
        if (is_verified && self.has_own_ca)
            || self.given.contains(address)
            || self.trusted_hosts.iter().any(covers)
        {
            return Ok(());
        }
        Err(Error::refused(format!("no credentials were sent to {address}: it was learned from the cluster, and no certificate from --tls-ca proves it"))
            .hint(format!("if it is yours, add --trust-host {}", address.host())))
    }

    /// The user's name and password, if there is a user and `address` may have them.
    pub fn password_for(
        &self,
        address: &Address,
        is_verified: bool,
    ) -> Result<Option<(&str, &str)>> {
        let Some((user, password)) = &self.user else { return Ok(None) };
        self.require_trusted(address, is_verified)?;
        Ok(Some((user, password.reveal()?)))
    }

    pub fn basic(&self, site: &Url) -> Result<Option<String>> {
        let password = self.password_for(&site.address, site.is_secure)?;
        Ok(password.map(|(user, password)| {
            format!("Basic {}", BASE64_STANDARD.encode(format!("{user}:{password}")))
        }))
    }

    pub fn bearer(&self, site: &Url) -> Result<Option<String>> {
        let Some(token) = &self.token else { return Ok(None) };
        self.require_trusted(&site.address, site.is_secure)?;
        Ok(Some(format!("Bearer {}", token.reveal()?.trim())))
    }

    /// The `Authorization` header that answers one of a server's challenges, if any can be.
    pub(super) fn answer(
        &self,
        site: &Url,
        method: &Method,
        target: &str,
        challenges: &[String],
    ) -> Result<Option<String>> {
        let asked = |scheme: &str| {
            challenges.iter().find(|challenge| challenge.to_lowercase().starts_with(scheme))
        };
        if let Some(kerberos) = self.kerberos.as_ref().filter(|_| asked("negotiate").is_some()) {
            self.require_trusted(&site.address, site.is_secure)?;
            return Ok(Some(format!(
                "Negotiate {}",
                BASE64_STANDARD.encode(kerberos.spnego_token(site.address.host())?)
            )));
        }
        if let Some(challenge) = asked("digest")
            && let Some((user, password)) = self.password_for(&site.address, site.is_secure)?
        {
            let context = digest_auth::AuthContext::new_with_method(
                user,
                password,
                target,
                None::<&[u8]>,
                method.as_str().into(),
            );
            let answer =
                digest_auth::parse(challenge).and_then(|mut challenge| challenge.respond(&context));
            return answer.map(|answer| Some(answer.to_string())).map_err(|cause| {
                Error::unreachable(format!("cannot answer {site}'s challenge: {cause}"))
            });
        }
        if asked("basic").is_some() { self.basic(site) } else { Ok(None) }
    }
}
