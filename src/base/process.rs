//! Running the operator's own commands: as a list of arguments, never through a shell.

use std::io::{self, Read, Seek};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::str::FromStr;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process_group};

use super::progress::{Look, poll};
use super::{Deadline, Error, Result};

const MAX_OUTPUT: u64 = 64 << 10;

/// A command, split into arguments as a shell would split it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CommandLine(pub Vec<String>);

impl FromStr for CommandLine {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let words = shlex::split(typed)
            .filter(|words| !words.is_empty())
            .ok_or("it is empty, or has a quote that is not closed")?;
        match words
            .iter()
            .find(|word| ["|", "||", "&&", ";", ">", "<", "&"].contains(&word.as_str()))
        {
            Some(word) => {
                Err(format!("no shell runs it, so {word} would be an argument; use sh -c '...'"))
            }
            None => Ok(Self(words)),
        }
    }
}

/// The arguments as one would type them.
pub fn quoted(arguments: &[impl AsRef<str>]) -> String {
    let words = arguments.iter().map(AsRef::as_ref);
    shlex::Quoter::new().allow_nul(true).join(words).expect("only a NUL can be refused")
}

/// An ssctl command for a hint. It will be pasted, and its words may be anyone's.
pub fn suggested(arguments: &[&str]) -> String {
    format!("`ssctl {}`", quoted(arguments))
}

/// Runs a command to its end, and returns what it printed.
pub fn run(arguments: &[String], limit: Duration) -> Result<String> {
    let (program, rest) =
        arguments.split_first().ok_or_else(|| Error::invalid("the command is empty"))?;
    let cannot_run = |cause: io::Error| Error::invalid(format!("cannot run {program}: {cause}"));
    // Files and not pipes: a daemon that it starts may keep them open.
    let [output, complaints] = [(); 2].map(|()| tempfile::tempfile());
    let (mut output, mut complaints) =
        (output.map_err(cannot_run)?, complaints.map_err(cannot_run)?);
    let mut child = Command::new(program)
        .args(rest)
        .stdin(Stdio::null())
        .stdout(output.try_clone().map_err(cannot_run)?)
        .stderr(complaints.try_clone().map_err(cannot_run)?)
        // Ctrl-C reaches only ssctl, which lets an undo finish.
        .process_group(0)
        .spawn()
        .map_err(cannot_run)?;
    let ended = poll(Deadline::after(limit), Duration::from_millis(5), || {
        let status = child.try_wait().map_err(|cause| Error::unknown(cause.to_string()))?;
        Ok(status.map_or_else(|| Look::Awaiting(format!("{program} to finish")), Look::Done))
    });
    let status = ended.inspect_err(|_| {
        let _ = kill_process_group(Pid::from_child(&child), Signal::KILL);
        let _ = child.wait();
    })?;
    let read = |file: &mut std::fs::File| {
        let mut bytes = Vec::new();
        let _ = file.rewind().and_then(|()| file.take(MAX_OUTPUT).read_to_end(&mut bytes));
        String::from_utf8_lossy(&bytes).into_owned()
    };
    if status.success() {
        return Ok(read(&mut output));
    }
    let complaints = read(&mut complaints);
    let last_words =
        complaints.lines().rev().filter(|line| !line.trim().is_empty()).take(2).collect::<Vec<_>>();
    let failure = Error::failed(format!("{program} ended with {status}"));
    Err(last_words.into_iter().rev().fold(failure, |failure, line| Error {
        message: format!("{}; {line}", failure.message),
        ..failure
    }))
}
