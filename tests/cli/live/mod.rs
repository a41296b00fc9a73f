//! Tests against real servers and shells. `.ci/run` installs them.

mod authority;
mod drillbits;
mod secured;
mod terminal;

use std::fs::File;
use std::process::{Child, Command};

use crate::lab::Shell;

/// A server that ends with its test. Its output goes to `NAME.log` in the shell's home.
struct Daemon(Child);

impl Daemon {
    fn start(shell: &Shell, name: &str, command: &mut Command) -> Self {
        let log = File::create(shell.path(&format!("{name}.log"))).unwrap();
        Self(command.stdout(log.try_clone().unwrap()).stderr(log).spawn().expect(name))
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

/// Some program, with its arguments split as a shell would, in the shell's home.
fn program(shell: &Shell, line: &str) -> Command {
    let words = shlex::split(line).unwrap();
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).current_dir(shell.path(""));
    command.env("PATH", format!("{}:/usr/sbin", std::env::var("PATH").unwrap()));
    command
}

#[track_caller]
fn succeed(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}
