//! Durations, sizes and times, in and out.

use std::fmt;
use std::str::FromStr;
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

const LONGEST: Duration = Duration::from_secs(365 * 24 * 3600);

/// A duration as people write it: `30s`, `1m30s`, `1.5s`, `2 min`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Span(pub Duration);

impl FromStr for Span {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let text = typed.trim();
        if text.parse::<f64>().is_ok() {
            return Err(format!("{text} needs a unit, such as {text}s or {text}m"));
        }
        // Lower case, or humantime would read 5M as five months.
        match humantime::parse_duration(&text.to_lowercase()) {
            Ok(Duration::ZERO) => Err("a duration must be more than zero".into()),
            Ok(duration) if duration > LONGEST => Err("a duration is at most one year".into()),
            Ok(duration) => Ok(Self(duration)),
            Err(_) => Err(format!("{typed:?} is not a duration such as 500ms, 30s or 1m30s")),
        }
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&humantime::format_duration(self.0).to_string().replace(' ', ""))
    }
}

crate::stored_as_text!(Span);

/// A measured duration, with no more digits than a reader can use.
pub fn elapsed(duration: Duration) -> String {
    match duration.as_millis() {
        millis @ 0..1000 => format!("{millis}ms"),
        1000..60_000 => format!("{:.1}s", duration.as_secs_f64()).replace(".0s", "s"),
        _ => Span(Duration::from_secs(duration.as_secs())).to_string(),
    }
}

/// A byte count in binary units, as one word so that `awk` sees one column.
pub fn size(bytes: impl Into<i128>) -> String {
    let bytes = bytes.into();
    let mut scaled = bytes as f64;
    let mut unit = "B";
    for larger in ["KiB", "MiB", "GiB", "TiB", "PiB"] {
        if scaled.abs() < 1024.0 {
            break;
        }
        scaled /= 1024.0;
        unit = larger;
    }
    if unit == "B" { format!("{bytes}B") } else { format!("{scaled:.1}{unit}") }
}

/// A moment, written as RFC 3339 in UTC with milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Timestamp(pub SystemTime);

impl Timestamp {
    pub fn now() -> Self {
        Self(SystemTime::now())
    }
}

impl FromStr for Timestamp {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        humantime::parse_rfc3339(text).map(Self).map_err(|error| error.to_string())
    }
}

impl fmt::Display for Timestamp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        humantime::format_rfc3339_millis(self.0).fmt(f)
    }
}

crate::stored_as_text!(Timestamp);

/// The same, from the seconds that reports hold.
pub fn seconds(seconds: f64) -> String {
    elapsed(Duration::try_from_secs_f64(seconds).unwrap_or_default())
}

/// A byte count as people write it: `100`, `4KiB`, `1 MB`. Units are binary, as in Impala.
pub fn parse_size(typed: &str) -> Result<usize, String> {
    let text = typed.trim().to_lowercase();
    let (number, unit) =
        text.split_at(text.find(|c: char| c.is_alphabetic()).unwrap_or(text.len()));
    let power = ["", "k", "m", "g", "t"]
        .iter()
        .position(|known| *known == unit.trim_end_matches(['b', 'i']));
    let number = number.trim().parse::<f64>().ok().filter(|number| *number >= 0.0);
    number
        .zip(power)
        .map(|(number, power)| (number * (1_u64 << (10 * power)) as f64) as usize)
        .ok_or_else(|| format!("{typed:?} is not a size such as 100 or 4KiB"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn durations_read_as_typed() {
        for (typed, millis) in [
            ("30s", 30_000),
            ("1m30s", 90_000),
            ("1.5s", 1500),
            ("2 min", 120_000),
            ("5M", 300_000),
        ] {
            assert_eq!(typed.parse(), Ok(Span(Duration::from_millis(millis))), "{typed}");
        }
    }

    #[test]
    fn a_bare_number_asks_for_its_unit() {
        assert_eq!("45".parse::<Span>(), Err("45 needs a unit, such as 45s or 45m".into()));
    }

    #[test]
    fn sizes_and_times_are_one_word() {
        assert_eq!([size(0), size(1023), size(1536)], ["0B", "1023B", "1.5KiB"]);
        let shown = [12, 5000, 30_540, 90_000].map(|ms| elapsed(Duration::from_millis(ms)));
        assert_eq!(shown, ["12ms", "5s", "30.5s", "1m30s"]);
    }
}
