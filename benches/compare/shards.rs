//! Planning a drain of MatrixOne's shards, offline.

use serde_json::json;

use crate::race::Track;

const NODES: usize = 500;

pub(crate) fn plan(track: &Track) {
    let runners = [("100 tables", 100), ("1 table", 1), ("10,000 tables", 10_000)].map(|(name, tables)| {
        let shard = |number: usize| json!({"id": number, "replicas": [{"node": format!("cn-{}", number % NODES), "state": "Running"}]});
        let each = 100_000 / tables;
        let table = |id: usize| json!({"id": id, "shards": (id * each..(id + 1) * each).map(shard).collect::<Vec<_>>()});
        let nodes: Vec<_> = (0..NODES).map(|number| json!({"id": format!("cn-{number}"), "state": "RUN"})).collect();
        let placement = json!({"nodes": nodes, "tables": (0..tables).map(table).collect::<Vec<_>>()});
        std::fs::write(track.path(&format!("{tables}.json")), placement.to_string()).unwrap();
        (name, format!("ssctl shard plan --drain cn-7 --drain cn-300 --add cn-new --from {tables}.json"))
    });
    track.race(
        "shard plan, 100,000 replicas on 500 nodes, two draining and one joining",
        3,
        &runners,
    );
}
