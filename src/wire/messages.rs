//! The nine calls of the statestore's three services, with Impala's field numbers.

use std::collections::BTreeMap;

use super::{Entries, NetworkAddress, Status, UniqueId, methods, thrift_enum, thrift_struct};

thrift_enum! {
    /// V1 is Impala 4.2 and earlier.
    pub enum Protocol {
        V1 = 0,
        V2 = 1,
    }

    pub enum SubscriberType {
        UNKNOWN = 0,
        ADMISSIOND = 1,
        CATALOGD = 2,
        COORDINATOR = 3,
        EXECUTOR = 4,
        COORDINATOR_EXECUTOR = 5,
    }

    /// What a subscriber tells the standby about its link to the active.
    pub enum Vote {
        OK = 0,
        FAILED = 1,
        UNKNOWN = 2,
    }
}

thrift_struct! {
    pub struct TopicDelta {
        1: topic_name: String,
        2: entries: Entries,
        3: is_delta: bool,
        /// In a reply, asks for the next update to start from this version.
        4: from_version: Option<i64>,
        5: to_version: Option<i64>,
        6: min_subscriber_topic_version: Option<i64>,
        7: clear_topic_entries: Option<bool>,
    }

    pub struct TopicRegistration {
        1: topic_name: String,
        2: is_transient: bool,
        3: populate_min_subscriber_topic_version: bool,
        4: filter_prefix: Option<String>,
    }

    pub struct CatalogRegistration {
        1: protocol: Protocol,
        2: address: NetworkAddress,
        3: enable_catalogd_ha: Option<bool>,
        4: force_catalogd_active: Option<bool>,
        5: registration_time: Option<i64>,
    }

    /// The reply of the calls that return nothing else.
    pub struct StatusReply {
        1: status: Status,
    }

    /// The reply of the callbacks that a subscriber may put off.
    pub struct SkippableReply {
        1: status: Status,
        2: skipped: Option<bool>,
    }

    pub struct RegisterSubscriber {
        1: protocol_version: Protocol,
        2: subscriber_id: String,
        3: subscriber_location: NetworkAddress,
        4: topic_registrations: Vec<TopicRegistration>,
        5: subscriber_type: Option<SubscriberType>,
        6: subscribe_catalogd_change: Option<bool>,
        7: catalogd_registration: Option<CatalogRegistration>,
    }

    /// In a refusal, fields 2, 5 and 6 hold whatever was in the server's memory.
    pub struct RegisterReply {
        1: status: Status,
        2: registration_id: Option<UniqueId>,
        3: protocol_version: Option<Protocol>,
        4: statestore_id: Option<UniqueId>,
        5: catalogd_registration: Option<CatalogRegistration>,
        6: catalogd_version: Option<i64>,
        7: statestore_is_active: Option<bool>,
        8: active_statestored_version: Option<i64>,
    }

    pub struct GetProtocolVersion {
        1: protocol_version: Protocol,
    }

    pub struct ProtocolVersionReply {
        1: status: Status,
        2: protocol_version: Protocol,
        3: statestore_id: Option<UniqueId>,
    }

    pub struct SetStatestoreDebugAction {
        1: protocol_version: Protocol,
        2: disable_network: Option<bool>,
    }

    pub struct UpdateState {
        1: protocol_version: Protocol,
        2: topic_deltas: BTreeMap<String, TopicDelta>,
        3: registration_id: Option<UniqueId>,
        4: statestore_id: Option<UniqueId>,
    }

    pub struct UpdateStateReply {
        1: status: Status,
        2: topic_updates: Vec<TopicDelta>,
        3: skipped: Option<bool>,
    }

    pub struct Heartbeat {
        1: protocol_version: Option<Protocol>,
        /// V1 used number 1 for the id; the wire type tells the two apart.
        1: v1_registration_id: Option<UniqueId>,
        2: registration_id: Option<UniqueId>,
        3: statestore_id: Option<UniqueId>,
        /// Only a standby asks.
        4: request_vote: Option<bool>,
    }

    pub struct HeartbeatReply {
        1: status: Status,
        2: vote: Option<Vote>,
    }

    pub struct UpdateCatalogd {
        1: protocol_version: Protocol,
        2: registration_id: UniqueId,
        3: statestore_id: UniqueId,
        4: catalogd_version: i64,
        5: catalogd_registration: CatalogRegistration,
    }

    pub struct UpdateStatestoredRole {
        1: protocol_version: Protocol,
        2: registration_id: UniqueId,
        3: statestore_id: UniqueId,
        4: active_statestored_version: i64,
        5: is_active: bool,
        6: catalogd_version: Option<i64>,
        7: catalogd_registration: Option<CatalogRegistration>,
    }

    pub struct StatestoreHaHandshake {
        1: src_protocol_version: Protocol,
        2: src_statestore_id: UniqueId,
        3: src_statestore_address: String,
        4: src_force_active: bool,
    }

    pub struct HandshakeReply {
        1: status: Status,
        2: dst_protocol_version: Protocol,
        3: dst_statestore_id: UniqueId,
        4: dst_statestore_active: bool,
    }

    pub struct StatestoreHaHeartbeat {
        1: protocol_version: Protocol,
        2: dst_statestore_id: UniqueId,
        3: src_statestore_id: UniqueId,
    }
}

impl Heartbeat {
    pub fn registration(&self) -> Option<UniqueId> {
        self.registration_id.or(self.v1_registration_id)
    }
}

methods! {
    RegisterSubscriber -> RegisterReply,
    GetProtocolVersion -> ProtocolVersionReply,
    SetStatestoreDebugAction -> StatusReply,
    UpdateState -> UpdateStateReply,
    Heartbeat -> HeartbeatReply,
    UpdateCatalogd -> SkippableReply,
    UpdateStatestoredRole -> SkippableReply,
    StatestoreHaHandshake -> HandshakeReply,
    StatestoreHaHeartbeat -> StatusReply,
}
