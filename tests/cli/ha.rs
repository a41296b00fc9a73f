//! `status` and `ha`.

use serde_json::{Value, json};
use ssctl::sandbox::{Options, Port, Release};
use ssctl::wire::UniqueId;

use crate::lab::{Lab, MEMBERSHIP};

#[track_caller]
fn roles(lab: &Lab, flags: &str, code: i32) -> Value {
    let report = lab.run(format!("ha status -o json {flags}")).exits(code).json();
    let roles = report["statestores"].as_array().unwrap().iter().map(|one| one["role"].clone());
    [report["state"].clone()].into_iter().chain(roles).collect()
}

#[test]
fn each_source_settles_what_it_can_and_no_more() {
    let lab = Lab::pair();
    let ([first, second], [first_web, second_web]) = (&lab.statestores[..], &lab.web[..]) else {
        panic!()
    };
    let closed = [(); 2].map(|()| Port::reserve(0).unwrap());
    let web_alone = format!(
        "-s {},{} --web {first_web},{second_web}",
        closed[0].address(),
        closed[1].address()
    );
    assert_eq!(roles(&lab, "", 0), json!(["healthy", "active", "standby"]));
    assert_eq!(roles(&lab, &web_alone, 0), json!(["healthy", "active", "standby"]));
    assert_eq!(roles(&lab, "--web none", 4), json!(["unknown", "active", "inactive"]));
    assert_eq!(
        roles(&lab, &format!("-s {first} --web {first_web}"), 4),
        json!(["unknown", "active"])
    );
    assert_eq!(
        roles(&lab, &format!("-s {second} --web {second_web}"), 4),
        json!(["unknown", "standby"])
    );
    assert_eq!(
        roles(&lab, &format!("--web {second_web},{first_web}"), 4),
        json!(["unknown", "active", "inactive"])
    );

    let report = lab.json("ha status");
    assert!(report["statestores"][0]["id"].as_str().unwrap().parse::<UniqueId>().is_ok());
    let catalogds = json!([
        {"address": "catalogd-1.localhost:26000", "role": "active"},
        {"address": "catalogd-2.localhost:26000", "role": "standby"},
    ]);
    assert_eq!(report["catalogds"], catalogds);
}

#[test]
fn a_failover_is_watched_and_waited_for() {
    let lab = Lab::pair();
    let mut watch = lab.spawn("ha watch -o jsonl");
    watch.expect(json!({"event": "cluster", "role": "healthy"}));
    lab.run("ha wait failover --timeout 200ms").exits(4).says("a new active");
    lab.stop("statestored-1");
    assert_eq!(roles(&lab, "", 1), json!(["no-active", "unreachable", "standby"]));
    lab.run("status").exits(0).prints("Cannot read nodes: no statestore is seen to be active");
    lab.run(format!("ha wait --active {}", lab.statestores[1])).exits(0);
    watch.expect(json!({"address": lab.statestores[1], "role": "active", "previous": "standby"}));
    assert_eq!(roles(&lab, "", 1), json!(["degraded", "unreachable", "active"]));
    lab.start("statestored-1");
    lab.run("ha wait healthy").exits(0);
    watch.interrupt().exits(0);
}

#[test]
fn a_catalogd_failover_is_seen() {
    let lab = Lab::single();
    assert_eq!(roles(&lab, "", 0), json!(["single", "active"]));
    let mut watch = lab.spawn("ha watch -o jsonl");
    watch.expect(json!({"event": "cluster"}));
    lab.stop("catalogd-1");
    // They come from two pages, so in either order.
    let mut awaited =
        vec![("catalogd-1.localhost:26000", "gone"), ("catalogd-2.localhost:26000", "active")];
    while !awaited.is_empty() {
        let event = watch.event();
        awaited.retain(|(address, role)| event["address"] != *address || event["role"] != *role);
    }
    lab.run("ha wait catalogd").exits(0).prints("catalogd-2");
}

#[test]
fn split_brain_is_named_and_neither_side_is_read_by_default() {
    let lab = Lab::new(&Options { nodes: 3, speed: "1".parse().unwrap(), ..Options::default() });
    lab.shake_hands(1, false);
    assert_eq!(roles(&lab, "", 1), json!(["split-brain", "active", "active"]));
    assert_eq!(roles(&lab, "--web none", 1), json!(["split-brain", "active", "active"]));
    lab.run(format!("topic dump {MEMBERSHIP}")).exits(5).says("split brain");
}

#[test]
fn status_prints_what_it_can_read() {
    let lab = Lab::single();
    let whole = lab.json("status");
    assert_eq!(whole["nodes"], json!({"START": 0, "RUN": 3, "DRAIN": 0, "STOP": 0}));
    assert_eq!(
        (&whole["subscribers"], &whole["errors"]),
        (&json!({"impalad": 3, "catalogd": 2, "admissiond": 1}), &json!({}))
    );
    let partial = lab.json("status --web none");
    assert_eq!(partial["nodes"], json!({"START": null, "RUN": 3, "DRAIN": 0, "STOP": null}));
    assert!(
        partial["topics"].is_null()
            && partial["errors"]["topics"].to_string().contains("--web is none")
    );
}

#[test]
fn old_releases_are_read_and_told_what_they_lack() {
    for (release, protocol) in [(Release::V4_2, "V1"), (Release::V4_3, "V2")] {
        let lab = Lab::simulated(&Options { release, nodes: 2, ..Options::default() });
        assert_eq!(roles(&lab, "--web none", 0), json!(["single", "active"]));
        let status = lab.json("status");
        assert_eq!(
            (&status["statestores"][0]["protocol"], &status["nodes"]["RUN"]),
            (&json!(protocol), &json!(2))
        );
        assert_eq!(status["catalogds"][0]["role"], "active");
        assert!(status["topics"][0]["size"].as_u64() > Some(0));
        lab.run("debug disable-network --yes").exits(5).says("Impala 4.4");
        lab.run("node set-state impalad-2 drain --yes").exits(0);
    }
}
