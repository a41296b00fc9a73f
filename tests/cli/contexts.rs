//! Saved clusters.

use std::os::unix::fs::PermissionsExt;

use crate::lab::{Lab, Shell};

const FILE: &str = ".config/ssctl/contexts.yaml";

#[test]
fn contexts_are_added_used_shown_and_removed() {
    let mut shell = Shell::new();
    shell.run("context add prod -s ss1,ss2 --read-only --timeout 9s").exits(0).prints("current");
    shell.run("context add lab -s LAB:1/ --web none").exits(0);
    shell.run("context add lab -s other").exits(2).says("--replace");
    shell.run("context add bad -s a:b").exits(2);
    shell.set("SSCTL_TIMEOUT", "3s");
    insta::assert_snapshot!(shell.run("context list").stdout + &shell.run("context show --callback me").stdout, @r"
    NAME  CURRENT  CHANGES  CLUSTER
    lab   -        allowed  LAB:1/
    prod  *        refused  ss1,ss2
    Context: prod

    SETTING     VALUE    FROM
    statestore  ss1,ss2  context prod
    callback    me       --callback
    output      table    default
    timeout     3s       $SSCTL_TIMEOUT
    read-only   true     context prod
    ");
    assert_eq!(shell.path(FILE).metadata().unwrap().permissions().mode() & 0o777, 0o600);
    shell.run("context use prd").exits(2).says("did you mean prod?");
    shell.run("context use lab").exits(0);
    shell.run("context remove lab").exits(0);
    assert!(shell.json("context show")["context"].is_null());
}

#[test]
fn a_read_only_context_reads_and_refuses_changes() {
    let (lab, shell) = (Lab::bare(), Shell::new());
    let file = format!(
        "\u{feff}# ours\r\ncurrent: lab\r\ncontexts:\r\n  lab:\r\n    statestore: [{}]\r\n    web: {}\r\n    read-only: yes\r\n",
        lab.statestores[0], lab.web[0]
    );
    shell.write(FILE, file);
    shell.run("ha status").exits(0);
    shell.run("debug disable-network --yes").exits(5).says("read-only, because of context lab");
}

#[test]
fn a_damaged_file_is_named_and_left_alone() {
    let shell = Shell::new();
    for (contents, cause) in
        [("contexts: [", "line"), ("version: 99", "newer release"), ("\0v\0e", "UTF-8")]
    {
        shell.write(FILE, contents);
        shell.run("status").exits(2).says("contexts.yaml").says(cause);
        shell.run("context add x -s a").exits(2);
        assert_eq!(shell.read(FILE), contents);
    }
}
