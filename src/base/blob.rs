//! Bytes that are stored in JSON as base64.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Blob(pub Vec<u8>);

impl std::str::FromStr for Blob {
    type Err = String;

    /// Tools wrap base64 into lines, and some leave its padding out.
    fn from_str(typed: &str) -> Result<Self, String> {
        let digits: Vec<_> = typed
            .trim_end()
            .trim_end_matches('=')
            .bytes()
            .filter(|byte| !byte.is_ascii_whitespace())
            .collect();
        base64::prelude::BASE64_STANDARD_NO_PAD
            .decode(digits)
            .map(Self)
            .map_err(|cause| format!("it is not base64: {cause}"))
    }
}

impl std::fmt::Display for Blob {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        base64::display::Base64Display::new(&self.0, &BASE64_STANDARD).fmt(f)
    }
}

crate::stored_as_text!(Blob);
