// As much of the statestore's protocol as the peers need, with Impala's field numbers.
namespace cpp peer
namespace py peer

struct Id { 1: required i64 hi, 2: required i64 lo }
struct Address { 1: required string hostname, 2: required i32 port }
struct Status { 1: required i32 code }
struct Item { 1: required binary key, 2: required binary value, 3: required bool deleted }
struct Delta {
  1: required string topic, 2: required list<Item> items, 3: required bool is_delta,
  4: optional i64 from_version, 5: optional i64 to_version
}
struct Update { 1: required i32 protocol, 2: required map<string, Delta> deltas, 3: optional Id registration }
struct UpdateReply { 1: required Status status, 2: required list<Delta> updates }
struct Beat { 2: optional Id registration }
struct Reply { 1: required Status status }
struct Interest { 1: required string topic, 2: required bool is_transient, 3: required bool wants_minimum }
struct Registration {
  1: required i32 protocol, 2: required string id, 3: required Address location,
  4: required list<Interest> topics, 5: optional i32 kind
}

service Statestore { Reply RegisterSubscriber(1: Registration request) }
service Subscriber { UpdateReply UpdateState(1: Update update), Reply Heartbeat(1: Beat beat) }

struct Partition {
  14: optional i64 id, 23: optional string db_name, 24: optional string tbl_name,
  25: optional string partition_name, 26: optional i64 prev_id
}
struct CatalogObject {
  1: required i32 kind, 2: required i64 catalog_version,
  12: optional Partition hdfs_partition, 13: optional i64 last_modified_time_ms
}
