//! The candidates that the completion scripts ask for.

use std::net::TcpListener;

use crate::lab::{Lab, Shell, Stranger, Tap, until};

fn candidates(shell: &Shell, line: &str) -> Option<Vec<String>> {
    let output = shell.command("__complete").arg(line).output().unwrap();
    assert_eq!(output.stderr, b"");
    output
        .status
        .success()
        .then(|| String::from_utf8(output.stdout).unwrap().lines().map(Into::into).collect())
}

#[test]
fn names_come_from_the_cluster_without_a_registration() {
    let lab = Lab::single();
    let tap = Tap::on(&lab, 0);
    let _strangers = ["im$(touch x)", "im b", "im\u{1b}"]
        .map(|topic| Stranger::join(&lab.statestores[0], topic, topic));

    for (typed, expected) in [
        ("topic dump im", &["impala-membership", "impala-request-queue"][..]),
        ("subscriber register --topic=cat", &["--topic=catalog-update"]),
        ("node drain impalad-1 impalad-2.localhost:", &["impalad-2.localhost:27000"]),
        ("subscriber list admis", &["admissiond@admissiond.localhost:29500"]),
        ("debug disable-network --on st", &["standby"]),
        ("drill run s", &["slow-subscriber", "standby-loss", "subscriber-loss", "switchover"]),
        ("status --tls-c", &["--tls-ca", "--tls-cert"]),
        ("status --tls-ca ", &[]),
    ] {
        // A machine that is busy with other tests may miss the time limit.
        until(typed, || {
            candidates(&lab, &format!("ssctl {} {typed}", tap.flags))
                .is_some_and(|found| found == expected)
        });
    }
    assert_eq!((tap.probes(), tap.outline()), (0, vec![]));
    assert_eq!(candidates(&lab, "ssctl topic du"), None);
}

#[test]
fn pools_and_contexts_are_offered() {
    let lab = Lab::single();
    let pools = || candidates(&lab, "ssctl admission pools root.e");
    if std::env::var_os("SSCTL_TEST_RELAY").is_none() {
        until("the pools", || pools().is_some_and(|found| found == ["root.etl"]));
    }
    let shell = Shell::new();
    shell.run("context add prod -s ss1").exits(0);
    for line in ["ssctl context use p", "FOO=1 ./ssctl status --context "] {
        until(line, || candidates(&shell, line).is_some_and(|found| found == ["prod"]));
    }
}

#[test]
fn a_cluster_that_hangs_gives_nothing_and_no_command_is_run_for_a_secret() {
    let (shell, silent) = (Shell::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let address = silent.local_addr().unwrap();
    let line = format!(
        "ssctl -s {address} --web {address} --timeout 1h --token-command 'touch asked' topic dump "
    );
    assert_eq!(candidates(&shell, &line), None);
    assert!(!shell.path("asked").exists());
}
