//! Catalog topics: partitions of 20,000 tables, in no order.

use fastrand::Rng;
use ssctl::payload::catalog::{CatalogObject, ObjectType, Partition};
use ssctl::wire::{Entries, EntriesBuilder, Entry};

fn partitions(count: usize, mut value: impl FnMut(&mut Rng, Partition) -> Vec<u8>) -> Entries {
    let (mut random, mut entries) = (Rng::with_seed(1), EntriesBuilder::default());
    for number in 0..count {
        let table = random.u32(..20_000);
        let (db, table, name) =
            (format!("db{}", table % 97), format!("table_{table}"), format!("day={number}"));
        let key = format!("2:HDFS_PARTITION:{db}.{table}:{name}");
        let (id, prev_id) = (Some(number as i64), Some(random.i64(-1..1000)));
        let partition = Partition {
            id,
            prev_id,
            db_name: Some(db),
            tbl_name: Some(table),
            partition_name: Some(name),
        };
        entries.push(Entry::put(key.as_bytes(), &value(&mut random, partition))).unwrap();
    }
    entries.finish().unwrap()
}

/// Each value is `length` bytes of text.
pub(crate) fn sized(count: usize, length: usize) -> Entries {
    let mut random = Rng::with_seed(2);
    let text: Vec<_> = (0..length + 4096).map(|_| random.alphanumeric() as u8).collect();
    partitions(count, |random, _| text[random.usize(..4096)..][..length].into())
}

/// Each value is a compressed catalog object. One in a hundred has `version`.
pub(crate) fn objects(count: usize, version: i64) -> Entries {
    partitions(count, |random, partition| {
        let object = CatalogObject {
            kind: ObjectType::HDFS_PARTITION,
            catalog_version: if random.u8(..100) == 0 { version } else { random.i64(0..1 << 24) },
            hdfs_partition: Some(partition),
            last_modified_time_ms: Some(random.i64(1 << 40..1 << 41)),
            ..CatalogObject::default()
        };
        object.encode_compressed()
    })
}
