//! The error that reaches the operator: what kind, what happened, and what to try.

use std::fmt;
use std::path::Path;

use serde::{Deserialize, Serialize, Serializer};

use super::text::nearest;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a command ended early. The binary turns this into an exit code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    /// A check ran, and found a fault.
    Failed,
    /// A bad argument or file.
    Invalid,
    /// The cluster has no topic or node of that name.
    NoSuchName,
    /// The host answered that nothing listens on the port.
    Down,
    /// No route, or something that does not speak the protocol.
    Unreachable,
    /// The statestore answers, but its calls do not reach this process. Trying again would harm it.
    NoCallback,
    /// TLS or Kerberos could not establish who one end is.
    Untrusted,
    /// A wait ran out, or what happened could not be seen.
    Unknown,
    /// The server took a change, and nothing could show whether it had an effect.
    Unseen,
    /// A guard or the server said no.
    Refused,
    /// A guard would let this through if the operator agreed; `changes` if it may leave a trace.
    Unconfirmed { changes: bool },
    /// `--dry-run` has shown the plan, and there is nothing more to do.
    DryRun,
    /// Whoever read standard output has gone.
    OutputClosed,
    /// The process let go of the statestore in order to stop, and has now been resumed.
    Suspended,
    /// A signal asked the process to end.
    Interrupted,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub kind: Kind,
    pub message: String,
    pub hints: Vec<String>,
}

impl Error {
    pub fn new(kind: Kind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into(), hints: Vec::new() }
    }

    pub fn failed(message: impl Into<String>) -> Self {
        Self::new(Kind::Failed, message)
    }

    pub fn invalid(message: impl Into<String>) -> Self {
        Self::new(Kind::Invalid, message)
    }

    pub fn unreachable(message: impl Into<String>) -> Self {
        Self::new(Kind::Unreachable, message)
    }

    pub fn unknown(message: impl Into<String>) -> Self {
        Self::new(Kind::Unknown, message)
    }

    pub fn refused(message: impl Into<String>) -> Self {
        Self::new(Kind::Refused, message)
    }

    /// A local file could not be used; `verb` says for what.
    pub fn file(verb: &str, path: &Path, cause: impl fmt::Display) -> Self {
        Self::invalid(format!("cannot {verb} {}: {cause}", path.display()))
    }

    #[must_use]
    pub fn hint(mut self, hint: impl Into<String>) -> Self {
        self.hints.push(hint.into());
        self
    }

    /// Hints at the candidate that `typed` most resembles or, if none is near, gives `otherwise`.
    #[must_use]
    pub fn suggest<'a>(
        self,
        typed: &str,
        candidates: impl IntoIterator<Item = &'a str>,
        otherwise: &str,
    ) -> Self {
        self.hint(
            nearest(typed, candidates)
                .map_or(otherwise.into(), |near| format!("did you mean {near}?")),
        )
    }

    /// Puts what was being attempted in front of the cause.
    #[must_use]
    pub fn context(mut self, attempt: impl fmt::Display) -> Self {
        self.message = format!("{attempt}: {}", self.message);
        self
    }

    #[must_use]
    pub fn with_kind(mut self, kind: Kind) -> Self {
        self.kind = kind;
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

impl Serialize for Error {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.message)
    }
}
