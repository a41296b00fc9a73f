//! The statestored's web pages, with the keys that its release has.

use std::sync::atomic::Ordering;

use serde_json::{Value, json};

use super::Process;
use super::registry::Member;
use super::sender::Duty;
use crate::base::lock;
use crate::sandbox::Release;
use crate::sandbox::web::{Pages, daemon_time, flags_page, rounded_size};

impl Pages for Process {
    fn process_name(&self) -> &'static str {
        "statestored"
    }

    fn has_started(&self) -> bool {
        self.has_started.load(Ordering::SeqCst)
    }

    fn page(&self, path: &str) -> Option<Value> {
        let options = &self.seat.options;
        Some(match path {
            "/" => json!({
                "version": self.version(),
                "process_start_time": daemon_time(self.start_time),
                "statestore_active_status": if self.is_active() { "Active" } else { "Standby" },
            }),
            "/jsonmetrics" => self.metrics(),
            "/varz" => self.flags(),
            "/subscribers" => self.subscribers(),
            "/topics" => self.topics(),
            "/catalog_ha_info"
                if options.has_catalogd_ha() && options.release == Release::Latest =>
            {
                self.catalog_ha()
            }
            _ => return None,
        })
    }
}

impl Process {
    fn version(&self) -> String {
        let release = match self.seat.options.release {
            Release::V4_2 => "4.2",
            Release::V4_3 => "4.3",
            Release::Latest => "5.0",
        };
        format!("statestored version {release}-SANDBOX RELEASE (simulated by ssctl)")
    }

    fn metrics(&self) -> Value {
        let release = self.seat.options.release;
        let (ids, clears) = {
            let registry = lock(&self.registry);
            (registry.members.keys().cloned().collect::<Vec<_>>(), registry.clears)
        };
        let [heartbeats, priority_updates, updates] =
            self.pools.each_ref().map(|pool| *lock(&pool.durations));
        let mut page = json!({
            "statestore.version": self.version(),
            "process-start-time": daemon_time(self.start_time),
            "statestore.live-backends": ids.len(),
            "statestore.live-backends.list": ids,
            "statestore.heartbeat-durations": heartbeats,
            "statestore.priority-topic-update-durations": priority_updates,
            "statestore.topic-update-durations": updates,
            "sandbox.protocol-violations": *lock(&self.seat.surroundings.violations),
        });
        if release > Release::V4_2 {
            page["statestore.active-catalogd-address"] = json!(*lock(&self.announced_catalogd));
            page["statestore.num-clear-topic-entries-requests"] = json!(clears);
        }
        let role = lock(&self.role);
        if release == Release::Latest {
            page["statestore.active-status"] = json!(role.is_active);
            page["statestore.service-started"] = json!(self.has_started());
        }
        if self.seat.peer.is_some() {
            page["statestore.in-ha-recovery-mode"] = json!(role.is_recovering);
            page["statestore.connected-with-peer-statestored"] = json!(role.has_peer);
        }
        page
    }

    fn flags(&self) -> Value {
        let (seat, options) = (&self.seat, &self.seat.options);
        let millis = |duty: Duty| options.speed.scale(duty.period_millis()).as_millis().to_string();
        let timeout = options.speed.timeout().as_secs_f64().ceil().to_string();
        let debug_actions =
            if options.takes_debug_action { "DISABLE_STATESTORE_NETWORK" } else { "" };
        flags_page(&[
            ("hostname", "127.0.0.1".into()),
            ("state_store_port", seat.service.number().to_string()),
            ("webserver_port", seat.web.number().to_string()),
            ("debug_actions", debug_actions.into()),
            ("enable_catalogd_ha", options.has_catalogd_ha().to_string()),
            ("enable_statestored_ha", seat.peer.is_some().to_string()),
            ("state_store_ha_port", seat.ha.number().to_string()),
            (
                "state_store_peer_ha_port",
                seat.peer.as_ref().map_or(0, |(_, port)| *port).to_string(),
            ),
            ("statestore_force_active", "false".into()),
            ("statestore_heartbeat_frequency_ms", millis(Duty::Heartbeat)),
            ("statestore_priority_update_frequency_ms", millis(Duty::PriorityUpdate)),
            ("statestore_update_frequency_ms", millis(Duty::Update)),
            ("statestore_max_missed_heartbeats", "10".into()),
            ("statestore_max_subscribers", "10000".into()),
            ("statestore_peer_timeout_seconds", timeout),
            ("thrift_rpc_max_message_size", (64_u64 << 30).to_string()),
        ])
    }

    fn subscribers(&self) -> Value {
        let row = |(id, member): (&String, &Member)| {
            let readings = &member.readings;
            json!({
                "id": id,
                "address": member.request.subscriber_location,
                "num_topics": readings.len(),
                "num_priority_topics": readings.keys().filter(|name| Duty::for_topic(name) == Duty::PriorityUpdate).count(),
                "num_transient": readings.values().map(|reading| reading.transient.len()).sum::<usize>(),
                "registration_id": member.registration_id,
                "secs_since_heartbeat": format!("{:.3}", member.last_heartbeat.elapsed().as_secs_f64()),
            })
        };
        json!({"subscribers": lock(&self.registry).members.iter().map(row).collect::<Vec<_>>()})
    }

    fn topics(&self) -> Value {
        let registry = lock(&self.registry);
        let rows = registry.topics.iter().map(|(name, topic)| {
            let (topic, (oldest_version, oldest_id)) = (lock(topic), registry.oldest(name));
            let mut row = json!({
                "topic_id": name,
                "num_entries": topic.len(),
                "version": topic.version,
                "prioritized": Duty::for_topic(name) == Duty::PriorityUpdate,
                "oldest_version": oldest_version,
                "oldest_id": oldest_id,
            });
            let total = topic.key_bytes + topic.value_bytes;
            for (part, bytes) in
                [("key", topic.key_bytes), ("value", topic.value_bytes), ("total", total)]
            {
                row[format!("{part}_size")] = json!(rounded_size(bytes));
                if self.seat.options.release == Release::Latest {
                    row[format!("{part}_size_bytes")] = json!(bytes);
                }
            }
            row
        });
        json!({"topics": rows.collect::<Vec<_>>()})
    }

    fn catalog_ha(&self) -> Value {
        if !self.is_active() {
            return json!({"is_active_statestored": false});
        }
        let registry = lock(&self.registry);
        let notified = registry
            .members
            .values()
            .filter(|member| member.request.subscribe_catalogd_change == Some(true));
        let notified =
            notified.map(|Member { request, registration_id, knows_catalogd, .. }| {
                let mut row = json!({
                    "id": request.subscriber_id,
                    "address": request.subscriber_location,
                    "registration_id": registration_id,
                    "subscriber_type": request.subscriber_type,
                });
                if let Some((version, address)) = knows_catalogd {
                    (row["catalogd_version"], row["catalogd_address"]) =
                        (json!(version), json!(address));
                }
                row
            });
        let election = &registry.election;
        let mut page = json!({
            "is_active_statestored": true,
            "has_active_catalogd": election.active.is_some(),
            "active_catalogd_version": election.version,
            "notified_subscribers": notified.collect::<Vec<_>>(),
        });
        for (role, holder) in [("active", &election.active), ("standby", &election.standby)] {
            if let Some(holder) = holder {
                page[format!("{role}_catalogd_address")] = json!(holder.registration.address);
            }
        }
        page
    }
}
