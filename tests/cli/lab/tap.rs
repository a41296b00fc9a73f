//! A proxy before a statestore's service port, which records calls, and can hold one or lose a reply.

use std::net::TcpListener;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock};

use ssctl::base::{Address, lock};
use ssctl::statestore::{Client, Dialer};
use ssctl::wire::{
    Call, GetProtocolVersion, RegisterSubscriber, Rpc, Server, Service, SetStatestoreDebugAction,
    WireError,
};

use super::{Lab, PATIENCE, until};

struct Recorder {
    statestore: Address,
    registrations: Mutex<Vec<RegisterSubscriber>>,
    debug_actions: Mutex<Vec<bool>>,
    loses_debug_replies: AtomicBool,
    holds_registrations: OnceLock<Box<dyn Fn() -> bool + Send + Sync>>,
}

impl Recorder {
    fn forward<R: Rpc>(&self, request: &R) -> R::Reply {
        Client::connect(&self.statestore, &Dialer::default()).unwrap().call(request).unwrap()
    }
}

impl Service for Recorder {
    fn handle(&self, mut call: Call<'_>) -> Result<(), WireError> {
        match call.method() {
            GetProtocolVersion::METHOD => {
                call.answer(|request: GetProtocolVersion| self.forward(&request))
            }
            RegisterSubscriber::METHOD => call.answer(|request: RegisterSubscriber| {
                lock(&self.registrations).push(request.clone());
                until("its turn", || self.holds_registrations.get().is_none_or(|holds| !holds()));
                self.forward(&request)
            }),
            SetStatestoreDebugAction::METHOD => {
                let action: SetStatestoreDebugAction = call.request()?;
                lock(&self.debug_actions).extend(action.disable_network);
                let reply = self.forward(&action);
                if self.loses_debug_replies.load(Ordering::SeqCst) {
                    return Err(WireError::Truncated);
                }
                call.reply::<SetStatestoreDebugAction>(&reply)
            }
            other => panic!("{other} was sent to the service port"),
        }
    }
}

pub(crate) struct Tap {
    recorder: Arc<Recorder>,
    /// The flags that send ssctl through it.
    pub(crate) flags: String,
    pub(crate) address: Address,
    _server: Server,
}

impl Tap {
    pub(crate) fn on(lab: &Lab, statestore: usize) -> Self {
        let recorder = Arc::new(Recorder {
            statestore: lab.statestores[statestore].clone(),
            registrations: Mutex::default(),
            debug_actions: Mutex::default(),
            loses_debug_replies: AtomicBool::new(false),
            holds_registrations: OnceLock::new(),
        });
        let server =
            Server::start(TcpListener::bind("127.0.0.1:0").unwrap(), recorder.clone(), PATIENCE)
                .unwrap();
        let flags = format!("-s {} --web {}", server.address(), lab.web[statestore]);
        Self { recorder, flags, address: server.address().into(), _server: server }
    }

    /// Those with an id; the probe has none.
    pub(crate) fn registrations(&self) -> Vec<RegisterSubscriber> {
        lock(&self.recorder.registrations)
            .iter()
            .filter(|request| !request.subscriber_id.is_empty())
            .cloned()
            .collect()
    }

    pub(crate) fn probes(&self) -> usize {
        let all = lock(&self.recorder.registrations).len();
        all - self.registrations().len()
    }

    /// Each registration, as its number of topics and whether it has a port.
    pub(crate) fn outline(&self) -> Vec<(usize, bool)> {
        self.registrations()
            .iter()
            .map(|request| {
                (request.topic_registrations.len(), request.subscriber_location.port != 0)
            })
            .collect()
    }

    pub(crate) fn debug_actions(&self) -> Vec<bool> {
        lock(&self.recorder.debug_actions).clone()
    }

    pub(crate) fn hold_registrations_while(
        &self,
        holds: impl Fn() -> bool + Send + Sync + 'static,
    ) {
        self.recorder.holds_registrations.get_or_init(|| Box::new(holds));
    }

    pub(crate) fn lose_debug_replies(&self) {
        self.recorder.loses_debug_replies.store(true, Ordering::SeqCst);
    }
}
