//! Whatever is written, lost, cleared or restarted, a watcher ends with what the server has.

use std::collections::BTreeMap;

use proptest::collection::vec;
use proptest::prelude::*;
use ssctl::statestore::{Cursor, Progress};
use ssctl::wire::{Entry, TopicDelta};

use crate::properties::seeded;

#[derive(Default)]
struct Server {
    /// Each key's version, and whether it is deleted. The version stands for the value too.
    entries: BTreeMap<u8, (i64, bool)>,
    version: i64,
    sent: i64,
}

impl Server {
    fn write(&mut self, key: u8, is_deleted: bool) {
        self.version += 1;
        self.entries.insert(key, (self.version, is_deleted));
    }

    /// An empty topic reports version 0, and a whole one leaves its deleted entries out.
    fn update(&mut self) -> TopicDelta {
        let (from, to) = (self.sent, if self.entries.is_empty() { 0 } else { self.version });
        let news = self
            .entries
            .iter()
            .filter(|(_, (version, deleted))| *version > from && (from > 0 || !deleted));
        let news: Vec<_> = news
            .map(|(key, (version, deleted))| ([*key], version.to_be_bytes(), *deleted))
            .collect();
        self.sent = to;
        TopicDelta {
            entries: news
                .iter()
                .map(|(key, value, deleted)| Entry { key, value, deleted: *deleted })
                .collect(),
            is_delta: from > 0,
            from_version: Some(from),
            to_version: Some(to),
            ..TopicDelta::default()
        }
    }
}

struct Watcher(Cursor, BTreeMap<u8, Vec<u8>>);

impl Watcher {
    fn take(&mut self, server: &mut Server) {
        let update = server.update();
        match self.0.advance(&update) {
            Progress::AskAgain => return server.sent = 0,
            Progress::Snapshot(_) => self.1.clear(),
            Progress::Changes => {}
        }
        let apply = |entry: Entry<'_>| match entry.deleted {
            true => _ = self.1.remove(&entry.key[0]),
            false => _ = self.1.insert(entry.key[0], entry.value.into()),
        };
        update.entries.for_each(apply).unwrap();
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_watcher_ends_with_the_server_s_contents(events in vec((0..9_u8, 0..5_u8), 0..60)) {
        let (mut server, mut watcher) = (Server::default(), Watcher(Cursor::Awaiting("first".into()), BTreeMap::new()));
        for (event, key) in events {
            match event {
                0..3 => server.write(key, event == 0),
                3..6 => watcher.take(&mut server),
                6 => _ = server.update(),
                // A clear that a write follows at once shows only in a metric; another test has that.
                7 => {
                    server.entries.clear();
                    watcher.take(&mut server);
                }
                _ => (server, watcher.0) = (Server::default(), Cursor::Awaiting("failover".into())),
            }
        }
        (0..2).for_each(|_| watcher.take(&mut server));
        let live = server.entries.iter().filter(|(_, (_, deleted))| !deleted);
        prop_assert_eq!(watcher.1, live.map(|(key, (version, _))| (*key, version.to_be_bytes().into())).collect::<BTreeMap<_, Vec<u8>>>());
    }
}
