//! What must hold for any input.

use std::collections::BTreeMap;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use ssctl::payload::KnownTopic;
use ssctl::payload::catalog::{CatalogObject, ObjectType, Table};
use ssctl::payload::membership::{Backend, ThriftBackend, mark_quiescing};
use ssctl::wire::*;

pub(crate) fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(24000),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub(crate) type Item = (Vec<u8>, Vec<u8>, bool);

pub(crate) fn items() -> impl Strategy<Value = Vec<Item>> {
    vec((vec(any::<u8>(), 0..20), vec(any::<u8>(), 0..60), any::<bool>()), 0..12)
}

pub(crate) fn entries(items: &[Item]) -> Entries {
    items.iter().map(|(key, value, deleted)| Entry { key, value, deleted: *deleted }).collect()
}

/// Valid bytes with a few overwritten, which get much further into a decoder than noise does.
pub(crate) fn damaged(valid: &[u8]) -> impl Strategy<Value = Vec<u8>> + use<> {
    let valid = valid.to_vec();
    vec((0..valid.len(), any::<u8>()), 0..4).prop_map(move |blows| {
        let mut bytes = valid.clone();
        blows.into_iter().for_each(|(place, byte)| bytes[place] = byte);
        bytes
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn an_update_round_trips_and_no_part_of_it_decodes(topic: String, items in items(), version: i64, cut: prop::sample::Index) {
        let delta = TopicDelta { topic_name: topic.clone(), entries: entries(&items), to_version: Some(version), ..TopicDelta::default() };
        let update = UpdateState { topic_deltas: BTreeMap::from([(topic, delta)]), ..UpdateState::default() };
        let bytes = to_bytes(&update);
        prop_assert_eq!(from_bytes::<UpdateState>(&bytes).unwrap(), update);
        prop_assert!(from_bytes::<UpdateState>(&bytes[..cut.index(bytes.len())]).is_err());
    }

    #[test]
    fn a_damaged_update_is_refused_or_reads_back_whole(
        bytes in damaged(include_bytes!("../captures/wire/update-state.first-full.request-queue.call.bin"))
    ) {
        let mut input = &bytes[..];
        if let Ok(update) = Header::read(&mut input).and_then(|header| header.read_body::<UpdateState>(input)) {
            for delta in update.topic_deltas.values() {
                let mut seen = 0;
                delta.entries.for_each(|entry| {
                    seen += 1;
                    KnownTopic::ALL.iter().for_each(|known| _ = known.decode(entry.key, entry.value).map(|payload| payload.summary()));
                }).unwrap();
                prop_assert_eq!(seen, delta.entries.len());
            }
        }
    }

    #[test]
    fn marking_a_backend_changes_only_its_flag(bytes in prop_oneof![
        damaged(include_bytes!("../captures/wire/value.BackendDescriptorPB.bin")),
        damaged(&to_bytes(&ThriftBackend::default())),
    ]) {
        if let Ok(marked) = mark_quiescing(&bytes) {
            let expected = Backend { is_quiescing: Some(true), ..Backend::decode(&bytes).unwrap() };
            prop_assert_eq!(Backend::decode(&marked).unwrap(), expected);
        }
    }

    #[test]
    fn a_catalog_object_round_trips_and_no_part_of_it_decodes(db_name: String, tbl_name: String, version: i64, cut: prop::sample::Index) {
        let table = Some(Table { db_name, tbl_name, load_status: None });
        let object = CatalogObject { kind: ObjectType::TABLE, catalog_version: version, table, ..CatalogObject::default() };
        for bytes in [to_bytes(&object), object.encode_compressed()] {
            prop_assert_eq!(&CatalogObject::decode(&bytes).unwrap(), &object);
            prop_assert!(CatalogObject::decode(&bytes[..cut.index(bytes.len())]).is_err());
        }
    }
}

#[test]
fn nesting_past_the_limit_is_refused() {
    let nested = |depth| [[12, 0, 9].repeat(depth), vec![0; depth + 1]].concat();
    assert!(from_bytes::<Exception>(&nested(60)).is_ok());
    assert!(from_bytes::<Exception>(&nested(65)).is_err());
    assert!(from_bytes::<Exception>(&nested(1_000_000)).is_err());
}
