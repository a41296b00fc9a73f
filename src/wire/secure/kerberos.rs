//! Kerberos as a client and as a server, in SASL's GSSAPI mechanism and in HTTP's Negotiate.

use std::ffi::{CStr, CString};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use super::gssapi::{self, Context, Credential, Name, Usage};
use super::host_name;
use super::sasl::Mechanism;
use crate::base::{Error, Kind, Result};

/// The last message of the mechanism: no security layer, since Impala never wraps its data.
const NO_LAYER: [u8; 4] = [1, 0, 0, 0];
/// Whom a daemon lets in beside its own service, by default.
const ALSO_INTERNAL: &str = "hdfs";

#[derive(Debug)]
pub struct Kerberos {
    principal: Option<String>,
    /// Without one, the ticket cache and the default keytab.
    keytab: Option<PathBuf>,
    /// The first part of the daemons' principal.
    service: String,
}

fn untrusted(what: impl Into<String>) -> Error {
    Error::new(Kind::Untrusted, what)
}

impl Kerberos {
    pub fn new(
        principal: Option<String>,
        keytab: Option<PathBuf>,
        service: Option<String>,
        configuration: Option<&Path>,
    ) -> Self {
        configuration.into_iter().for_each(gssapi::use_configuration);
        let own_service = principal
            .as_deref()
            .and_then(|principal| principal.split_once('/'))
            .map(|(service, _)| service.to_owned());
        let service = service.or(own_service).unwrap_or("impala".into());
        Self {
            principal: principal.map(|principal| principal.replace("_HOST", &host_name())),
            keytab,
            service,
        }
    }

    pub(super) fn own_host(&self) -> Option<String> {
        let principal = self.principal.clone().or_else(|| self.ticket().ok()?.name().ok())?;
        Some(principal.split_once('/')?.1.split('@').next()?.into())
    }

    fn keytab_as(&self, key: &'static CStr) -> Vec<(&'static CStr, CString)> {
        self.keytab
            .iter()
            .filter_map(|path| Some((key, CString::new(path.as_os_str().as_bytes()).ok()?)))
            .collect()
    }

    fn ticket(&self) -> Result<Credential> {
        let mut places = self.keytab_as(c"client_keytab");
        if !places.is_empty() {
            // The operator's own tickets are left alone.
            places.push((c"ccache", c"MEMORY:ssctl".into()));
        }
        let name = self.principal.as_deref().map_or(Ok(Name::default()), Name::of_principal);
        name.and_then(|name| Credential::acquire(&name, Usage::Initiate, &places)).map_err(
            |cause| {
                untrusted(format!("there is no Kerberos ticket: {cause}"))
                    .hint("run kinit, or name a keytab with --keytab and --principal")
            },
        )
    }

    pub(super) fn require_service_principal(&self) -> Result<()> {
        match self.ticket()?.name().map_err(|cause| untrusted(format!("there is no Kerberos ticket: {cause}")))? {
            name if name.contains('/') => Ok(()),
            name => Err(Error::refused(format!("{name} is a user's principal, and Impala's internal ports take only a service's, such as {}/HOST", self.service))
                .hint("on an Impala host, use --flagfile; elsewhere, go through a relay")),
        }
    }

    pub(super) fn require_key_for(&self, host: &str) -> Result<()> {
        let key = Name::of_service(&self.service, host)
            .and_then(|name| Credential::acquire(&name, Usage::Accept, &self.keytab_as(c"keytab")));
        key.map(drop).map_err(|cause| {
            Error::invalid(format!("with Kerberos, the statestore calls back only to the holder of the key for {}/{host}: {cause}", self.service))
                .hint("name that keytab with --keytab, or this machine with --callback, or go through a relay")
        })
    }

    fn initiator(&self, service: &str, host: &str, is_spnego: bool) -> Result<Initiator> {
        let target = Name::of_service(service, host).map_err(untrusted)?;
        Ok(Initiator {
            ticket: self.ticket()?,
            target,
            is_spnego,
            context: Context::default(),
            is_established: false,
        })
    }

    pub fn initiate(&self, host: &str) -> Result<impl Mechanism + use<>> {
        self.initiator(&self.service, host, false)
    }

    /// What follows `Negotiate` in a request to `host`.
    pub fn spnego_token(&self, host: &str) -> Result<Vec<u8>> {
        Ok(self.initiator("HTTP", host, true)?.step(&[])?.0)
    }

    pub fn accept(&self) -> Result<impl Mechanism + use<>> {
        let key = Credential::acquire(&Name::default(), Usage::Accept, &self.keytab_as(c"keytab"))
            .map_err(untrusted)?;
        Ok(Acceptor {
            key,
            service: self.service.clone(),
            context: Context::default(),
            stage: Stage::Tokens,
        })
    }
}

struct Initiator {
    ticket: Credential,
    target: Name,
    is_spnego: bool,
    context: Context,
    is_established: bool,
}

impl Mechanism for Initiator {
    fn name(&self) -> &'static str {
        "GSSAPI"
    }

    fn step(&mut self, challenge: &[u8]) -> Result<(Vec<u8>, bool)> {
        let failed = |cause| untrusted(format!("Kerberos failed: {cause}"));
        if self.is_established {
            if self
                .context
                .verify(challenge)
                .map_err(failed)?
                .first()
                .is_none_or(|layers| layers & NO_LAYER[0] == 0)
            {
                return Err(untrusted(
                    "the server wants Kerberos to protect the data, which Impala never does",
                ));
            }
            return Ok((self.context.sign(&NO_LAYER).map_err(failed)?, true));
        }
        let token;
        (token, self.is_established) = self
            .context
            .initiate(&self.ticket, &self.target, self.is_spnego, challenge)
            .map_err(failed)?;
        Ok((token, false))
    }
}

enum Stage {
    Tokens,
    Established,
    Offered,
}

struct Acceptor {
    key: Credential,
    service: String,
    context: Context,
    stage: Stage,
}

impl Mechanism for Acceptor {
    fn name(&self) -> &'static str {
        "GSSAPI"
    }

    fn step(&mut self, response: &[u8]) -> Result<(Vec<u8>, bool)> {
        let failed = |cause| untrusted(format!("its Kerberos ticket was not accepted: {cause}"));
        match self.stage {
            Stage::Tokens => {
                let (token, caller) = self.context.accept(&self.key, response).map_err(failed)?;
                if let Some(caller) = caller {
                    if !caller.split_once('/').is_some_and(|(service, _)| {
                        service == self.service || service == ALSO_INTERNAL
                    }) {
                        return Err(untrusted(format!("{caller} is not one of Impala's daemons")));
                    }
                    self.stage = Stage::Established;
                }
                if token.is_empty() && matches!(self.stage, Stage::Established) {
                    self.step(&[])
                } else {
                    Ok((token, false))
                }
            }
            Stage::Established => {
                self.stage = Stage::Offered;
                Ok((self.context.sign(&NO_LAYER).map_err(failed)?, false))
            }
            Stage::Offered => match self.context.verify(response).map_err(failed)?.first() {
                Some(layer) if *layer == NO_LAYER[0] => Ok((Vec::new(), true)),
                _ => Err(untrusted("it chose a security layer that was not offered")),
            },
        }
    }
}
