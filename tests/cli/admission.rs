//! Admission control's totals, and what a restarted admissiond forgets.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use ssctl::admission::Sources;
use ssctl::sandbox::{Admissiond, Options};

use crate::lab::{Lab, MEMBERSHIP, Stranger, until};

fn lab(admissiond: Admissiond, speed: &str) -> Lab {
    Lab::new(&Options {
        nodes: 3,
        is_single: true,
        admissiond,
        speed: speed.parse().unwrap(),
        ..Options::default()
    })
}

fn running(lab: &Lab) -> BTreeSet<String> {
    let sample = Sources::read(&lab.direct).unwrap().sample(&lab.direct);
    sample
        .in_flight()
        .filter(|(_, query)| query.is_running())
        .map(|(_, query)| query.query_id.clone())
        .collect()
}

fn ids(findings: &Value) -> BTreeSet<String> {
    findings
        .as_array()
        .unwrap()
        .iter()
        .map(|found| found["query_id"].as_str().unwrap().into())
        .collect()
}

#[test]
fn pools_and_hosts_add_up_with_or_without_an_admissiond() {
    for admissiond in [Admissiond::Forgets, Admissiond::None] {
        let lab = lab(admissiond, "10");
        // That pool is always full, and each of its queries runs on two hosts.
        until("the totals", || {
            let pool = &lab.json("admission pools root.etl")["pools"][0];
            (&pool["running"], &pool["max_running"]) == (&json!(2), &json!(2))
        });
        assert_eq!(lab.run("admission hosts -o jsonl").exits(0).rows().len(), 3);
        lab.run("admission audit").exits(if admissiond == Admissiond::None { 4 } else { 0 });
    }
}

#[test]
fn the_audit_names_exactly_the_queries_that_were_lost() {
    let lab = lab(Admissiond::Forgets, "2");
    lab.stop("admissiond");
    let forgotten = running(&lab);
    lab.start("admissiond");
    let audit = lab.run("admission audit --for 100ms -o json").exits(1).json();
    let survivors = &running(&lab) & &forgotten;
    assert!(!survivors.is_empty() && survivors.is_subset(&ids(&audit["lost"])), "{audit}");
    assert!(
        ids(&audit["lost"]).is_subset(&forgotten) && ids(&audit["leaked"]).is_empty(),
        "{audit}"
    );
}

#[test]
fn an_unreachable_coordinator_makes_the_audit_incomplete() {
    let lab = lab(Admissiond::Forgets, "2");
    let starting = Stranger::join(&lab.statestores[0], "impalad@late.localhost:27000", MEMBERSHIP);
    lab.run("admission audit --for 100ms").exits(4).says("late.localhost");
    drop(starting);
    lab.stop("impalad-2");
    lab.run("admission audit --for 100ms").exits(4).prints("incomplete").prints("impalad-2");
}

#[test]
fn the_drill_fails_on_an_admissiond_that_forgets_and_passes_on_one_that_recovers() {
    let drill = |admissiond| {
        let lab = lab(admissiond, "5");
        lab.run(format!("drill run admissiond-restart --yes {}", lab.controls()))
    };
    drill(Admissiond::Forgets).exits(1).says("queries is 0");
    drill(Admissiond::Recovers).exits(0);
}
