//! Whole clusters: small, crowded, and real.

use std::io::{self, Read};
use std::net::TcpListener;
use std::process::Stdio;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use ssctl::base::Address;
use ssctl::base::text::list;
use ssctl::payload::membership::Backend;
use ssctl::payload::request_queue::PoolStats;
use ssctl::sandbox::{Options, Port, Sandbox};
use ssctl::statestore::{Client, Dialer, Interest, Subscriber, Switchboard};
use ssctl::wire::http::{self, Request, Response, Site, StatusCode};
use ssctl::wire::{Entry, NetworkAddress, RegisterSubscriber, Server, to_bytes};

use crate::data::sized;
use crate::peers::python;
use crate::race::{Background, Track};
use crate::replay::Replay;

fn flags(sandbox: &Sandbox) -> String {
    let admissiond =
        sandbox.admissiond_web().map(|site| format!("--admissiond-web {site}")).unwrap_or_default();
    format!("-s '{}' --web '{}' {admissiond}", list(sandbox.statestores()), list(sandbox.web()))
}

fn listen() -> TcpListener {
    TcpListener::bind("127.0.0.1:0").unwrap()
}

pub(crate) fn small(track: &Track) {
    let sandbox =
        Sandbox::start(&Options { nodes: 3, speed: "1".parse().unwrap(), ..Options::default() })
            .unwrap();
    let (cluster, python, web) = (flags(&sandbox), python(track), sandbox.web());
    let (_relay, through) = track.relay(&cluster);
    let completion = format!("ssctl __complete \"ssctl {cluster} topic dump \"");
    for (command, script, also) in [
        ("ha status", format!("roles {} {}", web[0], web[1]), None),
        ("topic list", format!("topics {}", web[0]), Some(("completing a topic", completion))),
        (
            "node list",
            format!("nodes {}", sandbox.statestores()[0].port()),
            Some(("topic dump", format!("ssctl topic dump impala-membership {cluster}"))),
        ),
    ] {
        let mut runners = vec![
            ("ssctl", format!("ssctl {command} {cluster}")),
            ("Python", format!("{python} {script}")),
            ("through a relay", format!("ssctl {command} {through}")),
        ];
        runners.extend(also);
        // A subscriber that has left keeps one of the ten heartbeat threads for a while.
        let rest = Duration::from_millis(if command == "node list" { 3000 } else { 100 });
        track.race_with_rests(
            &format!("{command}, a sandbox of 3 nodes at Impala's timing"),
            7,
            rest,
            &runners,
        );
    }
}

struct Idle;

impl Subscriber for Idle {}

impl Site for Idle {
    fn respond(&self, _: Request<Vec<u8>>) -> Response<Vec<u8>> {
        http::plain(StatusCode::OK, "{}")
    }
}

/// Every node is a coordinator, so that the doctor visits each.
pub(crate) fn crowd(track: &Track) {
    for nodes in [1000, 5000] {
        let sandbox = Sandbox::start(&Options {
            nodes: 0,
            is_single: true,
            speed: "1".parse().unwrap(),
            ..Options::default()
        })
        .unwrap();
        let (switchboard, pages, silent) = (
            Arc::new(Switchboard::default()),
            http::serve(listen(), Idle).unwrap(),
            [(); 8].map(|()| listen()),
        );
        let callbacks =
            Server::start(listen(), switchboard.clone(), Duration::from_secs(60)).unwrap();
        let mut client = Client::connect(&sandbox.statestores()[0], &Dialer::default()).unwrap();
        let at = |host: &str, port: u16| NetworkAddress::new(host, port);
        let (mut entries, mut pools) = (Vec::new(), Vec::new());
        for number in 0..nodes {
            let address = at(&format!("node-{number}.localhost"), 27000);
            let request = RegisterSubscriber {
                subscriber_id: format!("impalad@{address}"),
                subscriber_location: at("127.0.0.1", callbacks.address().port()),
                ..RegisterSubscriber::default()
            };
            switchboard.register(&mut client, request, Arc::new(Idle)).unwrap();
            let web = if number % 10 == 9 {
                silent[number % silent.len()].local_addr().unwrap()
            } else {
                pages.address()
            };
            let backend = Backend {
                address: Some(address.into()),
                debug_http_address: Some(at("127.0.0.1", web.port()).into()),
                is_coordinator: Some(true),
                is_executor: Some(true),
                ..Backend::default()
            };
            entries.push((number.to_string(), backend.encode()));
            let stats =
                to_bytes(&PoolStats { backend_mem_reserved: 1 << 30, ..PoolStats::default() });
            pools.push((format!("POOL:root.default!{}", backend.location()), stats));
        }
        for (topic, entries) in [("impala-membership", entries), ("impala-request-queue", pools)] {
            let entries = entries.iter().map(|(key, value)| Entry::put(key.as_bytes(), value));
            sandbox.load(topic, &entries.collect()).unwrap();
        }
        let direct = flags(&sandbox);
        let (_relay, through) = track.relay(&direct);
        track.time(&format!("ssctl topic save --to crowd.snap --replace {direct}"), Stdio::null());
        let saved = "--from crowd.snap";
        let runners = [
            ("status", "status", &*direct),
            ("doctor", "doctor", &direct),
            ("status, relayed", "status", &through),
            ("doctor, relayed", "doctor", &through),
            ("subscriber list", "subscriber list", &direct),
            ("status, saved", "status", saved),
            ("doctor, saved", "doctor --prometheus", saved),
            ("node list, saved", "node list", saved),
            ("node list -o yaml, saved", "node list -o yaml", saved),
            ("admission hosts, saved", "admission hosts", saved),
            ("top -o json, saved", "top -o json", saved),
        ]
        .map(|(name, command, route)| (name, format!("ssctl {command} {route}")));
        track.race(
            &format!(
                "{nodes} nodes, a tenth of them hanging; the sample and the timeout are 5 s each"
            ),
            3,
            &runners,
        );
    }
}

/// Registers, and throws the update away. Returns the time to its last byte.
fn discard(statestore: &Address, topic: &str, length: u64) -> Duration {
    let (start, listener) = (Instant::now(), listen());
    let mut client = Client::connect(statestore, &Dialer::default()).unwrap();
    let request = |port: u16, topic_registrations| RegisterSubscriber {
        subscriber_id: format!("discard-{}", listener.local_addr().unwrap()),
        subscriber_location: NetworkAddress::new("127.0.0.1", port),
        topic_registrations,
        ..RegisterSubscriber::default()
    };
    client
        .register(request(
            listener.local_addr().unwrap().port(),
            vec![Interest::all_of(topic).registration()],
        ))
        .unwrap();
    let (sender, done) = std::sync::mpsc::channel();
    for _heartbeat_and_update in 0..2 {
        let (socket, sender) = (listener.accept().unwrap().0, sender.clone());
        thread::spawn(move || {
            sender.send(
                io::copy(
                    &mut io::BufReader::with_capacity(256 << 10, socket.take(length)),
                    &mut io::sink(),
                )
                .ok(),
            )
        });
    }
    while done.recv().unwrap() != Some(length) {}
    let taken = start.elapsed();
    client.register(request(0, Vec::new())).unwrap();
    taken
}

pub(crate) fn real(track: &Track) {
    let Ok(binary) = std::env::var("SSCTL_TEST_STATESTORED") else {
        return println!("\nSSCTL_TEST_STATESTORED names no statestored, so none is measured");
    };
    let [service, web] = [(); 2].map(|()| Port::reserve(0).unwrap());
    let line = format!(
        "'{binary}' --hostname=localhost --log_dir=. --state_store_port={} --webserver_port={}",
        service.number(),
        web.number()
    );
    let _daemon = Background(
        track.command(&line).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap(),
    );
    let cluster = format!("-s {} --web {}", service.address(), web.address());
    track.time(&format!("ssctl ha wait active {cluster}"), Stdio::null());
    let fill = |topic: &str, count, length| {
        let (entries, put) = (
            sized(count, length),
            format!("ssctl topic put {topic} --lines stdout --create --yes {cluster}"),
        );
        let (bytes, replay) = (entries.size(), Replay::of(topic, entries));
        track.checksum(&format!("ssctl topic dump {topic} -o jsonl {}", replay.cluster));
        track.time(&put, Stdio::null());
        bytes
    };
    fill("small", 20, 100);
    let runners = [
        ("ha status", format!("ssctl ha status {cluster}")),
        ("topic dump of 20 entries", format!("ssctl topic dump small {cluster}")),
    ];
    track.race_with_rests(
        "a real statestored, runs 3 s apart",
        7,
        Duration::from_secs(3),
        &runners,
    );

    let (bytes, rest) = (fill("large", 1_000_000, 100), Duration::from_secs(3));
    let mut times: [Vec<_>; 2] = Default::default();
    for _ in 0..15 {
        thread::sleep(rest);
        times[0].push(discard(&service.address(), "large", bytes));
        thread::sleep(rest);
        let start = Instant::now();
        // It prints only once it has all of the update, and has left.
        let _dump = track.until_output(&format!("ssctl topic dump large -o jsonl {cluster}"));
        times[1].push(start.elapsed());
    }
    // The daemon's own copying varies by more than a client costs, so one figure would mislead.
    times.iter_mut().for_each(|times| times.sort());
    println!("\nreceiving 1,000,000 x 100 B from a real statestored, and throwing it away");
    for (name, rank) in [("fastest", 0), ("median", 7), ("slowest", 14)] {
        let [plain, own] = times.each_ref().map(|times| times[rank].as_secs_f64() * 1e3);
        println!("  {name:8} {own:9.1} ms {plain:9.1} ms {:7.2}x", own / plain);
    }

    fill("heavy", 200_000, 1000);
    let (relay, through) = track.relay(&cluster);
    let dump = |route: &str| format!("ssctl topic dump heavy -o jsonl {route}");
    track.race_with_rests(
        "topic dump -o jsonl, 200 MB, from a real statestored",
        5,
        rest,
        &[("directly", dump(&cluster)), ("through a relay", dump(&through))],
    );
    relay.print_peak_memory("the relay");
}

/// The commands that need a statestore which keeps what it is sent.
pub(crate) fn writes(track: &Track) {
    for count in [100_000, 1_000_000] {
        let options = Options { nodes: 0, is_single: true, ..Options::default() };
        let (sandbox, replay) =
            (Sandbox::start(&options).unwrap(), Replay::of("notes", sized(count, 100)));
        track.checksum(&format!("ssctl topic dump notes -o jsonl {}", replay.cluster));
        let runners = [
            ("topic put --lines", "put notes --lines stdout --create --yes".into()),
            ("topic put, one key", "put notes key value --yes".into()),
            ("topic get", "get notes key".into()),
            ("topic dump -o jsonl", "dump notes -o jsonl".into()),
            ("topic watch -o jsonl", format!("watch notes -o jsonl --count {count}")),
        ]
        .map(|(name, command): (_, String)| {
            (name, format!("ssctl topic {command} {}", flags(&sandbox)))
        });
        track.race(&format!("{count} x 100 B in the sandbox"), 3, &runners);
    }
}
