//! Going through entries, with few of them in memory at once.

use super::entry::whole_entries;
use super::{Entries, Entry, RUN};
use crate::base::parallel;
use crate::wire::WireError;

/// A field's type, its number and its length.
const FIELD_HEADER: u64 = 7;

type Step<T> = fn(&Entries, u64) -> Result<(u64, T), WireError>;

impl Entries {
    /// The lengths of the key and the value of the entry at a position.
    fn lengths_at(&self, position: u64) -> Result<[u64; 2], WireError> {
        let field_length = |at: u64| {
            let mut length = [0; 4];
            self.read_at(&mut length, at + FIELD_HEADER - 4)
                .map(|()| u64::from(u32::from_be_bytes(length)))
        };
        let key = field_length(position)?;
        Ok([key, field_length(position + FIELD_HEADER + key)?])
    }

    /// The entry at a position, and as many after it as end within `length` bytes.
    fn run_at(&self, position: u64, length: usize) -> Result<Self, WireError> {
        let first = self.lengths_at(position)?.iter().sum::<u64>() + Entry::FRAMING as u64;
        let mut memory = vec![0; first.max(length as u64).min(self.size() - position) as usize];
        self.read_at(&mut memory, position)?;
        let (count @ 1.., used) = whole_entries(&memory, usize::MAX) else {
            return Err(WireError::Malformed("an entry is damaged".into()));
        };
        memory.truncate(used);
        Ok(Self { count, memory, stored: None })
    }

    /// Consecutive entries, in memory, each lot small unless it is one large entry.
    pub fn runs(&self) -> impl Iterator<Item = Result<Self, WireError>> + Send + use<> {
        self.walk(|all, position| all.run_at(position, RUN).map(|run| (run.size(), run)))
    }

    /// Has `step` go through them. It returns how far it got, with what it found.
    pub(super) fn walk<T>(
        &self,
        step: Step<T>,
    ) -> impl Iterator<Item = Result<T, WireError>> + Send + use<T> {
        let (all, mut position) = (self.clone(), 0);
        std::iter::from_fn(move || {
            let stepped = (position < all.size()).then(|| step(&all, position))?;
            position += stepped.as_ref().map_or(all.size() - position, |(length, _)| *length);
            Some(stepped.map(|(_, found)| found))
        })
    }

    /// A run or, in place of a large entry, its key with no value and the length that is left out.
    pub(super) fn outline_at(&self, position: u64) -> Result<(u64, (Self, u64)), WireError> {
        let [key, value] = self.lengths_at(position)?;
        let (run, omitted) = if value < Self::RUN {
            (self.run_at(position, RUN)?, 0)
        } else {
            let mut key = vec![0; key as usize];
            self.read_at(&mut key, position + FIELD_HEADER)?;
            ([Entry::put(&key, &[])].into_iter().collect(), value)
        };
        let length = run.size() + omitted;
        self.read_at(&mut [], position + length).map(|()| (length, (run, omitted)))
    }

    pub fn value_at(&self, position: u64) -> Result<Vec<u8>, WireError> {
        let run = self.run_at(position, 0)?;
        Ok(Entry::split(&run.memory).map(|(entry, _)| entry.value.into()).unwrap_or_default())
    }

    pub fn value_of(&self, key: &[u8]) -> Result<Option<Vec<u8>>, WireError> {
        let mut found = None;
        self.for_each(|entry| _ = (entry.key == key).then(|| found = Some(entry.value.into())))?;
        Ok(found)
    }

    /// Visits the entries in the statestore's order, which is oldest write first.
    pub fn try_for_each<E: From<WireError>>(
        &self,
        mut visit: impl FnMut(Entry<'_>) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut visit_all = |mut rest: &[u8]| {
            while let Some((entry, after)) = Entry::split(rest) {
                visit(entry)?;
                rest = after;
            }
            Ok(())
        };
        match self.stored {
            None => visit_all(&self.memory),
            Some(_) => self.runs().try_for_each(|run| visit_all(&run?.memory)),
        }
    }

    pub fn for_each(&self, mut visit: impl FnMut(Entry<'_>)) -> Result<(), WireError> {
        self.try_for_each(|entry| {
            visit(entry);
            Ok(())
        })
    }

    /// Has `add` sum each key and the length of its value: in one sum or, if `in_any_order`, in one
    /// for each of several cores.
    pub fn measure<S: Send>(
        &self,
        in_any_order: bool,
        zero: impl Fn() -> S + Sync,
        add: impl Fn(&mut S, &[u8], u64) + Sync,
    ) -> Result<Vec<S>, WireError> {
        let is_worth_it = in_any_order && self.size() > Self::RUN;
        let sums = parallel::in_shares(self.walk(Self::outline_at), is_worth_it, |share| {
            let mut sum = zero();
            for outline in share {
                let (run, omitted) = outline?;
                run.for_each(|entry| add(&mut sum, entry.key, entry.value.len() as u64 + omitted))?;
            }
            Ok(sum)
        });
        sums.into_iter().collect()
    }
}
