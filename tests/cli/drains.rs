//! Draining impalads with `:shutdown`.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde_json::json;
use ssctl::payload::membership::Backend;
use ssctl::sandbox::Options;
use ssctl::wire::NetworkAddress;

use crate::lab::{Lab, MEMBERSHIP, Stranger, Tap, until};
use crate::nodes::states;

fn results(lab: &Lab, arguments: &str) -> Vec<String> {
    let rows = lab.run(format!("node drain {arguments} --yes -o jsonl")).exits(0).rows();
    rows.iter().map(|row| row["result"].as_str().unwrap().into()).collect()
}

fn drains_sent(lab: &Lab) -> usize {
    lab.journal().iter().filter(|line| line["change"]["kind"] == "drain").count()
}

#[test]
fn a_node_drains_over_either_transport_and_loses_no_query() {
    let lab = Lab::new(&Options { is_single: true, ..Options::default() });
    lab.run("node drain impalad-3 --dry-run")
        .exits(0)
        .prints(":shutdown('impalad-3.localhost:27000')")
        .prints("cannot be undone");
    lab.run("node drain impalad-3 --deadline 2s --dry-run").exits(0).prints("cancels them at once");
    assert_eq!(results(&lab, "IMPALAD-3"), ["drained"]);
    assert_eq!(results(&lab, "impalad-4:27000 impalad-1 --hs2-transport http"), ["drained"; 2]);
    assert_eq!(lab.json("status")["nodes"]["RUN"], 2);
    lab.run("node undrain impalad-5 --yes").exits(5).says("only MatrixOne");
    lab.run("node drain impalad-2 --yes").exits(5).says("--allow-last-node");
    lab.start("impalad-3");
    lab.run("node wait impalad-3 --state run").exits(0);
    lab.run("node wait impalad-3 --state stop --timeout 300ms").exits(4);
}

#[test]
fn a_node_is_watched_while_the_next_has_yet_to_be_told() {
    let lab = Arc::new(Lab::new(&Options { is_single: true, ..Options::default() }));
    let (tap, seen) = (Tap::on(&lab, 0), Arc::clone(&lab));
    tap.hold_registrations_while(move || {
        drains_sent(&seen) > 0 && seen.subscribers(0).iter().any(|row| row.id.contains("impalad-3"))
    });
    // The second may be held for so long that it is given up on.
    let drain = lab.run(format!("node drain impalad-3 impalad-4 --yes -o jsonl {}", tap.flags));
    assert_eq!(drain.rows()[0]["result"], "drained", "{}", drain.stdout);
}

#[test]
fn nodes_are_chosen_from_a_list_as_people_save_it() {
    let lab = Lab::new(&Options { is_single: true, ..Options::default() });
    lab.write(
        "list",
        "\u{feff}# tonight\r\nimpalad-4, IMPALAD-5.localhost  # both\r\n\r\nimpalad-4\r\n",
    );
    assert_eq!(lab.json("node drain --file list --dry-run")["steps"].as_array().unwrap().len(), 2);
    lab.write("list", "# none\n");
    lab.run("node drain --file list --yes").exits(2).says("empty");
    lab.run("node drain --group default --yes").exits(5).says("--allow-last-node");
    lab.run("node drain --group nightly --yes").exits(2).says("no node in group nightly");
    assert!(lab.journal().is_empty());
}

#[test]
fn a_node_that_dies_or_cancels_its_work_is_lost() {
    let lab = Lab::new(&Options {
        nodes: 3,
        is_single: true,
        speed: "2".parse().unwrap(),
        ..Options::default()
    });
    // With three nodes, every query of the larger pool runs on each.
    let cancelled = lab
        .run("node drain impalad-3 --deadline 20s --yes -o jsonl")
        .exits(1)
        .says("made it cancel");
    assert_eq!(cancelled.json()["result"], "lost");
    let mut drain = lab.spawn("node drain impalad-2 --yes");
    drain.until("the drain", || states(&lab, "impalad-2") == ["DRAIN"]);
    lab.run("node wait impalad-2 --timeout 500ms").exits(4);
    lab.stop("impalad-2");
    drain.finish().exits(1).says("vanished with");
}

#[test]
fn a_drain_removes_the_entry_that_was_forced_before_it() {
    let lab = Lab::single();
    lab.run("node set-state impalad-3 drain --yes").exits(0);
    assert_eq!(results(&lab, "impalad-3"), ["drained"]);
    assert!(states(&lab, "impalad-3").is_empty());
}

#[test]
fn a_roll_that_is_killed_goes_on_and_drains_no_node_twice() {
    for step in ["draining", "drained", "restarting", "restarted", "done"] {
        let lab = Lab::new(&Options { nodes: 4, is_single: true, ..Options::default() });
        let roll =
            format!("node drain impalad-3 impalad-4 --max-unavailable 1 --yes {}", lab.controls());
        let mut first = lab.spawn(&roll);
        first.until(step, || {
            lab.read(".local/state/ssctl/journal.jsonl").contains(&format!("\"value\":\"{step}\""))
        });
        drop(first);
        lab.run(&roll).exits(0).says("goes on with a roll");
        assert_eq!(
            (drains_sent(&lab), &lab.json("status")["nodes"]["RUN"]),
            (2, &json!(4)),
            "{step}"
        );
    }
}

#[test]
fn a_roll_does_not_call_drained_what_went_while_it_was_away() {
    let lab = Lab::new(&Options {
        nodes: 3,
        is_single: true,
        speed: "4".parse().unwrap(),
        ..Options::default()
    });
    let roll =
        format!("node drain impalad-3 --max-unavailable 1 --yes -o jsonl {}", lab.controls());
    let mut first = lab.spawn(&roll);
    first.until("the drain", || lab.journal().iter().any(|line| line["value"] == "draining"));
    drop(first);
    lab.stop("impalad-3");
    until("it to go", || states(&lab, "impalad-3").is_empty());
    assert_eq!(lab.run(&roll).exits(0).json()["result"], "restarted");
}

#[test]
fn a_roll_keeps_a_coordinator_and_says_how_it_stands_when_interrupted() {
    let lab = Lab::new(&Options {
        nodes: 4,
        is_single: true,
        speed: "4".parse().unwrap(),
        ..Options::default()
    });
    let mut roll =
        lab.spawn(format!("node drain --all --max-unavailable 2 --yes {}", lab.controls()));
    let told = || {
        let notes = lab.journal().into_iter().filter(|line| line["value"] == "draining");
        notes.map(|line| line["key"].as_str().unwrap().to_owned()).take(2).collect::<BTreeSet<_>>()
    };
    roll.until("the first batch", || told().len() == 2);
    assert_eq!(told(), [1, 3].map(|number| format!("impalad-{number}.localhost:27000")).into());
    roll.interrupt().prints("a drain that has begun goes on").says("may have left a node down");
}

#[test]
fn the_rolling_drain_drill_passes() {
    let lab = Lab::single();
    lab.run(format!("drill run rolling-drain --yes {}", lab.controls())).exits(0);
    assert_eq!((drains_sent(&lab), &lab.json("status")["nodes"]["RUN"]), (3, &json!(3)));
}

#[test]
fn a_host_planted_in_membership_reaches_no_statement() {
    let lab = Lab::single();
    let host = "x'); :shutdown(); --";
    let backend = Backend {
        address: Some(NetworkAddress::new(host, 27000).into()),
        is_executor: Some(true),
        ..Backend::default()
    };
    let impostor =
        Stranger::join(&lab.statestores[0], &format!("impalad@{host}:27000"), MEMBERSHIP);
    impostor.put(&[("planted", backend.encode())]);
    lab.run("node drain planted --yes").exits(5).says("it is not one");
    assert!(lab.journal().is_empty());
    assert_eq!(lab.json("status")["nodes"]["DRAIN"], 0);
}
