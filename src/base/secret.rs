//! Passwords and tokens. They come from a file, a command, a variable or a prompt, when first needed.

use std::fmt;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use super::process::{self, CommandLine};
use super::{Error, Result, files};

const COMMAND_LIMIT: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub enum Origin {
    File(PathBuf),
    Command(CommandLine),
    Given(String),
    /// Asks for `what`; `otherwise` is the hint where there is no terminal.
    Prompt {
        what: String,
        otherwise: &'static str,
    },
}

/// It cannot be printed or serialized.
#[derive(Clone)]
pub struct Secret {
    origin: Origin,
    value: Arc<OnceLock<Result<String>>>,
}

impl From<Origin> for Secret {
    fn from(origin: Origin) -> Self {
        Self { origin, value: Arc::default() }
    }
}

impl Secret {
    pub fn reveal(&self) -> Result<&str> {
        self.value.get_or_init(|| self.fetch()).as_deref().map_err(Error::clone)
    }

    fn fetch(&self) -> Result<String> {
        let text = match &self.origin {
            Origin::File(path) => files::read_typed(path)?,
            Origin::Given(text) => text.clone(),
            // What it printed, or was given, may be the secret itself.
            Origin::Command(CommandLine(words)) => {
                process::run(words, COMMAND_LIMIT).map_err(|_| {
                    Error::invalid(format!(
                        "{} did not give a secret: it failed, or is missing",
                        words[0]
                    ))
                })?
            }
            Origin::Prompt { what, otherwise } if !io::stdin().is_terminal() => {
                return Err(Error::invalid(format!(
                    "{what} is needed, and there is no terminal to ask on"
                ))
                .hint(*otherwise));
            }
            Origin::Prompt { what, .. } => {
                log::logger().flush();
                rpassword::prompt_password(format!("Enter {what}: "))
                    .map_err(|cause| Error::invalid(format!("cannot read {what}: {cause}")))?
            }
        };
        match text.trim_end_matches(['\r', '\n']) {
            "" => Err(Error::invalid("a password or token is empty")),
            secret if secret.contains(char::is_control) => {
                Err(Error::invalid("a password or token must be one line of text"))
            }
            secret => Ok(secret.into()),
        }
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("(secret)")
    }
}
