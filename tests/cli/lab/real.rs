//! Real statestoreds at the sandbox's pace, with the sandbox's simulated daemons as subscribers.

use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::Mutex;

use ssctl::base::{Address, Error, Kind, Result, lock};
use ssctl::sandbox::{Fleet, Obey, Options, Order, Port};
use ssctl::statestore::{Client, Dialer, WebSetting};
use ssctl::wire::http::Url;
use tempfile::TempDir;

use super::until;

struct Statestored {
    service: Port,
    web: Port,
    ha: Port,
    logs: TempDir,
    process: Mutex<Option<Child>>,
}

pub(super) struct Real {
    binary: PathBuf,
    options: Options,
    flags: Vec<String>,
    statestoreds: Vec<Statestored>,
    fleet: Option<Fleet>,
}

impl Real {
    pub(super) fn start(binary: PathBuf, options: &Options, flags: &[String]) -> Self {
        let port = || Port::reserve(0).unwrap();
        let seat = |_| Statestored {
            service: port(),
            web: port(),
            ha: port(),
            logs: TempDir::new().unwrap(),
            process: Mutex::new(None),
        };
        let mut statestoreds: Vec<_> =
            (0..if options.is_single { 1 } else { 2 }).map(seat).collect();
        // The lower HA address becomes the active.
        statestoreds.sort_by_key(|statestored| statestored.ha.number());
        let mut real = Self {
            binary,
            options: options.clone(),
            flags: flags.into(),
            statestoreds,
            fleet: None,
        };
        (0..real.statestoreds.len()).for_each(|number| real.launch(number));
        (0..real.statestoreds.len()).for_each(|number| real.await_service(number));
        real.fleet = (options.nodes > 0)
            .then(|| Fleet::start(&real.statestores(), options, &Default::default()).unwrap());
        real
    }

    pub(super) fn statestores(&self) -> Vec<Address> {
        self.statestoreds.iter().map(|statestored| statestored.service.address()).collect()
    }

    pub(super) fn web(&self) -> Vec<WebSetting> {
        self.statestoreds
            .iter()
            .map(|statestored| WebSetting::At(Url::new(statestored.web.address(), false)))
            .collect()
    }

    pub(super) fn admissiond_web(&self) -> Option<Url> {
        self.fleet.as_ref()?.admissiond_web()
    }

    fn launch(&self, number: usize) {
        let (own, speed) = (&self.statestoreds[number], self.options.speed);
        let millis = |default| speed.scale(default).as_millis();
        let mut flags = vec![
            "--hostname=localhost".to_owned(),
            format!("--log_dir={}", own.logs.path().display()),
            format!("--state_store_port={}", own.service.number()),
            format!("--webserver_port={}", own.web.number()),
            format!("--statestore_heartbeat_frequency_ms={}", millis(1000)),
            format!("--statestore_update_frequency_ms={}", millis(2000)),
            format!("--statestore_priority_update_frequency_ms={}", millis(100)),
            format!("--enable_catalogd_ha={}", self.options.nodes > 0),
        ];
        if self.options.takes_debug_action {
            flags.push("--debug_actions=DISABLE_STATESTORE_NETWORK".into());
        }
        if !self.options.is_single {
            flags.extend([
                "--enable_statestored_ha".into(),
                "--use_network_address_as_statestore_priority".into(),
                "--state_store_peer_host=localhost".into(),
                format!("--state_store_ha_port={}", own.ha.number()),
                format!("--state_store_peer_ha_port={}", self.statestoreds[1 - number].ha.number()),
                format!("--statestore_peer_timeout_seconds={}", speed.timeout().as_secs()),
                format!("--statestore_ha_heartbeat_monitoring_frequency_ms={}", millis(1000)),
                format!("--statestore_ha_preemption_wait_period_ms={}", millis(30_000)),
            ]);
        }
        flags.extend(self.flags.clone());
        let spawn = || {
            Command::new(&self.binary)
                .args(flags)
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()
        };
        lock(&own.process)
            .get_or_insert_with(|| spawn().expect("SSCTL_TEST_STATESTORED names a binary"));
    }

    fn await_service(&self, number: usize) {
        let address = self.statestoreds[number].service.address();
        let dialer = Dialer { security: self.options.security.clone(), ..Dialer::default() };
        let address = format!("localhost:{}", address.port()).parse().unwrap();
        until("statestored to start", || {
            Client::connect(&address, &dialer)
                .err()
                .is_none_or(|error| error.kind == Kind::Untrusted)
        });
    }

    fn number(&self, daemon: &str) -> Option<usize> {
        let is_named = |number: &usize| {
            [format!("statestored-{}", number + 1), self.statestores()[*number].to_string()]
                .contains(&daemon.into())
        };
        (0..self.statestoreds.len()).find(is_named)
    }

    fn stop(&self, daemon: &str) {
        match self.number(daemon) {
            Some(number) => _ = self.statestoreds[number].kill(),
            None => self.fleet.iter().for_each(|fleet| fleet.stop(daemon)),
        }
    }

    fn start_again(&self, daemon: &str) -> Result<()> {
        let Some(number) = self.number(daemon) else {
            return self.fleet.iter().try_for_each(|fleet| fleet.start_again(daemon));
        };
        self.launch(number);
        self.await_service(number);
        Ok(())
    }
}

impl Obey for Real {
    fn obey(&self, order: &Order) -> Result<()> {
        match order {
            Order::Stop { daemon } | Order::Restart { daemon } => self.stop(daemon),
            Order::Start { .. } => {}
            _ => return Err(Error::invalid("only the sandbox can cut a link")),
        }
        match order {
            Order::Start { daemon } | Order::Restart { daemon } => self.start_again(daemon),
            _ => Ok(()),
        }
    }
}

impl Statestored {
    /// Returns whether it was running until now.
    fn kill(&self) -> Option<bool> {
        let mut process = lock(&self.process).take()?;
        let was_running = process.try_wait().unwrap().is_none();
        process.kill().and_then(|()| process.wait()).unwrap();
        Some(was_running)
    }
}

impl Drop for Statestored {
    fn drop(&mut self) {
        let has_crashed = self.kill() == Some(false);
        assert!(!has_crashed || std::thread::panicking(), "statestored crashed");
    }
}
