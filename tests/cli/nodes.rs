//! Impala's node states, read and forced over Thrift.

use serde_json::Value;
use ssctl::payload::membership::mark_quiescing;

use crate::lab::{Lab, MEMBERSHIP, Stranger, until};

/// The states of the nodes at one host, in order.
pub(crate) fn states(lab: &Lab, host: &str) -> Vec<Value> {
    let rows = lab.run("node list -o jsonl").exits(0).rows();
    rows.into_iter()
        .filter(|node| node["address"].to_string().contains(host))
        .map(|node| node["state"].clone())
        .collect()
}

fn await_eviction(lab: &Lab, host: &str) {
    until("its eviction", || lab.subscribers(0).iter().all(|row| !row.id.contains(host)));
}

#[test]
fn a_forced_entry_outlives_its_node_until_it_is_removed() {
    let lab = Lab::single();
    lab.run("node set-state impalad-3 stop --yes").exits(5).says("is live");
    lab.run("node set-state impalad-3 drain")
        .exits(5)
        .says("not told")
        .says("Only a restart")
        .says("outlives")
        .says("--wait");
    lab.run("node set-state IMPALAD-3 drain --yes --web none").exits(0);
    lab.run("node set-state impalad-3 drain --yes").exits(0).prints("Nothing had to be changed");
    lab.run("node set-state impalad-3 run --yes").exits(5).says("restart the impalad");
    assert_eq!(states(&lab, "impalad-3"), ["DRAIN"]);

    lab.stop("impalad-3");
    await_eviction(&lab, "impalad-3");
    assert_eq!(states(&lab, "impalad-3"), ["STOP"]);
    lab.run("node set-state impalad-3 stop --yes --web none").exits(5).says("cannot tell");
    lab.run("node set-state impalad-3 stop --yes").exits(0);
    assert!(states(&lab, "impalad-3").is_empty());
    lab.run("node set-state impalad-3 stop --yes").exits(2).says("there is no node");
}

#[test]
fn a_restart_supersedes_the_forced_entry() {
    let lab = Lab::single();
    lab.run("node set-state impalad-3 drain --yes").exits(0);
    lab.stop("impalad-3");
    lab.start("impalad-3");
    until("its new entry", || states(&lab, "impalad-3") == ["RUN", "STOP"]);
    lab.run("node set-state impalad-3 stop --yes --web none").exits(0);
    assert_eq!(states(&lab, "impalad-3"), ["RUN"]);
}

#[test]
fn wait_removes_the_entry_once_the_node_has_gone() {
    let lab = Lab::single();
    let drain = lab.spawn("node set-state impalad-3 drain --wait --yes -o jsonl");
    until("the mark", || states(&lab, "impalad-3") == ["DRAIN"]);
    lab.stop("impalad-3");
    let kinds: Vec<_> = drain.finish().exits(0).json()["changes"]
        .as_array()
        .unwrap()
        .iter()
        .map(|row| row["change"]["kind"].clone())
        .collect();
    assert_eq!(kinds, ["force-drain", "remove-node"]);
    assert!(states(&lab, "impalad-3").is_empty());
}

#[test]
fn an_impalad_starts_and_keeps_its_unknown_fields_when_forced() {
    let lab = Lab::bare();
    let impalad =
        Stranger::join(&lab.statestores[0], "impalad@impalad-1.example.com:27000", MEMBERSHIP);
    assert_eq!(states(&lab, "impalad-1"), ["START"]);
    lab.run("node set-state impalad-1 drain --yes").exits(5).says("no entry yet");
    let value =
        [&include_bytes!("../captures/wire/value.BackendDescriptorPB.bin")[..], b"\xa2\x06\x03new"]
            .concat();
    impalad.put(&[("id", &value)]);
    assert_eq!(states(&lab, "impalad-1"), ["RUN"]);
    lab.run("node set-state id drain --yes --allow-last-node").exits(0);
    let stored = lab.command(&format!("topic get {MEMBERSHIP} id --raw")).output().unwrap().stdout;
    assert!(
        stored == mark_quiescing(&value).unwrap() && stored.ends_with(b"new") && stored != value
    );
}
