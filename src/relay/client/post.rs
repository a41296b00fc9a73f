//! Getting one message to the relay, by sending it until it is answered.

use std::thread;
use std::time::Duration;

use crate::base::secret::Secret;
use crate::base::units::elapsed;
use crate::base::{Deadline, Error, Kind, Patience, Result};
use crate::relay::protocol::HOLD;
use crate::relay::{Answer, Standing};
use crate::wire::http::{Browser, Login, Method, StatusCode, THRIFT, Url};
use crate::wire::{Rpc, read_reply, write_call};

const FIRST_PAUSE: Duration = Duration::from_millis(5);
const LONGEST_PAUSE: Duration = Duration::from_secs(1);

pub(super) struct Post {
    pub(super) url: Url,
    token: Secret,
    pub(super) browser: Browser,
}

/// How hard to try.
pub(super) struct Persistence {
    /// How long the relay may stay out of reach.
    pub(super) silence: Duration,
    /// A closed port ends it at once. Otherwise a tunnel or the relay may be starting again.
    pub(super) is_first_contact: bool,
    /// Fails if the answer is no longer wanted.
    pub(super) check: fn() -> Result<()>,
}

impl Post {
    pub(super) fn new(url: Url, token: Secret, browser: &Browser) -> Self {
        Self { url, token, browser: Browser { login: Login::default(), ..browser.clone() } }
    }

    /// Any answer but that it is still running.
    pub(super) fn deliver<R: Rpc<Reply = Answer>>(
        &self,
        message: &R,
        persistence: &Persistence,
    ) -> Result<Answer> {
        let mut body = Vec::new();
        write_call(message, &mut body)?;
        let (mut silence, mut pause) = (Deadline::after(persistence.silence), FIRST_PAUSE);
        let limit = (self.browser.patience.call() + HOLD).min(persistence.silence + HOLD);
        loop {
            (persistence.check)()?;
            match self.attempt::<R>(&body, limit) {
                Ok(answer) if answer.standing == Standing::RUNNING => {
                    (silence, pause) = (Deadline::after(persistence.silence), FIRST_PAUSE);
                }
                Err(error)
                    if matches!(error.kind, Kind::Unreachable | Kind::Unknown)
                        || (error.kind == Kind::Down && !persistence.is_first_contact) =>
                {
                    if silence.passed() {
                        let attempt =
                            format!("the relay was out of reach for {}", elapsed(silence.limit()));
                        return Err(error.context(attempt).with_kind(Kind::Unreachable));
                    }
                    log::debug!("sending it again: {error}");
                    thread::sleep(pause.min(silence.left()));
                    pause = (pause * 3 / 2).min(LONGEST_PAUSE);
                }
                settled => return settled,
            }
        }
    }

    fn attempt<R: Rpc<Reply = Answer>>(&self, body: &[u8], limit: Duration) -> Result<Answer> {
        let (url, bearer) = (&self.url, format!("Bearer {}", self.token.reveal()?.trim()));
        let browser = Browser { patience: Patience::new(Some(limit)), ..self.browser.clone() };
        let headers = [("authorization", &*bearer), ("content-type", THRIFT)];
        let reply = browser.send(url, &Method::POST, "/", &headers, body)?;
        let is_not_a_relay = |sign: String| {
            Error::new(Kind::Untrusted, format!("{url} is not an ssctl relay: {sign}"))
                .hint("--relay takes the address of `ssctl relay serve`")
        };
        match reply.status() {
            StatusCode::OK => read_reply::<R>(&reply.body()[..])
                .map_err(|_| is_not_a_relay("it does not answer as one".into())),
            StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN => {
                Err(Error::refused(format!("{url} refused the token"))
                    .hint("give the relay's own with --relay-token-file or SSCTL_RELAY_TOKEN"))
            }
            status
                if status.is_server_error()
                    || matches!(
                        status,
                        StatusCode::REQUEST_TIMEOUT | StatusCode::TOO_MANY_REQUESTS
                    ) =>
            {
                Err(Error::unreachable(format!("{url} answered HTTP {status}")))
            }
            status => Err(is_not_a_relay(format!("it answered HTTP {status}"))),
        }
    }
}
