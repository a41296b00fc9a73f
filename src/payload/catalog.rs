//! `catalog-update`: one `TCatalogObject` for each database, table, partition and so on.
//!
//! Only what identifies an object is decoded. The rest was renumbered between releases, and holds
//! table properties, which may be passwords.

use anyhow::{Context, Result, bail, ensure};
use lz4_flex::block::{DecompressError, decompress_into};
use serde::{Deserialize, Serialize, Serializer};

use crate::wire::{Status, UniqueId, from_bytes, thrift_enum, thrift_struct, to_bytes};

/// The key, after its mode prefix, of the entry that every update from catalogd rewrites.
pub const SERVICE_ID_KEY: &str = "CATALOG_SERVICE_ID";

/// Field 1, a small i32. As a length and an LZ4 block, these bytes would be invalid.
const PLAIN_START: [u8; 6] = [8, 0, 1, 0, 0, 0];
/// One byte of LZ4 cannot stand for more than this many.
const MAX_EXPANSION: usize = 255;

thrift_enum! {
    pub enum ObjectType {
        UNKNOWN = 0,
        CATALOG = 1,
        DATABASE = 2,
        TABLE = 3,
        VIEW = 4,
        FUNCTION = 5,
        DATA_SOURCE = 6,
        PRINCIPAL = 7,
        PRIVILEGE = 8,
        HDFS_CACHE_POOL = 9,
        AUTHZ_CACHE_INVALIDATION = 10,
        HDFS_PARTITION = 11,
    }

    pub enum PrincipalType {
        ROLE = 0,
        USER = 1,
        GROUP = 2,
    }

    pub enum PrivilegeLevel {
        ALL = 0,
        INSERT = 1,
        SELECT = 2,
        REFRESH = 3,
        CREATE = 4,
        ALTER = 5,
        DROP = 6,
        OWNER = 7,
        RWSTORAGE = 8,
    }

    pub enum PrivilegeScope {
        SERVER = 0,
        URI = 1,
        DATABASE = 2,
        TABLE = 3,
        COLUMN = 4,
        STORAGE_TYPE = 5,
        STORAGEHANDLER_URI = 6,
        USER_DEFINED_FN = 7,
    }
}

thrift_struct! {
    #[derive(Serialize, Deserialize)]
    #[serde(deny_unknown_fields)]
    pub struct CatalogObject {
        #[serde(rename = "type")]
        1: kind: ObjectType,
        2: catalog_version: i64,
        #[serde(skip_serializing_if = "Option::is_none")]
        3: catalog: Option<Catalog>,
        #[serde(skip_serializing_if = "Option::is_none")]
        4: db: Option<Database>,
        #[serde(skip_serializing_if = "Option::is_none")]
        5: table: Option<Table>,
        #[serde(rename = "fn", skip_serializing_if = "Option::is_none")]
        6: function: Option<Function>,
        #[serde(skip_serializing_if = "Option::is_none")]
        7: data_source: Option<DataSource>,
        #[serde(skip_serializing_if = "Option::is_none")]
        8: principal: Option<Principal>,
        #[serde(skip_serializing_if = "Option::is_none")]
        9: privilege: Option<Privilege>,
        #[serde(skip_serializing_if = "Option::is_none")]
        10: cache_pool: Option<CachePool>,
        #[serde(skip_serializing_if = "Option::is_none")]
        11: authz_cache_invalidation: Option<AuthzCacheInvalidation>,
        #[serde(skip_serializing_if = "Option::is_none")]
        12: hdfs_partition: Option<Partition>,
        13: last_modified_time_ms: Option<i64>,
    }

    #[derive(Serialize, Deserialize)]
    #[serde(deny_unknown_fields)]
    pub struct Catalog {
        1: catalog_service_id: UniqueId,
        2: last_reset_catalog_version: Option<i64>,
    }

    #[derive(Serialize, Deserialize)]
    #[serde(deny_unknown_fields)]
    pub struct Database {
        1: db_name: String,
    }

    #[derive(Serialize, Deserialize)]
    #[serde(deny_unknown_fields)]
    pub struct Table {
        1: db_name: String,
        2: tbl_name: String,
        3: load_status: Option<Status>,
    }

    #[derive(Serialize, Deserialize)]
    #[serde(deny_unknown_fields)]
    pub struct Function {
        1: name: FunctionName,
        7: signature: Option<String>,
        #[serde(serialize_with = "without_password")]
        8: hdfs_location: Option<String>,
    }

    #[derive(Serialize, Deserialize)]
    #[serde(deny_unknown_fields)]
    pub struct FunctionName {
        1: db_name: Option<String>,
        2: function_name: String,
    }

    #[derive(Serialize, Deserialize)]
    #[serde(deny_unknown_fields)]
    pub struct DataSource {
        1: name: String,
        #[serde(serialize_with = "without_password")]
        2: hdfs_location: Option<String>,
        3: class_name: Option<String>,
        4: api_version: Option<String>,
    }

    #[derive(Serialize, Deserialize)]
    #[serde(deny_unknown_fields)]
    pub struct Principal {
        1: principal_name: String,
        2: principal_id: Option<i32>,
        3: principal_type: Option<PrincipalType>,
        4: grant_groups: Option<Vec<String>>,
    }

    #[derive(Serialize, Deserialize)]
    #[serde(deny_unknown_fields)]
    pub struct Privilege {
        2: privilege_level: PrivilegeLevel,
        3: scope: PrivilegeScope,
        4: has_grant_opt: bool,
        5: principal_id: Option<i32>,
        7: server_name: Option<String>,
        8: db_name: Option<String>,
        9: table_name: Option<String>,
        #[serde(serialize_with = "without_password")]
        10: uri: Option<String>,
        12: column_name: Option<String>,
    }

    #[derive(Serialize, Deserialize)]
    #[serde(deny_unknown_fields)]
    pub struct CachePool {
        1: pool_name: String,
    }

    #[derive(Serialize, Deserialize)]
    #[serde(deny_unknown_fields)]
    pub struct AuthzCacheInvalidation {
        1: marker_name: String,
    }

    #[derive(Serialize, Deserialize)]
    #[serde(deny_unknown_fields)]
    pub struct Partition {
        14: id: Option<i64>,
        23: db_name: Option<String>,
        24: tbl_name: Option<String>,
        25: partition_name: Option<String>,
        26: prev_id: Option<i64>,
    }
}

/// Object stores accept `scheme://key:secret@bucket/`.
fn without_password<S: Serializer>(uri: &Option<String>, to: S) -> Result<S::Ok, S::Error> {
    let hide = |uri: &str| {
        let (scheme, rest) = uri.split_once("://")?;
        let (credentials, place) = rest.rsplit_once('@')?;
        let (user, _) = credentials.split_once(':')?;
        Some(format!("{scheme}://{user}:***@{place}"))
    };
    uri.as_deref().and_then(hide).as_ref().or(uri.as_ref()).serialize(to)
}

impl CatalogObject {
    pub fn decode(value: &[u8]) -> Result<Self> {
        let object = if value.starts_with(&PLAIN_START) {
            from_bytes(value)
        } else {
            from_bytes(&decompress(value).context("not a catalog object")?)
        };
        object.context("not a catalog object")
    }

    /// As catalogd writes it with `--compact_catalog_topic`.
    pub fn encode_compressed(&self) -> Vec<u8> {
        let plain = to_bytes(self);
        [&(plain.len() as u32).to_be_bytes()[..], &lz4_flex::block::compress(&plain)].concat()
    }

    pub(super) fn summary(&self) -> String {
        let mut summary = format!("{} version {}", self.kind, self.catalog_version);
        if let Some(catalog) = &self.catalog {
            summary += &format!(", service {}", catalog.catalog_service_id);
        }
        let load_status = self.table.as_ref().and_then(|table| table.load_status.as_ref());
        if let Some(failure) = load_status.filter(|status| !status.is_ok()) {
            summary += &format!(", failed to load: {failure}");
        }
        summary
    }
}

/// A big-endian length, then one raw LZ4 block.
fn decompress(value: &[u8]) -> Result<Vec<u8>> {
    let Some((length, block)) = value.split_first_chunk() else { bail!("it is too short") };
    let length = u32::from_be_bytes(*length) as usize;
    let limit = (block.len() * MAX_EXPANSION).min(1 << 31);
    ensure!(length <= limit, "it claims {length} bytes after LZ4, and the limit is {limit}");
    // Room is made as the block turns out to need it, and not on its own word.
    let mut plain = vec![0; length.min(block.len() * 16)];
    let written = loop {
        match decompress_into(block, &mut plain) {
            Err(DecompressError::OutputTooSmall { .. }) if plain.len() < length => {
                plain = vec![0; length.min(plain.len() * 4)]
            }
            ended => break ended?,
        }
    };
    ensure!(written == length, "it claims {length} bytes after LZ4, and has {written}");
    Ok(plain)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_object_decodes_with_and_without_lz4() {
        let table = Table { db_name: "db".into(), tbl_name: "t".repeat(9999), load_status: None };
        let object = CatalogObject {
            kind: ObjectType::TABLE,
            table: Some(table),
            ..CatalogObject::default()
        };
        assert_eq!(CatalogObject::decode(&to_bytes(&object)).unwrap(), object);
        assert_eq!(CatalogObject::decode(&object.encode_compressed()).unwrap(), object);
    }

    #[test]
    fn a_length_that_the_block_cannot_reach_is_refused() {
        let error = CatalogObject::decode(&[0x7f, 0, 0, 0, 1, 2]).unwrap_err();
        assert!(format!("{error:#}").ends_with("the limit is 510"), "{error:#}");
    }

    #[test]
    fn a_password_in_a_location_is_hidden() {
        let location = Some("s3a://key:se/cret@bucket/x.jar".into());
        let source = DataSource { hdfs_location: location, ..DataSource::default() };
        let shown = serde_json::to_value(source).unwrap();
        assert_eq!(shown["hdfs_location"], "s3a://key:***@bucket/x.jar");
    }
}
