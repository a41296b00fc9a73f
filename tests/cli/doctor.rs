//! Each of the doctor's checks, with its fault planted.

use std::thread;

use serde_json::{Value, json};
use ssctl::base::each;
use ssctl::doctor::CHECKS;
use ssctl::payload::membership::Backend;
use ssctl::sandbox::{Options, Order, Port};
use ssctl::statestore::Page;
use ssctl::wire::NetworkAddress;

use crate::lab::{Forgery, Lab, MEMBERSHIP, Running, Stranger, eventually, until};

fn findings(lab: &Lab, flags: &str) -> Vec<Value> {
    lab.run(format!("doctor --for 700ms -o jsonl {flags}")).rows()
}

fn finding<'a>(findings: &'a [Value], check: &str, culprit: &str) -> Option<&'a Value> {
    findings.iter().find(|found| {
        found["check"] == check && found["message"].as_str().unwrap().contains(culprit)
    })
}

/// Waits for the fault to show, and checks that it comes with a hint.
#[track_caller]
fn names(lab: &Lab, flags: &str, check: &str, severity: &str, culprit: impl ToString) {
    let look = || {
        finding(&findings(lab, flags), check, &culprit.to_string())
            .filter(|found| found["severity"] == severity)
            .cloned()
    };
    assert_ne!(eventually(check, look)["hint"], "");
}

fn misbehave(lab: &Lab, id: &str, topic: &str, how: &str) -> Running {
    let mut running = lab.spawn(format!("subscriber register --id {id} --topic {topic} --updates {how} --allow-misbehaving --yes -o jsonl"));
    running.expect(json!({"event": "fault"}));
    running
}

/// A subscribed impalad with this entry.
fn impalad(lab: &Lab, prefix: &str, backend: Backend) -> Stranger {
    let id = format!("{prefix}impalad@extra.localhost:27000");
    let stranger = Stranger::join(&lab.statestores[0], &id, &format!("{prefix}{MEMBERSHIP}"));
    let address = Some(NetworkAddress::new("extra.localhost", 27000).into());
    stranger.put(&[(
        "extra",
        Backend { address, is_executor: Some(true), is_coordinator: Some(false), ..backend }
            .encode(),
    )]);
    stranger
}

#[test]
fn every_check_is_planted_here_and_listed_in_the_runbook() {
    for name in CHECKS.iter().map(|check| check.name) {
        assert!(include_str!("doctor.rs").contains(&format!("\"{name}\"")), "{name}");
        assert!(include_str!("../../docs/runbook.md").contains(&format!("`{name}`")), "{name}");
    }
}

#[test]
fn a_healthy_busy_cluster_gives_no_warning_in_twenty_runs() {
    // At the usual speed, a busy test machine does make heartbeats late.
    let lab = Lab::simulated(&Options { speed: "3".parse().unwrap(), ..Options::default() });
    each(0..4, |_| {
        (0..5).for_each(|_| {
            _ = lab.run("doctor --catalog").exits(0).prints("0 failed and 0 could not run")
        })
    });
    lab.run("doctor --prometheus")
        .exits(0)
        .prints("ssctl_doctor_check{check=\"ha-roles\",status=\"passed\"} 1\n");
}

#[test]
fn a_check_that_cannot_run_does_not_pass() {
    let checks =
        Lab::single().run("doctor --for 300ms --web none -o json").exits(4).json()["checks"]
            .clone();
    assert!(
        checks.as_array().unwrap().contains(&json!({"check": "topic-lag", "status": "not-run"}))
    );
}

#[test]
fn a_pair_that_could_not_fail_over() {
    let lab = Lab::pair();
    let forced = Forgery::of(&lab, Page::Flags, |page| {
        page["flags"]
            .as_array_mut()
            .unwrap()
            .push(json!({"name": "statestore_force_active", "current": "true"}))
    });
    names(&lab, &forced.flag, "force-active", "warning", &lab.statestores[1]);
    lab.run("ha switchover --yes").exits(0);
    names(&lab, "", "stale-standby", "warning", &lab.statestores[0]);
    let _voter = Stranger::join(&lab.statestores[0], "monitor", "notes");
    names(&lab, "", "foreign-voters", "warning", "monitor");
    let _one_sided =
        Stranger::join(&lab.statestores[1], "impalad@late.localhost:27000", MEMBERSHIP);
    names(&lab, "", "pair-subscribers", "warning", "late.localhost");
    names(&lab, "", "membership-incomplete", "warning", "late.localhost");
}

#[test]
fn a_standby_that_goes_during_the_sample() {
    let lab = Lab::pair();
    let doctor = lab.spawn("doctor --for 5s -o jsonl");
    until("the sample to begin", || !lab.own_rows(0).is_empty());
    lab.stop("statestored-2");
    let (found, standby) = (doctor.finish().exits(1).rows(), lab.statestores[1].to_string());
    assert!(
        finding(&found, "role-change", &standby)
            .and(finding(&found, "ha-roles", &standby))
            .is_some(),
        "{found:?}"
    );
}

#[test]
fn a_pair_that_has_lost_its_link() {
    let lab = Lab::simulated(&Options { nodes: 3, ..Options::default() });
    lab.obey(&Order::Cut { ends: vec!["statestored-1".into(), "statestored-2".into()] });
    names(&lab, "", "ha-link", "warning", "no link to its peer");
}

#[test]
fn a_statestore_that_is_deaf() {
    let (lab, closed) = (Lab::single(), Port::reserve(0).unwrap());
    names(
        &lab,
        &format!("-s {} --web {}", closed.address(), lab.web[0]),
        "thrift-port",
        "error",
        closed.address(),
    );
    lab.run("debug disable-network --allow-outage --yes").exits(0);
    names(&lab, "", "network-disabled", "error", &lab.statestores[0]);
}

#[test]
fn subscribers_that_come_and_go() {
    let lab = Lab::single();
    thread::scope(|scope| {
        let doctor = scope.spawn(|| {
            names(&lab, "", "heartbeats", "warning", "dying-");
            names(&lab, "", "re-registration", "warning", "impalad@twin");
        });
        let mut number = 0;
        until("the doctor", || {
            let twin =
                Stranger::join(&lab.statestores[0], "impalad@twin.localhost:27000", MEMBERSHIP);
            Stranger::join(&lab.statestores[0], &format!("dying-{number}"), MEMBERSHIP)
                .write(false, Default::default());
            number += 1;
            drop(twin);
            doctor.is_finished()
        });
    });
}

#[test]
fn subscribers_that_fall_behind() {
    let lab = Lab::single();
    lab.publish("notes", &[("a", "b")]);
    let _laggards = [
        misbehave(&lab, "slow", "notes", "skip"),
        misbehave(&lab, "deaf", "catalog-update", "error"),
    ];
    names(&lab, "", "topic-lag", "warning", "slow is");
    names(&lab, "", "sync-ddl", "error", "deaf is");
    names(&lab, "", "other-topics", "info", "notes");
    let _hung = each(0..10, |number| misbehave(&lab, &format!("hung-{number}"), "notes", "hang"));
    names(&lab, "", "update-threads", "error", "catalog updates have stopped");
}

#[test]
fn a_catalog_that_does_not_arrive() {
    let lab = Lab::single();
    let inflated = Forgery::inflated(&lab);
    names(
        &lab,
        &format!("{} --yes", inflated.flag),
        "topic-size",
        "warning",
        "catalog-update is 1.8GiB",
    );
    let empty =
        Forgery::of(&lab, Page::CatalogHa, |page| page["active_catalogd_address"] = ":0".into());
    names(&lab, &empty.flag, "catalogd-address", "error", &lab.statestores[0]);
    let untold = Forgery::of(&lab, Page::CatalogHa, |page| {
        page["notified_subscribers"] =
            json!([{"id": "impalad@untold:27000", "catalogd_version": -1}])
    });
    names(&lab, &untold.flag, "catalogd-agreement", "warning", "impalad@untold");
    lab.publish("catalog-update", &[("2:HDFS_PARTITION:sales.dropped:day=1", "x")]);
    names(&lab, "--catalog", "orphan-partitions", "warning", "sales.dropped");
    lab.stop("catalogd-1");
    lab.stop("catalogd-2");
    names(&lab, "", "catalog-chain", "error", "no catalogd");
}

#[test]
fn a_command_in_a_hint_keeps_the_clusters_text_as_one_word() {
    let (lab, planted) = (Lab::single(), "a'; touch $(x) #");
    let (topic, key) = ("blue-impala-request-queue", format!("POOL:{planted}!gone:27000"));
    lab.publish(topic, &[(&key, include_bytes!("../captures/wire/value.TPoolStats.bin"))]);
    let address = Some(NetworkAddress::new("gone.localhost", 27000).into());
    lab.publish(MEMBERSHIP, &[(planted, Backend { address, ..Backend::default() }.encode())]);
    let command = |check| {
        let hint = |found: &Value| found["hint"].as_str().map(String::from);
        let hint = eventually(check, || finding(&findings(&lab, ""), check, "gone").and_then(hint));
        shlex::split(hint.split('`').nth(1).unwrap()).unwrap()
    };
    assert_eq!(command("leftover-entry"), ["ssctl", "node", "set-state", planted, "stop"]);
    assert_eq!(
        command("stale-admission"),
        ["ssctl", "topic", "delete", topic, &key, "--allow-raw-write"]
    );
}

#[test]
fn entries_that_do_not_match_the_daemons() {
    let lab = Lab::single();
    lab.publish(
        "impala-request-queue",
        &[(
            "POOL:root.default!gone:27000",
            include_bytes!("../captures/wire/value.TPoolStats.bin"),
        )],
    );
    names(&lab, "", "stale-admission", "warning", "gone:27000");
    let apart = impalad(&lab, "blue-", Backend::default());
    names(&lab, "", "membership-split", "warning", "blue-impala-membership");
    drop(apart);
    names(&lab, "", "leftover-entry", "warning", "extra.localhost");
    let _older = impalad(
        &lab,
        "",
        Backend { version: Some("impalad version 4.1.0".into()), ..Backend::default() },
    );
    names(&lab, "", "versions", "warning", "4.1.0 on extra.localhost");
    lab.run("node set-state impalad-1 drain --yes").exits(0);
    names(&lab, "", "draining", "info", "impalad-1.localhost");
    lab.run("node set-state impalad-2 drain --yes --allow-last-node").exits(0);
    names(&lab, "", "draining", "error", "no coordinator");
}
