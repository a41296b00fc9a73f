//! A subscriber that is not ssctl, and that writes whatever a test needs.

use std::net::TcpListener;
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};

use ssctl::base::{Address, lock};
use ssctl::statestore::{Client, Dialer, Interest, Response, Subscriber, Switchboard};
use ssctl::wire::{Entries, Entry, NetworkAddress, RegisterSubscriber, Server, TopicDelta};

use super::PATIENCE;

#[derive(Default)]
struct Outbox {
    next: Mutex<Option<(Response, Sender<()>)>>,
    /// Told at the update after its write, by when the statestore has applied that.
    written: Mutex<Option<Sender<()>>>,
}

impl Subscriber for Outbox {
    fn delta(&self, _: TopicDelta) -> Response {
        let (response, waiter) = lock(&self.next).take().unzip();
        std::mem::replace(&mut *lock(&self.written), waiter).map(|earlier| earlier.send(()));
        response.unwrap_or_default()
    }
}

/// When dropped it just stops answering, and is evicted.
pub(crate) struct Stranger {
    outbox: Arc<Outbox>,
    _server: Server,
}

impl Stranger {
    pub(crate) fn join(statestore: &Address, id: &str, topic: &str) -> Self {
        let (switchboard, outbox) = (Arc::new(Switchboard::default()), Arc::new(Outbox::default()));
        let server =
            Server::start(TcpListener::bind("127.0.0.1:0").unwrap(), switchboard.clone(), PATIENCE)
                .unwrap();
        let request = RegisterSubscriber {
            subscriber_id: id.into(),
            subscriber_location: NetworkAddress::new("127.0.0.1", server.address().port()),
            topic_registrations: vec![Interest::under(topic, Some("\u{1}nothing")).registration()],
            ..RegisterSubscriber::default()
        };
        let mut client = Client::connect(statestore, &Dialer::default()).unwrap();
        switchboard.register(&mut client, request, outbox.clone()).unwrap();
        Self { outbox, _server: server }
    }

    pub(crate) fn put<K: AsRef<[u8]>, V: AsRef<[u8]>>(&self, entries: &[(K, V)]) {
        self.write(
            false,
            entries.iter().map(|(key, value)| Entry::put(key.as_ref(), value.as_ref())).collect(),
        );
    }

    pub(crate) fn delete(&self, key: &str) {
        self.write(
            false,
            [Entry { key: key.as_bytes(), value: b"gone", deleted: true }].into_iter().collect(),
        );
    }

    pub(crate) fn write(&self, clear: bool, entries: Entries) {
        let (waiter, written) = mpsc::channel();
        *lock(&self.outbox.next) =
            Some((Response { clear, entries, ..Response::default() }, waiter));
        written.recv_timeout(PATIENCE).unwrap();
    }
}
