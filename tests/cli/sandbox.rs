//! The sandbox as a user meets it, and the one fault that it reports where statestored would crash.

use std::net::TcpListener;
use std::sync::Arc;

use ssctl::sandbox::{Options, Sandbox};
use ssctl::statestore::{Client, Dialer, Interest};
use ssctl::wire::*;

use crate::lab::{PATIENCE, Shell, until};

/// A shell whose sandbox is taken down when the test ends, however it ends.
pub(crate) struct Tidy(pub(crate) Shell);

impl Drop for Tidy {
    fn drop(&mut self) {
        self.0.run("sandbox down");
    }
}

#[test]
fn a_throwaway_sandbox_says_what_it_is_and_leaves_nothing() {
    let shell = Shell::new();
    shell.run("--sandbox status").exits(0).prints("5 RUN").says("sandbox");
    shell.run("--sandbox node set-state impalad-3 drain --yes").exits(0);
    assert!(!shell.path(".local").exists() && !shell.path(".config").exists());
}

#[test]
fn a_sandbox_stays_up_until_it_is_taken_down() {
    let Tidy(shell) = &Tidy(Shell::new());
    assert_eq!(shell.json("sandbox up --port 0 --web-port 0 --nodes 4")["is_current"], true);
    shell.run("sandbox up --port 0 --web-port 0").exits(5).says("already up");
    shell.run("sandbox stop impalad-4").exits(0);
    shell.run("sandbox stop impalad-x").exits(2).says("did you mean");
    until("the node to go", || shell.json("status")["nodes"]["RUN"] == 3);
    shell.run("sandbox down").exits(0).prints("is down");
    shell.run("sandbox down").exits(0).prints("No sandbox");
    assert_eq!(shell.run("context list -o jsonl").rows().len(), 0);
}

#[test]
fn a_sandbox_takes_neither_a_busy_port_nor_the_current_context() {
    let Tidy(shell) = &Tidy(Shell::new());
    shell.run("context add prod -s ss1").exits(0);
    let busy = TcpListener::bind("127.0.0.1:0").unwrap();
    shell
        .run(format!("sandbox up --port {} --web-port 0", busy.local_addr().unwrap().port()))
        .exits(2)
        .says("cannot listen");
    shell
        .run("sandbox up --single --empty --port 0 --web-port 0")
        .exits(0)
        .prints("--context sandbox");
    assert_eq!(shell.json("ha status --context sandbox")["state"], "single");
    assert_eq!(shell.json("context show")["context"], "prod");
}

struct Careless;

impl Service for Careless {
    fn handle(&self, call: Call<'_>) -> Result<(), WireError> {
        let foreign = TopicDelta {
            topic_name: "other".into(),
            from_version: Some(0),
            ..TopicDelta::default()
        };
        match call.method() {
            UpdateState::METHOD => call.answer(|_: UpdateState| UpdateStateReply {
                topic_updates: vec![foreign],
                ..Default::default()
            }),
            _ => call.reject(),
        }
    }
}

#[test]
fn an_answer_about_a_topic_that_is_not_held_is_a_violation() {
    let sandbox =
        Sandbox::start(&Options { nodes: 0, is_single: true, ..Options::default() }).unwrap();
    sandbox.load("other", &Entries::default()).unwrap();
    let server =
        Server::start(TcpListener::bind("127.0.0.1:0").unwrap(), Arc::new(Careless), PATIENCE)
            .unwrap();
    let request = RegisterSubscriber {
        subscriber_id: "careless".into(),
        subscriber_location: NetworkAddress::new("127.0.0.1", server.address().port()),
        topic_registrations: vec![Interest::all_of("held").registration()],
        ..RegisterSubscriber::default()
    };
    Client::connect(&sandbox.statestores()[0], &Dialer::default())
        .unwrap()
        .register(request)
        .unwrap();
    until("the violation", || {
        sandbox.violations().iter().any(|violation| violation.contains("careless"))
    });
}
