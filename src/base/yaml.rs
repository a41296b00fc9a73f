//! Reading YAML that a person wrote.

use serde::de::DeserializeOwned;
use serde_yaml::Value;

use super::{Error, Result};

const MAX_DEPTH: usize = 64;
const MAX_EXPANDED: usize = 4 << 20;

/// An error begins with `origin` and the line.
pub fn parse<T: DeserializeOwned>(origin: impl std::fmt::Display, text: &str) -> Result<T> {
    // The parser takes time or memory that grows as the square of either.
    let mut depths = text.bytes().scan(0_usize, |depth, byte| {
        *depth = (*depth + usize::from(b"[{".contains(&byte)))
            .saturating_sub(b"]}".contains(&byte).into());
        Some(*depth)
    });
    if depths.any(|depth| depth > MAX_DEPTH) {
        return Err(Error::invalid(format!(
            "{origin}: it is nested past the limit of {MAX_DEPTH}"
        )));
    }
    let aliases = text.split('*').skip(1).filter(|rest| rest.starts_with(char::is_alphanumeric));
    if text.contains('&') && aliases.count() * text.len() > MAX_EXPANDED {
        return Err(Error::invalid(format!(
            "{origin}: its aliases could expand past the limit of 4MiB"
        )));
    }
    serde_yaml::from_str(text).map_err(|cause| {
        let line = cause.location().map_or(1, |location| location.line());
        let error = Error::invalid(format!("{origin}:{line}: {cause}"));
        let place =
            |is_flawed: fn(&str) -> bool| text.lines().position(is_flawed).map(|line| line + 1);
        match (
            place(|line| line.trim_start_matches(' ').starts_with('\t')),
            place(|line| line.contains('\u{a0}')),
        ) {
            (Some(line), _) => {
                error.hint(format!("line {line}: YAML is indented with spaces, not tabs"))
            }
            (_, Some(line)) => {
                error.hint(format!("line {line} has a no-break space, as pasted from a web page"))
            }
            _ => error,
        }
    })
}

/// A scalar as the text that was meant: to a person, 8080 and true are words too.
pub fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Bool(switch) => Some(switch.to_string()),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_would_take_too_long_or_cannot_be_seen_is_named() {
        let error = |text: &str| parse::<Value>("file", text).unwrap_err();
        assert!(error(&"[".repeat(1 << 20)).message.contains("limit of 64"));
        assert!(
            error(&format!("a: &a [{0}]\nb: [{1}]", "x,".repeat(9999), "*a,".repeat(9999)))
                .message
                .contains("aliases")
        );
        assert!(error("a:\u{a0}1\nb: 2").hints[0].starts_with("line 1 has a no-break space"));
        assert!(parse::<Value>("file", "a: &a [x]\nb: [*a, *a]").is_ok());
    }
}
