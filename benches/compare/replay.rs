//! A statestore that sends one update from a file, since a real one's copying hides its client's cost.

use std::fs::File;
use std::io::{self, BufWriter, Read};
use std::net::{TcpListener, TcpStream};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use ssctl::wire::*;
use tempfile::NamedTempFile;

const LIMIT: Duration = Duration::from_secs(60);
const SUBSCRIBED: UniqueId = UniqueId { hi: 1, lo: 1 };

struct Update(NamedTempFile);

impl Update {
    fn send(&self, socket: &mut TcpStream) {
        let (file, mut sent) = (File::open(&self.0).unwrap(), 0);
        while rustix::fs::sendfile(&*socket, &file, Some(&mut sent), 1 << 30)
            .is_ok_and(|more| more > 0)
        {}
    }
}

struct Statestore(Arc<Update>);

impl Service for Statestore {
    fn handle(&self, call: Call<'_>) -> Result<(), WireError> {
        if call.method() == GetProtocolVersion::METHOD {
            return call.answer(|_: GetProtocolVersion| ProtocolVersionReply {
                protocol_version: Protocol::V2,
                ..Default::default()
            });
        }
        call.answer(|request: RegisterSubscriber| {
            let (update, port) = (Arc::clone(&self.0), request.subscriber_location.port as u16);
            let id = if request.topic_registrations.is_empty() {
                UniqueId::default()
            } else {
                SUBSCRIBED
            };
            thread::spawn(move || {
                let mut socket = TcpStream::connect(("127.0.0.1", port)).ok()?;
                match id {
                    SUBSCRIBED => update.send(&mut socket),
                    _ => write_call(
                        &Heartbeat { registration_id: Some(id), ..Heartbeat::default() },
                        BufWriter::new(&socket),
                    )
                    .ok()?,
                }
                io::copy(&mut (&socket).take(1), &mut io::sink()).ok()
            });
            RegisterReply {
                registration_id: Some(id),
                statestore_is_active: Some(true),
                ..RegisterReply::default()
            }
        })
    }
}

pub(crate) struct Replay {
    /// The flags that name it to ssctl.
    pub(crate) cluster: String,
    /// Whoever connects here is sent the same bytes, with no registration.
    pub(crate) feed: u16,
    _server: Server,
}

impl Replay {
    pub(crate) fn of(topic: &str, entries: Entries) -> Self {
        let delta = TopicDelta {
            topic_name: topic.into(),
            entries,
            to_version: Some(1),
            ..TopicDelta::default()
        };
        let update = UpdateState {
            topic_deltas: [(topic.into(), delta)].into(),
            registration_id: Some(SUBSCRIBED),
            ..UpdateState::default()
        };
        let file = NamedTempFile::new().unwrap();
        write_call(&update, BufWriter::new(&file)).unwrap();
        file.as_file().sync_all().unwrap();
        let (update, listen) =
            (Arc::new(Update(file)), || TcpListener::bind("127.0.0.1:0").unwrap());
        let (listener, fed) = (listen(), Arc::downgrade(&update));
        let feed = listener.local_addr().unwrap().port();
        thread::spawn(move || {
            listener
                .incoming()
                .flatten()
                .try_for_each(|mut socket| fed.upgrade().map(|update| update.send(&mut socket)))
        });
        let server = Server::start(listen(), Arc::new(Statestore(update)), LIMIT).unwrap();
        Self { cluster: format!("-s {} --web none --yes", server.address()), feed, _server: server }
    }
}
