//! Certificates made for one test, and an MIT KDC on loopback.

use std::net::TcpStream;
use std::process::Command;

use ssctl::sandbox::Port;

use super::{Daemon, program, succeed};
use crate::lab::{Shell, until};

/// Writes `NAME.pem` and `NAME.key` for a CA, an unrelated CA, localhost, and two bad hosts.
pub(super) fn make_certificates(shell: &Shell) {
    let openssl = |arguments: String| succeed(&mut program(shell, &format!("openssl {arguments}")));
    let request =
        |name: &str| format!("req -newkey rsa:2048 -nodes -subj /CN={name} -keyout {name}.key");
    for ca in ["ca", "other-ca"] {
        openssl(format!("{} -x509 -days 2 -out {ca}.pem", request(ca)));
    }
    for (name, host, days) in
        [("host", "localhost", 2), ("misnamed", "elsewhere", 2), ("expired", "localhost", -1)]
    {
        shell.write("names", format!("subjectAltName=DNS:{host}\nbasicConstraints=CA:FALSE"));
        openssl(format!("{} -out request", request(name)));
        openssl(format!(
            "x509 -req -in request -CA ca.pem -CAkey ca.key -days {days} -extfile names -out {name}.pem"
        ));
    }
    openssl("pkcs8 -topk8 -in host.key -passout pass:hunter2 -out pkcs8.key".into());
    openssl(
        "rsa -traditional -aes256 -in host.key -passout pass:hunter2 -out traditional.key".into(),
    );
}

pub(super) struct Kdc<'a> {
    shell: &'a Shell,
    _daemon: Option<Daemon>,
    _port: Port,
}

impl<'a> Kdc<'a> {
    /// Writes `krb5.conf`, and a keytab each for `impala/localhost`, `HTTP/localhost` and `operator`.
    pub(super) fn start(shell: &'a Shell) -> Self {
        let (port, home) = (Port::reserve(0).unwrap(), shell.path(""));
        let (address, home) = (port.address(), home.display());
        shell.write(
            "krb5.conf",
            format!(
                "[libdefaults]
default_realm = TEST.LOCAL
dns_lookup_kdc = false
dns_canonicalize_hostname = false
qualify_shortname = \"\"
rdns = false
default_ccache_name = FILE:{home}/tickets
[kdcdefaults]
kdc_listen = {address}
kdc_tcp_listen = {address}
[realms]
TEST.LOCAL = {{
kdc = {address}
database_name = {home}/principals
key_stash_file = {home}/stash
}}
"
            ),
        );
        let mut kdc = Self { shell, _daemon: None, _port: port };
        succeed(&mut kdc.program("kdb5_util create -s -P only-for-tests"));
        for (principal, keytab) in
            [("impala/localhost", "impala"), ("HTTP/localhost", "http"), ("operator", "operator")]
        {
            succeed(&mut kdc.program(&format!("kadmin.local addprinc -randkey {principal}")));
            succeed(
                &mut kdc.program(&format!("kadmin.local ktadd -k {keytab}.keytab {principal}")),
            );
        }
        kdc._daemon = Some(Daemon::start(shell, "kdc", &mut kdc.program("krb5kdc -n")));
        until("the KDC", || TcpStream::connect(address.to_string()).is_ok());
        kdc
    }

    pub(super) fn program(&self, line: &str) -> Command {
        let (mut command, configuration) =
            (program(self.shell, line), self.shell.path("krb5.conf"));
        command.env("KRB5_CONFIG", &configuration).env("KRB5_KDC_PROFILE", &configuration);
        command
    }
}
