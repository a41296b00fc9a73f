//! An HTTP gateway that loses, delays and repeats requests and replies.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::Mutex;
use std::thread;
use std::time::Duration;

use ssctl::base::lock;
use ssctl::wire::Server;
use ssctl::wire::http::{self, Request, Response, Site, StatusCode};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    Passed,
    RequestLost,
    ReplyLost,
    Delayed,
    /// A copy arrives beside it.
    Doubled,
    /// It is given up on, and arrives after its successors.
    Overtaken,
}

impl Fate {
    /// Each of the request and the reply has a 30% chance of trouble.
    pub(crate) fn at_random() -> impl FnMut(&[u8]) -> Self + Send {
        let mut random = fastrand::Rng::with_seed(30);
        move |_| match (random.u8(..10), random.u8(..10)) {
            (0, _) => [Self::RequestLost, Self::Overtaken][random.usize(..2)],
            (1, _) => Self::Doubled,
            (_, 0 | 1) => Self::ReplyLost,
            (2, _) | (_, 2) => Self::Delayed,
            _ => Self::Passed,
        }
    }
}

struct Gateway<F> {
    upstream: String,
    decide: Mutex<F>,
}

/// `decide` sees each request's body.
pub(crate) fn gateway(
    upstream: &str,
    decide: impl FnMut(&[u8]) -> Fate + Send + 'static,
) -> Server {
    let gateway = Gateway {
        upstream: upstream.trim_start_matches("http://").into(),
        decide: Mutex::new(decide),
    };
    http::serve(TcpListener::bind("127.0.0.1:0").unwrap(), gateway).unwrap()
}

impl<F: FnMut(&[u8]) -> Fate + Send + 'static> Site for Gateway<F> {
    fn respond(&self, request: Request<Vec<u8>>) -> Response<Vec<u8>> {
        let token = request.headers()["authorization"].to_str().unwrap();
        let head = format!(
            "POST / HTTP/1.1\r\nauthorization: {token}\r\ncontent-length: {}\r\n\r\n",
            request.body().len()
        );
        let (whole, upstream) = ([head.as_bytes(), request.body()].concat(), self.upstream.clone());
        let forward = move |delay_millis| {
            thread::sleep(Duration::from_millis(delay_millis));
            let (mut socket, mut reply) = (TcpStream::connect(&upstream).ok()?, Vec::new());
            socket.write_all(&whole).and_then(|()| socket.read_to_end(&mut reply)).ok()?;
            let start = reply.windows(4).position(|four| four == b"\r\n\r\n")?;
            Some(reply.split_off(start + 4))
        };
        let fate = lock(&self.decide)(request.body());
        if matches!(fate, Fate::Doubled | Fate::Overtaken) {
            let late = forward.clone();
            thread::spawn(move || late(if fate == Fate::Overtaken { 150 } else { 0 }));
        }
        let reply = match fate {
            Fate::RequestLost | Fate::Overtaken => None,
            Fate::ReplyLost => forward(0).and(None),
            Fate::Delayed => forward(15),
            Fate::Passed | Fate::Doubled => forward(0),
        };
        let lost = || http::plain(StatusCode::BAD_GATEWAY, "");
        reply.map_or_else(lost, |body| http::response(StatusCode::OK, "application/x-thrift", body))
    }
}
