//! TLS, Kerberos, and a relay behind nginx.

use std::net::TcpStream;
use std::sync::Arc;

use serde_json::json;
use ssctl::base::secret::Origin;
use ssctl::sandbox::{Options, Port};
use ssctl::wire::Security;
use ssctl::wire::secure::{Identity, Kerberos, Trust};

use super::authority::{Kdc, make_certificates};
use super::{Daemon, program, succeed};
use crate::lab::{Lab, Shell, TOKEN, until};

/// One statestore, secured with the files in `shell`'s home. Returns it with the flags that name it.
fn secured(shell: &Shell, certificate: Option<&str>, has_kerberos: bool) -> (Lab, String) {
    let (mut security, mut flags) = (Security::default(), Vec::new());
    let mut flag =
        |name: &str, file: &str| flags.push(format!("--{name}={}", shell.path(file).display()));
    if let Some([pem, key]) =
        certificate.map(|name| ["pem", "key"].map(|kind| format!("{name}.{kind}")))
    {
        let identity = Identity::load(
            &shell.path(&pem),
            shell.path(&key),
            Origin::Given(String::new()).into(),
        );
        (security.uses_tls, security.identity) = (true, Some(Arc::new(identity.unwrap())));
        security.trust = Trust::in_file(Some(shell.path("ca.pem")));
        flag("ssl_server_certificate", &pem);
        flag("ssl_private_key", &key);
        flag("ssl_client_ca_certificate", "ca.pem");
    }
    if has_kerberos {
        let (principal, keytab) = ("impala/localhost@TEST.LOCAL", shell.path("impala.keytab"));
        security.kerberos = Some(
            Kerberos::new(
                Some(principal.into()),
                Some(keytab),
                None,
                Some(&shell.path("krb5.conf")),
            )
            .into(),
        );
        flag("keytab_file", "impala.keytab");
        flag("krb5_conf", "krb5.conf");
        flag("krb5_ccname", "daemon-tickets");
        flags.push(format!("--principal={principal}"));
    }
    // At the usual pace a handshake would have 300 ms, which a busy machine can exceed.
    let lab = Lab::with_flags(
        &Options {
            nodes: 0,
            is_single: true,
            security,
            speed: "2".parse().unwrap(),
            ..Options::default()
        },
        &flags,
    );
    let (port, web) = (lab.statestores[0].port(), lab.web[0].url().unwrap().address.port());
    flags.extend([
        "--hostname=localhost".into(),
        format!("--state_store_port={port}"),
        format!("--webserver_port={web}"),
    ]);
    shell.write("daemon.flags", flags.join("\n"));
    (lab, format!("-s localhost:{port} --web 127.0.0.1:{web}"))
}

/// Large enough for many TLS records and SASL frames, in both directions.
fn write_and_dump(shell: &Shell, flags: &str) {
    shell.write("value", "v".repeat(3 << 20));
    shell.run(format!("topic put notes big --file value --create --yes {flags}")).exits(0);
    assert_eq!(
        shell.run(format!("topic dump notes -o jsonl {flags}")).exits(0).json()["value"],
        shell.read("value")
    );
}

#[test]
fn tls_works_both_ways_and_each_mismatch_has_its_own_message() {
    let shell = Shell::new();
    make_certificates(&shell);
    let (_lab, cluster) = secured(&shell, Some("host"), false);
    write_and_dump(&shell, "--flagfile daemon.flags");
    for key in ["pkcs8", "traditional"] {
        let flags = format!(
            "{cluster} --tls-ca ca.pem --tls-cert host.pem --tls-key {key}.key --tls-key-password-command"
        );
        write_and_dump(&shell, &format!("{flags} 'echo hunter2'"));
        shell
            .run(format!("topic dump notes {flags} 'echo other'"))
            .exits(2)
            .says("password is wrong");
    }
    let dump = |flags: &str| shell.run(format!("topic dump notes {cluster} {flags}"));
    dump("").exits(3).says("TLS");
    dump("--tls-ca other-ca.pem").exits(3).says("unknown CA");
    dump("--tls-ca ca.pem").exits(2).says("--tls-cert");
    dump("--tls-ca ca.pem --tls-cert misnamed.pem --tls-key misnamed.key")
        .exits(2)
        .says("this machine")
        .says("another name");
    dump("--tls-ca ca.pem --tls-cert host.pem --tls-key misnamed.key")
        .exits(2)
        .says("not the certificate's key");

    for (certificate, flaw) in [("misnamed", "another name"), ("expired", "has expired")] {
        let (_lab, cluster) = secured(&shell, Some(certificate), false);
        shell
            .run(format!("debug enable-network --yes {cluster} --tls-ca ca.pem"))
            .exits(3)
            .says(flaw);
    }
    let (_lab, plain) = secured(&shell, None, false);
    let refusal = shell
        .run(format!("debug enable-network --yes {plain} --tls-ca ca.pem --timeout 1s"))
        .says("--tls=false");
    assert!(!refusal.status.success());
}

/// One test, because a process has one Kerberos configuration.
#[test]
fn kerberos_works_alone_with_tls_and_behind_a_relay() {
    let shell = Shell::new();
    make_certificates(&shell);
    let kdc = Kdc::start(&shell);
    let (lab, cluster) = secured(&shell, None, true);
    write_and_dump(&shell, "--flagfile daemon.flags");
    let dump = |flags: &str| {
        shell.run(format!("topic dump notes {cluster} --krb5-conf krb5.conf {flags}"))
    };
    dump("").exits(3).says("Kerberos");
    dump("--kerberos").exits(3).says("no Kerberos ticket").says("kinit");
    succeed(&mut kdc.program("kinit -kt operator.keytab operator"));
    dump("--kerberos").exits(5).says("a user's principal");
    succeed(&mut kdc.program("kinit -kt impala.keytab impala/localhost"));
    dump("--kerberos").exits(2).says("--keytab");
    let mut from_cache =
        shell.command(&format!("topic dump notes {cluster} --krb5-conf krb5.conf --kerberos"));
    assert!(
        from_cache
            .env("KRB5_KTNAME", shell.path("impala.keytab"))
            .output()
            .unwrap()
            .status
            .success()
    );
    drop(lab);

    let (_lab, _) = secured(&shell, Some("host"), true);
    write_and_dump(&shell, "--flagfile daemon.flags");
    let (_relay, url) =
        shell.relay("--flagfile daemon.flags --allow-changes --cert host.pem --key host.key");
    let through =
        format!("--relay {} --relay-token-file relay.token", url.replace("127.0.0.1", "localhost"));
    write_and_dump(&shell, &format!("{through} --tls-ca ca.pem"));
    shell.run(format!("status {through} --tls-ca other-ca.pem")).exits(3).says("unknown CA");
}

#[test]
fn a_relay_works_behind_nginx_and_across_its_restart() {
    let (lab, port) = (Lab::bare(), Port::reserve(0).unwrap());
    let (_relay, url) = lab.relay("--allow-changes");
    make_certificates(&lab);
    let (home, address) = (lab.path(""), port.address());
    let folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        .map(|kind| format!("{kind}_temp_path {kind};"))
        .concat();
    lab.write(
        "nginx.conf",
        format!(
            "daemon off; master_process off; pid nginx.pid; events {{}}
http {{ access_log off; {folders}
server {{ listen {address} ssl; ssl_certificate host.pem; ssl_certificate_key host.key;
location /ssctl/ {{ proxy_pass {url}/; }} }} }}"
        ),
    );
    let start = || {
        let nginx = Daemon::start(
            &lab,
            "nginx",
            &mut program(&lab, &format!("nginx -e stderr -p {} -c nginx.conf", home.display())),
        );
        until("nginx", || TcpStream::connect(address.to_string()).is_ok());
        nginx
    };
    let (nginx, mut laptop) = (start(), Shell::new());
    laptop.set("SSCTL_RELAY", format!("https://localhost:{}/ssctl", port.number()));
    laptop.set("SSCTL_RELAY_TOKEN", TOKEN);
    laptop.set("SSCTL_TLS_CA", lab.path("ca.pem").display());
    write_and_dump(&laptop, "");
    let mut watch = laptop.spawn("topic watch notes --prefix small -o jsonl");
    watch.expect(json!({"event": "resync"}));
    drop(nginx);
    lab.publish("notes", &[("small", "meanwhile")]);
    let _nginx = start();
    assert_eq!(watch.event()["value"], "meanwhile");
}
