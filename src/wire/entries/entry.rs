//! One key and its value, and their wire form.

use std::io::BufRead;

use crate::wire::codec::MAX_BINARY;
use crate::wire::{Decoder, TType, Wire, WireError};

const KEY_FIELD: [u8; 3] = [11, 0, 1];
const VALUE_FIELD: [u8; 3] = [11, 0, 2];
const DELETED_FIELD: [u8; 3] = [2, 0, 3];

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
        start(self.key, self.value.len(), &mut write)?;
        write(self.value)?;
        write(&end(self.deleted))
    }
}

/// Writes what comes before a value.
fn start<E>(key: &[u8], length: usize, write: impl FnMut(&[u8]) -> Result<(), E>) -> Result<(), E> {
    let [key_length, length] = [key.len(), length].map(|length| (length as u32).to_be_bytes());
    [&KEY_FIELD[..], &key_length, key, &VALUE_FIELD, &length].into_iter().try_for_each(write)
}

fn end(deleted: bool) -> [u8; 5] {
    let [kind, high, low] = DELETED_FIELD;
    [kind, high, low, deleted.into(), 0]
}

/// Reads a `TTopicItem` that [`Entry::split`] cannot borrow, and passes its wire form to `write`.
/// A value is held in memory only if it comes before its key.
pub(super) fn pass_entry<R: BufRead>(
    input: &mut Decoder<R>,
    mut write: impl FnMut(&[u8]) -> Result<(), WireError>,
) -> Result<(), WireError> {
    let (mut key, mut early, mut deleted, mut has_passed) = (None::<Vec<u8>>, None, None, false);
    input.fields(|input, id, kind| {
        match (id, kind, &key) {
            (1 | 2, TType::String, _) if has_passed => {
                return Err(WireError::Malformed("an entry has two keys or values".into()));
            }
            (1, TType::String, _) => key = Some(Wire::read(input)?),
            (2, TType::String, None) => early = Some(Vec::<u8>::read(input)?),
            (2, TType::String, Some(key)) => {
                let length = input.length(MAX_BINARY)?;
                start(key, length, &mut write).and_then(|()| input.pass(length, &mut write))?;
                has_passed = true;
            }
            (3, TType::Bool, _) => deleted = Some(bool::read(input)?),
            _ => return Ok(false),
        }
        Ok(true)
    })?;
    match (&key, &early, deleted) {
        (_, _, Some(deleted)) if has_passed => write(&end(deleted)),
        (Some(key), Some(value), Some(deleted)) => Entry { key, value, deleted }.encode(write),
        _ => Err(WireError::Malformed("an entry lacks one of its three fields".into())),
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
