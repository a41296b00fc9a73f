//! The `:shutdown` statement: which coordinator gets it, and whether it took.

use std::time::Duration;

use super::{HiveClient, Impala, Known};
use crate::base::progress::{Look, poll};
use crate::base::units::Span;
use crate::base::{Address, Deadline, Error, Kind, Result};
use crate::engine::{Engine, State};
use crate::payload::membership::Backend;
use crate::statestore::daemon_pages::{Visited, site_of};
use crate::statestore::pages::Flags;
use crate::wire::http::Url;
use crate::wire::{NetworkAddress, hive};

const READ_BACK: Duration = Duration::from_secs(10);

/// Without a target, it would drain the coordinator that receives it. The host comes from a topic
/// that anyone can write, so only what is a host name and nothing more gets in.
fn statement(backend: &Backend, deadline: Option<Span>) -> Result<String> {
    let port =
        backend.krpc_address.as_ref().map_or(backend.location().port, |address| address.port);
    let target = Address::try_from(&NetworkAddress::new(backend.location().hostname, port))?;
    if target.host().contains(':') {
        return Err(Error::refused(format!(
            "{target} has no host name, and :shutdown takes no IPv6 address"
        )));
    }
    let deadline =
        deadline.map(|span| format!(", {}", span.0.as_secs_f64().ceil())).unwrap_or_default();
    Ok(format!(":shutdown('{target}'{deadline})"))
}

fn flags_of(impala: &Impala, backend: &Backend) -> Flags {
    site_of(backend).and_then(|site| Flags::visit(&*impala.cluster, &site)).unwrap_or_default()
}

/// A session on the first healthy coordinator that gives one. The node itself comes last.
fn connect(impala: &Impala, node: &str, known: &Known) -> Result<HiveClient> {
    impala.cluster.require_live()?;
    let route = &impala.route;
    if let Some(named) = &route.coordinator {
        return HiveClient::open(named, route.uses_http, &route.browser);
    }
    let mut coordinators = impala.coordinators(node, &known.topic);
    coordinators.sort_by_key(Backend::location);
    coordinators.extend(known.backend.is_coordinator().then(|| known.backend.clone()));
    let mut failure = None;
    for coordinator in coordinators.iter().filter(|coordinator| !coordinator.is_quiescing()) {
        let flag = if route.uses_http { "hs2_http_port" } else { "hs2_port" };
        let port =
            flags_of(impala, coordinator).get(flag).unwrap_or(hive::usual_port(route.uses_http));
        let site = Address::try_from(&coordinator.location())
            .map(|address| Url::new(address.with_port(port), route.uses_tls));
        match site.and_then(|site| HiveClient::open(&site, route.uses_http, &route.browser)) {
            Ok(client) => return Ok(client),
            // Trying a bad password everywhere could lock the account.
            Err(error) if error.kind == Kind::Refused && error.message.contains("login") => {
                return Err(error);
            }
            Err(error) => failure.get_or_insert(error),
        };
    }
    let failure =
        failure.unwrap_or_else(|| Error::refused("no coordinator is in RUN to take the statement"));
    Err(failure.hint("--coordinator names the HiveServer2 port to use"))
}

pub(super) fn advise(impala: &Impala, node: &str, deadline: Option<Span>) -> Result<Vec<String>> {
    let known = impala.known(node)?;
    let (statement, flags) =
        (statement(&known.backend, deadline)?, flags_of(impala, &known.backend));
    let seconds = |flag, usual: f64| {
        flags.get::<f64>(flag).filter(|seconds| (0.0..1e9).contains(seconds)).unwrap_or(usual)
    };
    let (grace, usual_deadline) =
        (seconds("shutdown_grace_period_s", 120.0), seconds("shutdown_deadline_s", 3600.0));
    // A release that cancels nothing early has no such flag.
    let has_flags = flags.text("shutdown_deadline_s").is_some();
    let cancel_period =
        seconds("shutdown_query_cancel_period_s", if has_flags { 0.0 } else { 60.0 })
            .min(usual_deadline / 5.0);
    let end = deadline.map_or(usual_deadline, |span| span.0.as_secs_f64().ceil());
    let span = |seconds: f64| Span(Duration::from_secs_f64(seconds));
    let mut advice = vec![
        format!("ssctl runs {statement} on {}.", connect(impala, node, &known)?.site().address),
        format!(
            "An impalad exits once it is idle and its grace period of {} is over, or else after {}.",
            span(grace),
            span(end)
        ),
    ];
    if end <= cancel_period {
        advice.push(format!("Warning: it cancels running queries {} before its deadline, so this deadline cancels them at once.", span(cancel_period)));
    }
    Ok(advice)
}

pub(super) fn request(impala: &Impala, node: &str, deadline: Option<Span>) -> Result<String> {
    let known = impala.known(node)?;
    let statement = statement(&known.backend, deadline)?;
    let answered = connect(impala, node, &known)
        .map_err(|error| error.context("nothing was sent"))?
        .execute(&statement);
    // The coordinator tries three times, so even its error does not prove that nothing began.
    let limit = if answered.is_ok() { READ_BACK } else { Duration::ZERO };
    let seen = poll(
        Deadline::after(impala.cluster.patience().or(limit).min(limit)),
        Duration::from_millis(100),
        || {
            let is_listed = |state| {
                Ok::<_, Error>(
                    impala
                        .roster()?
                        .nodes
                        .iter()
                        .any(|now| now.id.as_deref() == Some(node) && now.state == state),
                )
            };
            Ok(match impala.load(node).ok().and_then(|load| load.state) {
                Some(State::Drain) => Look::Done("its own page says that it is quiescing"),
                // A forced entry said so already, and only the node itself gives its status.
                None if answered
                    .as_ref()
                    .is_ok_and(|rows| rows.iter().any(|row| row.contains("deadline left"))) =>
                {
                    Look::Done("it answered with its shutdown status")
                }
                None if !known.backend.is_quiescing() && is_listed(State::Drain)? => {
                    Look::Done("membership shows it as quiescing")
                }
                _ => Look::Awaiting("the node to show that it is quiescing".into()),
            })
        },
    );
    match (seen, answered) {
        (Ok(seen), _) => Ok(seen.into()),
        (Err(_), Err(refusal)) => Err(refusal),
        (Err(unseen), Ok(_)) => Err(unseen.context("the statement was accepted")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_host_name_reaches_the_statement() {
        let of = |host: &str| {
            statement(
                &Backend {
                    address: Some(NetworkAddress::new(host, 27000).into()),
                    ..Backend::default()
                },
                "90s".parse().ok(),
            )
        };
        assert_eq!(of("Node-1.example.com").unwrap(), ":shutdown('node-1.example.com:27000', 90)");
        for host in
            ["a'); DROP DATABASE b; --", "a\\", "", " a", "x://a", "a/", "u@a", "a\n", "::1"]
        {
            assert!(of(host).is_err(), "{host:?}");
        }
    }
}
