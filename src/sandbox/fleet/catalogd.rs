//! A simulated catalogd: a small warehouse, in which one table keeps gaining and losing partitions.

use std::ops::Range;
use std::sync::{Arc, Mutex};

use super::subscriber::{Behaviour, Daemon};
use super::{Berth, Campus};
use crate::base::{Result, lock};
use crate::payload::KnownTopic;
use crate::payload::catalog::{
    Catalog, CatalogObject, Database, ObjectType, Partition, SERVICE_ID_KEY, Table,
};
use crate::sandbox::Release;
use crate::statestore::{Interest, Response};
use crate::wire::{
    CatalogRegistration, Entry, NetworkAddress, Protocol, RegisterSubscriber, SubscriberType,
    TopicDelta, UniqueId,
};

/// Each table, with its database and its number of partitions. The first is the busy one.
const TABLES: [(&str, &str, i64); 6] = [
    ("logs", "requests", 24),
    ("logs", "errors", 7),
    ("sales", "orders", 12),
    ("sales", "customers", 0),
    ("sales", "products", 0),
    ("default", "calendar", 0),
];
/// The busy table's partitions are named for the hours of a week, so the topic does not grow.
const HOURS: i64 = 168;

struct Catalogd {
    address: NetworkAddress,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    is_active: bool,
    /// `None` until it has published as the active.
    service_id: Option<UniqueId>,
    version: i64,
}

pub(super) fn start(campus: &Arc<Campus>, berth: &Berth) -> Result<Daemon> {
    let address = berth.post.address();
    // The prefix matches nothing: it never reads back what it wrote.
    let topic = Interest {
        minimum_version: true,
        ..Interest::under(KnownTopic::Catalog.name(), Some("!"))
    };
    let request = RegisterSubscriber {
        subscriber_id: format!("catalog-server@{address}"),
        topic_registrations: vec![topic.registration()],
        subscriber_type: Some(SubscriberType::CATALOGD),
        subscribe_catalogd_change: Some(true),
        catalogd_registration: Some(CatalogRegistration {
            protocol: Protocol::V2,
            address: address.clone(),
            enable_catalogd_ha: Some(campus.options.has_catalogd_ha()),
            // Both statestores must choose the same one, and each holds its own election.
            force_catalogd_active: Some(
                !campus.has_elected_catalogd.swap(true, std::sync::atomic::Ordering::SeqCst),
            ),
            registration_time: None,
        }),
        ..RegisterSubscriber::default()
    };
    let state = State { is_active: campus.options.release == Release::V4_2, ..State::default() };
    Daemon::start(
        campus,
        &berth.port,
        request,
        Arc::new(Catalogd { address, state: Mutex::new(state) }),
        Vec::new(),
    )
}

impl Behaviour for Catalogd {
    fn learn_catalogd(&self, active: &NetworkAddress) {
        let mut state = lock(&self.state);
        state.is_active = *active == self.address;
        state.service_id = state.service_id.filter(|_| state.is_active);
    }

    fn respond(&self, update: &TopicDelta) -> Response {
        let mut state = lock(&self.state);
        if !state.is_active {
            return Response::default();
        }
        let is_whole =
            state.service_id.is_none() || (!update.is_delta && update.to_version == Some(0));
        state.version += 1;
        let mut objects = Objects { version: state.version, entries: Vec::new() };
        let (database, table, partitions) = TABLES[0];
        if is_whole {
            objects.add_everything();
        } else {
            objects.add_table(
                database,
                table,
                state.version + partitions - 1..state.version + partitions,
            );
            objects.add_partition(database, table, state.version - 1, true);
        }
        let catalog_service_id = *state.service_id.get_or_insert_with(UniqueId::random);
        let catalog = Some(Catalog { catalog_service_id, last_reset_catalog_version: Some(0) });
        objects.add(
            SERVICE_ID_KEY,
            CatalogObject { kind: ObjectType::CATALOG, catalog, ..Default::default() },
            false,
        );
        let entries = objects.entries.iter().map(|(key, value, deleted)| Entry {
            key: key.as_bytes(),
            value,
            deleted: *deleted,
        });
        Response { clear: is_whole, entries: entries.collect(), ..Response::default() }
    }
}

struct Objects {
    version: i64,
    entries: Vec<(String, Vec<u8>, bool)>,
}

impl Objects {
    fn add(&mut self, key: &str, object: CatalogObject, deleted: bool) {
        let value = CatalogObject { catalog_version: self.version, ..object }.encode_compressed();
        self.entries.push((format!("2:{key}"), value, deleted));
    }

    fn add_everything(&mut self) {
        for tables in TABLES.chunk_by(|one, other| one.0 == other.0) {
            let (database, ..) = tables[0];
            let db = Some(Database { db_name: database.into() });
            self.add(
                &format!("DATABASE:{database}"),
                CatalogObject { kind: ObjectType::DATABASE, db, ..Default::default() },
                false,
            );
            for (_, table, partitions) in tables {
                self.add_table(database, table, self.version..self.version + partitions);
            }
        }
    }

    fn add_table(&mut self, database: &str, name: &str, partitions: Range<i64>) {
        let table =
            Some(Table { db_name: database.into(), tbl_name: name.into(), load_status: None });
        self.add(
            &format!("TABLE:{database}.{name}"),
            CatalogObject { kind: ObjectType::TABLE, table, ..Default::default() },
            false,
        );
        partitions.for_each(|id| self.add_partition(database, name, id, false));
    }

    fn add_partition(&mut self, database: &str, table: &str, id: i64, deleted: bool) {
        let name = format!("hour={}", id % HOURS);
        let key = format!("HDFS_PARTITION:{database}.{table}:{name}");
        let hdfs_partition = Some(Partition {
            id: Some(id),
            db_name: Some(database.into()),
            tbl_name: Some(table.into()),
            partition_name: Some(name),
            prev_id: None,
        });
        self.add(
            &key,
            CatalogObject {
                kind: ObjectType::HDFS_PARTITION,
                hdfs_partition,
                ..Default::default()
            },
            deleted,
        );
    }
}
