//! Reading a drill's YAML so that every mistake has a line, and variables are only ever text.

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::str::FromStr;

use serde::de::{DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_yaml::Value;

use crate::base::text::{Switch, list};
use crate::base::{Error, Result, yaml};

/// The values of variables, and of what has been remembered.
pub(super) type Scope = BTreeMap<String, String>;

#[derive(Clone, Debug)]
pub(super) struct Source {
    /// The file's path, or the name of a built-in drill.
    origin: String,
    pub(super) text: String,
    root: Value,
}

impl Source {
    pub(super) fn parse(origin: &str, text: &str) -> Result<Self> {
        let root = yaml::parse(origin, text)?;
        Ok(Self { origin: origin.into(), text: text.into(), root })
    }

    pub(super) fn root<'a>(&'a self, scope: &'a Scope) -> Node<'a> {
        Node { source: self, scope, value: &self.root, path: Vec::new() }
    }
}

/// A value, and where it is. A path counts a list's items, and a map's keys and values alike.
#[derive(Clone)]
pub(super) struct Node<'a> {
    source: &'a Source,
    scope: &'a Scope,
    value: &'a Value,
    path: Vec<usize>,
}

impl<'a> Node<'a> {
    fn child(&self, position: usize, value: &'a Value) -> Self {
        Self { value, path: [&self.path[..], &[position]].concat(), ..*self }
    }

    pub(super) fn mistake(&self, what: impl Display) -> Error {
        // A parsed value has no position, but an error raised at it in a second pass has.
        let found =
            Finder(&self.path).deserialize(serde_yaml::Deserializer::from_str(&self.source.text));
        let line =
            found.err().and_then(|raised| raised.location()).map_or(1, |location| location.line());
        Error::invalid(format!("{}:{line}: {what}", self.source.origin))
    }

    /// The mistake of a word that is not one of `known`.
    pub(super) fn unknown(&self, what: &str, word: &str, known: &[&str]) -> Error {
        self.mistake(format!("{word:?} is not {what}")).suggest(
            word,
            known.iter().copied(),
            &format!("it may be: {}", list(known)),
        )
    }

    pub(super) fn is_null(&self) -> bool {
        self.value.is_null()
    }

    pub(super) fn is_map(&self) -> bool {
        self.value.is_mapping()
    }

    pub(super) fn is_list(&self) -> bool {
        self.value.is_sequence()
    }

    /// As written, with no variable filled in.
    pub(super) fn literal(&self) -> Result<String> {
        yaml::scalar(self.value).ok_or_else(|| {
            self.mistake(if self.is_null() {
                "a value is missing"
            } else {
                "this should be one word or line of text"
            })
        })
    }

    pub(super) fn text(&self) -> Result<String> {
        self.fill(&self.literal()?)
    }

    /// Split before variables are filled in, so that a value stays one word.
    pub(super) fn words(&self) -> Result<Vec<String>> {
        if self.is_list() {
            return self.items().iter().map(Self::text).collect();
        }
        let words =
            shlex::split(&self.literal()?).ok_or_else(|| self.mistake("a quote is not closed"))?;
        words.iter().map(|word| self.fill(word)).collect()
    }

    pub(super) fn parse<T: FromStr<Err: Display>>(&self) -> Result<T> {
        let text = self.text()?;
        text.parse().map_err(|cause: T::Err| match cause.to_string() {
            cause if cause.contains(text.trim()) => self.mistake(cause),
            cause => self.mistake(format!("{text:?}: {cause}")),
        })
    }

    /// A list's items. A lone value is a list of one, and nothing is a list of none.
    pub(super) fn items(&self) -> Vec<Self> {
        match self.value {
            Value::Null => Vec::new(),
            Value::Sequence(items) => items
                .iter()
                .enumerate()
                .map(|(position, item)| self.child(position, item))
                .collect(),
            _ => vec![self.clone()],
        }
    }

    /// One of [`Self::items`].
    pub(super) fn item(&self, position: usize) -> Self {
        self.value
            .as_sequence()
            .and_then(|items| items.get(position))
            .map_or_else(|| self.clone(), |item| self.child(position, item))
    }

    pub(super) fn pairs(&self) -> Result<Vec<(Self, Self)>> {
        let pair = |(position, (key, value))| {
            (self.child(2 * position, key), self.child(2 * position + 1, value))
        };
        match self.value {
            Value::Null => Ok(Vec::new()),
            Value::Mapping(pairs) => Ok(pairs.iter().enumerate().map(pair).collect()),
            _ => Err(self.mistake("this should be a map, of lines such as `key: value`")),
        }
    }

    pub(super) fn fields(&self, known: &[&str]) -> Result<Fields<'a>> {
        let field = |(key, value): (Self, Self)| match key.literal()? {
            name if known.contains(&name.as_str()) => Ok((name, value)),
            name => Err(key.unknown("a key that goes here", &name, known)),
        };
        Ok(Fields {
            owner: self.clone(),
            fields: self.pairs()?.into_iter().map(field).collect::<Result<_>>()?,
        })
    }

    /// The value on one line, as one would read it aloud.
    pub(super) fn spoken(&self) -> String {
        // A step's own keys are verbs; those inside it are names.
        let separator = if self.path.len() > 2 { ": " } else { " " };
        let pair = |(key, value): (Self, Self)| {
            format!("{}{separator}{}", key.spoken(), value.spoken()).trim_end().to_owned()
        };
        match self.pairs() {
            Ok(pairs) => list(pairs.into_iter().map(pair)),
            Err(_) if self.is_list() => list(self.items().iter().map(Self::spoken)),
            Err(_) => self
                .literal()
                .map(|literal| fill(&literal, self.scope).unwrap_or(literal))
                .unwrap_or_default(),
        }
    }

    fn fill(&self, text: &str) -> Result<String> {
        fill(text, self.scope).map_err(|name| {
            let known: Vec<_> = self.scope.keys().map(String::as_str).collect();
            self.unknown("a variable, nor remembered before this", &name, &known)
                .hint("for a plain dollar sign, write $$")
        })
    }
}

pub(super) struct Fields<'a> {
    owner: Node<'a>,
    fields: BTreeMap<String, Node<'a>>,
}

impl<'a> Fields<'a> {
    pub(super) fn get(&self, name: &str) -> Option<&Node<'a>> {
        self.fields.get(name)
    }

    pub(super) fn need(&self, name: &str) -> Result<&Node<'a>> {
        self.get(name).ok_or_else(|| self.owner.mistake(format!("`{name}` is missing")))
    }

    pub(super) fn parse<T: FromStr<Err: Display>>(&self, name: &str) -> Result<Option<T>> {
        self.get(name).map(Node::parse).transpose()
    }

    pub(super) fn items(&self, name: &str) -> Vec<Node<'a>> {
        self.get(name).map(Node::items).unwrap_or_default()
    }

    pub(super) fn is_on(&self, name: &str) -> Result<bool> {
        Ok(self.parse::<Switch>(name)?.is_some_and(|switch| switch.0))
    }
}

/// Replaces `$name` and `${name}`. The error is a name that has no value.
fn fill(text: &str, scope: &Scope) -> Result<String, String> {
    let (mut filled, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once('$') {
        filled += before;
        let length =
            after.find(|c: char| !c.is_ascii_alphanumeric() && c != '_').unwrap_or(after.len());
        let (name, tail) = after
            .strip_prefix('{')
            .and_then(|braced| braced.split_once('}'))
            .unwrap_or(after.split_at(length));
        rest = if name.is_empty() { after.strip_prefix('$').unwrap_or(after) } else { tail };
        filled += if name.is_empty() { "$" } else { scope.get(name).ok_or(name)? };
    }
    Ok(filled + rest)
}

/// Walks to the end of a path, and fails there.
struct Finder<'a>(&'a [usize]);

impl<'de> DeserializeSeed<'de> for Finder<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<(), D::Error> {
        input.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Finder<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("nothing")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let (position, rest) =
            self.0.split_first().ok_or_else(|| serde::de::Error::custom("here"))?;
        (0..*position).try_for_each(|_| items.next_element::<IgnoredAny>().map(drop))?;
        items.next_element_seed(Finder(rest)).map(drop)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut pairs: A) -> Result<(), A::Error> {
        let (position, rest) =
            self.0.split_first().ok_or_else(|| serde::de::Error::custom("here"))?;
        (0..position / 2)
            .try_for_each(|_| pairs.next_entry::<IgnoredAny, IgnoredAny>().map(drop))?;
        if position % 2 == 0 {
            return pairs.next_key_seed(Finder(rest)).map(drop);
        }
        pairs.next_key::<IgnoredAny>().and_then(|_| pairs.next_value_seed(Finder(rest)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_filled_in_once_and_stays_text() {
        let scope = Scope::from([("a".into(), "$b ; x".into())]);
        assert_eq!(fill("$a|${a}b|$$a|$(c)|$", &scope), Ok("$b ; x|$b ; xb|$a|$(c)|$".into()));
        assert_eq!(fill("$ab", &scope), Err("ab".into()));
    }
}
