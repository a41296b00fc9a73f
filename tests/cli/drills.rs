//! Drills, and the switchover.

use std::fs::File;
use std::os::unix::process::ExitStatusExt;

use rustix::process::{Pid, Resource, Rlimit, Signal, prlimit};
use serde_json::{Value, json};
use ssctl::base::each;
use ssctl::sandbox::Options;
use ssctl::statestore::{HaState, HaView};

use crate::lab::{Lab, Shell, Stranger, until};

const JOURNAL: &str = ".local/state/ssctl/journal.jsonl";

fn active(lab: &Lab) -> usize {
    let view = HaView::roles(&lab.direct);
    lab.statestores.iter().position(|address| *address == view.active().unwrap().address).unwrap()
}

fn steps(report: &Value) -> Vec<String> {
    report["steps"]
        .as_array()
        .unwrap()
        .iter()
        .map(|step| {
            format!("{} {}", step["outcome"].as_str().unwrap(), step["step"].as_str().unwrap())
        })
        .collect()
}

#[test]
fn failover_is_timed_and_leaves_no_stale_standby() {
    let lab = Lab::pair();
    let report = lab.json(format!("drill run failover --yes {}", lab.controls()));
    let figure = |name: &str| report["figures"][name].as_f64().unwrap();
    assert!(
        figure("time_with_no_active") > 0.0
            && figure("time_with_no_active") < figure("time_to_new_active")
    );
    assert!(
        figure("time_to_whole_membership") > figure("time_with_no_active")
            && figure("time_with_two_actives") == 0.0
    );
    assert!(steps(&report).iter().any(|step| step.starts_with("passed restart")), "{report}");
    assert_eq!((active(&lab), &report["to_do"]), (1, &json!([])));

    lab.run("drill run failover --yes")
        .exits(0)
        .prints("█")
        .prints("To do: restart")
        .prints("Time to a new active");
    lab.run("drill run failover --yes").exits(5).says("stale");
    lab.run("ha switchover --yes").exits(5).says("restart");
}

#[test]
fn the_other_built_in_drills_pass() {
    each(
        ["switchover", "standby-loss", "catalogd-failover", "subscriber-loss", "slow-subscriber"],
        |name| {
            let lab = Lab::pair();
            lab.run(format!("drill run {name} --yes {}", lab.controls())).exits(0);
            assert_eq!(lab.state(), HaState::Healthy);
        },
    );
}

#[test]
fn preflight_says_why_a_failover_cannot_work() {
    let refusal = |lab: &Lab, reason| {
        lab.run("drill run failover --yes").exits(5).says(reason);
        assert!(lab.journal().is_empty());
    };
    refusal(&Lab::single(), "no standby");
    refusal(&Lab::new(&Options { nodes: 0, ..Options::default() }), "no daemon is subscribed");
    refusal(
        &Lab::new(&Options { nodes: 1, takes_debug_action: false, ..Options::default() }),
        "--debug_actions",
    );
    let lab = Lab::pair();
    lab.run("drill run catalogd-failover --yes").exits(5).says("--stop-command");
    let _voters: Vec<_> = (0..6)
        .map(|n| Stranger::join(&lab.statestores[1], &format!("voter-{n}"), "notes"))
        .collect();
    refusal(&lab, "outvoted");
}

#[test]
fn an_outvoted_standby_fails_the_drill_and_the_fault_is_undone() {
    let lab = Lab::pair();
    let drill = "steps:\n- remember: {heir: standby}\n- subscribe: {on: standby, count: 6, vote: ok}\n- disable-network: active\n- wait: active is $heir\n  within: 5s\n- pause: 1s\n";
    lab.write("outvote.yaml", drill);
    lab.run("drill run outvote.yaml --yes").exits(5).says("--allow-voting");
    let report = lab
        .run("drill run outvote.yaml --yes --allow-voting -o json --junit out.xml")
        .exits(1)
        .says("outvoted")
        .json();
    assert_eq!(
        steps(&report)[5..7],
        [
            "skipped pause 1s".into(),
            format!("passed undo: enable the network of {}", lab.statestores[0])
        ]
    );
    assert!(
        lab.read("out.xml").contains("failures=\"1\"") && lab.read("out.xml").contains("<skipped")
    );
    lab.run("ha wait healthy").exits(0);
}

#[test]
fn a_pair_that_is_not_steady_is_left_alone_and_the_drill_says_why() {
    let lab = Lab::pair();
    lab.stop(&lab.statestores[1].to_string());
    lab.write("touch.yaml", "steady: [state is healthy]\nsteps:\n- run: touch touched\n");
    let cause = format!("it is degraded: there is no standby: {}", lab.statestores[1]);
    lab.run("drill run touch.yaml --yes").exits(1).says(cause);
    assert!(!lab.path("touched").exists());
}

#[test]
fn undo_runs_in_reverse_for_what_was_done() {
    let lab = Lab::bare();
    lab.publish("notes", &[("kept", "old"), ("dropped", "old")]);
    let drill = r#"
variables: {word: "a b; $(c) <&>"}
steps:
  - run: [sh, -c, 'echo "do 1 $$1" >> log', sh, $word]
    undo: sh -c 'echo undo 1 >> log'
  - put: {topic: notes, key: kept, value: new}
  - put: {topic: notes, key: added, value: new}
  - delete: {topic: notes, key: dropped}
  - assert: value of notes kept is new
  - clear: notes
  - run: sh -c 'echo do 2 >> log; echo broken >&2; exit 3'
    undo: sh -c 'echo undo 2 >> log'
  - run: sh -c 'echo do 3 >> log'
    undo: sh -c 'echo undo 3 >> log'
"#;
    lab.write("undo.yaml", drill);
    lab.run("drill run undo.yaml --yes --junit out.xml").exits(1).says("broken");
    assert_eq!(lab.read("log"), "do 1 a b; $(c) <&>\ndo 2\nundo 2\nundo 1\n");
    assert!(lab.read("out.xml").contains("&lt;&amp;&gt;"));
    let rows = lab.run("topic dump notes -o jsonl").rows();
    assert!(rows.len() == 2 && rows.iter().all(|row| row["value"] == "old"), "{rows:?}");
}

#[test]
fn a_broken_invariant_or_a_signal_ends_the_drill_and_one_runs_at_a_time() {
    let lab = Lab::single();
    lab.write(
        "broken.yaml",
        "always: daemons on active >= 5\nsteps:\n- disable-network\n- pause: 1h\n",
    );
    lab.run("drill run broken.yaml --yes --allow-outage")
        .exits(1)
        .says("the invariant")
        .prints("undo: enable");

    lab.write("long.yaml", "steps:\n- run: touch done\n  undo: rm done\n- pause: 1h\n");
    let drill = lab.spawn("drill run long.yaml --yes");
    until("the fault", || lab.path("done").exists());
    lab.run("drill run long.yaml --yes").exits(5).says("another ssctl");
    drill.signal(Signal::TERM);
    assert_eq!(drill.finish().prints("interrupted").status.signal(), Some(Signal::TERM.as_raw()));
    assert!(!lab.path("done").exists());
}

/// Runs a drill that is killed as its journal reaches `size`, perhaps in the middle of a line.
fn kill_at(lab: &Lab, size: usize) {
    lab.write(JOURNAL, "");
    let gate = File::open(lab.path(JOURNAL)).unwrap();
    gate.lock().unwrap();
    let drill = lab.spawn("drill run all.yaml --yes");
    for (resource, limit) in [(Resource::Fsize, size as u64), (Resource::Core, 0)] {
        prlimit(
            Some(Pid::from_child(&drill.child)),
            resource,
            Rlimit { current: Some(limit), maximum: Some(limit) },
        )
        .unwrap();
    }
    gate.unlock().unwrap();
    assert_eq!(drill.finish().status.signal(), Some(Signal::XFSZ.as_raw()));
}

#[test]
fn a_drill_killed_at_any_journal_step_is_recovered() {
    let start = || {
        // Slow enough that the pair does not time out while a busy machine starts the recovery.
        let lab =
            Lab::new(&Options { nodes: 1, speed: "3".parse().unwrap(), ..Options::default() });
        lab.write("all.yaml", "steps:\n- switchover\n- run: touch fault\n  undo: rm -f fault\n- disable-network: standby\n");
        lab
    };
    let rehearsal = start();
    rehearsal.run("drill run all.yaml --yes").exits(0);
    let journal = rehearsal.read(JOURNAL);
    let line_starts: Vec<_> =
        [0].into_iter().chain(journal.match_indices('\n').map(|(end, _)| end + 1)).collect();
    assert_eq!(line_starts.len(), 12);
    for batch in line_starts[..11].chunks(4) {
        each(batch, |line_start| {
            let lab = start();
            kill_at(&lab, line_start + 40);
            let is_owed = lab.run("subscriber list").stderr.contains("drill recover");
            assert_eq!(lab.run("drill recover --yes").exits(0).stdout.contains("Done"), is_owed);
            assert!(
                !lab.run("ha wait healthy").exits(0).stderr.contains("drill recover")
                    && !lab.path("fault").exists()
            );
            lab.run("debug disable-network --on standby --for 1ms --yes").exits(0);
        });
    }
}

#[test]
fn a_switchover_cut_off_with_no_active_is_rolled_back() {
    let lab = Lab::pair();
    let peer = |n: usize| json!({"statestore": lab.statestores[n], "ha": lab.ha_address(n)});
    let step = json!({"change": {"kind": "switchover", "from": peer(0), "to": peer(1)}, "undo": {"kind": "restore-active", "former": peer(0), "other": peer(1)}});
    let line = |record: String| {
        format!(r#"{{"version":1,"time":"2027-01-01T00:00:00Z","operation":"1",{}"#, &record[1..])
            + "\n"
    };
    let begin = json!({"event": "begin", "summary": "a switchover", "cluster": lab.statestores});
    lab.write(
        JOURNAL,
        line(begin.to_string())
            + &line(format!(r#"{{"event":"intent","message":1,{}"#, &step.to_string()[1..])),
    );
    lab.write(".local/state/ssctl/unfinished/1", "");
    lab.shake_hands(0, true);
    lab.run("ha status").exits(1).prints("no-active").says("drill recover");
    lab.run("drill run standby-loss --yes").exits(5).says("has not been cleaned up");
    // Nobody comes to recover sooner than that.
    until("the standby to give its peer up", || {
        HaView::roles(&lab.direct).statestores[1].peer_connected == Some(false)
    });
    lab.run("drill recover --yes").exits(0);
    assert_eq!((lab.state(), active(&lab)), (HaState::Healthy, 0));
}

#[test]
fn a_switchover_moves_the_role_and_says_or_does_the_restart() {
    let lab = Lab::pair();
    let port = |n: usize| lab.ha_address(n).port();
    lab.run(format!("ha switchover --yes --ha-port {},{}", port(1), port(0)))
        .exits(2)
        .says("is not the HA port");
    assert_eq!((lab.state(), active(&lab)), (HaState::Healthy, 0));

    let _stranger = Stranger::join(&lab.statestores[0], "stranger", "impala-membership");
    lab.run(format!("ha switchover --yes {}", lab.controls()))
        .exits(0)
        .prints("all 3 nodes")
        .prints("is back as the standby");
    assert_eq!(active(&lab), 1);
    lab.run("ha switchover --yes").exits(0).says("must be restarted").prints("To do: restart");
    assert_eq!((active(&lab), &lab.json("status")["nodes"]["RUN"]), (0, &json!(3)));
    lab.stop("statestored-2");
    lab.run("ha switchover --yes").exits(5).says("healthy pair");
}

#[test]
fn a_mistake_is_reported_with_its_line_and_the_nearest_word() {
    let shell = Shell::new();
    for (text, line, advice) in [
        ("name: x\nstep:\n- switchover", 2, "did you mean steps?"),
        ("steps:\n- switchover\n- disable-netwrk: active", 3, "did you mean disable-network?"),
        ("steps:\n- wait: actives is 1\n  withn: 1s", 3, "did you mean within?"),
        ("steps:\n- wait: actives is 1\n  within: 30", 3, "needs a unit"),
        ("steps:\n- wait: actives is 1", 2, "`within` is missing"),
        ("steps:\n- assert:\n  - actives is 1\n  - state is helthy", 4, "did you mean healthy?"),
        ("steps:\n- assert: runing nodes is 1", 2, "did you mean running nodes?"),
        ("steps:\n- assert: actives is at mots 1", 2, "did you mean is at most?"),
        ("steps:\n- remember: {old: active}\n- stop: $olde", 3, "did you mean old?"),
        ("steps:\n- subscribe:\n    updates: hung", 3, "skip, error, hang"),
        ("steps:\n- run: a && b", 2, "no shell"),
        ("steps:\n\t- switchover", 2, "tabs"),
        ("variables:\n  node:\nsteps: [switchover]", 2, "--set node="),
    ] {
        shell.write("d.yaml", text);
        shell.run("drill check d.yaml").exits(2).says(format!("d.yaml:{line}:")).says(advice);
    }
    shell.write(
        "d.yaml",
        "\u{feff}# ours\r\nsteps:\r\n- pause: 1m30s # long\r\n- pause: 1.5s\r\n- pause: 2 min\r\n",
    );
    shell.run("drill check d.yaml").exits(0).prints("3 steps");
    shell.run("drill check failover --set patienc=1s").exits(2).says("did you mean patience?");
}

#[test]
fn the_examples_in_the_manual_run() {
    let page = include_str!("../../docs/drills.md");
    let examples: Vec<_> =
        page.split("```yaml\n").skip(1).map(|rest| rest.split("```").next().unwrap()).collect();
    assert!(examples.len() >= 2);
    each(examples, |example| {
        let shell = Shell::new();
        shell.write("example.yaml", example);
        shell.run("--sandbox drill run example.yaml --yes").exits(0);
    });
}
