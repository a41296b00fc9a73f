//! Turning settings into the means to reach a cluster: addresses, TLS, Kerberos and logins.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Settings;
use crate::base::secret::{Origin, Secret};
use crate::base::text::{Switch, count};
use crate::base::{Address, Endpoint, Error, Result};
use crate::engine::{Control, Controls, EngineKind, EngineRoute};
use crate::relay::RELAY_PORT;
use crate::statestore::{ADMISSIOND_WEB_PORT, Dialer, Route, WebSetting};
use crate::wire::http::{Browser, Login, Url};
use crate::wire::secure::{Identity, Kerberos, Trust};
use crate::wire::{Security, hive};

const SERVICE_PORT: u16 = 24000;

impl Settings {
    pub fn statestores(&self) -> Result<Vec<Address>> {
        let statestores: Vec<_> = self
            .list::<Endpoint>("statestore")?
            .iter()
            .map(|named| named.or_port(SERVICE_PORT))
            .collect();
        match &statestores[..] {
            [first, second] if first == second => {
                Err(Error::invalid(format!("{first} is named twice")))
            }
            [_] | [_, _] => Ok(statestores),
            _ => Err(Error::invalid(format!(
                "name one statestore, or the two of an HA pair, not {}",
                statestores.len()
            ))),
        }
    }

    fn web(&self, statestores: usize) -> Result<Vec<WebSetting>> {
        let mut web: Vec<WebSetting> = self.list("web")?;
        if web == [WebSetting::None] {
            web.resize(statestores, WebSetting::None);
        }
        if !web.is_empty() && web.len() != statestores {
            let (pages, statestores) =
                (count(web.len(), "web page"), count(statestores, "statestore"));
            return Err(Error::invalid(format!("{pages} named for {statestores}"))
                .hint("give --web once for each statestore, in the same order; `none` skips one"));
        }
        Ok(web)
    }

    fn url(&self, name: &str, default_port: Option<u16>) -> Result<Vec<Url>> {
        let parse = |typed: String| {
            Url::parse(&typed, default_port)
                .map_err(|cause| Error::invalid(format!("--{name}: {cause}")))
        };
        self.list(name)?.into_iter().map(parse).collect()
    }

    fn switch(&self, name: &str, default: bool) -> Result<bool> {
        Ok(self.one::<Switch>(name)?.map_or(default, |switch| switch.0))
    }

    /// From `NAME-file`, `NAME-command` or `SSCTL_NAME`; never from an argument.
    pub fn secret(&self, name: &str) -> Result<Option<Secret>> {
        let variable = std::env::var(format!("SSCTL_{}", name.to_uppercase().replace('-', "_")))
            .ok()
            .filter(|value| !value.is_empty());
        let (file, command) = (format!("{name}-file"), format!("{name}-command"));
        let named = self.one(&file)?.map(Origin::File).or(self.one(&command)?.map(Origin::Command));
        let is_by_flag = [file, command].iter().any(|key| self.is_by_flag(key));
        Ok(if is_by_flag { named } else { variable.map(Origin::Given).or(named) }.map(Secret::from))
    }

    fn secret_or_prompt(
        &self,
        name: &str,
        what: String,
        otherwise: &'static str,
    ) -> Result<Secret> {
        Ok(self.secret(name)?.unwrap_or(Origin::Prompt { what, otherwise }.into()))
    }

    fn identity(&self) -> Result<Option<Arc<Identity>>> {
        let Some(certificate) = self.one::<PathBuf>("tls-cert")? else { return Ok(None) };
        self.identity_in(&certificate, self.one("tls-key")?).map(Some)
    }

    /// The key may be in the certificate's own file.
    pub fn identity_in(&self, certificate: &Path, key: Option<PathBuf>) -> Result<Arc<Identity>> {
        let key = key.unwrap_or(certificate.into());
        let password = self.secret_or_prompt(
            "tls-key-password",
            format!("the password of {}", key.display()),
            "give it with --tls-key-password-command",
        )?;
        Identity::load(certificate, key, password).map(Arc::new)
    }

    fn kerberos(&self) -> Result<Option<Arc<Kerberos>>> {
        let (principal, keytab) =
            (self.one::<String>("principal")?, self.one::<PathBuf>("keytab")?);
        if !self.switch("kerberos", principal.is_some() || keytab.is_some())? {
            return Ok(None);
        }
        if let Some(path) = &keytab {
            std::fs::File::open(path).map_err(|cause| Error::file("read", path, cause))?;
        }
        let configuration = self.one::<PathBuf>("krb5-conf")?;
        Ok(Some(
            Kerberos::new(
                principal,
                keytab,
                self.one("kerberos-service")?,
                configuration.as_deref(),
            )
            .into(),
        ))
    }

    /// For whichever web servers the settings name, and those that the cluster does.
    pub fn browser(&self) -> Result<Browser> {
        let password = |user: String| {
            let otherwise = "give it with --password-file, --password-command or SSCTL_PASSWORD";
            Ok::<_, Error>((
                user.clone(),
                self.secret_or_prompt("password", format!("the password of {user}"), otherwise)?,
            ))
        };
        let login = Login {
            user: self.one("user")?.map(password).transpose()?,
            token: self.secret("token")?,
            kerberos: self.kerberos()?,
            given: Vec::new(),
            has_own_ca: self.is_given("tls-ca"),
            trusted_hosts: self
                .list::<String>("trust-host")?
                .iter()
                .map(|host| host.trim_start_matches('*').to_lowercase())
                .collect(),
        };
        Ok(Browser {
            patience: self.patience()?,
            trust: Trust::in_file(self.one("tls-ca")?),
            login,
        })
    }

    pub fn route(&self) -> Result<Route> {
        let (statestores, browser) = (self.statestores()?, self.browser()?);
        let uses_tls = self.switch("tls", browser.trust.ca_file.is_some())?;
        let security = Security {
            uses_tls,
            trust: browser.trust.clone(),
            identity: if uses_tls { self.identity()? } else { None },
            kerberos: if self.switch("internal-kerberos", true)? {
                browser.login.kerberos.clone()
            } else {
                None
            },
        };
        Ok(Route {
            web: self.web(statestores.len())?,
            is_web_secure: self.switch("web-tls", uses_tls)?,
            admissiond_web: self.url("admissiond-web", Some(ADMISSIOND_WEB_PORT))?.pop(),
            callback: self.one("callback")?,
            listen: self.one("listen")?,
            dialer: Dialer { patience: self.patience()?, security },
            statestores,
            browser,
        })
    }

    pub fn engine(&self) -> Result<EngineKind> {
        Ok(self.one("engine")?.unwrap_or_default())
    }

    pub fn engine_route(&self) -> Result<EngineRoute> {
        let kind = self.engine()?;
        let coordinator = self.one::<String>("coordinator")?;
        let is_url = coordinator
            .as_ref()
            .is_some_and(|typed| typed.to_lowercase().starts_with("http") && typed.contains("://"));
        let uses_http =
            match self.one::<String>("hs2-transport")?.map(|typed| typed.to_lowercase()).as_deref()
            {
                None => is_url || self.secret("token")?.is_some(),
                Some(typed @ ("http" | "binary")) => typed == "http",
                Some(other) => {
                    return Err(Error::invalid(format!(
                        "--hs2-transport is binary or http, not {other}"
                    )));
                }
            };
        let uses_tls = self.switch("tls", self.typed("tls-ca").is_some())?;
        let with_tls = |mut url: Url| {
            url.is_secure |= uses_tls && !is_url;
            url
        };
        Ok(EngineRoute {
            kind,
            endpoints: self.url("endpoint", Some(kind.default_port()))?,
            coordinator: self
                .url("coordinator", Some(hive::usual_port(uses_http)))?
                .pop()
                .map(with_tls),
            uses_http,
            uses_tls,
            browser: self.browser()?,
        })
    }

    /// Without a scheme it is as `relay serve` makes it: on its port, and with TLS beyond loopback.
    pub fn relay(&self) -> Result<Option<Url>> {
        if self.typed("relay").is_some_and(|(typed, _)| typed.contains("://")) {
            return Ok(self.url("relay", None)?.pop());
        }
        Ok(self.url("relay", Some(RELAY_PORT))?.pop().map(|mut url| {
            url.is_secure = !url.address.is_loopback();
            url
        }))
    }

    pub fn relay_token(&self) -> Result<Secret> {
        self.secret_or_prompt(
            "relay-token",
            "the relay's token".into(),
            "give it with --relay-token-file or SSCTL_RELAY_TOKEN",
        )
    }

    /// For `relay serve`: the token that its clients need, and settings in which no daemon is sent it.
    pub fn into_relay_s_own(mut self) -> Result<(Secret, Self)> {
        if self.relay()?.is_some() {
            return Err(Error::invalid("a relay cannot go through another")
                .hint("name its statestores with --statestore"));
        }
        let token = match self.is_by_flag("token-file") {
            true => self.secret("token")?.inspect(|_| self.forget("token-file")),
            false => self.secret("relay-token")?,
        };
        let token = token
            .ok_or_else(|| Error::invalid("a relay needs a token").hint("add --token-file FILE"))?;
        Ok((token, self))
    }

    pub fn controls(&self) -> Result<Controls> {
        let mut controls = Controls::default();
        for control in [Control::Stop, Control::Start, Control::Restart] {
            controls
                .commands
                .extend(self.one(&format!("{control}-command"))?.map(|command| (control, command)));
        }
        Ok(controls)
    }

    /// Fails if any value is not what its setting takes.
    pub fn validate(&self) -> Result<()> {
        self.format()
            .and(self.controls())
            .and(self.route())
            .and(self.engine_route())
            .and(self.relay())
            .map(drop)
    }
}
