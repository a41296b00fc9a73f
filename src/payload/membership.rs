//! `impala-membership`: one descriptor for each impalad. Protobuf from 4.0, Thrift in 3.4.

use anyhow::{Context, Result, bail, ensure};
use prost::Message;
use prost::encoding::{DecodeContext, decode_key, skip_field};
use serde::{Deserialize, Serialize};

use crate::base::text::list;
use crate::base::units::size;
use crate::wire::{Decoder, NetworkAddress, TType, UniqueId, Wire, from_bytes, thrift_struct};

const IS_QUIESCING: u8 = 10;

/// `BackendDescriptorPB`.
#[derive(Clone, PartialEq, Message, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Backend {
    #[prost(message, optional, tag = "1")]
    pub backend_id: Option<BackendId>,
    #[prost(message, optional, tag = "2")]
    pub address: Option<BackendAddress>,
    #[prost(string, optional, tag = "3")]
    pub ip_address: Option<String>,
    #[prost(bool, optional, tag = "4")]
    pub is_coordinator: Option<bool>,
    #[prost(bool, optional, tag = "5")]
    pub is_executor: Option<bool>,
    #[prost(message, optional, tag = "6")]
    pub debug_http_address: Option<BackendAddress>,
    #[prost(bool, optional, tag = "7")]
    pub secure_webserver: Option<bool>,
    #[prost(message, optional, tag = "8")]
    pub krpc_address: Option<BackendAddress>,
    #[prost(int64, optional, tag = "9")]
    pub admit_mem_limit: Option<i64>,
    #[prost(bool, optional, tag = "10")]
    pub is_quiescing: Option<bool>,
    #[prost(message, repeated, tag = "11")]
    pub executor_groups: Vec<ExecutorGroup>,
    #[prost(int64, optional, tag = "12")]
    pub admission_slots: Option<i64>,
    /// The daemon's local time, with no zone.
    #[prost(string, optional, tag = "13")]
    pub process_start_time: Option<String>,
    #[prost(string, optional, tag = "14")]
    pub version: Option<String>,
    #[prost(string, optional, tag = "15")]
    pub scheduling_seed: Option<String>,
    #[prost(message, optional, tag = "16")]
    pub machine_info: Option<MachineInfo>,
}

#[derive(Clone, Copy, PartialEq, Message, Serialize, Deserialize)]
#[serde(from = "UniqueId", into = "UniqueId")]
pub struct BackendId {
    #[prost(sfixed64, required, tag = "1")]
    pub hi: i64,
    #[prost(sfixed64, required, tag = "2")]
    pub lo: i64,
}

#[derive(Clone, PartialEq, Message, Serialize, Deserialize)]
#[serde(from = "NetworkAddress", into = "NetworkAddress")]
pub struct BackendAddress {
    #[prost(string, required, tag = "1")]
    pub hostname: String,
    #[prost(int32, required, tag = "2")]
    pub port: i32,
    #[prost(string, optional, tag = "3")]
    pub uds_address: Option<String>,
}

#[derive(Clone, PartialEq, Message, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ExecutorGroup {
    #[prost(string, optional, tag = "1")]
    pub name: Option<String>,
    #[prost(int64, optional, tag = "2")]
    pub min_size: Option<i64>,
}

#[derive(Clone, PartialEq, Message, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct MachineInfo {
    #[prost(string, optional, tag = "1")]
    pub cpu_model_name: Option<String>,
    #[prost(int32, optional, tag = "2")]
    pub cpu_num_cores: Option<i32>,
    #[prost(string, optional, tag = "3")]
    pub os_distribution: Option<String>,
}

thrift_struct! {
    /// Impala 3.4's `TBackendDescriptor`.
    pub struct ThriftBackend {
        1: backend_id: UniqueId,
        2: address: NetworkAddress,
        3: ip_address: String,
        4: is_coordinator: bool,
        5: is_executor: bool,
        6: debug_http_address: Option<NetworkAddress>,
        7: secure_webserver: Option<bool>,
        8: krpc_address: Option<NetworkAddress>,
        9: admit_mem_limit: i64,
        10: is_quiescing: bool,
        11: executor_groups: Vec<ThriftExecutorGroup>,
        12: admission_slots: i64,
    }

    pub struct ThriftExecutorGroup {
        1: name: String,
        2: min_size: i64,
    }
}

/// A Thrift descriptor opens with a struct as field 1, which no protobuf message can.
fn is_thrift(value: &[u8]) -> bool {
    value.starts_with(&[0x0c, 0, 1])
}

impl Backend {
    pub fn decode(value: &[u8]) -> Result<Self> {
        if is_thrift(value) {
            let old: ThriftBackend = from_bytes(value).context("not an Impala 3.4 backend")?;
            return Ok(old.into());
        }
        let backend = <Self as Message>::decode(value).context("not a backend descriptor")?;
        // Every field is optional, so much that is no descriptor at all still parses.
        ensure!(backend.address.is_some(), "not a backend descriptor: it has no address");
        Ok(backend)
    }

    pub fn encode(&self) -> Vec<u8> {
        self.encode_to_vec()
    }

    /// The host name and the KRPC port, by which the rest of Impala knows the node.
    pub fn location(&self) -> NetworkAddress {
        self.address.clone().map(NetworkAddress::from).unwrap_or_default()
    }

    pub fn roles(&self) -> Vec<&'static str> {
        let roles = [(self.is_coordinator(), "coordinator"), (self.is_executor(), "executor")];
        roles.into_iter().filter_map(|(has, role)| has.then_some(role)).collect()
    }

    pub(super) fn summary(&self) -> String {
        let mut parts = vec![format!("{} {}", self.location(), self.roles().join("+"))];
        parts.extend(self.is_quiescing().then(|| "quiescing".into()));
        parts.extend(self.executor_groups.iter().map(|group| format!("group {}", group.name())));
        parts.extend(self.admit_mem_limit.map(size));
        parts.extend(self.admission_slots.map(|slots| format!("{slots} slots")));
        list(parts)
    }
}

/// The same descriptor, marked as quiescing. It is edited as bytes, so that the fields of
/// releases that ssctl does not know come through untouched.
pub fn mark_quiescing(value: &[u8]) -> Result<Vec<u8>> {
    Backend::decode(value)?;
    let marked = if is_thrift(value) { mark_thrift(value)? } else { mark_protobuf(value)? };
    if !Backend::decode(&marked)?.is_quiescing() {
        bail!("the descriptor does not take the quiescing mark");
    }
    Ok(marked)
}

fn mark_thrift(value: &[u8]) -> Result<Vec<u8>> {
    let mut marked = value.to_vec();
    Decoder::new(value, value.len() as u64).fields(|input, id, kind| {
        let is_flag = id == i16::from(IS_QUIESCING) && kind == TType::Bool;
        if is_flag {
            bool::read(input)?;
            marked[input.position() as usize - 1] = 1;
        }
        Ok(is_flag)
    })?;
    Ok(marked)
}

fn mark_protobuf(value: &[u8]) -> Result<Vec<u8>> {
    let mut flag = Some([IS_QUIESCING << 3, 1]);
    let mut marked = Vec::with_capacity(value.len() + 2);
    let mut rest = value;
    while !rest.is_empty() {
        let start = rest;
        let (tag, wire_type) = decode_key(&mut rest)?;
        skip_field(wire_type, tag, &mut rest, DecodeContext::default())?;
        if tag == u32::from(IS_QUIESCING) {
            marked.extend(flag.take().into_iter().flatten());
        } else {
            marked.extend_from_slice(&start[..start.len() - rest.len()]);
        }
    }
    marked.extend(flag.into_iter().flatten());
    Ok(marked)
}

impl From<ThriftBackend> for Backend {
    fn from(old: ThriftBackend) -> Self {
        let group = |group: ThriftExecutorGroup| ExecutorGroup {
            name: Some(group.name),
            min_size: Some(group.min_size),
        };
        Self {
            backend_id: Some(old.backend_id.into()),
            address: Some(old.address.into()),
            ip_address: Some(old.ip_address),
            is_coordinator: Some(old.is_coordinator),
            is_executor: Some(old.is_executor),
            debug_http_address: old.debug_http_address.map(Into::into),
            secure_webserver: old.secure_webserver,
            krpc_address: old.krpc_address.map(Into::into),
            admit_mem_limit: Some(old.admit_mem_limit),
            is_quiescing: Some(old.is_quiescing),
            executor_groups: old.executor_groups.into_iter().map(group).collect(),
            admission_slots: Some(old.admission_slots),
            ..Self::default()
        }
    }
}

impl From<UniqueId> for BackendId {
    fn from(UniqueId { hi, lo }: UniqueId) -> Self {
        Self { hi, lo }
    }
}

impl From<NetworkAddress> for BackendAddress {
    fn from(NetworkAddress { hostname, port, uds_address }: NetworkAddress) -> Self {
        Self { hostname, port, uds_address }
    }
}

impl From<BackendAddress> for NetworkAddress {
    fn from(address: BackendAddress) -> Self {
        Self::new(address.hostname, address.port)
    }
}

impl From<BackendId> for UniqueId {
    fn from(BackendId { hi, lo }: BackendId) -> Self {
        Self { hi, lo }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wire::to_bytes;

    fn old_backend(is_quiescing: bool) -> ThriftBackend {
        let address = NetworkAddress::new("node", 22000);
        ThriftBackend { address, is_executor: true, is_quiescing, ..ThriftBackend::default() }
    }

    #[test]
    fn marking_protobuf_keeps_unknown_fields_in_place() {
        let unknown = [0xa2, 0x06, 2, b'h', b'i'];
        let with_unknown =
            |flag| [Backend::from(old_backend(flag)).encode(), unknown.into()].concat();
        assert_eq!(mark_quiescing(&with_unknown(false)).unwrap(), with_unknown(true));
    }

    #[test]
    fn marking_adds_the_flag_where_it_was_left_out() {
        let backend = Backend { is_quiescing: None, ..old_backend(false).into() };
        let marked = Backend::decode(&mark_quiescing(&backend.encode()).unwrap()).unwrap();
        assert_eq!(marked, Backend { is_quiescing: Some(true), ..backend });
    }

    #[test]
    fn marking_thrift_keeps_unknown_fields_and_the_encoding() {
        let with_unknown = |flag| {
            let mut bytes = to_bytes(&old_backend(flag));
            bytes.splice(bytes.len() - 1.., [8, 0, 99, 0, 0, 0, 7, 0]);
            bytes
        };
        assert_eq!(mark_quiescing(&with_unknown(false)).unwrap(), with_unknown(true));
        assert_eq!(Backend::decode(&with_unknown(true)).unwrap().location().port, 22000);
    }

    #[test]
    fn what_merely_parses_is_not_a_backend() {
        assert!(Backend::decode(b"").is_err());
        assert!(Backend::decode(b"hi").is_err());
    }
}
