//! MatrixOne's nodes and shards, against its recorded replies.

use serde_json::json;

use crate::lab::matrixone::{FIRST, MatrixOne, SECOND};
use crate::lab::{Shell, until};

fn setting() -> (MatrixOne, Shell) {
    let (server, mut shell) = (MatrixOne::start(), Shell::new());
    shell.set("SSCTL_ENGINE", "matrixone");
    shell.set("SSCTL_ENDPOINT", &server.address);
    shell.set("SSCTL_USER", "dump");
    shell.set("SSCTL_PASSWORD", "hunter2");
    shell.relay_if_asked();
    (server, shell)
}

fn asked_since(server: &MatrixOne, start: usize, words: &str) -> usize {
    server.scene().statements[start..].iter().filter(|sql| sql.contains(words)).count()
}

#[test]
fn a_drain_is_done_when_replicas_and_sessions_are_gone_and_can_be_undone() {
    let (server, shell) = setting();
    let mut drain = shell.spawn("node drain 127.0.0.1:35202 --yes -o jsonl");
    until("the drain", || server.scene().is_draining);
    server.scene().has_moved_shards = true;
    let start = server.scene().statements.len();
    until("two more looks", || asked_since(&server, start, "count(*)") > 1);
    assert!(drain.child.try_wait().unwrap().is_none());
    server.scene().has_closed_sessions = true;
    assert_eq!(
        drain.finish().exits(0).says("1 session, 3 shard replicas").json()["result"],
        "drained"
    );
    shell.run(format!("node drain {FIRST} --yes")).exits(5).says("--allow-last-node");
    shell.run(format!("node undrain {} --yes", SECOND.to_uppercase())).exits(0);
    assert_eq!(
        server.changes(),
        [2, 1].map(|state| format!("SELECT mo_ctl('cn','workstate','{SECOND}:{state}')"))
    );
}

#[test]
fn a_drain_that_the_operator_reverts_is_reported() {
    let (server, shell) = setting();
    let drain = shell.spawn(format!("node drain {SECOND} --yes"));
    until("the drain to be seen", || shell.journal().iter().any(|line| line["outcome"] == "done"));
    server.scene().is_draining = false;
    drain.finish().exits(1).prints("reverted").says("Kubernetes");
    assert_eq!(server.changes().len(), 1);
}

#[test]
fn a_roll_drains_again_a_node_that_was_put_back_before_its_restart() {
    let (server, shell) = setting();
    let mut scene = server.scene();
    (scene.has_moved_shards, scene.has_closed_sessions) = (true, true);
    drop(scene);
    let roll =
        |command| shell.run(format!("node drain {SECOND} --yes --restart-command {command}"));
    roll("false").exits(1);
    let journal = shell.read(".local/state/ssctl/journal.jsonl").replace("restarting", "drained");
    shell.write(".local/state/ssctl/journal.jsonl", journal);
    server.scene().is_draining = false;
    roll("true").exits(0).prints("rolled");
    assert_eq!(server.changes().iter().filter(|sql| sql.ends_with(":2')")).count(), 2);
}

#[test]
fn shards_are_listed_checked_and_planned_also_offline() {
    let (server, shell) = setting();
    shell.run("shard check").exits(0);
    shell.write(
        "shards.json",
        shell.run("shard list -o json").exits(0).prints("shop.orders").stdout,
    );
    let plan = shell.json(format!("shard plan --drain {SECOND}"));
    assert_eq!((&plan["fewest_moves"], &plan["nodes"][FIRST]), (&json!(3), &json!([3, 6])));
    assert!(plan["seconds"].as_u64() > Some(120));
    assert_eq!(shell.json(format!("shard plan --drain {SECOND} --from shards.json")), plan);
    server.scene().is_draining = true;
    shell.run("shard check").exits(1).prints("is in DRAIN, and holds 2 replicas");
}

#[test]
fn an_id_planted_in_a_reply_reaches_no_statement() {
    let (server, shell) = setting();
    server.scene().planted_id = Some("x:1'); DROP DATABASE shop; --".into());
    shell.run("node drain 127.0.0.1:35202 --yes").exits(5).says("is not one");
    assert_eq!(asked_since(&server, 0, "DROP"), 0);
}

#[test]
fn a_refused_login_is_named_without_its_password() {
    let (server, shell) = setting();
    server.scene().refuses_logins = true;
    assert!(!shell.run("node list -v").exits(5).says("Access denied").stderr.contains("hunter2"));
}
