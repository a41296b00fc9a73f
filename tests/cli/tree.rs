//! Rules over the whole tree of commands.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use clap::Command;
use serde::Deserialize;
use ssctl::base::each;
use ssctl::cmd::Cli;

use crate::lab::matrixone::{MatrixOne, SECOND};
use crate::lab::{Shell, TOKEN};
use crate::sandbox::Tidy;

fn leaves(command: &Command) -> Vec<Command> {
    if !command.has_subcommands() {
        return vec![command.clone()];
    }
    command.get_subcommands().filter(|sub| !sub.is_hide_set()).flat_map(leaves).collect()
}

fn examples(command: &Command) -> Vec<String> {
    let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    help.lines().filter_map(|line| line.trim().strip_prefix("ssctl ")).map(Into::into).collect()
}

#[test]
fn every_command_has_help_and_an_example_of_itself() {
    let root = Cli::tree();
    root.clone().debug_assert();
    for command in leaves(&root) {
        let name = command.get_display_name().unwrap().replacen("ssctl-", "", 1);
        assert!(command.get_about().is_some(), "{name}");
        assert!(command.get_arguments().all(|argument| argument.get_help().is_some()), "{name}");
        assert!(
            examples(&command).iter().any(|example| example.replace(' ', "-").contains(&name)),
            "{name}"
        );
    }
}

/// Runs an example on a sandbox of its own, in one format, and checks that the format holds.
fn run_example(example: &str, format: &str) {
    let (mut shell, server) = (Shell::new(), MatrixOne::start());
    shell.set("SSCTL_PASSWORD", "111");
    shell.write("relay.token", TOKEN);
    let Tidy(shell) = &Tidy(shell);
    if example.contains("shards.json") {
        let list =
            format!("shard list --engine matrixone --endpoint {} --user root", server.address);
        shell.write("shards.json", shell.json(list).to_string());
    } else if !example.starts_with("sandbox up") && !example.contains("matrixone") {
        shell.run("sandbox up --port 0 --web-port 0").exits(0);
    }
    if example.contains("before.snap") {
        shell.run("topic save --to before.snap").exits(0);
    }
    let example = example.replace("mo.example.com", &server.address).replace("cn-2", SECOND);
    let run = shell.run(format!(
        "{example} {}",
        if example.contains(" -o ") { "".into() } else { format!("-o {format}") }
    ));
    assert!(
        // With nothing found, there are no lines.
        run.status.success() && (format == "jsonl" || !run.stdout.is_empty()),
        "{example} -o {format}:\n{}{}",
        run.stdout,
        run.stderr
    );
    let is_a_document = example.starts_with("completions")
        || example.starts_with("man")
        || example.contains("--prometheus")
        || example.contains(" -o ");
    match format {
        _ if is_a_document => {}
        "json" => serde_json::Deserializer::from_str(&run.stdout)
            .into_iter::<serde_json::Value>()
            .for_each(|value| assert!(value.unwrap().is_object())),
        "jsonl" => assert!(run.rows().iter().all(serde_json::Value::is_object), "{example}"),
        "yaml" => serde_yaml::Deserializer::from_str(&run.stdout).for_each(|document| {
            assert!(serde_yaml::Value::deserialize(document).unwrap().is_mapping())
        }),
        _ => assert!(!run.stdout.contains('\u{1b}'), "{example}"),
    }
}

#[test]
fn every_example_runs_and_every_command_has_every_format() {
    for command in leaves(&Cli::tree()) {
        let examples = examples(&command);
        each(["table", "json", "jsonl", "yaml"], |format| run_example(&examples[0], format));
        each(&examples[1..], |example| run_example(example, "table"));
    }
}

fn contents(folder: &Path) -> BTreeMap<String, String> {
    let files = fs::read_dir(folder).unwrap().map(Result::unwrap);
    files
        .map(|file| {
            (file.file_name().into_string().unwrap(), fs::read_to_string(file.path()).unwrap())
        })
        .collect()
}

#[test]
fn the_man_pages_and_the_completions_are_current() {
    let shell = Shell::new();
    shell.run("man --to man").exits(0);
    for name in ["bash", "zsh", "fish"] {
        shell.run(format!("completions {name} --to completions")).exits(0);
    }
    for folder in ["man", "completions"] {
        let committed = contents(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
        assert!(committed == contents(&shell.path(folder)), "{folder}/ is stale; run .ci/generate");
    }
}
