//! Running the binary with an empty environment and a home of its own.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Read};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver};
use std::thread::{self, JoinHandle};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;
use ssctl::base::Deadline;
use tempfile::TempDir;

use super::{PATIENCE, patiently};

pub(crate) const TOKEN: &str = "a-token-for-tests-only";
/// A command with one of these cannot go through a relay, or is about the direct route.
const DIRECT: &str = "-s --web --callback --listen --ha-port --sandbox --context relay swarm \
    --updates --delay --miss-heartbeats --vote slow-subscriber subscriber-loss outvote.yaml";

pub(crate) struct Shell {
    home: TempDir,
    variables: BTreeMap<&'static str, String>,
    relay: Option<(Mutex<Running>, String)>,
}

impl Shell {
    pub(crate) fn new() -> Self {
        Self { home: TempDir::new().unwrap(), variables: BTreeMap::new(), relay: None }
    }

    pub(crate) fn set(&mut self, variable: &'static str, value: impl ToString) {
        self.variables.insert(variable, value.to_string());
    }

    /// Starts a relay with this shell's settings, and returns it with its URL.
    pub(crate) fn relay(&self, flags: &str) -> (Running, String) {
        self.write("relay.token", TOKEN);
        let bind = if flags.contains("--bind") { "" } else { "--bind 127.0.0.1:0" };
        let mut relay =
            self.spawn(format!("relay serve --token-file relay.token -o jsonl {bind} {flags}"));
        let url = relay.event()["url"].as_str().unwrap().into();
        (relay, url)
    }

    pub(crate) fn relay_if_asked(&mut self) {
        self.relay = std::env::var_os("SSCTL_TEST_RELAY")
            .map(|_| self.relay("--allow-changes"))
            .map(|(relay, url)| (Mutex::new(relay), url));
    }

    pub(crate) fn path(&self, relative: &str) -> PathBuf {
        self.home.path().join(relative)
    }

    pub(crate) fn write(&self, relative: &str, contents: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(relative).parent().unwrap()).unwrap();
        std::fs::write(self.path(relative), contents).unwrap();
    }

    pub(crate) fn read(&self, relative: &str) -> String {
        std::fs::read_to_string(self.path(relative)).unwrap_or_default()
    }

    pub(crate) fn journal(&self) -> Vec<Value> {
        // A running command may be halfway through its last line.
        let text = self.read(".local/state/ssctl/journal.jsonl");
        json_lines(text.rsplit_once('\n').unwrap_or_default().0)
    }

    /// `arguments` are split as a shell would split them.
    pub(crate) fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ssctl"));
        command.args(shlex::split(arguments).unwrap()).current_dir(self.home.path()).env_clear();
        command
            .env("HOME", self.home.path())
            .env("TMPDIR", self.home.path())
            .env("PATH", "/usr/bin:/bin");
        command
            .envs(&self.variables)
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        if let Some((_, url)) = &self.relay
            && !arguments.split(' ').any(|word| DIRECT.split(' ').any(|direct| direct == word))
        {
            command.env("SSCTL_RELAY", url).env("SSCTL_RELAY_TOKEN", TOKEN);
        }
        command
    }

    #[track_caller]
    pub(crate) fn run(&self, arguments: impl AsRef<str>) -> Run {
        self.spawn(arguments).finish()
    }

    /// Runs a command that must succeed, and parses its one JSON document.
    #[track_caller]
    pub(crate) fn json(&self, arguments: impl AsRef<str>) -> Value {
        self.run(format!("{} -o json", arguments.as_ref())).exits(0).json()
    }

    pub(crate) fn spawn(&self, arguments: impl AsRef<str>) -> Running {
        let mut running = self.spawn_unread(arguments);
        running.start_reading();
        running
    }

    /// Its output goes into a pipe that nobody reads until [`Running::start_reading`].
    pub(crate) fn spawn_unread(&self, arguments: impl AsRef<str>) -> Running {
        Running::of(&mut self.command(arguments.as_ref()))
    }
}

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub(crate) struct Running {
    pub(crate) child: Child,
    lines: Option<Receiver<String>>,
    seen: String,
    stderr: Option<JoinHandle<String>>,
}

impl Running {
    pub(crate) fn of(command: &mut Command) -> Self {
        let mut child = command.spawn().unwrap();
        let mut stderr = child.stderr.take().unwrap();
        let stderr = thread::spawn(move || {
            let mut text = String::new();
            stderr.read_to_string(&mut text).map(|_| text).unwrap()
        });
        Self { child, lines: None, seen: String::new(), stderr: Some(stderr) }
    }

    pub(crate) fn start_reading(&mut self) {
        let Some(stdout) = self.child.stdout.take() else { return };
        let (sender, lines) = mpsc::channel();
        let text = BufReader::new(stdout)
            .split(b'\n')
            .map(|line| String::from_utf8_lossy(&line.unwrap()).into_owned());
        thread::spawn(move || text.map(|line| sender.send(line)).all(|sent| sent.is_ok()));
        self.lines = Some(lines);
    }

    /// The next line of JSON.
    #[track_caller]
    pub(crate) fn event(&mut self) -> Value {
        let Ok(line) = self.lines.as_ref().unwrap().recv_timeout(PATIENCE) else {
            self.give_up("more output");
        };
        self.seen += &format!("{line}\n");
        serde_json::from_str(&line).unwrap()
    }

    /// Skips to the next line that has these fields.
    #[track_caller]
    pub(crate) fn expect(&mut self, fields: Value) -> Value {
        let deadline = Deadline::after(PATIENCE);
        loop {
            let event = self.event();
            if fields.as_object().unwrap().iter().all(|(key, value)| event[key] == *value) {
                return event;
            }
            if deadline.passed() {
                self.give_up(&fields.to_string());
            }
        }
    }

    /// Waits for something that this command should bring about.
    #[track_caller]
    pub(crate) fn until(&mut self, what: &str, mut holds: impl FnMut() -> bool) {
        if patiently(|| holds().then_some(())).is_none() {
            self.give_up(what);
        }
    }

    /// Fails the test with all that ssctl has said, which names what it was waiting for.
    #[track_caller]
    fn give_up(&mut self, awaited: &str) -> ! {
        let _ = self.child.kill();
        let Run { stdout, stderr, .. } = self.collect();
        panic!("gave up waiting for {awaited}, after:\n{stdout}{stderr}");
    }

    pub(crate) fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    pub(crate) fn interrupt(self) -> Run {
        self.signal(Signal::INT);
        self.finish()
    }

    #[track_caller]
    pub(crate) fn finish(mut self) -> Run {
        self.start_reading();
        if patiently(|| self.child.try_wait().unwrap()).is_none() {
            self.give_up("ssctl to exit");
        }
        self.collect()
    }

    fn collect(&mut self) -> Run {
        let status = self.child.wait().unwrap();
        let rest = self.lines.take().into_iter().flatten().map(|line| line + "\n");
        let stdout = [std::mem::take(&mut self.seen)].into_iter().chain(rest).collect();
        Run { status, stdout, stderr: self.stderr.take().unwrap().join().unwrap() }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

pub(crate) struct Run {
    pub(crate) status: ExitStatus,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Run {
    #[track_caller]
    pub(crate) fn exits(self, code: i32) -> Self {
        assert_eq!(self.status.code(), Some(code), "\n{}{}", self.stdout, self.stderr);
        self
    }

    /// On standard error.
    #[track_caller]
    pub(crate) fn says(self, words: impl AsRef<str>) -> Self {
        assert!(
            self.stderr.contains(words.as_ref()),
            "{:?} is not in:\n{}",
            words.as_ref(),
            self.stderr
        );
        self
    }

    #[track_caller]
    pub(crate) fn prints(self, words: impl AsRef<str>) -> Self {
        assert!(
            self.stdout.contains(words.as_ref()),
            "{:?} is not in:\n{}",
            words.as_ref(),
            self.stdout
        );
        self
    }

    pub(crate) fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap()
    }

    pub(crate) fn rows(&self) -> Vec<Value> {
        json_lines(&self.stdout)
    }
}
