//! Running whole processes in turn, and printing their medians against the first.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use ssctl::base::units::size;
use tempfile::TempDir;

pub(crate) const SSCTL: &str = env!("CARGO_BIN_EXE_ssctl");

/// The folder in which everything runs.
pub(crate) struct Track(TempDir);

/// A name, and a command line in which `ssctl` is the one that was just built.
pub(crate) type Runner<'a> = (&'a str, String);

impl Track {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn command(&self, line: &str) -> Command {
        let words = shlex::split(line).unwrap();
        let mut words = words.iter().map(|word| if word == "ssctl" { SSCTL } else { word });
        let mut command = Command::new(words.next().unwrap());
        command.args(words).current_dir(self.path("")).stdin(Stdio::null());
        command.env("XDG_CONFIG_HOME", self.path("")).env("XDG_STATE_HOME", self.path(""));
        command
    }

    /// Exit code 1 is a finding, such as a difference, and not a failure.
    pub(crate) fn time(&self, line: &str, output: Stdio) -> Duration {
        let (mut command, log) = (self.command(line), self.path("stderr"));
        command.stdout(output).stderr(File::create(&log).unwrap());
        let start = Instant::now();
        let code = command.status().expect(line).code();
        let taken = start.elapsed();
        assert!(matches!(code, Some(0 | 1)), "{line}: {}", fs::read_to_string(log).unwrap());
        taken
    }

    /// Returns once it has printed something, and leaves the rest unread.
    pub(crate) fn until_output(&self, line: &str) -> Background {
        let started = self.command(line).stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut process = Background(started.unwrap());
        process.0.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        process
    }

    pub(crate) fn checksum(&self, line: &str) -> u32 {
        self.time(line, File::create(self.path("stdout")).unwrap().into());
        crc32fast::hash(&fs::read(self.path("stdout")).unwrap())
    }

    fn peak_memory(&self, line: &str) -> u64 {
        self.time(&format!("time --quiet --format %M --output peak {line}"), Stdio::null());
        fs::read_to_string(self.path("peak")).unwrap().trim().parse::<u64>().unwrap() << 10
    }

    pub(crate) fn race(&self, title: &str, rounds: usize, runners: &[Runner<'_>]) {
        self.race_with_rests(title, rounds, Duration::ZERO, runners);
    }

    /// The run that measures memory is also the one that warms up.
    pub(crate) fn race_with_rests(
        &self,
        title: &str,
        rounds: usize,
        rest: Duration,
        runners: &[Runner<'_>],
    ) {
        let memory: Vec<_> = runners.iter().map(|(_, line)| self.peak_memory(line)).collect();
        let mut times = vec![Vec::new(); runners.len()];
        for _ in 0..rounds {
            for ((_, line), times) in runners.iter().zip(&mut times) {
                // Freeing a large file takes time, which is not the next runner's.
                let _ = fs::remove_file(self.path("saved"));
                thread::sleep(rest);
                times.push(self.time(line, Stdio::null()));
            }
        }
        times.iter_mut().for_each(|times| times.sort());
        println!("\n{title}");
        for (((name, _), own), memory) in runners.iter().zip(&times).zip(memory) {
            let (median, first) = (own[rounds / 2], times[0][rounds / 2]);
            let (millis, ratio) = (median.as_secs_f64() * 1e3, median.div_duration_f64(first));
            println!("  {name:38} {millis:9.1} ms {ratio:7.2}x {:>10}", size(memory));
        }
    }

    /// Starts a relay, and returns it with the flags that go through it.
    pub(crate) fn relay(&self, cluster: &str) -> (Background, String) {
        fs::write(self.path("token"), "a-token-for-benchmarks").unwrap();
        let line =
            format!("ssctl relay serve --bind 127.0.0.1:0 --token-file token -o jsonl {cluster}");
        let mut relay = Background(self.command(&line).stdout(Stdio::piped()).spawn().unwrap());
        let first = BufReader::new(relay.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let url = &serde_json::from_str::<serde_json::Value>(&first).unwrap()["url"];
        (relay, format!("--relay {url} --relay-token-file token"))
    }
}

/// A process that ends when this is dropped.
pub(crate) struct Background(pub(crate) Child);

impl Background {
    pub(crate) fn print_peak_memory(&self, name: &str) {
        let status = fs::read_to_string(format!("/proc/{}/status", self.0.id())).unwrap();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
        let kibibytes: u64 = peak.trim_end_matches("kB").trim().parse().unwrap();
        println!("  {name:60} {:>10}", size(kibibytes << 10));
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}
