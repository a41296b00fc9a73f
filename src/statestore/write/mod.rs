//! Writing to topics.

mod edits;
mod exchange;
mod plan;
mod read_back;

pub(super) use edits::{clear, delete, force_drain, put, remove_node, restore};
pub(super) use plan::note_raw_write;
pub use plan::{plan_clear, plan_delete, plan_put, plan_restore, require_content, with_undo};
pub use read_back::{holds, lacks};

use super::Interest;

/// The least of a topic that holds all of these keys.
fn covering<K: AsRef<[u8]>>(topic: &str, keys: impl IntoIterator<Item = K>) -> Interest {
    let mut prefix = Prefix::default();
    keys.into_iter().for_each(|key| prefix.include(key.as_ref()));
    prefix.interest(topic)
}

#[derive(Default)]
struct Prefix {
    common: Vec<u8>,
    keys: usize,
}

impl Prefix {
    fn include(&mut self, key: &[u8]) {
        if self.keys == 0 {
            self.common = key.into();
        }
        self.keys += 1;
        self.common
            .truncate(self.common.iter().zip(key).take_while(|(one, other)| one == other).count());
    }

    fn interest(&self, topic: &str) -> Interest {
        let text = self.common.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        Interest { is_key: self.keys == 1, ..Interest::key(topic, text) }
    }
}
