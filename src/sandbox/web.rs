//! What the web pages of all simulated daemons have in common.

use std::time::SystemTime;

use serde_json::{Value, json};
use ureq::http::{Request, Response, StatusCode};

use crate::wire::http::{Site, plain, response};

/// A daemon's pages, each as the JSON that `?json` gives.
pub(super) trait Pages: Send + Sync + 'static {
    fn process_name(&self) -> &'static str;

    fn page(&self, path: &str) -> Option<Value>;

    fn has_started(&self) -> bool {
        true
    }
}

pub(super) struct WebUi<P>(pub(super) std::sync::Arc<P>);

impl<P: Pages> Site for WebUi<P> {
    fn respond(&self, request: Request<Vec<u8>>) -> Response<Vec<u8>> {
        let (daemon, path) = (&self.0, request.uri().path());
        if path == "/healthz" && daemon.has_started() {
            return plain(StatusCode::OK, "OK");
        }
        let (status, mut page) = match daemon.page(path) {
            Some(page) => (StatusCode::OK, page),
            None => (StatusCode::NOT_FOUND, json!({"error": format!("there is no page {path}")})),
        };
        if !request
            .uri()
            .query()
            .unwrap_or_default()
            .split('&')
            .any(|pair| pair.starts_with("json"))
        {
            let name = daemon.process_name();
            return plain(
                status,
                &format!("This is ssctl's sandbox, not a real {name}. Add ?json to the address.\n"),
            );
        }
        page["__common__"] = json!({"process-name": daemon.process_name(), "sandbox": true});
        response(status, "application/json", page.to_string())
    }
}

/// `/varz`, from each flag's name and value.
pub(super) fn flags_page(flags: &[(&str, String)]) -> Value {
    let flag = |(name, current): &(&str, String)| json!({"name": name, "current": current});
    json!({"flags": flags.iter().map(flag).collect::<Vec<_>>()})
}

/// A time as Impala's pages write it, with no zone.
pub(super) fn daemon_time(time: SystemTime) -> String {
    humantime::format_rfc3339_nanos(time).to_string().replace('T', " ").replace('Z', "")
}

/// A size as Impala's pages write it for people.
pub(super) fn rounded_size(bytes: u64) -> String {
    match bytes.checked_ilog2().map(|bits| (bits / 10).min(3)) {
        None => "0".into(),
        Some(power) => {
            let unit = ["B", "KB", "MB", "GB"][power as usize];
            format!("{:.2} {unit}", bytes as f64 / f64::from(1 << (10 * power)))
        }
    }
}
