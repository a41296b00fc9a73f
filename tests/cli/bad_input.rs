//! Whatever is on the other end, a command ends soon, with the endpoint, the cause and a hint.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::Arc;
use std::thread;

use ssctl::sandbox::Port;
use ssctl::statestore::{Dialer, WebSetting};
use ssctl::wire::*;

use crate::lab::{Lab, PATIENCE, Shell};

/// Answers every connection with these bytes, and then either hangs up or hangs.
fn server(reply: Vec<u8>, hangs_up: bool) -> SocketAddr {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    thread::spawn(move || {
        let mut open = Vec::new();
        for mut stream in listener.incoming().flatten() {
            let _ = stream.read(&mut [0; 4096]).and_then(|_| stream.write_all(&reply));
            open.extend((!hangs_up).then_some(stream));
        }
    });
    address
}

#[test]
fn what_is_not_a_statestore_is_named_for_what_it_is() {
    let reply = include_bytes!("../captures/wire/get-protocol-version.v2.reply.bin");
    let oversized =
        [&reply[..30], b"\x0c\x00\x00\x0c\x00\x01\x0f\x00\x02\x0b\x00\x00\x00\x01\x7f\xff\xff\xff"]
            .concat();
    for (bytes, hangs_up, code, cause) in [
        (&b""[..], true, 3, "TLS or Kerberos"),
        (b"", false, 4, "did not answer"),
        (b"\x15\x03\x03\x00\x02\x02\x46", true, 3, "speaks TLS"),
        (b"\x04\x00\x00\x00\x03bad", true, 3, "Kerberos"),
        (b"SSH-2.0-x\r\n", false, 3, "does not speak Thrift"),
        (&reply[..50], true, 3, "cut short"),
        (&reply[..50], false, 4, "did not answer"),
        (&oversized, false, 3, "the limit is"),
    ] {
        let address = server(bytes.into(), hangs_up);
        for command in ["ha status", "topic dump impala-membership"] {
            let run =
                Shell::new().run(format!("{command} -s {address} --web none --timeout 300ms"));
            run.exits(code).says(address.to_string()).says(cause).says("hint:");
        }
    }
}

#[test]
fn wrong_ports_are_explained() {
    let lab = Lab::bare();
    let closed = Port::reserve(0).unwrap();
    lab.run(format!("status -s {} --web none", closed.address()))
        .exits(3)
        .says("refused")
        .says("--statestore");
    let WebSetting::At(site) = &lab.web[0] else { panic!() };
    lab.run(format!("status -s {} --web none --timeout 2s", site.address))
        .exits(3)
        .says("a web server")
        .says("--web");
    let other = server(b"HTTP/1.1 200 OK\r\ncontent-length: 6\r\n\r\n<html>".into(), true);
    lab.run(format!("topic list --web {other}")).exits(3).says("not a statestored's page");
    let hung = server(Vec::new(), false);
    lab.run(format!("topic list --web {hung} --timeout 300ms")).exits(4).says(hung.to_string());
}

/// Registers anyone, sends a heartbeat, and sends only half of each update.
struct Stammerer;

impl Service for Stammerer {
    fn handle(&self, call: Call<'_>) -> Result<(), WireError> {
        if call.method() != RegisterSubscriber::METHOD {
            return call.reject();
        }
        call.answer(|request: RegisterSubscriber| {
            let (id, callback) = (UniqueId::random(), request.subscriber_location.to_string());
            thread::spawn(move || {
                if request.topic_registrations.is_empty() {
                    let heartbeat =
                        Heartbeat { v1_registration_id: Some(id), ..Heartbeat::default() };
                    let _ = Dialer::default()
                        .open(&callback.parse().unwrap())
                        .map(|mut line| line.call(&heartbeat, PATIENCE));
                } else {
                    let update = include_bytes!(
                        "../captures/wire/update-state.first-full.membership.call.bin"
                    );
                    TcpStream::connect(callback).unwrap().write_all(&update[..500]).unwrap();
                }
            });
            RegisterReply { registration_id: Some(id), ..RegisterReply::default() }
        })
    }
}

#[test]
fn half_an_update_prints_nothing() {
    let server =
        Server::start(TcpListener::bind("127.0.0.1:0").unwrap(), Arc::new(Stammerer), PATIENCE)
            .unwrap();
    let run = Shell::new()
        .run(format!("topic dump impala-membership -s {} --web none", server.address()));
    assert_eq!(run.exits(3).says("cut short").stdout, "");
}

#[test]
fn bad_arguments_say_what_is_wrong() {
    Shell::new().run("DRAIN impalad-3").exits(2).says("`ssctl node drain`");
    Shell::new().run("help node drain").exits(0).prints("--max-unavailable");
    let shell = Shell::new();
    for (arguments, cause) in [
        ("-s a,b,c", "not 3"),
        ("-s a,A", "named twice"),
        ("-s a,b --web a", "1 web page named for 2"),
        ("-s a:port", "not a port number"),
        ("--timeout 5", "needs a unit"),
        ("--sandbox -s a", "different clusters"),
        ("--sandbox --from a.snap", "different clusters"),
        ("--context nowhere", "there is no context"),
    ] {
        shell.run(format!("status {arguments}")).exits(2).says(cause);
    }
    assert!(!shell.run("status --web http://admin:hunter2@a").exits(2).stderr.contains("hunter2"));
}
