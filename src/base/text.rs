//! Text that came from a cluster or a user, made safe to show.

use std::borrow::Cow;
use std::str::FromStr;

/// Whether a terminal would act on this character, or reorder a line because of it.
pub fn is_unsafe(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}')
        || matches!(c, '\u{2066}'..='\u{2069}')
}

/// The text on one line, with every unsafe character spelled out.
pub fn printable(text: &str) -> Cow<'_, str> {
    // No early exit, so that the compiler can vectorise the common case.
    let plain = text.bytes().fold(true, |plain, byte| plain & (b' '..=b'~').contains(&byte));
    if plain {
        return Cow::Borrowed(text);
    }
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if is_unsafe(c) {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    Cow::Owned(shown)
}

/// The candidate that `typed` most resembles, if one is close enough to suggest.
pub fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = typed.to_lowercase();
    let score = |candidate: &str| {
        let candidate = candidate.to_lowercase();
        let is_part = typed.len() >= 3 && candidate.contains(&typed);
        strsim::normalized_damerau_levenshtein(&typed, &candidate) + f64::from(is_part)
    };
    candidates
        .into_iter()
        .map(|candidate| (score(candidate), candidate))
        .filter(|(score, _)| *score >= 0.5)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, candidate)| candidate)
}

/// "1 entry", "2 entries".
pub fn count(n: usize, noun: &str) -> String {
    match (n, noun.strip_suffix('y')) {
        (1, _) => format!("1 {noun}"),
        (_, Some(stem)) if !stem.ends_with('e') => format!("{n} {stem}ies"),
        _ => format!("{n} {noun}s"),
    }
}

/// The items with commas between them.
pub fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

/// True or false, in any of the ways that people say it.
pub struct Switch(pub bool);

impl FromStr for Switch {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        match &*typed.to_lowercase() {
            "true" | "yes" | "on" | "1" => Ok(Self(true)),
            "false" | "no" | "off" | "0" => Ok(Self(false)),
            _ => Err(format!("{typed:?} is neither true nor false")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_are_spelled_out() {
        assert_eq!(printable("a\x1b[2J\n\u{9b}\u{202e}é"), r"a\u{1b}[2J\n\u{9b}\u{202e}é");
    }

    #[test]
    fn only_close_names_are_suggested() {
        let topics = ["impala-membership", "impala-request-queue", "catalog-update"];
        assert_eq!(nearest("impala-membrship", topics), Some("impala-membership"));
        assert_eq!(nearest("Catalog", topics), Some("catalog-update"));
        assert_eq!(nearest("zebra", topics), None);
    }
}
