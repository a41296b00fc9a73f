//! Thrift's SASL transport: a handshake of frames with a status, and then frames of plain data.

use std::io::{self, BufReader, Read, Write};

use crate::base::{Address, Error, Result};
use crate::wire::Duplex;

const START: u8 = 1;
const OK: u8 = 2;
const BAD: u8 = 3;
const ERROR: u8 = 4;
const COMPLETE: u8 = 5;
/// Tickets that list many groups reach 64 KiB.
const MAX_TOKEN: u32 = 1 << 20;
const MAX_ROUNDS: usize = 8;
const MAX_FRAME: usize = 1 << 20;

pub trait Mechanism {
    fn name(&self) -> &'static str;

    /// The next token to send, and whether it is this side's last.
    fn step(&mut self, received: &[u8]) -> Result<(Vec<u8>, bool)>;
}

/// A user name and a password, as LDAP logins use.
pub struct Plain<'a> {
    pub user: &'a str,
    pub password: &'a str,
}

impl Mechanism for Plain<'_> {
    fn name(&self) -> &'static str {
        "PLAIN"
    }

    fn step(&mut self, _: &[u8]) -> Result<(Vec<u8>, bool)> {
        Ok((format!("\0{}\0{}", self.user, self.password).into_bytes(), true))
    }
}

fn send(stream: &mut impl Write, status: u8, payload: &[u8]) -> io::Result<()> {
    stream.write_all(&[&[status][..], &(payload.len() as u32).to_be_bytes(), payload].concat())?;
    stream.flush()
}

fn receive(stream: &mut impl Read) -> io::Result<(u8, Vec<u8>)> {
    let mut head = [0; 5];
    stream.read_exact(&mut head)?;
    let [status, length @ ..] = head;
    let length = u32::from_be_bytes(length);
    if !(START..=COMPLETE).contains(&status) || length > MAX_TOKEN {
        return Err(io::Error::new(io::ErrorKind::InvalidData, "it does not speak SASL"));
    }
    let mut payload = vec![0; length as usize];
    stream.read_exact(&mut payload).map(|()| (status, payload))
}

/// Logs in to `server`.
pub fn offer(
    mut stream: Box<dyn Duplex>,
    mechanism: &mut impl Mechanism,
    server: &Address,
) -> Result<Box<dyn Duplex>> {
    let name = mechanism.name();
    let broken = |cause: io::Error| {
        let what = if name == "GSSAPI" { "Kerberos" } else { "a password" };
        let error = format!("{server} did not finish the {name} login: {cause}");
        let error = if cause.kind() == io::ErrorKind::TimedOut {
            Error::unknown(error)
        } else {
            Error::unreachable(error)
        };
        error.hint(format!(
            "it may not use {what}, it may require TLS, or it may not let this caller in"
        ))
    };
    // The first token is made before anything is sent, so that a local fault stays local.
    let mut next = mechanism.step(&[])?;
    send(&mut stream, START, name.as_bytes()).map_err(broken)?;
    for _ in 0..MAX_ROUNDS {
        let (token, is_last) = next;
        send(&mut stream, if is_last { COMPLETE } else { OK }, &token).map_err(broken)?;
        next = match receive(&mut stream).map_err(broken)? {
            (COMPLETE, _) if is_last => return Ok(Box::new(Framed::new(stream))),
            (OK, challenge) if !is_last => mechanism.step(&challenge)?,
            (BAD | ERROR, reason) => {
                return Err(Error::refused(format!(
                    "{server} refused the login: {}",
                    String::from_utf8_lossy(&reason)
                )));
            }
            _ => break,
        };
    }
    Err(broken(io::Error::other("its answers are out of turn")))
}

/// Has a caller log in.
pub fn accept(
    mut stream: Box<dyn Duplex>,
    mechanism: &mut impl Mechanism,
) -> Result<Box<dyn Duplex>> {
    let broken =
        |cause: io::Error| Error::unreachable(format!("it did not finish logging in: {cause}"));
    if receive(&mut stream).map_err(broken)? != (START, mechanism.name().into()) {
        return Err(broken(io::Error::other(format!("it did not offer {}", mechanism.name()))));
    }
    for _ in 0..MAX_ROUNDS {
        let (OK | COMPLETE, response) = receive(&mut stream).map_err(broken)? else { break };
        let (token, is_last) = mechanism
            .step(&response)
            .inspect_err(|_| drop(send(&mut stream, BAD, b"not accepted")))?;
        send(&mut stream, if is_last { COMPLETE } else { OK }, &token).map_err(broken)?;
        if is_last {
            return Ok(Box::new(Framed::new(stream)));
        }
    }
    Err(broken(io::Error::other("it gave up")))
}

/// A frame may be a whole topic, so it is passed on as it comes and never held.
struct Framed {
    stream: BufReader<Box<dyn Duplex>>,
    /// The next frame's length, as far as it has been read: a timeout may come in the middle.
    length: Vec<u8>,
    left: usize,
    outgoing: Vec<u8>,
}

impl Framed {
    fn new(stream: Box<dyn Duplex>) -> Self {
        Self { stream: BufReader::new(stream), length: Vec::new(), left: 0, outgoing: vec![0; 4] }
    }
}

impl Read for Framed {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.left == 0 {
            let missing = 4 - self.length.len() as u64;
            (&mut self.stream).take(missing).read_to_end(&mut self.length)?;
            let Ok(length) = std::mem::take(&mut self.length).try_into() else { return Ok(0) };
            self.left = u32::from_be_bytes(length) as usize;
        }
        let most = buffer.len().min(self.left);
        self.stream.read(&mut buffer[..most]).inspect(|read| self.left -= read)
    }
}

impl Write for Framed {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.outgoing.len() >= MAX_FRAME {
            self.flush()?;
        }
        self.outgoing.write(&bytes[..bytes.len().min(MAX_FRAME)])
    }

    fn flush(&mut self) -> io::Result<()> {
        let mut frame = std::mem::replace(&mut self.outgoing, vec![0; 4]);
        let length = frame.len() as u32 - 4;
        frame[..4].copy_from_slice(&length.to_be_bytes());
        let stream = self.stream.get_mut();
        stream.write_all(if length == 0 { &[] } else { &frame }).and_then(|()| stream.flush())
    }
}
