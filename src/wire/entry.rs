//! One key and its value, and their wire form.

use super::thrift_struct;

const KEY_FIELD: [u8; 3] = [11, 0, 1];
const VALUE_FIELD: [u8; 3] = [11, 0, 2];
const DELETED_FIELD: [u8; 3] = [2, 0, 3];

thrift_struct! {
    /// `TTopicItem`, for entries that [`Entry::split`] cannot borrow.
    pub(super) struct TopicItem {
        1: key: Vec<u8>,
        2: value: Vec<u8>,
        3: deleted: bool,
    }
}

/// One key and its value. A deleted entry still carries its last value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry<'a> {
    pub key: &'a [u8],
    pub value: &'a [u8],
    pub deleted: bool,
}

impl<'a> Entry<'a> {
    /// The bytes of its wire form that are neither key nor value.
    pub(super) const FRAMING: usize = 19;

    pub fn put(key: &'a [u8], value: &'a [u8]) -> Self {
        Self { key, value, deleted: false }
    }

    /// The length of its wire form.
    pub fn size(self) -> u64 {
        (self.key.len() + self.value.len() + Self::FRAMING) as u64
    }

    /// Borrows the first entry, if all of it is here and its fields are in the usual order.
    #[inline]
    pub(super) fn split(bytes: &'a [u8]) -> Option<(Self, &'a [u8])> {
        let field = |bytes: &'a [u8], header: &[u8; 3]| {
            let (length, rest) = bytes.strip_prefix(header)?.split_first_chunk()?;
            rest.split_at_checked(u32::from_be_bytes(*length) as usize)
        };
        let (key, rest) = field(bytes, &KEY_FIELD)?;
        let (value, rest) = field(rest, &VALUE_FIELD)?;
        match rest.strip_prefix(&DELETED_FIELD)? {
            [deleted, 0, rest @ ..] => Some((Self { key, value, deleted: *deleted != 0 }, rest)),
            _ => None,
        }
    }

    /// Passes the entry's wire form to `write`, piece by piece.
    pub(super) fn encode<E>(self, mut write: impl FnMut(&[u8]) -> Result<(), E>) -> Result<(), E> {
        for (header, bytes) in [(KEY_FIELD, self.key), (VALUE_FIELD, self.value)] {
            write(&header)?;
            write(&(bytes.len() as u32).to_be_bytes())?;
            write(bytes)?;
        }
        write(&DELETED_FIELD)?;
        write(&[self.deleted.into(), 0])
    }
}

impl TopicItem {
    pub(super) fn entry(&self) -> Entry<'_> {
        Entry { key: &self.key, value: &self.value, deleted: self.deleted }
    }
}

/// How many whole entries begin `bytes`, up to `most`, and their length.
pub(super) fn whole_entries(bytes: &[u8], most: usize) -> (usize, usize) {
    let (mut count, mut rest) = (0, bytes);
    while count < most
        && let Some((_, after)) = Entry::split(rest)
    {
        (count, rest) = (count + 1, after);
    }
    (count, bytes.len() - rest.len())
}
