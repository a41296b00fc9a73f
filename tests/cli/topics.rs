//! Reading and watching topics.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use ssctl::wire::{Entries, Entry};

use crate::lab::{Lab, MEMBERSHIP, Stranger, until};

#[test]
fn impala_s_topics_are_listed_and_decoded() {
    let lab = Lab::single();
    lab.run("topic list").exits(0).prints("which impalads are up");
    let value = |arguments: &str| {
        lab.json(format!("topic dump {arguments}"))["entries"][0]["value"].clone()
    };
    assert_eq!(value(MEMBERSHIP)["executor_groups"][0]["name"], "default");
    assert!(value("impala-request-queue --prefix POOL:")["num_queued"].is_i64());
    assert!(value("impala-request-queue --prefix STAT:")["per_host_stats"].is_array());
    assert_eq!(
        value("catalog-update --prefix 2:TABLE:sales.orders")["table"]["tbl_name"],
        "orders"
    );
    lab.run("topic get catalog-update 2:DATABASE:sales").exits(0).prints("db_name: sales");
    lab.run("topic get catalog-update 2:DATABASE:sal")
        .exits(2)
        .says("did you mean 2:DATABASE:sales?");
}

#[test]
fn any_bytes_come_out_whole_in_every_format() {
    let lab = Lab::bare();
    lab.publish("notes", &[(&b"text"[..], &b"h\xc3\xa9"[..]), (b"\xff", b"\x00\xfe")]);
    let rows = json!([
        {"topic": "notes", "key": "text", "size": 3, "value": "hé"},
        {"topic": "notes", "key": "\u{fffd}", "key_base64": "/w==", "size": 2, "value_base64": "AP4="},
    ]);
    assert_eq!(json!(lab.run("topic dump notes -o jsonl").rows()), rows);
    let whole = json!({"topic": "notes", "version": 2, "entries": rows});
    assert_eq!(lab.json("topic dump notes"), whole);
    assert_eq!(
        serde_yaml::from_str::<Value>(&lab.run("topic dump notes -o yaml").stdout).unwrap(),
        whole
    );
    assert_eq!(lab.json("topic dump notes --raw")["entries"][0]["value_base64"], "aMOp");
    insta::assert_snapshot!(lab.run("topic dump notes").stdout, @r"
    KEY        SIZE  VALUE
    text         3B  hé
    \xff         2B  base64:AP4=
    ");
    let nothing =
        serde_yaml::from_str::<Value>(&lab.run("topic dump notes --prefix z -o yaml").stdout)
            .unwrap();
    assert_eq!(
        (&nothing["entries"], &lab.json("topic dump notes --prefix z")["entries"]),
        (&json!([]), &json!([]))
    );
}

#[test]
fn one_bad_entry_is_one_row_with_an_error() {
    let lab = Lab::bare();
    let backend = include_bytes!("../captures/wire/value.BackendDescriptorPB.bin");
    lab.publish("east-impala-membership", &[("bad", &b"junk"[..]), ("good", backend)]);
    let rows = lab.run("topic dump east-impala-membership -o jsonl").exits(0).rows();
    assert!(rows[0]["error"].is_string() && rows[1]["error"].is_null());
    assert_eq!(rows[1]["value"]["address"], "impalad-1.example.com:27000");
    let nodes = lab.json("node list")["nodes"].clone();
    assert_eq!(
        (&nodes[0]["state"], &nodes[1]["id"], &nodes[1]["state"]),
        (&json!("STOP"), &json!("bad"), &Value::Null)
    );
}

#[test]
fn a_watch_reports_puts_deletes_and_clears() {
    let lab = Lab::bare();
    let writer = Stranger::join(&lab.statestores[0], "writer", "notes");
    writer.put(&[("a", "1")]);
    let mut watch = lab.spawn("topic watch notes -o jsonl");
    assert_eq!([watch.event()["event"].clone(), watch.event()["key"].clone()], ["resync", "a"]);
    writer.put(&[("b", "2")]);
    watch.expect(json!({"event": "put", "key": "b", "value": "2"}));
    writer.delete("a");
    watch.expect(json!({"event": "delete", "key": "a"}));
    writer.write(true, Entries::default());
    watch.expect(json!({"event": "resync"}));
    writer.put(&[("c", "3")]);
    watch.expect(json!({"key": "c"}));

    // On the wire this is a delta like any other, and says nothing of c.
    writer.write(true, [Entry::put(b"d", b"4")].into_iter().collect());
    let mut copy = BTreeSet::from(["c".to_owned()]);
    until("the copy to be right", || {
        let event = watch.event();
        match event["key"].as_str() {
            Some(key) => _ = copy.insert(key.into()),
            None => copy.clear(),
        }
        copy == BTreeSet::from(["d".into()])
    });
}

#[test]
fn a_new_catalogd_is_a_resync_even_without_the_web_page() {
    let lab = Lab::single();
    let mut watch = lab.spawn("topic watch catalog-update -o jsonl --web none");
    watch.expect(json!({"key": "2:CATALOG_SERVICE_ID"}));
    lab.stop("catalogd-1");
    watch.expect(json!({"event": "resync", "reason": "a topic was cleared"}));
}

#[test]
fn a_watch_follows_a_failover_and_a_restart() {
    for (lab, restarts) in [(Lab::pair(), false), (Lab::single(), true)] {
        let mut watch = lab.spawn(format!("topic watch {MEMBERSHIP} -o jsonl"));
        watch.expect(json!({"event": "put"}));
        lab.stop("statestored-1");
        if restarts {
            lab.start("statestored-1");
        }
        watch.expect(json!({"event": "lost"}));
        watch.expect(json!({"event": "resync"}));
        let mut keys = BTreeSet::new();
        until("all three nodes", || {
            keys.insert(watch.expect(json!({"event": "put"}))["key"].to_string());
            keys.len() == 3
        });
        watch.interrupt().exits(0);
    }
}

#[test]
fn a_closed_pipe_is_a_quiet_success() {
    let lab = Lab::single();
    for command in [
        "topic dump catalog-update",
        "topic watch catalog-update",
        "status",
        "man",
        "completions bash",
    ] {
        let mut running = lab.spawn_unread(command);
        drop(running.child.stdout.take());
        assert!(!running.finish().exits(0).stderr.contains("error"), "{command}");
    }
    assert!(!lab.is_held());
}
