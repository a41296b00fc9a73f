//! A cluster for one test, and the means to use and to disturb it.

mod forgery;
mod gateway;
pub(crate) mod matrixone;
mod real;
mod shell;
mod stranger;
mod tap;

use std::ops::Deref;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

pub(crate) use forgery::Forgery;
pub(crate) use gateway::{Fate, gateway};
pub(crate) use shell::{Running, Shell, TOKEN};
use ssctl::base::text::list;
use ssctl::base::{Address, Deadline};
use ssctl::sandbox::{Obey, Options, Order, Remote, Sandbox};
use ssctl::statestore::pages::{Flags, Parsed, SubscriberRow, Subscribers, TopicRow, Topics};
use ssctl::statestore::{Dialer, Direct, HaState, HaView, Route, WebSetting};
use ssctl::wire::http::Url;
use ssctl::wire::{Protocol, Server, StatestoreHaHandshake, UniqueId};
pub(crate) use stranger::Stranger;
pub(crate) use tap::Tap;

pub(crate) const PATIENCE: Duration = Duration::from_secs(60);
pub(crate) const MEMBERSHIP: &str = "impala-membership";

/// Waits until `look` finds something, or patience runs out.
fn patiently<T>(mut look: impl FnMut() -> Option<T>) -> Option<T> {
    let deadline = Deadline::after(PATIENCE);
    loop {
        let found = look();
        if found.is_some() || deadline.passed() {
            return found;
        }
        thread::sleep(Duration::from_millis(10));
    }
}

#[track_caller]
pub(crate) fn eventually<T>(what: &str, look: impl FnMut() -> Option<T>) -> T {
    let Some(found) = patiently(look) else { panic!("gave up waiting for {what}") };
    found
}

#[track_caller]
pub(crate) fn until(what: &str, mut holds: impl FnMut() -> bool) {
    eventually(what, || holds().then_some(()));
}

pub(crate) struct Lab {
    shell: Shell,
    pub(crate) statestores: Vec<Address>,
    pub(crate) web: Vec<WebSetting>,
    pub(crate) direct: Direct,
    control: Remote,
    sandbox: Option<Arc<Sandbox>>,
    daemons: Arc<dyn Obey>,
    _control_server: Server,
}

impl Lab {
    /// An HA pair, with two catalogds and three impalads.
    pub(crate) fn pair() -> Self {
        Self::new(&Options { nodes: 3, ..Options::default() })
    }

    pub(crate) fn single() -> Self {
        Self::new(&Options { nodes: 3, is_single: true, ..Options::default() })
    }

    /// One statestore, with no subscribers.
    pub(crate) fn bare() -> Self {
        Self::new(&Options { nodes: 0, is_single: true, ..Options::default() })
    }

    pub(crate) fn new(options: &Options) -> Self {
        Self::with_flags(options, &[])
    }

    /// `flags` say to a real statestored what `options.security` says to the sandbox.
    pub(crate) fn with_flags(options: &Options, flags: &[String]) -> Self {
        let Some(binary) = std::env::var_os("SSCTL_TEST_STATESTORED") else {
            return Self::simulated(options);
        };
        let real = Arc::new(real::Real::start(binary.into(), options, flags));
        let lab = Self::around(real.statestores(), real.web(), real.admissiond_web(), real, None);
        if options.nodes > 0 {
            let entries = |name| lab.topic(name).and_then(|topic| topic.num_entries).unwrap_or(0);
            until("the daemons", || {
                entries(MEMBERSHIP) >= options.nodes as u64 && entries("catalog-update") > 0
            });
        }
        lab
    }

    /// For what only the sandbox can do, such as being an old release or cutting a link.
    pub(crate) fn simulated(options: &Options) -> Self {
        let sandbox = Arc::new(Sandbox::start(options).unwrap());
        Self::around(
            sandbox.statestores(),
            sandbox.web(),
            sandbox.admissiond_web(),
            sandbox.clone(),
            Some(sandbox),
        )
    }

    fn around(
        statestores: Vec<Address>,
        web: Vec<WebSetting>,
        admissiond_web: Option<Url>,
        daemons: Arc<impl Obey>,
        sandbox: Option<Arc<Sandbox>>,
    ) -> Self {
        let mut shell = Shell::new();
        shell.set("SSCTL_STATESTORE", list(&statestores));
        shell.set("SSCTL_WEB", list(&web));
        admissiond_web.iter().for_each(|site| shell.set("SSCTL_ADMISSIOND_WEB", site));
        shell.relay_if_asked();
        let direct = Direct::new(Route {
            statestores: statestores.clone(),
            web: web.clone(),
            admissiond_web,
            ..Route::default()
        });
        let (control, _control_server) = Remote::serve(&daemons).unwrap();
        Self { shell, statestores, web, direct, control, sandbox, daemons, _control_server }
    }

    pub(crate) fn stop(&self, daemon: &str) {
        self.obey(&Order::Stop { daemon: daemon.into() });
    }

    pub(crate) fn start(&self, daemon: &str) {
        self.obey(&Order::Start { daemon: daemon.into() });
    }

    pub(crate) fn obey(&self, order: &Order) {
        self.daemons.obey(order).unwrap();
    }

    /// The flags that let ssctl stop and start this lab's daemons.
    pub(crate) fn controls(&self) -> String {
        let flag = |verb| {
            format!(
                "--{verb}-command '{} sandbox {verb} --control {} {{address}}'",
                env!("CARGO_BIN_EXE_ssctl"),
                self.control.0
            )
        };
        ["stop", "start"].map(flag).join(" ")
    }

    pub(crate) fn ha_address(&self, statestore: usize) -> Address {
        let address = &self.statestores[statestore];
        address.with_port(
            Flags::fetch(&self.direct, address).unwrap().get("state_store_ha_port").unwrap(),
        )
    }

    /// Forced, it demotes an active; unforced, it promotes a standby.
    pub(crate) fn shake_hands(&self, statestore: usize, src_force_active: bool) {
        let hello = StatestoreHaHandshake {
            src_protocol_version: Protocol::V2,
            src_statestore_id: UniqueId::GREATEST,
            src_statestore_address: "~".into(),
            src_force_active,
        };
        Dialer::default()
            .open(&self.ha_address(statestore))
            .unwrap()
            .call(&hello, PATIENCE)
            .unwrap();
    }

    pub(crate) fn state(&self) -> HaState {
        HaView::roles(&self.direct).state
    }

    /// The rows of the first or the second statestore.
    pub(crate) fn subscribers(&self, statestore: usize) -> Vec<SubscriberRow> {
        Subscribers::fetch(&self.direct, &self.statestores[statestore]).unwrap().subscribers
    }

    pub(crate) fn own_rows(&self, statestore: usize) -> Vec<SubscriberRow> {
        self.subscribers(statestore)
            .into_iter()
            .filter(|row| row.id.starts_with("ssctl@"))
            .collect()
    }

    /// Whether an ssctl holds a topic on the first statestore.
    pub(crate) fn is_held(&self) -> bool {
        self.own_rows(0).iter().any(|row| row.num_topics > Some(0))
    }

    pub(crate) fn topic(&self, name: &str) -> Option<TopicRow> {
        Topics::fetch(&self.direct, &self.statestores[0]).ok()?.find(name).cloned()
    }

    /// Writes entries that stay, to the first statestore.
    pub(crate) fn publish<K: AsRef<[u8]>, V: AsRef<[u8]>>(&self, topic: &str, entries: &[(K, V)]) {
        Stranger::join(&self.statestores[0], "publisher", topic).put(entries);
    }
}

impl Deref for Lab {
    type Target = Shell;

    fn deref(&self) -> &Shell {
        &self.shell
    }
}

impl Drop for Lab {
    fn drop(&mut self) {
        if let Some(sandbox) = self.sandbox.as_ref().filter(|_| !thread::panicking()) {
            assert_eq!(sandbox.violations(), [""; 0]);
        }
    }
}
