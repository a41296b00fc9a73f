//! The rules of `docs/safety.md`, by number.

use std::fs::File;
use std::net::TcpListener;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::sync::Arc;

use rustix::process::Signal;
use serde_json::json;
use ssctl::payload::catalog::CatalogObject;
use ssctl::sandbox::{Options, Order, Port};
use ssctl::statestore::{Client, Dialer, HaState, Interest, Response, Subscriber, Switchboard};
use ssctl::wire::*;

use crate::lab::{Forgery, Lab, MEMBERSHIP, PATIENCE, Stranger, Tap, eventually, until};

const PROVE_READ_LEAVE: [(usize, bool); 3] = [(0, true), (1, true), (0, false)];

fn bulk(lab: &Lab, entries: usize) {
    lab.publish(
        "bulk",
        &(0..entries).map(|n| (format!("key-{n}"), [b'v'; 1000])).collect::<Vec<_>>(),
    );
}

#[test]
fn rule_1_roles_and_lists_come_from_the_web_pages() {
    let lab = Lab::single();
    let tap = Tap::on(&lab, 0);
    for command in ["ha status", "ha wait", "ha watch --count 1", "topic list", "subscriber list"] {
        lab.run(format!("{command} {}", tap.flags)).exits(0);
    }
    assert_eq!((tap.probes(), tap.outline()), (0, vec![]));
    lab.run(format!("ha status -s {} --web none", tap.address)).exits(4).prints("active");
    assert_eq!((tap.probes(), tap.outline()), (1, vec![]));
}

#[test]
fn rule_2_no_topic_is_named_until_the_statestore_has_called_back() {
    let lab = Lab::single();
    let (tap, deaf) = (Tap::on(&lab, 0), Port::reserve(0).unwrap());
    let route =
        format!("{} --listen 127.0.0.1:0 --callback {} --timeout 500ms", tap.flags, deaf.address());
    lab.run(format!("topic watch {MEMBERSHIP} {route}")).exits(3).says("--callback").says("relay");
    assert_eq!(tap.outline(), [(0, true), (0, false)]);
}

#[test]
fn rule_3_nothing_registers_with_a_standby() {
    let lab = Lab::pair();
    let standby = Tap::on(&lab, 1);
    lab.run(format!("topic dump {MEMBERSHIP} {}", standby.flags)).exits(5).says("standby");
    lab.run(format!("topic dump {MEMBERSHIP} -s {} --web none", standby.address))
        .exits(5)
        .says("inactive");
    lab.run(format!("node list -s {},{} --web none", standby.address, lab.statestores[0])).exits(0);
    assert_eq!(standby.outline(), []);
}

#[test]
fn rule_3_a_watch_does_not_keep_an_isolated_active_in_its_role() {
    let lab = Lab::simulated(&Options { nodes: 3, ..Options::default() });
    let mut watch = lab.spawn(format!("topic watch {MEMBERSHIP} -o jsonl"));
    watch.expect(json!({"event": "put"}));
    for other in [
        "statestored-2",
        "admissiond",
        "catalogd-1",
        "catalogd-2",
        "impalad-1",
        "impalad-2",
        "impalad-3",
    ] {
        lab.obey(&Order::Cut { ends: vec!["statestored-1".into(), other.into()] });
    }
    assert!(watch.expect(json!({"event": "lost"}))["reason"].to_string().contains("lost its peer"));
    until("it to step down", || lab.run("ha status").stdout.contains("recovering"));
    watch.expect(json!({"event": "resync"}));
    assert!(lab.own_rows(1).iter().any(|row| row.is_live()));
}

#[test]
fn rule_4_a_pipe_that_nobody_reads_does_not_hold_the_statestore() {
    let lab = Lab::bare();
    bulk(&lab, 6000);
    let tap = Tap::on(&lab, 0);
    let dump = lab.spawn_unread(format!("topic dump bulk -o jsonl {}", tap.flags));
    until("the dump to leave", || tap.outline() == PROVE_READ_LEAVE);
    assert_eq!(dump.finish().exits(0).rows().len(), 6000);
}

#[test]
fn rule_4_a_watch_that_falls_behind_leaves_and_then_catches_up() {
    let lab = Lab::bare();
    let writer = Stranger::join(&lab.statestores[0], "writer", MEMBERSHIP);
    let mut watch = lab.spawn_unread(format!("topic watch {MEMBERSHIP} --raw -o jsonl"));
    until("the watch", || lab.is_held());
    until("the watch to leave", || {
        writer.put(&[("big", vec![0; 1 << 20])]);
        !lab.is_held()
    });
    writer.put(&[("last", "x")]);
    watch.start_reading();
    watch.expect(json!({"event": "lost"}));
    watch.expect(json!({"event": "resync"}));
    watch.expect(json!({"key": "last"}));
}

#[test]
fn rule_4_a_stopped_watch_has_left_and_comes_back() {
    let lab = Lab::single();
    // The system ignores a stop signal in a process group that no shell could resume.
    let mut command = lab.command(&format!("topic watch {MEMBERSHIP} -o jsonl"));
    let mut watch = crate::lab::Running::of(command.process_group(0));
    watch.start_reading();
    watch.expect(json!({"event": "put"}));
    watch.signal(Signal::TSTP);
    until("the watch to leave", || lab.own_rows(0).iter().all(|row| !row.is_live()));
    until("the watch to return", || {
        watch.signal(Signal::CONT);
        lab.is_held()
    });
    watch.expect(json!({"event": "lost"}));
    watch.expect(json!({"event": "resync"}));
}

#[test]
fn rule_4_a_fifth_read_waits_for_its_turn() {
    let lab = Lab::single();
    let mut turns: Vec<_> = (0..4)
        .map(|n| File::create(lab.path(&format!("ssctl-first-read-{n}.lock"))).unwrap())
        .collect();
    turns.iter().for_each(|turn| turn.lock().unwrap());
    let tap = Tap::on(&lab, 0);
    lab.run(format!("topic dump {MEMBERSHIP} --timeout 300ms {}", tap.flags))
        .exits(4)
        .says("4 other reads");
    assert_eq!(tap.outline(), []);
    let dump = lab.spawn(format!("topic dump {MEMBERSHIP}"));
    turns.pop();
    dump.finish().exits(0);
}

#[test]
fn rule_4_a_read_of_over_a_gibibyte_states_its_cost_and_asks() {
    let lab = Lab::single();
    let inflated = Forgery::inflated(&lab);
    let dump = format!("topic dump {MEMBERSHIP} {}", inflated.flag);
    lab.run(&dump).exits(5).says("1.8GiB").says("--yes");
    assert!(lab.own_rows(0).is_empty());
    lab.run(format!("{dump} --yes --read-only")).exits(0).says("1.8GiB");
}

#[test]
fn rule_5_every_ending_leaves_cleanly() {
    let lab = Lab::single();
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let tap = Tap::on(&lab, 0);
        let mut watch = lab.spawn(format!("topic watch {MEMBERSHIP} -o jsonl {}", tap.flags));
        watch.expect(json!({"event": "put"}));
        watch.signal(signal);
        watch.finish().exits(0);
        assert_eq!(tap.outline(), PROVE_READ_LEAVE);
    }
    let tap = Tap::on(&lab, 0);
    lab.run(format!("topic get {MEMBERSHIP} nobody {}", tap.flags)).exits(2);
    assert_eq!(tap.outline(), PROVE_READ_LEAVE);
}

#[test]
fn rule_5_a_signal_is_heeded_while_the_output_is_stuck() {
    let lab = Lab::bare();
    bulk(&lab, 1000);
    let watch = lab.spawn_unread("topic watch bulk -o jsonl");
    until("the watch to be sent the topic", || {
        lab.is_held() && lab.topic("bulk").unwrap().laggard().is_none()
    });
    watch.signal(Signal::TERM);
    until("the watch to leave", || !lab.is_held());
    let ended = watch.finish().status;
    assert!(ended.success() || ended.signal() == Some(Signal::TERM.as_raw()));
}

#[test]
fn rule_6_the_identity_is_reserved_and_a_live_one_is_not_taken() {
    let lab = Lab::single();
    let tap = Tap::on(&lab, 0);
    lab.run(format!("topic dump {MEMBERSHIP} {}", tap.flags)).exits(0);
    let request = &tap.registrations()[1];
    assert_eq!(
        request.subscriber_id,
        format!("ssctl@127.0.0.1:{}", request.subscriber_location.port)
    );
    assert!((23050..=23099).contains(&request.subscriber_location.port));
    assert_eq!(request.subscriber_type, Some(SubscriberType::UNKNOWN));

    let _holder = Stranger::join(&lab.statestores[0], "mine", MEMBERSHIP);
    lab.run("subscriber register --id mine --count 1").exits(5).says("throw it out");
    lab.run("subscriber register --id other --count 1 --web none")
        .exits(5)
        .says("cannot tell whether");
    let port = Port::reserve(0).unwrap();
    let _holder =
        Stranger::join(&lab.statestores[0], &format!("ssctl@{}", port.address()), MEMBERSHIP);
    lab.run(format!("topic dump {MEMBERSHIP} --listen {}", port.address()))
        .exits(5)
        .says("is subscribed at");
    // The row that the first leaves behind has port 0.
    for _ in 0..2 {
        lab.run("subscriber register --id again --count 1").exits(0);
    }
}

#[test]
fn rule_7_a_typo_creates_no_topic() {
    let lab = Lab::single();
    for command in ["topic dump", "topic watch", "subscriber register --topic"] {
        lab.run(format!("{command} impala-membrship --yes"))
            .exits(2)
            .says("did you mean impala-membership?");
        lab.run(format!("{command} impala-membrship --web none")).exits(5).says("would create");
    }
    lab.run("topic dump impala-membrship --web none --yes --read-only").exits(5).says("read-only");
    lab.run("topic dump '' --web none --yes").exits(2);
    assert!(lab.topic("impala-membrship").is_none());
    lab.run(format!("topic dump {MEMBERSHIP} --web none")).exits(0);
}

struct Eager;

impl Subscriber for Eager {
    fn delta(&self, _: TopicDelta) -> Response {
        Response { resend_whole: true, ..Response::default() }
    }
}

fn update(registration: UniqueId, topics: &[&str]) -> UpdateState {
    let entries: Entries = [Entry::put(b"forged", b"x")].into_iter().collect();
    let delta = |name: &&str| {
        (
            name.to_string(),
            TopicDelta {
                topic_name: name.to_string(),
                entries: entries.clone(),
                ..Default::default()
            },
        )
    };
    UpdateState {
        topic_deltas: topics.iter().map(delta).collect(),
        registration_id: Some(registration),
        ..Default::default()
    }
}

#[test]
fn rule_8_a_reply_names_only_topics_that_are_held() {
    let lab = Lab::bare();
    let switchboard = Arc::new(Switchboard::default());
    let server =
        Server::start(TcpListener::bind("127.0.0.1:0").unwrap(), switchboard.clone(), PATIENCE)
            .unwrap();
    let request = RegisterSubscriber {
        subscriber_id: "eager".into(),
        subscriber_location: NetworkAddress::new("127.0.0.1", 0),
        topic_registrations: vec![Interest::all_of("held").registration()],
        ..RegisterSubscriber::default()
    };
    let mut client = Client::connect(&lab.statestores[0], &Dialer::default()).unwrap();
    let (registration, _) = switchboard.register(&mut client, request, Arc::new(Eager)).unwrap();
    let mut caller = Dialer::default().open(&server.address().into()).unwrap();
    let reply = caller.call(&update(registration, &["held", "other"]), PATIENCE).unwrap();
    assert_eq!(
        reply.topic_updates.iter().map(|delta| &*delta.topic_name).collect::<Vec<_>>(),
        ["held"]
    );
}

#[test]
fn rule_9_the_ha_port_is_sent_no_handshake_even_if_it_is_named() {
    let lab = Lab::pair();
    let port = lab.ha_address(1).port();
    for command in ["ha status", "status", "debug enable-network --yes"] {
        lab.run(format!("{command} -s 127.0.0.1:{port} --web none"))
            .exits(3)
            .says("not a statestore's service port");
    }
    assert_eq!(lab.state(), HaState::Healthy);
}

#[test]
fn rule_10_a_change_is_confirmed_and_journaled_before_it_is_sent() {
    let lab = Lab::bare();
    let tap = Tap::on(&lab, 0);
    let disable = format!("debug disable-network {}", tap.flags);
    lab.run(&disable).exits(5).says("Plan: disable").says("--yes");
    lab.run(format!("{disable} --dry-run --yes")).exits(0).prints("Plan: disable");
    lab.write(".local/state", "a file where the journal's folder should be");
    lab.run(format!("{disable} --yes")).exits(2).says("journal");
    assert_eq!(tap.debug_actions(), [false; 0]);

    std::fs::remove_file(lab.path(".local/state")).unwrap();
    lab.run(format!("{disable} --yes")).exits(0).prints("refuses registrations");
    let journal = lab.journal();
    assert_eq!(
        journal.iter().map(|line| &line["event"]).collect::<Vec<_>>(),
        ["begin", "intent", "outcome"]
    );
    assert_eq!((&journal[2]["outcome"], &journal[2]["version"]), (&json!("done"), &json!(1)));
}

#[test]
fn rule_10_a_lost_reply_is_read_back_and_not_sent_again() {
    let lab = Lab::bare();
    let tap = Tap::on(&lab, 0);
    tap.lose_debug_replies();
    lab.run(format!("debug disable-network --yes {}", tap.flags))
        .exits(0)
        .prints("refuses registrations");
    assert_eq!(tap.debug_actions(), [true]);
}

#[test]
fn rule_11_each_hazard_needs_its_own_flag() {
    let lab = Lab::pair();
    let alone = format!("-s {} --web {}", lab.statestores[0], lab.web[0]);
    lab.run("node set-state impalad-1 drain --yes").exits(0);
    for (command, flag) in [
        ("subscriber register --type catalogd".to_owned(), "--allow-posing"),
        ("subscriber register --type executor".into(), "--allow-posing"),
        ("subscriber register --id impalad@new:27000".into(), "--allow-posing"),
        ("subscriber register --on standby".into(), "--allow-voting"),
        (format!("debug disable-network {alone}"), "--allow-outage"),
        ("debug disable-network --on active --web none".into(), "--allow-outage"),
        ("node set-state impalad-2 drain".into(), "--allow-last-node"),
    ] {
        lab.run(format!("{command} --yes")).exits(5).says(flag);
        lab.run(format!("{command} --dry-run")).exits(5).prints(flag);
        lab.run(format!("{command} --dry-run {flag}")).exits(0);
        lab.run(format!("{command} --yes {flag} --read-only")).exits(5).says("read-only");
    }
    assert_eq!(lab.journal().len(), 3);
}

#[test]
fn rule_12_text_from_the_cluster_cannot_reach_the_terminal() {
    let lab = Lab::bare();
    let nasty = "a\u{1b}[2J\u{9b}\u{7f}\r";
    let _stranger = Stranger::join(&lab.statestores[0], nasty, nasty);
    lab.publish(MEMBERSHIP, &[(nasty, nasty)]);
    for command in [
        "status",
        "topic list",
        "subscriber list",
        "node list",
        "topic dump impala-membership",
        "topic watch impala-membership --count 1",
    ] {
        for format in ["table", "json", "jsonl", "yaml"] {
            let run = lab.run(format!("{command} -o {format}")).exits(0).prints("[2J");
            assert!(
                !run.stdout.chars().any(|c| c.is_control() && c != '\n'),
                "{command} -o {format}"
            );
        }
    }
    assert_eq!(lab.json(format!("topic dump {MEMBERSHIP}"))["entries"][0]["key"], nasty);
}

#[test]
fn rule_12_table_properties_are_printed_only_as_raw_bytes() {
    let lab = Lab::bare();
    let mut object = to_bytes(&CatalogObject::default());
    object.splice(object.len() - 1.., *b"\x0b\x00\x63\x00\x00\x00\x07hunter2\x00");
    lab.publish(
        "catalog-update",
        &[("1:TABLE:a.b", &object[..]), ("1:TABLE:a.c", b"password=hunter2")],
    );
    for command in
        ["dump catalog-update", "dump catalog-update -o jsonl", "get catalog-update 1:TABLE:a.c"]
    {
        let shown = lab.run(format!("topic {command}")).exits(0).stdout;
        assert!(!shown.contains("hunter2") && !shown.contains("base64"), "{shown}");
    }
    lab.run("topic get catalog-update 1:TABLE:a.b --raw").exits(0).prints("hunter2");
}

#[test]
fn rule_12_a_callback_for_another_registration_is_dropped() {
    let lab = Lab::bare();
    let writer = Stranger::join(&lab.statestores[0], "writer", "notes");
    let mut watch = lab.spawn("topic watch notes -o jsonl");
    watch.expect(json!({"event": "resync"}));
    let callback = eventually("its row", || lab.own_rows(0).pop()).address.parse().unwrap();
    let forged = Dialer::default()
        .open(&callback)
        .unwrap()
        .call(&update(UniqueId::random(), &["notes"]), PATIENCE);
    assert!(matches!(forged, Err(CallError::Exception(_))));
    writer.put(&[("real", "x")]);
    assert_eq!(watch.event()["key"], "real");
}
