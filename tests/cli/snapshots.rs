//! Saving topics, reading them offline, and comparing them.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use serde_json::json;
use ssctl::snapshot::Snapshot;

use crate::lab::{Lab, MEMBERSHIP, Running, Shell, Stranger};
use crate::sandbox::Tidy;

const VERSION_1: &[u8] = include_bytes!("../captures/stored/snapshot-v1.snap");

#[test]
fn a_snapshot_is_private_and_reads_as_the_cluster_did() {
    let lab = Lab::pair();
    lab.run("topic save --to all.snap").exits(0);
    assert_eq!(fs::metadata(lab.path("all.snap")).unwrap().permissions().mode() & 0o777, 0o600);
    lab.run("topic save --to all.snap").exits(2).says("--replace");
    for command in
        ["node list", "topic dump impala-membership", "topic get catalog-update 2:DATABASE:sales"]
    {
        assert_eq!(lab.json(format!("{command} --from all.snap")), lab.json(command));
    }
    for command in [
        "status",
        "ha status",
        "topic list",
        "subscriber list",
        "admission pools",
        "topic stats catalog-update",
        "top",
    ] {
        lab.run(format!("{command} --from all.snap")).exits(0);
    }
    lab.run("doctor --from all.snap").prints("a snapshot is one moment");
    lab.run("node set-state impalad-3 drain --yes --from all.snap").exits(5);

    let Tidy(shell) = &Tidy(Shell::new());
    shell
        .run(format!("sandbox up --port 0 --web-port 0 --load {}", lab.path("all.snap").display()))
        .exits(0);
    assert_eq!(
        shell.run("topic dump impala-membership -o jsonl").rows(),
        lab.run("topic dump impala-membership -o jsonl").rows()
    );
    shell.run("node drain impalad-3 --web none --yes").exits(5).says("left alone");
    lab.run("node drain impalad-3 --from all.snap --dry-run").exits(5).says("left alone");
    lab.run("topic save catalog-update --to part.snap").exits(0);
    assert!(lab.json("top --from part.snap")["nodes"].is_null());
}

#[test]
fn a_snapshot_of_the_first_format_opens() {
    let shell = Shell::new();
    shell.write("old.snap", VERSION_1);
    assert_eq!(shell.json("status --from old.snap")["nodes"]["RUN"], 2);
    shell
        .run("topic get catalog-update 2:TABLE:sales.orders --from old.snap")
        .exits(0)
        .prints("orders");
}

#[test]
fn any_cut_and_any_flipped_byte_is_refused_by_name() {
    let shell = Shell::new();
    let refusal = |bytes: &[u8]| {
        shell.write("bad.snap", bytes);
        Snapshot::open(&shell.path("bad.snap")).err().unwrap().message
    };
    let edges = (0..40).chain(VERSION_1.len() - 40..VERSION_1.len());
    for position in (0..VERSION_1.len()).step_by(7).chain(edges) {
        assert!(refusal(&VERSION_1[..position]).contains("cut short"), "{position}");
        let mut flipped = VERSION_1.to_vec();
        flipped[position] ^= 1 << (position % 8);
        assert!(refusal(&flipped).contains("damaged"), "{position}");
    }
    shell.run("status --from bad.snap").exits(2).says("bad.snap");
}

#[test]
fn a_full_disk_leaves_no_partial_file() {
    let lab = Lab::bare();
    lab.publish("notes", &[("big", vec![b'v'; 1 << 20])]);
    lab.write("out/kept.snap", "earlier");
    let save = lab.command("topic save notes --to out/kept.snap --replace");
    let mut limited = Command::new("sh");
    limited
        .args(["-c", "trap '' XFSZ; ulimit -f 100; exec \"$@\"", "sh"])
        .arg(save.get_program())
        .args(save.get_args());
    limited
        .envs(save.get_envs().filter_map(|(name, value)| Some((name, value?))))
        .current_dir(lab.path(""));
    Running::of(limited.stderr(std::process::Stdio::piped())).finish().exits(2).says("too large");
    assert_eq!(
        (fs::read_dir(lab.path("out")).unwrap().count(), &*lab.read("out/kept.snap")),
        (1, "earlier")
    );
}

#[test]
fn a_diff_goes_down_to_fields() {
    let lab = Lab::single();
    let writer = Stranger::join(&lab.statestores[0], "writer", "notes");
    writer.put(&[("same", "1"), ("changed", "1"), ("gone", "1")]);
    lab.run(format!("topic save notes {MEMBERSHIP} --to before.snap")).exits(0);
    lab.run("topic diff before.snap").exits(0);
    writer.put(&[("changed", "2"), ("new", "1"), ("same", "1")]);
    writer.delete("gone");
    lab.run("node set-state impalad-3 drain --yes").exits(0);
    lab.run(format!("topic save notes {MEMBERSHIP} --to after.snap")).exits(0);
    let live = lab.run("topic diff before.snap").exits(1).prints("is_quiescing: false -> true");
    assert_eq!(lab.run("topic diff before.snap after.snap").exits(1).stdout, live.stdout);
    let mut rows: Vec<_> = lab
        .run("topic diff before.snap --topic notes -o jsonl")
        .rows()
        .iter()
        .map(|row| json!([row["key"], row["change"]]).to_string())
        .collect();
    rows.sort();
    assert_eq!(rows, [r#"["changed","changed"]"#, r#"["gone","removed"]"#, r#"["new","added"]"#]);
}

#[test]
fn stats_say_what_makes_a_topic_big_and_what_churns() {
    let lab = Lab::bare();
    let entries = [
        ("2:TABLE:a.small", 10),
        ("2:TABLE:b.big", 100),
        ("2:HDFS_PARTITION:b.big:p=1", 5000),
        ("2:HDFS_PARTITION:b.gone:p=1", 30),
    ];
    lab.publish("catalog-update", &entries.map(|(key, size)| (key, vec![b'v'; size])));
    let stats = lab.json("topic stats catalog-update");
    assert_eq!(
        (&stats["tables"][0]["name"], &stats["tables"][0]["entries"]),
        (&json!("b.big"), &json!(2)),
        "{stats}"
    );
    assert_eq!(
        (&stats["databases"][0]["name"], &stats["orphans"][0]["name"]),
        (&json!("b"), &json!("b.gone"))
    );
    Lab::single()
        .run("topic stats impala-request-queue --for 1s")
        .exits(0)
        .prints("POOL:root.default!");
}
