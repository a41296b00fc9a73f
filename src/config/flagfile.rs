//! A daemon's own gflags file, as a source of settings.

use std::collections::BTreeMap;
use std::path::Path;

use super::Layer;
use crate::base::process::quoted;
use crate::base::text::Switch;
use crate::base::{Error, Result, files};
use crate::wire::secure::host_name;

const MAX_NESTING: usize = 8;

/// The flags that are a setting of ssctl's as they stand.
const SAME: [(&str, &str); 6] = [
    ("ssl_client_ca_certificate", "tls-ca"),
    ("ssl_server_certificate", "tls-cert"),
    ("ssl_private_key", "tls-key"),
    ("keytab_file", "keytab"),
    ("krb5_conf", "krb5-conf"),
    ("hostname", "callback"),
];

#[derive(Default)]
struct Flags(BTreeMap<String, String>);

pub(super) fn read(path: &Path) -> Result<Layer> {
    let mut flags = Flags::default();
    flags.read(path, 0)?;
    if flags.0.is_empty() {
        return Err(Error::file("use", path, "it has no line such as --state_store_host=HOST"));
    }
    Ok(flags.settings())
}

impl Flags {
    fn read(&mut self, path: &Path, depth: usize) -> Result<()> {
        if depth > MAX_NESTING {
            return Err(Error::file("use", path, "flag files include each other in a loop"));
        }
        for flag in files::read_typed(path)?
            .split(['\n', '\r'])
            .filter_map(|line| line.trim().strip_prefix('-'))
        {
            let flag = flag.trim_start_matches('-');
            match flag.split_once('=') {
                Some(("flagfile", included)) => included
                    .split(',')
                    .try_for_each(|included| self.read(Path::new(included.trim()), depth + 1))?,
                Some((name, value)) => {
                    _ = self.0.insert(name.trim().replace('-', "_"), value.trim().into())
                }
                None => {
                    _ = self.0.insert(
                        flag.trim_start_matches("no").into(),
                        (!flag.starts_with("no")).to_string(),
                    )
                }
            }
        }
        Ok(())
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str).filter(|value| !value.is_empty())
    }

    fn is_on(&self, name: &str) -> bool {
        self.get(name).and_then(|value| value.parse::<Switch>().ok()).is_some_and(|switch| switch.0)
    }

    fn address(&self, host: &str, port: &str, default_port: &str) -> String {
        let host = if host.contains(':') { format!("[{host}]") } else { host.into() };
        format!("{host}:{}", self.get(port).unwrap_or(default_port))
    }

    fn settings(&self) -> Layer {
        let mut layer: BTreeMap<_, String> =
            SAME.iter().filter_map(|(flag, key)| Some((*key, self.get(flag)?.into()))).collect();
        let own_host = self.get("hostname").map_or_else(host_name, Into::into);
        // A subscriber's file names the statestores; a statestored's own names only its peer.
        let mut statestores = vec![self.address(
            self.get("state_store_host").unwrap_or(&own_host),
            "state_store_port",
            "24000",
        )];
        if self.is_on("enable_statestored_ha") {
            let second = self
                .get("state_store_2_host")
                .map(|host| self.address(host, "state_store_2_port", "24001"));
            let peer = self
                .get("state_store_peer_host")
                .map(|host| self.address(host, "state_store_port", "24000"));
            statestores.extend(second.or(peer).filter(|other| *other != statestores[0]));
        }
        let is_web_secure = self.get("webserver_certificate_file").is_some();
        if self.get("state_store_host").is_none() && self.get("webserver_port").is_some() {
            let site = |statestore: &String| {
                let host = statestore
                    .rsplit_once(':')
                    .map_or("", |(host, _)| host)
                    .trim_matches(['[', ']']);
                format!(
                    "{}://{}",
                    if is_web_secure { "https" } else { "http" },
                    self.address(host, "webserver_port", "")
                )
            };
            layer.insert("web", statestores.iter().map(site).collect::<Vec<_>>().join(","));
        }
        layer.insert("statestore", statestores.join(","));
        layer.insert("web-tls", is_web_secure.to_string());
        let has_tls = ["tls-ca", "tls-cert", "tls-key"].iter().all(|key| layer.contains_key(key));
        layer.insert("tls", has_tls.to_string());
        // The daemon gives this one to a shell.
        let password =
            self.get("ssl_private_key_password_cmd").map(|command| quoted(&["sh", "-c", command]));
        layer.extend(password.map(|command| ("tls-key-password-command", command)));
        if let Some(principal) = self.get("be_principal").or(self.get("principal")) {
            layer.insert("principal", principal.replace("_HOST", &own_host));
            layer.insert(
                "internal-kerberos",
                (!self.is_on("skip_internal_kerberos_auth")).to_string(),
            );
        }
        Layer(layer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn settings(text: &str) -> BTreeMap<&'static str, String> {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, text).unwrap();
        read(file.path()).unwrap().0
    }

    #[test]
    fn an_impalad_s_file_names_the_pair_and_the_credentials() {
        let found = settings(
            "\u{feff}# impalad\r\n-state_store_host=ss1\r\n --state_store_2_host=ss2\r\n--enable_statestored_ha\r\n--webserver_port=25000\r\n--hostname=me\r\n--principal=impala/_HOST@R\r\n--ssl_server_certificate=/c.pem\r\n",
        );
        let [statestore, principal, callback, tls] =
            ["statestore", "principal", "callback", "tls"].map(|key| &*found[key]);
        assert_eq!(
            [statestore, principal, callback, tls],
            ["ss1:24000,ss2:24001", "impala/me@R", "me", "false"]
        );
        assert!(!found.contains_key("web"));
    }

    #[test]
    fn a_statestored_s_file_names_its_own_page() {
        let found = settings(
            "--hostname=ss1\n--state_store_port=1\n--webserver_port=2\n--noenable_statestored_ha\n--state_store_peer_host=ss2",
        );
        assert_eq!([&found["statestore"], &found["web"]], ["ss1:1", "http://ss1:2"]);
    }
}
