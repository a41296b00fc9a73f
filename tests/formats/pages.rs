//! Each recorded web page parses, and the sandbox's pages have no key that they lack.

use std::collections::BTreeSet;
use std::fs;
use std::time::Duration;

use serde_json::Value;
use ssctl::sandbox::{Options, Sandbox};
use ssctl::statestore::pages::*;
use ssctl::statestore::{Cluster, Direct, Route};

use crate::captures;

fn text(name: &str) -> String {
    fs::read_to_string(captures("web").join(format!("{name}.json"))).unwrap()
}

fn page<P: Parsed>(role: &str) -> P {
    P::parse(&text(&format!("{role}.{}", &P::PAGE.path()[1..])), &"recorded:1".parse().unwrap())
        .unwrap()
}

/// `/metrics` is the same figures as `/jsonmetrics`, in nested groups.
fn grouped_metric(group: &Value, name: &str) -> Option<Value> {
    let own = group["metrics"].as_array()?.iter().find(|metric| metric["name"] == name);
    own.map(|metric| metric["value"].clone()).or_else(|| {
        group["child_groups"].as_array()?.iter().find_map(|child| grouped_metric(child, name))
    })
}

#[test]
fn every_recorded_page_parses() {
    for (role, is_active, is_recovering) in
        [("active", true, Some(false)), ("standby", false, Some(false)), ("non-ha", true, None)]
    {
        let metrics: Metrics = page(role);
        assert_eq!((metrics.is_active, metrics.is_recovering), (Some(is_active), is_recovering));
        let grouped: Value = serde_json::from_str(&text(&format!("{role}.metrics"))).unwrap();
        assert_eq!(
            grouped_metric(&grouped["metric_group"], "statestore.active-status").unwrap(),
            is_active
        );
        assert_eq!(page::<Flags>(role).heartbeat(), Duration::from_secs(1));
        let subscribers: Subscribers = page(role);
        assert!(
            subscribers.daemons().count() >= 2
                && subscribers.live().all(|row| row.silence().is_some())
        );
        assert!(
            page::<Topics>(role)
                .find("impala-membership")
                .is_some_and(|topic| topic.prioritized == Some(true))
        );
    }
    assert_eq!(page::<Metrics>("recovery").is_recovering, Some(true));
    assert_eq!(page::<Topics>("active").find("impala-membership").unwrap().size(), Some(963));
    assert_eq!(page::<CatalogHa>("active").standby_catalogd_address.unwrap(), "localhost:26001");
    assert!(!page::<CatalogHa>("standby").is_active_statestored);
    assert!(
        CatalogHa::parse(&text("non-ha.catalog_ha_info.404"), &"recorded:1".parse().unwrap())
            .is_err()
    );
}

/// Every path in a document, with the type of what is there.
fn shape(path: &str, value: &Value, all: &mut BTreeSet<String>) {
    match value {
        Value::Object(fields) => {
            let real = fields.iter().filter(|(key, _)| !key.starts_with("sandbox"));
            real.for_each(|(key, value)| shape(&format!("{path}/{key}"), value, all));
        }
        Value::Array(items) => items.iter().for_each(|item| shape(path, item, all)),
        scalar => _ = all.insert(format!("{path} {:?}", std::mem::discriminant(scalar))),
    }
}

#[test]
fn the_sandbox_s_pages_are_shaped_as_the_recorded_ones() {
    let sandbox = Sandbox::start(&Options::default()).unwrap();
    let direct = Direct::new(Route {
        statestores: sandbox.statestores(),
        web: sandbox.web(),
        ..Route::default()
    });
    for page in Page::ALL {
        let (mut simulated, mut recorded) = (BTreeSet::new(), BTreeSet::new());
        shape(
            "",
            &serde_json::from_str(&direct.page(&sandbox.statestores()[0], page).unwrap()).unwrap(),
            &mut simulated,
        );
        shape(
            "",
            &serde_json::from_str(&text(&format!("active.{}", &page.path()[1..]))).unwrap(),
            &mut recorded,
        );
        assert_eq!(simulated.difference(&recorded).collect::<Vec<_>>(), [""; 0]);
    }
}
