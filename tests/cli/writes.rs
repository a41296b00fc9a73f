//! Writing to topics, and subscribers that misbehave.

use serde_json::json;

use crate::lab::{Lab, MEMBERSHIP, until};

#[test]
fn values_come_from_an_argument_a_file_or_base64_and_are_deleted_and_cleared() {
    let lab = Lab::bare();
    lab.run("topic put notes a 1 --yes").exits(2).says("--create");
    lab.run("topic put notes a 1 --yes --create").exits(0).prints("read back");
    lab.write("value", b"\xff\n");
    lab.run("topic put notes b --file value --yes").exits(0);
    lab.run("topic put notes c 'aGk' --base64 --yes").exits(0);
    lab.run("topic put notes d '' --yes").exits(2).says("cannot be empty");
    let piped = lab
        .command("topic put notes d - --yes")
        .stdin(std::fs::File::open(lab.path("value")).unwrap())
        .status();
    assert!(piped.unwrap().success());
    let values = || {
        lab.run("topic dump notes --raw -o jsonl")
            .rows()
            .iter()
            .map(|row| row["value_base64"].clone())
            .collect::<Vec<_>>()
    };
    assert_eq!(values(), ["MQ==", "/wo=", "aGk=", "/wo="]);
    lab.run("topic delete notes a zz --yes").exits(2).says("no key zz");
    lab.run("topic delete notes a b --yes").exits(0);
    assert_eq!(values(), ["aGk=", "/wo="]);
    lab.run("topic clear notes --yes").exits(0).prints("empty");
    assert!(values().is_empty() && !lab.read(".local/state/ssctl/journal.jsonl").contains("aGk"));
}

#[test]
fn a_dump_can_be_put_back() {
    let (source, target) = (Lab::single(), Lab::bare());
    for (topic, raw) in [
        (MEMBERSHIP, ""),
        ("impala-request-queue", ""),
        ("catalog-update", ""),
        ("catalog-update", "--raw"),
    ] {
        let dump = source.run(format!("topic dump {topic} {raw} -o jsonl")).exits(0).stdout;
        target.write("dump", format!("\u{feff}{}\r\n", dump.replace('\n', "\r\n")));
        let put = format!("topic put {topic} --lines dump --create --yes");
        target.run(&put).exits(5).says("--allow-raw-write");
        target.run(format!("{put} --allow-raw-write")).exits(0);
        assert_eq!(target.run(format!("topic dump {topic} {raw} -o jsonl")).stdout, dump);
        target.run(format!("topic clear {topic} --yes --allow-raw-write")).exits(0);
    }
    target.write("dump", "{\"key\":\"a\",\"value\":\"1\"}\n{\"key\":\"b\"}\n");
    target.run("topic put notes --lines dump --create --yes").exits(2).says("line 2");
    assert!(target.topic("notes").is_none());
    target
        .run(format!("topic put {MEMBERSHIP} k --json '{{\"adress\": \"h:1\"}}' --yes"))
        .exits(2)
        .says("unknown field `adress`");
}

#[test]
fn a_faulty_subscriber_lags_or_is_evicted_and_still_leaves() {
    let lab = Lab::bare();
    lab.publish("notes", &[("a", "1")]);
    lab.publish(MEMBERSHIP, &[("a", "1")]);
    for fault in ["--updates skip", "--updates error", "--updates hang", "--delay 1h"] {
        lab.run(format!("subscriber register -t {MEMBERSHIP} {fault} --yes"))
            .exits(5)
            .says("--allow-misbehaving");
        let mut subscriber =
            lab.spawn(format!("subscriber register -t notes --id slow {fault} --yes -o jsonl"));
        subscriber.expect(json!({"event": "fault"}));
        until("its lag", || {
            lab.topic("notes").unwrap().laggard().is_some_and(|(id, _)| id == "slow")
        });
        subscriber.interrupt().exits(0);
        assert!(lab.topic("notes").unwrap().laggard().is_none_or(|(id, _)| id != "slow"));
    }
    lab.run("subscriber register --miss-heartbeats --yes")
        .exits(0)
        .prints("missed the heartbeat")
        .prints("lost");
    lab.run("subscriber register --vote failed --yes").exits(2).says("only a standby");
}

#[test]
fn a_scripted_catalogd_can_demand_the_active_role() {
    let lab = Lab::single();
    let script =
        "--type catalogd --catalogd-address fake:26000 --force-active --allow-posing --yes";
    lab.spawn(format!("subscriber register {script} -o jsonl"))
        .expect(json!({"event": "catalogd", "address": "fake:26000"}));
}

#[test]
fn a_swarm_measures_and_leaves() {
    let lab = Lab::single();
    lab.run("subscriber swarm --yes").exits(5).says("--allow-swarm");
    lab.run("subscriber swarm -n 10000 --yes --allow-swarm").exits(5).says("takes at most 10000");
    let report =
        lab.json("subscriber swarm -n 40 --for 1s --rate 100 --size 1KiB --yes --allow-swarm");
    assert_eq!([&report["evicted"], &report["lost"], &report["out_of_order"]], [0, 0, 0]);
    let published = report["published"].as_u64().unwrap();
    assert!(
        published > 0
            && report["propagation"]["count"] == published * 40
            && report["heartbeat_gap"]["p50_seconds"].is_f64()
    );
    assert!(lab.own_rows(0).iter().all(|row| !row.is_live()));
    assert!(lab.run("topic dump ssctl-swarm -o jsonl").rows().is_empty());
}
