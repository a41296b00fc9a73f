//! How two copies of a topic differ, down to decoded fields.

use std::hash::BuildHasher;

use foldhash::HashMap;
use serde::Serialize;
use serde_json::Value;

use crate::base::Result;
use crate::payload::KnownTopic;
use crate::wire::{Entries, Entry};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Edit {
    Added,
    Removed,
    Changed,
}

crate::shown_as_serialized!(Edit);

#[derive(Debug, Serialize)]
pub struct Difference<'a> {
    pub topic: &'a str,
    pub key: String,
    pub change: Edit,
    pub size_before: Option<usize>,
    pub size_after: Option<usize>,
    /// Empty if only bytes that are not decoded differ.
    pub fields: Vec<FieldChange>,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct FieldChange {
    pub path: String,
    pub before: Value,
    pub after: Value,
}

/// Holds a hash and a position for each entry of `before`, and no key or value.
pub fn compare(
    topic: &str,
    before: &Entries,
    after: &Entries,
    mut report: impl FnMut(Difference<'_>) -> Result<()>,
) -> Result<()> {
    let hasher = foldhash::quality::RandomState::default();
    let (mut index, mut position) = (HashMap::default(), 0);
    before.for_each(|entry| {
        index.insert(hasher.hash_one(entry.key), (hasher.hash_one(entry.value), position));
        position += entry.size();
    })?;
    let difference = |entry: Entry<'_>, change, size_before, size_after, fields| Difference {
        topic,
        key: String::from_utf8_lossy(entry.key).into(),
        change,
        size_before,
        size_after,
        fields,
    };
    after.try_for_each(|entry| match index.remove(&hasher.hash_one(entry.key)) {
        Some((hash, _)) if hash == hasher.hash_one(entry.value) => Ok(()),
        Some((_, position)) => {
            let (old, mut fields) = (before.value_at(position)?, Vec::new());
            compare_fields(
                "value",
                &readable(topic, entry.key, &old),
                &readable(topic, entry.key, entry.value),
                &mut fields,
            );
            report(difference(
                entry,
                Edit::Changed,
                Some(old.len()),
                Some(entry.value.len()),
                fields,
            ))
        }
        None => report(difference(entry, Edit::Added, None, Some(entry.value.len()), Vec::new())),
    })?;
    if index.is_empty() {
        return Ok(());
    }
    before.try_for_each(|entry| match index.contains_key(&hasher.hash_one(entry.key)) {
        true => report(difference(entry, Edit::Removed, Some(entry.value.len()), None, Vec::new())),
        false => Ok(()),
    })
}

/// As `topic dump` would show it; null for bytes that it would not.
fn readable(topic: &str, key: &[u8], value: &[u8]) -> Value {
    match KnownTopic::of(topic) {
        Some(known) => serde_json::json!(known.decode(key, value).ok()),
        None => str::from_utf8(value).ok().into(),
    }
}

fn compare_fields(path: &str, before: &Value, after: &Value, changes: &mut Vec<FieldChange>) {
    match (before, after) {
        _ if before == after => {}
        (Value::Object(old), Value::Object(new)) => {
            for key in old.keys().chain(new.keys().filter(|key| !old.contains_key(*key))) {
                compare_fields(&format!("{path}.{key}"), &before[key], &after[key], changes);
            }
        }
        (Value::Array(old), Value::Array(new)) => {
            (0..old.len().max(new.len())).for_each(|at| {
                compare_fields(&format!("{path}[{at}]"), &before[at], &after[at], changes)
            });
        }
        _ => changes.push(FieldChange {
            path: path.into(),
            before: before.clone(),
            after: after.clone(),
        }),
    }
}
