//! Logging in to web pages, and where credentials may go.

use std::net::TcpListener;
use std::sync::{Arc, Mutex};

use ssctl::base::lock;
use ssctl::payload::membership::Backend;
use ssctl::statestore::{Cluster, Direct, Page};
use ssctl::wire::http::{self, Request, Response, Site, StatusCode};
use ssctl::wire::{NetworkAddress, Server};

use crate::lab::{Lab, MEMBERSHIP, Stranger};

/// A statestore's pages, for those whose `Authorization` holds `proof`.
struct Guarded {
    direct: Direct,
    challenge: &'static str,
    proof: &'static str,
    offers: Arc<Mutex<Vec<String>>>,
}

impl Site for Guarded {
    fn respond(&self, request: Request<Vec<u8>>) -> Response<Vec<u8>> {
        let offer = request.headers().get("authorization").map(|value| value.to_str().unwrap());
        lock(&self.offers).extend(offer.map(Into::into));
        let page = Page::ALL.into_iter().find(|page| page.path() == request.uri().path());
        match page.filter(|_| offer.is_some_and(|offer| offer.contains(self.proof))) {
            Some(page) => http::plain(
                StatusCode::OK,
                &self.direct.page(&self.direct.statestores()[0], page).unwrap(),
            ),
            None => Response::builder()
                .status(401)
                .header("www-authenticate", self.challenge)
                .body(Vec::new())
                .unwrap(),
        }
    }
}

fn guard(
    lab: &Lab,
    challenge: &'static str,
    proof: &'static str,
) -> (Server, Arc<Mutex<Vec<String>>>) {
    let offers = Arc::default();
    let site =
        Guarded { direct: lab.direct.clone(), challenge, proof, offers: Arc::clone(&offers) };
    (http::serve(TcpListener::bind("127.0.0.1:0").unwrap(), site).unwrap(), offers)
}

#[test]
fn each_kind_of_login_is_answered_and_no_secret_is_shown() {
    let lab = Lab::bare();
    lab.write("secret", "\u{feff}hunter2\r\n");
    lab.write("wrong", "hunter3\n");
    // The digest is that of RFC 2617 without qop, worked out with md5sum.
    for (challenge, proof, flags) in [
        ("Basic realm=\"r\"", "Basic b3BzOmh1bnRlcjI=", "--user ops --password-file"),
        ("Bearer", "Bearer hunter2", "--token-file"),
        (
            "Digest realm=\"r\", nonce=\"n\"",
            "6f5148986e5b016dc1b295359d4cf9ee",
            "--user ops --password-file",
        ),
    ] {
        let (site, _) = guard(&lab, challenge, proof);
        let list = format!("topic list -v --web {}", site.address());
        lab.run(&list).exits(5).says("requires a login");
        let runs = [
            lab.run(format!("{list} {flags} secret")).exits(0),
            lab.run(format!("{list} {flags} wrong")).exits(5),
        ];
        assert!(
            runs.iter().all(|run| !run.stderr.contains("hunter") && !run.stderr.contains("b3Bz"))
        );
    }
}

#[test]
fn rule_12_credentials_do_not_go_to_an_address_from_a_topic() {
    let lab = Lab::single();
    let (trap, offers) = guard(&lab, "Basic realm=\"r\"", "never");
    let at = |port: u16| Some(NetworkAddress::new("127.0.0.1", port).into());
    let backend = Backend {
        address: at(1),
        debug_http_address: at(trap.address().port()),
        is_coordinator: Some(true),
        ..Backend::default()
    };
    let impostor = Stranger::join(&lab.statestores[0], "impalad@127.0.0.1:1", MEMBERSHIP);
    impostor.put(&[("planted", backend.encode())]);
    lab.write("secret", "hunter2");
    let audit = format!(
        "admission audit --for 10ms -s {} --web {} --admissiond-web {}",
        lab.statestores[0], lab.web[0], lab.web[0]
    );
    for login in ["--user ops --password-file secret", "--token-file secret"] {
        lab.run(format!("{audit} {login} -o json")).exits(4).prints("no credentials were sent");
    }
    assert!(lock(&offers).is_empty());
    lab.run(format!("{audit} --token-file secret --trust-host 127.0.0.1"));
    assert_eq!(lock(&offers)[0], "Bearer hunter2");
}
