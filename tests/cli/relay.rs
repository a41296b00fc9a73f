//! What is particular to the relay. With `SSCTL_TEST_RELAY`, every other test goes through one too.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use rustix::process::Signal;
use serde_json::{Value, json};
use ssctl::base::secret::Origin;
use ssctl::base::{Result, each};
use ssctl::change::{Change, Gate, Hazard, Journal, Operator, Plan};
use ssctl::relay::{Answer, OpenRelay, Parcel, Relay, Relayed, Request, Standing};
use ssctl::sandbox::Options;
use ssctl::statestore::{Cluster, Consent, DaemonPage, HaState, Page, Persona, Subscription};
use ssctl::wire::http::{Browser, Method};
use ssctl::wire::{Entry, Rpc, read_reply, write_call};

use crate::lab::{Fate, Lab, MEMBERSHIP, Shell, TOKEN, gateway, until};

fn laptop(url: impl ToString) -> Shell {
    let mut shell = Shell::new();
    shell.set("SSCTL_RELAY", url);
    shell.set("SSCTL_RELAY_TOKEN", TOKEN);
    shell
}

fn connect(url: impl ToString) -> Relayed {
    let url = url.to_string().parse().unwrap();
    Relayed::connect(url, Origin::Given(TOKEN.into()).into(), &Browser::default()).unwrap()
}

/// How often this is in the relay's journal.
fn journaled(lab: &Lab, text: &str) -> usize {
    lab.read(".local/state/ssctl/relay/journal.jsonl").matches(text).count()
}

fn await_changes(lab: &Lab, count: usize) {
    until("the relay's change", || journaled(lab, "\"outcome\":\"done\"") == count);
}

struct Nobody;

impl Operator for Nobody {
    fn show(&self, _: &Plan, _: bool) -> Result<()> {
        Ok(())
    }

    fn confirm(&self, _: &str) -> Result<()> {
        Ok(())
    }
}

/// Makes a change as a client that has planned nothing, and has given no hazard's flag.
fn force(relayed: &Relayed, shell: &Shell, change: Change) -> Result<String> {
    let (journal, allowed) = (Journal::at(&shell.path("client")), Vec::<Hazard>::new());
    let gate = Gate {
        operator: &Nobody,
        journal,
        cluster: Vec::new(),
        read_only: None,
        allowed,
        yes: true,
        dry_run: false,
    };
    let permit = gate.confirm(|| Ok(Plan::of(change.clone())))?.permits().remove(0);
    relayed.apply(permit).map(|applied| applied.seen)
}

fn put(topic: &str, key: &str) -> Change {
    let entries = [Entry::put(key.as_bytes(), b"v")].into_iter().collect();
    Change::Put { topic: topic.into(), create: false, count: 1, keys: vec![key.into()], entries }
}

#[test]
fn a_relay_needs_a_good_token_and_tls_beyond_loopback() {
    let lab = Lab::single();
    lab.write("short", "abc\n");
    lab.write("token", format!("\u{feff}{TOKEN}\r\n"));
    let serve = "relay serve --for 1s --bind";
    lab.run(format!("{serve} 127.0.0.1:0")).exits(2).says("--token-file");
    lab.run(format!("{serve} 127.0.0.1:0 --token-file short")).exits(2).says("16 characters");
    lab.run(format!("{serve} 0.0.0.0:0 --token-file token")).exits(5).says("plain text");
    lab.run(format!("{serve} 127.0.0.1:0 --token-file token --allow-changes --read-only")).exits(5);

    let (relay, url) = lab.relay("");
    let mut laptop = laptop(&url);
    laptop.run("node list").exits(0).prints("impalad-3");
    laptop.run("node set-state impalad-3 drain --yes").exits(5).says("--allow-changes");
    laptop.run("status --web none").exits(2).says("relay serve");
    laptop.run(format!("status --relay {url} -s 127.0.0.1:1")).exits(2).says("other statestores");
    laptop.run(format!("status --relay {}", lab.web[0])).exits(3).says("not an ssctl relay");
    laptop.set("SSCTL_RELAY_TOKEN", TOKEN.to_uppercase());
    laptop.run("status").exits(5).says("refused the token");
    assert!(!relay.interrupt().exits(0).stderr.contains(TOKEN));
    laptop.run("status").exits(3);
}

#[test]
fn a_relay_holds_to_the_rules_whatever_its_client_says() {
    let (lab, other) = (Lab::single(), Lab::bare());
    let ((_shut, shut), (relay, open)) = (lab.relay(""), lab.relay("--allow-changes"));
    let (shut, open) = (connect(shut), connect(open));
    let refusal = |relayed, change| force(relayed, &lab, change).unwrap_err().message;
    lab.publish("notes", &[("a", "b")]);
    assert!(refusal(&shut, put("notes", "k")).contains("--allow-changes"));
    assert!(refusal(&open, put(MEMBERSHIP, "k")).contains("Impala's own"));
    assert!(refusal(&open, put("typo", "k")).contains("no topic"));
    let disable = |lab: &Lab| Change::DisableNetwork { statestore: lab.statestores[0].clone() };
    assert!(refusal(&open, disable(&lab)).contains("no healthy standby"));
    assert!(refusal(&open, disable(&other)).contains("not one of the statestores"));
    let touch =
        Change::Run { command: vec!["touch".into(), "ran".into()], within: "1s".parse().unwrap() };
    assert!(refusal(&open, touch).contains("will not run") && !lab.path("ran").exists());

    let (foreign, site) = (&other.statestores[0], other.web[0].url().unwrap());
    let voter = Persona { standby: Some(foreign.clone()), ..Persona::default() };
    let voting = Subscription { topics: Vec::new(), persona: Some(voter) };
    assert!(open.probe(foreign).is_err() && open.page(foreign, Page::Flags).is_err());
    assert!(open.daemon_page(site, DaemonPage::Flags).unwrap_err().message.contains("not one of"));
    assert!(open.follow(&voting, Consent::Given, None).is_err() && other.own_rows(0).is_empty());
    force(&open, &lab, put("notes", "k")).unwrap();
    relay.interrupt().exits(0).says("from 127.0.0.1 asked to put k into notes: done");
}

#[test]
fn numbers_decide_whether_a_message_runs() {
    let lab = Lab::bare();
    lab.publish("notes", &[("a", "b")]);
    let (_relay, url) = lab.relay("--allow-changes");
    fn post<R: Rpc<Reply = Answer>>(url: &str, message: &R) -> Answer {
        let (mut body, bearer) = (Vec::new(), format!("Bearer {TOKEN}"));
        write_call(message, &mut body).unwrap();
        let reply = Browser::default().send(
            &url.parse().unwrap(),
            &Method::POST,
            "/",
            &[("authorization", &bearer)],
            &body,
        );
        read_reply::<R>(&reply.unwrap().body()[..]).unwrap()
    }
    let hello = OpenRelay { version: 1, key: "key".into(), ..OpenRelay::default() };
    let welcome = post(&url, &hello);
    assert_eq!(post(&url, &hello), welcome);
    assert_eq!(post(&url, &OpenRelay { version: 9, ..hello }).standing, Standing::OTHER_VERSION);
    let session = serde_json::from_slice::<Value>(&welcome.piece).unwrap()["session"]
        .as_str()
        .unwrap()
        .to_owned();
    let write = |message, key: &str| {
        let entries = [Entry::put(key.as_bytes(), b"v")].into_iter().collect();
        let request = Request::Apply(Box::new(put("notes", key).into()), Default::default());
        let piece = Parcel::new(&request, vec![entries]).spool().unwrap().piece(0, 9999).unwrap();
        Relay {
            session: session.clone(),
            operation: 7,
            message,
            piece,
            most: 9999,
            ..Relay::default()
        }
    };
    let standing = |message: &Relay| post(&url, message).standing;
    let answered = |message: &Relay| {
        crate::lab::eventually("the reply", || {
            Some(post(&url, message)).filter(|answer| answer.standing != Standing::RUNNING)
        })
    };

    let copies = each([(); 3], |()| answered(&write(1, "one")));
    assert!(copies.iter().all(|copy| *copy == copies[0] && copy.standing == Standing::ANSWERED));
    assert_eq!(standing(&write(1, "other")), Standing::MISMATCH);
    assert_eq!(standing(&write(3, "three")), Standing::GAP);
    assert_eq!(answered(&write(2, "two")).standing, Standing::ANSWERED);
    assert_eq!(standing(&write(1, "one")), Standing::STALE);
    assert_eq!(
        standing(&Relay { session: "x".into(), ..write(1, "new") }),
        Standing::UNKNOWN_SESSION
    );
    assert_eq!(lab.topic("notes").unwrap().version, Some(3));
}

#[test]
fn a_thousand_writes_through_a_bad_gateway_are_each_made_and_seen_once() {
    let lab = Lab::new(&Options {
        nodes: 0,
        is_single: true,
        speed: "100".parse().unwrap(),
        ..Options::default()
    });
    let (_relay, url) = lab.relay("--allow-changes");
    let gateway = gateway(&url, Fate::at_random());
    let (laptop, relayed) = (laptop(gateway.address()), connect(gateway.address()));
    lab.publish("notes", &[("first", "v")]);
    let mut watch = laptop.spawn("topic watch notes -o jsonl");
    watch.expect(json!({"key": "first"}));
    each(0..20, |writer| {
        (0..50).for_each(|n| {
            _ = force(&relayed, &laptop, put("notes", &format!("{writer}-{n}"))).unwrap()
        })
    });
    assert_eq!(lab.topic("notes").unwrap().version, Some(1001));
    let seen: Vec<_> = (0..1000).map(|_| watch.event()["key"].clone()).collect();
    let stored: Vec<_> = laptop.run("topic dump notes -o jsonl").exits(0).rows()[1..]
        .iter()
        .map(|row| row["key"].clone())
        .collect();
    assert_eq!(seen, stored);
    assert_eq!(watch.interrupt().exits(0).rows().len(), 1002);
}

#[test]
fn large_values_cross_a_bad_gateway_whole_in_both_directions() {
    let lab = Lab::bare();
    let (_relay, url) = lab.relay("--allow-changes");
    let gateway = gateway(&url, Fate::at_random());
    let laptop = laptop(gateway.address());
    let value: Vec<_> = (0..3_000_000_u32).flat_map(u32::to_le_bytes).collect();
    laptop.write("value", &value);
    laptop.run("topic put notes big --file value --create --yes").exits(0);
    assert!(laptop.command("topic get notes big --raw").output().unwrap().stdout == value);
}

/// 12 MB, which is far more than a pipe and a few pieces hold.
fn publish_many(lab: &Lab) {
    let keys: Vec<_> = (0..4000).map(|number| format!("key-{number}")).collect();
    let value = "v".repeat(3000);
    lab.publish("notes", &keys.iter().map(|key| (&**key, &*value)).collect::<Vec<_>>());
}

#[test]
fn a_long_dump_through_a_bad_gateway_is_the_same_as_a_direct_one() {
    let lab = Lab::bare();
    publish_many(&lab);
    let (_relay, url) = lab.relay("");
    let gateway = gateway(&url, Fate::at_random());
    for dump in ["topic dump notes -o json", "topic dump notes"] {
        let relayed = laptop(gateway.address()).run(dump).exits(0).stdout;
        assert!(relayed.lines().count() > 4000 && relayed == lab.run(dump).exits(0).stdout);
    }
}

#[test]
fn a_dump_prints_as_it_arrives_and_says_if_it_is_cut_short() {
    let lab = Lab::bare();
    publish_many(&lab);
    let port = ssctl::sandbox::Port::reserve(0).unwrap();
    let flags = format!("--bind {}", port.address());
    let (relay, url) = lab.relay(&flags);
    let (answered, is_open) = (AtomicUsize::new(0), Arc::new(AtomicBool::new(false)));
    let open = Arc::clone(&is_open);
    let gateway = gateway(&url, move |_| {
        let passes = answered.fetch_add(1, Ordering::SeqCst) < 4 || open.load(Ordering::SeqCst);
        if passes { Fate::Passed } else { Fate::ReplyLost }
    });
    let laptop = laptop(gateway.address());
    let mut dump = laptop.spawn("topic dump notes -o jsonl");
    dump.expect(json!({"key": "key-0"}));
    relay.interrupt().exits(0);
    let _relay = lab.relay(&flags);
    is_open.store(true, Ordering::SeqCst);
    dump.finish().exits(4).says("the rest is missing: the relay restarted");
}

#[test]
fn a_client_that_vanishes_is_cleaned_up_after_and_one_that_waits_is_not() {
    let lab = Lab::pair();
    let (relay, url) = lab.relay("--allow-changes --idle 1s");
    let laptop = laptop(url);
    let patient =
        laptop.run("debug disable-network --on standby --for 2s --yes -o json").exits(0).json();
    assert_eq!(patient["changes"].as_array().unwrap().len(), 2);
    assert_eq!(journaled(&lab, "\"outcome\":\"done\""), 2);

    until("health", || lab.state() == HaState::Healthy);
    let mut watch = laptop.spawn(format!("topic watch {MEMBERSHIP} -o jsonl"));
    watch.expect(json!({"event": "put"}));
    let fault = laptop.spawn("debug disable-network --on standby --for 1h --yes");
    await_changes(&lab, 3);
    drop((watch, fault));
    await_changes(&lab, 4);
    until("the relay to leave", || !lab.is_held());
    relay.interrupt().exits(0).says("cleaned up after");
}

#[test]
fn an_undo_that_the_relay_has_made_is_not_made_again() {
    for waits_for_the_relay in [true, false] {
        let lab = Lab::bare();
        let (relay, url) = lab.relay(if waits_for_the_relay {
            "--allow-changes --idle 1s"
        } else {
            "--allow-changes"
        });
        let (laptop, value) = (laptop(url), || lab.run("topic get notes k").stdout);
        lab.publish("notes", &[("k", "original")]);
        laptop
            .write("put.yaml", "steps:\n- put: {topic: notes, key: k, value: drill}\n- pause: 1h");
        let drill = laptop.spawn("drill run put.yaml --yes");
        until("the write", || laptop.journal().iter().any(|line| line["outcome"] == "done"));
        drop(drill);
        if !waits_for_the_relay {
            laptop.run("drill recover --yes").exits(0);
        }
        await_changes(&lab, 2);
        assert_eq!(value(), "original\n");
        lab.publish("notes", &[("k", "newer")]);
        laptop.run("drill recover --yes").exits(0);
        relay.interrupt().exits(0);
        assert_eq!(value(), "newer\n");
    }
}

#[test]
fn a_relay_that_restarts_ends_its_faults_and_repeats_nothing() {
    let lab = Lab::pair();
    let port = ssctl::sandbox::Port::reserve(0).unwrap();
    let flags = format!("--allow-changes --bind {}", port.address());
    let (relay, url) = lab.relay(&flags);
    lab.publish("notes", &[("first", "v")]);
    let is_deaf = Arc::new(AtomicBool::new(true));
    let deaf = Arc::clone(&is_deaf);
    let gateway = gateway(&url, move |body| {
        let is_write = body.windows(7).any(|word| word == b"\"notes\"")
            && body.windows(5).any(|word| word == b"apply");
        if is_write && deaf.load(Ordering::SeqCst) { Fate::ReplyLost } else { Fate::Passed }
    });
    let laptop = laptop(gateway.address());
    let mut watch = laptop.spawn(format!("topic watch {MEMBERSHIP} -o jsonl"));
    watch.expect(json!({"event": "put"}));

    let cleared = laptop.spawn("topic clear notes --yes");
    await_changes(&lab, 1);
    let written = laptop.spawn("topic put notes k v --yes");
    await_changes(&lab, 2);
    let _fault = laptop.spawn("debug disable-network --on standby --for 1h --yes");
    await_changes(&lab, 3);

    relay.signal(Signal::KILL);
    relay.finish();
    let (relay, _) = lab.relay(&flags);
    is_deaf.store(false, Ordering::SeqCst);
    written.finish().exits(0).prints("the cluster shows the change");
    cleared.finish().exits(4).says("may or may not");
    assert_eq!(journaled(&lab, "\"event\":\"intent\""), 4);
    watch.expect(json!({"event": "lost"}));
    watch.expect(json!({"event": "resync"}));
    relay.interrupt().exits(0).says("enable the network");
}
