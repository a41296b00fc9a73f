//! Files that the first release wrote. They must open in every later one, so they never change.

use std::fs;

use ssctl::change::{Change, Journal, Operation};
use ssctl::config::Contexts;
use ssctl::drill;
use ssctl::engine::Node;

use crate::captures;

#[test]
fn a_journal_still_owes_its_undo_and_holds_its_roll() {
    let folder = tempfile::tempdir().unwrap();
    let (journal, unfinished) = (Journal::at(folder.path()), folder.path().join("unfinished"));
    fs::copy(captures("stored/journal-v1.jsonl"), journal.path()).unwrap();
    fs::create_dir(&unfinished)
        .and_then(|()| fs::write(unfinished.join("0000000000000001"), ""))
        .unwrap();
    let cluster = ["127.0.0.1:24000".parse().unwrap()];
    let owed = Operation::abandoned(&journal, &cluster).unwrap()[0].owed();
    assert_eq!(owed, [Change::EnableNetwork { statestore: cluster[0].clone() }]);
    let notes = journal.notes(&cluster, "selection", "impalad-3").unwrap().remove(0);
    let nodes: Vec<Node> = serde_json::from_str(&notes["nodes"]).unwrap();
    assert_eq!(notes[&nodes[0].address.to_string()], "restarted");
}

#[test]
fn contexts_and_drills_still_open() {
    let contexts = Contexts::load(&captures("stored/contexts-v1.yaml")).unwrap();
    assert_eq!(
        (contexts.current.as_deref(), contexts.get("prod").unwrap().0.len()),
        (Some("prod"), 4)
    );
    assert_eq!(
        drill::load(captures("stored/drill-v1.yaml").to_str().unwrap(), &[]).unwrap().name,
        "failover"
    );
}
