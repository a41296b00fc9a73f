//! Serving HTTP: one request on each connection, bounded in size and in time.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use ureq::http::{Request, Response, StatusCode};

use crate::base::Deadline;
use crate::wire::secure::Identity;
use crate::wire::{Server, Service, answer_whole};

/// The content type.
pub const THRIFT: &str = "application/x-thrift";
const MAX_HEAD: usize = 64 << 10;
const STALL: Duration = Duration::from_secs(30);

pub trait Site: Send + Sync + 'static {
    /// The longest body that this request may have, or the response that turns it away unread.
    fn admit(&self, _head: &Request<()>) -> Result<u64, Box<Response<Vec<u8>>>> {
        Ok(1 << 20)
    }

    /// The request has its peer's `SocketAddr` as an extension.
    fn respond(&self, request: Request<Vec<u8>>) -> Response<Vec<u8>>;
}

pub fn response(
    status: StatusCode,
    content_type: &str,
    body: impl Into<Vec<u8>>,
) -> Response<Vec<u8>> {
    let response = Response::builder().status(status).header("content-type", content_type);
    response.body(body.into()).expect("the content type is a constant")
}

pub fn plain(status: StatusCode, text: &str) -> Response<Vec<u8>> {
    response(status, "text/plain; charset=utf-8", text)
}

/// Answers the one Thrift call that is a request's body.
pub fn answer_thrift(service: &dyn Service, call: &[u8]) -> Response<Vec<u8>> {
    match answer_whole(service, call) {
        Ok(reply) => response(StatusCode::OK, THRIFT, reply),
        Err(cause) => plain(StatusCode::BAD_REQUEST, &cause.to_string()),
    }
}

pub fn serve(listener: TcpListener, site: impl Site) -> io::Result<Server> {
    serve_secured(listener, site, None)
}

pub fn serve_secured(
    listener: TcpListener,
    site: impl Site,
    identity: Option<Arc<Identity>>,
) -> io::Result<Server> {
    Server::accept(listener, STALL, move |socket, peer| {
        let stream = match &identity {
            Some(identity) => identity.accept(socket),
            None => Ok(socket),
        };
        let _ = stream.map(|stream| exchange(stream, peer, &site));
    })
}

fn exchange(stream: impl Read + Write, peer: SocketAddr, site: &impl Site) -> io::Result<()> {
    let mut stream = BufReader::new(stream);
    let response = match read_head(&mut stream)? {
        None => plain(StatusCode::BAD_REQUEST, "this is an HTTP server"),
        Some(head) => match (site.admit(&head), body_length(&head)) {
            (Err(refusal), length) => {
                // Closing on unread bytes resets the connection, and the refusal would be lost.
                io::copy(
                    &mut (&mut stream).take(length.unwrap_or(0).min(MAX_HEAD as u64)),
                    &mut io::sink(),
                )?;
                *refusal
            }
            (_, None) => plain(StatusCode::LENGTH_REQUIRED, "a body needs a content-length"),
            (Ok(limit), Some(length)) if length > limit => {
                plain(StatusCode::PAYLOAD_TOO_LARGE, &format!("the limit is {limit} bytes"))
            }
            (_, Some(length)) => {
                let mut body = Vec::new();
                if (&mut stream).take(length).read_to_end(&mut body)? as u64 != length {
                    return Err(io::ErrorKind::UnexpectedEof.into());
                }
                let mut request = head.map(|()| body);
                request.extensions_mut().insert(peer);
                site.respond(request)
            }
        },
    };
    let mut head = format!("HTTP/1.1 {}\r\nconnection: close\r\n", response.status()).into_bytes();
    for (name, value) in response.headers() {
        head.extend([name.as_str().as_bytes(), b": ", value.as_bytes(), b"\r\n"].concat());
    }
    write!(head, "content-length: {}\r\n\r\n", response.body().len())?;
    let output = stream.get_mut();
    output.write_all(&head)?;
    output.write_all(response.body())?;
    output.flush()
}

/// `None` if it is not HTTP, or is too long or too slow.
fn read_head(input: &mut impl BufRead) -> io::Result<Option<Request<()>>> {
    let deadline = Deadline::after(STALL);
    let mut head = Vec::new();
    while head.len() < MAX_HEAD && !deadline.passed() {
        let held = head.len();
        match input.fill_buf()? {
            [] => return Err(io::ErrorKind::UnexpectedEof.into()),
            more => head.extend_from_slice(more),
        }
        let mut headers = [httparse::EMPTY_HEADER; 100];
        let mut parsed = httparse::Request::new(&mut headers);
        match parsed.parse(&head) {
            Err(_) => break,
            Ok(httparse::Status::Partial) => input.consume(head.len() - held),
            Ok(httparse::Status::Complete(length)) => {
                input.consume(length - held);
                let start = Request::builder()
                    .method(parsed.method.unwrap_or_default())
                    .uri(parsed.path.unwrap_or_default());
                let whole = parsed
                    .headers
                    .iter()
                    .fold(start, |request, header| request.header(header.name, header.value));
                return Ok(whole.body(()).ok());
            }
        }
    }
    Ok(None)
}

fn body_length(head: &Request<()>) -> Option<u64> {
    match head.headers().get("content-length") {
        _ if head.headers().contains_key("transfer-encoding") => None,
        Some(length) => length.to_str().ok()?.parse().ok(),
        None => Some(0),
    }
}
