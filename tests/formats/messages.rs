//! Each recorded message decodes to what was sent, and encodes back to the same bytes.

use std::fs;

use serde_json::json;
use ssctl::payload::KnownTopic;
use ssctl::payload::membership::Backend;
use ssctl::payload::request_queue::{HostStatsUpdate, PoolStats};
use ssctl::wire::*;

use crate::captures;

fn bytes(file: &str) -> Vec<u8> {
    fs::read(captures("wire").join(format!("{file}.bin"))).unwrap()
}

fn decode<T: Wire>(mut bytes: &[u8]) -> Result<(Header, T), WireError> {
    let header = Header::read(&mut bytes)?;
    let body = header.read_body(&mut bytes)?;
    assert!(bytes.is_empty());
    Ok((header, body))
}

fn message<T: Wire>(file: &str) -> T {
    let recorded = bytes(file);
    let (header, body) = decode::<T>(&recorded).unwrap();
    let mut encoded = Vec::new();
    header.write(&body, &mut encoded).unwrap();
    assert_eq!(encoded, recorded, "{file}");
    for length in 0..recorded.len() {
        assert!(decode::<T>(&recorded[..length]).is_err(), "{file} cut at {length}");
    }
    body
}

fn exchange<R: Rpc>(name: &str) -> (R, R::Reply) {
    (message(&format!("{name}.call")), message(&format!("{name}.reply")))
}

fn entries(delta: &TopicDelta) -> Vec<(String, Vec<u8>, bool)> {
    let mut all = Vec::new();
    delta
        .entries
        .for_each(|entry| {
            all.push((entry.key.escape_ascii().to_string(), entry.value.into(), entry.deleted))
        })
        .unwrap();
    all
}

fn only_delta(name: &str) -> TopicDelta {
    exchange::<UpdateState>(&format!("update-state.{name}"))
        .0
        .topic_deltas
        .into_values()
        .next()
        .unwrap()
}

#[test]
fn every_recorded_exchange_round_trips() {
    let files = fs::read_dir(captures("wire"))
        .unwrap()
        .map(|file| file.unwrap().file_name().into_string().unwrap());
    let names: Vec<_> =
        files.filter_map(|file| file.strip_suffix(".call.bin").map(String::from)).collect();
    assert_eq!(names.len(), 35);
    for name in &names {
        let call = Header::read(&bytes(&format!("{name}.call"))[..]).unwrap();
        match call.method.as_str() {
            RegisterSubscriber::METHOD => _ = exchange::<RegisterSubscriber>(name),
            GetProtocolVersion::METHOD => _ = exchange::<GetProtocolVersion>(name),
            SetStatestoreDebugAction::METHOD => _ = exchange::<SetStatestoreDebugAction>(name),
            UpdateState::METHOD => _ = exchange::<UpdateState>(name),
            Heartbeat::METHOD => _ = exchange::<Heartbeat>(name),
            UpdateCatalogd::METHOD => _ = exchange::<UpdateCatalogd>(name),
            UpdateStatestoredRole::METHOD => _ = exchange::<UpdateStatestoredRole>(name),
            StatestoreHaHandshake::METHOD => _ = exchange::<StatestoreHaHandshake>(name),
            StatestoreHaHeartbeat::METHOD => _ = exchange::<StatestoreHaHeartbeat>(name),
            unknown => {
                assert_eq!((unknown, call.sequence), ("UnregisterSubscriber", 42));
                let mut encoded = Vec::new();
                Header { kind: MessageType::Exception, ..call }
                    .write(&Exception::default(), &mut encoded)
                    .unwrap();
                encoded[3] = 1;
                assert_eq!(encoded, bytes("unknown-method.call"));
                assert_eq!(
                    message::<Exception>("unknown-method.reply").kind,
                    Some(Exception::UNKNOWN_METHOD)
                );
            }
        }
    }
}

#[test]
fn registrations_say_what_was_recorded() {
    let register = |name: &str| exchange::<RegisterSubscriber>(&format!("register.{name}"));
    let (request, reply) = register("plain");
    let topics: Vec<_> =
        request.topic_registrations.iter().map(|topic| KnownTopic::of(&topic.topic_name)).collect();
    assert!(
        topics.len() == 3 && KnownTopic::ALL.iter().all(|known| topics.contains(&Some(*known)))
    );
    assert!(reply.status.is_ok() && reply.catalogd_registration.is_none());
    assert_eq!(register("ha-active").1.statestore_is_active, Some(true));
    assert_eq!(register("ha-standby").1.statestore_is_active, Some(false));
    assert_eq!(register("catalogd").0.subscriber_type, Some(SubscriberType::CATALOGD));
    let (request, reply) = register("no-subscriber-type");
    assert!(request.subscriber_type.is_none() && reply.status.is_ok());
    let (request, reply) = register("with-active-catalogd");
    assert!(
        request.topic_registrations.is_empty()
            && reply.catalogd_registration.is_some()
            && reply.catalogd_version.is_some()
    );
    for (name, code, reason) in [
        ("catalogd-ha-mismatch", Status::GENERAL, "does not match"),
        ("empty-id", Status::GENERAL, "cannot be empty"),
        ("network-disabled", Status::GENERAL, "network is disabled"),
        ("v1", Status::INCOMPATIBLE_PROTOCOL, "V1"),
    ] {
        let status = register(&format!("refused-{name}")).1.status;
        assert!(status.status_code == code && status.to_string().contains(reason), "{status}");
    }
}

#[test]
fn the_small_calls_say_what_was_recorded() {
    for (name, disable) in [("ha", true), ("ha-enable", false), ("non-ha", true)] {
        let (action, reply) = exchange::<SetStatestoreDebugAction>(&format!("debug-action.{name}"));
        assert!(action.disable_network == Some(disable) && reply.status.is_ok());
    }
    for (name, asked) in [("v1", Protocol::V1), ("v2", Protocol::V2)] {
        let (request, reply) =
            exchange::<GetProtocolVersion>(&format!("get-protocol-version.{name}"));
        assert_eq!(
            (request.protocol_version, reply.protocol_version, reply.status.is_ok()),
            (asked, Protocol::V2, true)
        );
    }
    for (name, vote) in [
        ("non-ha", None),
        ("ha-active", None),
        ("ha-standby", Some(Vote::OK)),
        ("ha-standby-failed", Some(Vote::FAILED)),
    ] {
        let (beat, reply) = exchange::<Heartbeat>(&format!("heartbeat.{name}"));
        assert!(
            beat.registration().is_some()
                && beat.request_vote == vote.map(|_| true)
                && reply.vote == vote
        );
    }
    assert!(exchange::<StatestoreHaHandshake>("ha-handshake.rejoin").1.dst_statestore_active);
    let (beat, _) = exchange::<StatestoreHaHeartbeat>("ha-heartbeat");
    assert_ne!(beat.src_statestore_id, beat.dst_statestore_id);
    assert!(exchange::<UpdateCatalogd>("update-catalogd").0.catalogd_version > 0);
    let (news, _) = exchange::<UpdateStatestoredRole>("update-statestored-role");
    assert!(news.is_active && news.catalogd_registration.is_some());
}

#[test]
fn updates_say_what_was_recorded() {
    let membership = only_delta("first-full.membership");
    assert!(!membership.is_delta && entries(&membership).len() == 2);
    let (whole, filtered) = (only_delta("first-full.request-queue"), only_delta("filter-prefix"));
    assert!(
        entries(&whole)
            .iter()
            .all(|(key, value, _)| KnownTopic::RequestQueue.decode(key.as_bytes(), value).is_ok())
    );
    assert!(
        entries(&filtered).iter().all(|(key, ..)| key.starts_with("POOL:"))
            && filtered.to_version == whole.to_version
    );
    let [(_, old_value, true)] = &entries(&only_delta("delta-deletion"))[..] else { panic!() };
    assert!(Backend::decode(old_value).is_ok());
    let empty = only_delta("empty-delta");
    assert!(empty.is_delta && empty.entries.is_empty() && empty.from_version == empty.to_version);
    assert!(only_delta("min-subscriber-version").min_subscriber_topic_version.is_some());
    assert!(
        entries(&only_delta("non-utf8"))
            .iter()
            .any(|(_, value, _)| *value == (0..=255).collect::<Vec<u8>>())
    );
    let written = exchange::<UpdateState>("update-state.publish").1.topic_updates;
    assert_eq!(written.iter().map(|delta| delta.entries.len()).sum::<usize>(), 3);
    let cleared = exchange::<UpdateState>("update-state.publish-clear").1.topic_updates.remove(0);
    assert_eq!((cleared.clear_topic_entries, cleared.entries.len()), (Some(true), 2));
}

#[test]
fn topic_values_say_what_was_recorded() {
    let value = bytes("value.BackendDescriptorPB");
    let backend = Backend::decode(&value).unwrap();
    assert_eq!(backend.encode(), value);
    let expected = json!({
        "backend_id": "1a4b2c3d4e5f6001:9abcdef012345601",
        "address": "impalad-1.example.com:27000",
        "ip_address": "192.0.2.1",
        "is_coordinator": true,
        "is_executor": true,
        "debug_http_address": "impalad-1.example.com:25000",
        "secure_webserver": false,
        "krpc_address": "192.0.2.1:27000",
        "admit_mem_limit": 12_i64 << 30,
        "is_quiescing": false,
        "executor_groups": [{"name": "default", "min_size": 1}],
        "admission_slots": 8,
        "process_start_time": "2026-08-22 18:00:00.000000000",
        "version": "5.0.0-SNAPSHOT RELEASE (build b21595276c6c84161eb3194228df016f120ffc17)",
        "scheduling_seed": "",
        "machine_info": {"cpu_model_name": "Example CPU @ 3.20GHz", "cpu_num_cores": 8, "os_distribution": "Example Linux 1.0"},
    });
    assert_eq!(json!(backend), expected);

    let value = bytes("value.TPoolStats");
    let pool = PoolStats::decode(&value).unwrap();
    assert_eq!(to_bytes(&pool), value);
    let expected = json!({
        "num_admitted_running": 2,
        "num_queued": 1,
        "backend_mem_reserved": 3_i64 << 30,
        "heavy_memory_queries": [{"memory_consumed": 700 << 20, "query_id": "0123456789abcdef:fedcba9800000000"}],
        "min_memory_consumed": 100 << 20,
        "max_memory_consumed": 700 << 20,
        "total_memory_consumed": 800 << 20,
        "num_running": 2,
        "user_loads": {"alice": 2, "bob": 1},
    });
    assert_eq!(json!(pool), expected);

    let value = bytes("value.TPerHostStatsUpdate");
    let hosts = HostStatsUpdate::decode(&value).unwrap();
    assert_eq!(to_bytes(&hosts), value);
    let stats = json!({"mem_reserved": 3_i64 << 30, "mem_admitted": 4_i64 << 30, "num_admitted": 2, "slots_in_use": 2});
    assert_eq!(
        json!(hosts),
        json!({"per_host_stats": [{"host_addr": "impalad-1.example.com:27000", "stats": stats}]})
    );
}
