//! Test subscribers.

use serde_json::json;

use crate::lab::{Lab, MEMBERSHIP, Tap, until};

#[test]
fn a_test_subscriber_registers_as_asked_and_shows_each_callback() {
    let lab = Lab::single();
    let tap = Tap::on(&lab, 0);
    let options = "--id probe --type coordinator --topic catalog-update --transient --prefix 2:DATABASE: --min-version";
    let mut subscriber = lab.spawn(format!("subscriber register {options} -o jsonl {}", tap.flags));
    assert_eq!(subscriber.event()["id"], "probe");
    assert!(subscriber.expect(json!({"event": "update", "is_delta": false, "entries": 3}))["min_version"].is_i64());
    subscriber.expect(json!({"event": "heartbeat"}));
    let listed = lab
        .run("subscriber list -o jsonl")
        .rows()
        .into_iter()
        .find(|row| row["id"] == "probe")
        .unwrap();
    assert_eq!((&listed["live"], &listed["topics"]), (&json!(true), &json!(1)));
    let request = tap.registrations().pop().unwrap();
    assert!(
        request.topic_registrations[0].is_transient
            && request.subscriber_type.unwrap().to_string() == "COORDINATOR"
    );
    lab.stop("catalogd-1");
    subscriber.expect(json!({"event": "catalogd", "address": "catalogd-2.localhost:26000"}));
    subscriber.interrupt().exits(0);
    assert!(lab.subscribers(0).iter().all(|row| row.kind().is_daemon() || !row.is_live()));
}

#[test]
fn one_that_may_vote_stays_on_the_standby_and_hears_of_its_promotion() {
    let lab = Lab::pair();
    let mut voter = lab.spawn(format!(
        "subscriber register -t {MEMBERSHIP} --on standby --allow-voting --yes -o jsonl"
    ));
    voter.expect(json!({"event": "heartbeat", "asks_vote": true}));
    lab.stop("statestored-1");
    voter.expect(json!({"event": "role", "is_active": true}));
    voter.expect(json!({"event": "update"}));
}

#[test]
fn a_topic_is_created_only_on_request() {
    let lab = Lab::bare();
    lab.run("subscriber register -t scratch --create --count 1").exits(5).says("stays until");
    assert!(lab.topic("scratch").is_none());
    lab.run("subscriber register -t scratch --create --count 1 --yes").exits(0);
    assert!(lab.topic("scratch").is_some());
}

#[test]
fn a_posing_catalogd_is_made_active_and_forgotten_again() {
    let lab = Lab::bare();
    let mut poser = lab.spawn("subscriber register --type catalogd --allow-posing --yes -o jsonl");
    let id = poser.event()["id"].clone();
    poser.expect(json!({"event": "heartbeat"}));
    assert!(lab.subscribers(0).iter().any(|row| row.id == id && row.is_live()));
    poser.interrupt().exits(0);
    until("its eviction", || lab.subscribers(0).is_empty());
}
