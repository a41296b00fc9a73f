//! `ssctl man`

use std::os::unix::fs::FileExt;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::{io, process};

use clap::Command;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

use super::{App, Cli};
use crate::base::text::count;
use crate::base::{Error, Result, files};
use crate::config::{Format, Key};
use crate::ui::Output;

const RELEASED: &str = "2027-01-02";
const EXIT_CODES: [&str; 6] = [
    "Done, and seen to be done.",
    "A check, an audit or a drill failed, or a comparison found differences.",
    "Bad arguments or a bad file; no such topic, key or node.",
    "Unreachable, or not speaking the protocol.",
    "Timed out, or the outcome is unknown.",
    "Refused, by a guard or by the server.",
];
const SECRETS: [(&str, &str); 4] = [
    ("SSCTL_PASSWORD", "The password of --user."),
    ("SSCTL_TOKEN", "A bearer token for web pages and HiveServer2."),
    ("SSCTL_RELAY_TOKEN", "The relay's token."),
    ("SSCTL_TLS_KEY_PASSWORD", "The password of --tls-key."),
];
const FILES: [(&str, &str); 2] = [
    ("$XDG_CONFIG_HOME/ssctl/contexts.yaml", "Saved clusters. By default under ~/.config."),
    (
        "$XDG_STATE_HOME/ssctl/journal.jsonl",
        "Every change, and how it went. By default under ~/.local/state.",
    ),
];

/// Print a command's manual page, or install them all
#[derive(clap::Args)]
#[command(after_help = examples!["ssctl man topic dump", "ssctl man --install"])]
pub(super) struct Args {
    /// The command, such as `topic dump`
    #[arg(value_name = "COMMAND", conflicts_with_all = ["install", "to"])]
    words: Vec<String>,
    /// Write every page where `man` looks for this user's own
    #[arg(long)]
    install: bool,
    /// Write every page into this folder
    #[arg(long, value_name = "FOLDER", conflicts_with = "install")]
    to: Option<PathBuf>,
}

pub(super) fn run(app: &App, args: Args) -> Result<()> {
    let root = Cli::tree();
    let mut commands = Vec::new();
    collect(&root, &mut commands);
    let own_folder = || app.folders.data().map(|data| data.join("man/man1"));
    if let Some(folder) = args.install.then(own_folder).transpose()?.or(args.to) {
        app.unless_dry_run(format!("write the manual into {}", folder.display()))?;
        commands.iter().try_for_each(|command| {
            files::install(&folder.join(format!("{}.1", name(command))), &page(command))
        })?;
        if let Some(root) = folder.parent().filter(|_| args.install) {
            log::info!("if `man ssctl` does not find them: export MANPATH={}:", root.display());
        }
        return app.say(format!(
            "Wrote {} into {}.",
            count(commands.len(), "page"),
            folder.display()
        ));
    }
    let wanted = ["ssctl".to_owned()].into_iter().chain(args.words).collect::<Vec<_>>().join("-");
    let command = commands.iter().find(|command| name(command) == wanted);
    let command = command.ok_or_else(|| {
        Error::invalid(format!("there is no page {wanted}"))
            .hint("`ssctl --help` lists the commands")
    })?;
    if app.ui.look.width.is_some() {
        return show(&page(command)).map_err(|cause| {
            Error::invalid(format!("cannot run man: {cause}")).hint("--help says much the same")
        });
    }
    let mut output = Output::new(Format::Table);
    output.bytes(&page(command)).and_then(|()| output.flush())
}

/// ssctl becomes `man`, which then has the terminal and its signals to itself.
fn show(page: &[u8]) -> io::Result<()> {
    let file = tempfile::tempfile()?;
    file.write_all_at(page, 0)?;
    Err(process::Command::new("man").args(["-l", "-"]).stdin(file).exec())
}

fn collect<'a>(command: &'a Command, all: &mut Vec<&'a Command>) {
    all.push(command);
    command.get_subcommands().filter(|sub| !sub.is_hide_set()).for_each(|sub| collect(sub, all));
}

fn name(command: &Command) -> &str {
    command.get_display_name().unwrap_or(command.get_name())
}

/// A group of commands shows the first example of each.
fn examples(command: &Command) -> Vec<String> {
    match command.get_after_help() {
        Some(help) => help.to_string().lines().skip(1).map(|line| line.trim().into()).collect(),
        None => {
            command.get_subcommands().filter_map(|sub| examples(sub).into_iter().next()).collect()
        }
    }
}

fn page(command: &Command) -> Vec<u8> {
    // The options of every command are described once, on the first page.
    let is_root = name(command) == "ssctl";
    let own = command
        .clone()
        .mut_args(|arg| if arg.is_global_set() && !is_root { arg.hide(true) } else { arg });
    let man = Man::new(own)
        .date(RELEASED)
        .source(concat!("ssctl ", env!("CARGO_PKG_VERSION")))
        .manual("ssctl manual");
    let mut page = Vec::new();
    let mut render = || {
        man.render_title(&mut page)?;
        man.render_name_section(&mut page)?;
        man.render_synopsis_section(&mut page)?;
        man.render_description_section(&mut page)?;
        man.render_options_section(&mut page)?;
        if command.has_subcommands() {
            man.render_subcommands_section(&mut page)?;
        }
        closing_sections(command, is_root).to_writer(&mut page)
    };
    render().expect("writing to memory cannot fail");
    // Each section comes with the same two lines of preamble.
    let text = String::from_utf8_lossy(&page);
    let preamble = &text[..text.find(".TH").unwrap_or(0)];
    format!("{preamble}{}", text.replace(preamble, "")).into_bytes()
}

fn closing_sections(command: &Command, is_root: bool) -> Roff {
    let mut roff = Roff::new();
    roff.control("SH", ["EXAMPLES"]).control("nf", []);
    examples(command).into_iter().for_each(|example| _ = roff.text([roman(example)]));
    roff.control("fi", []);
    let mut section = |title, items: Vec<(String, &str)>| {
        roff.control("SH", [title]);
        items.into_iter().for_each(|(term, meaning)| {
            _ = roff.control("TP", []).text([bold(term)]).text([roman(meaning)])
        });
    };
    section(
        "EXIT STATUS",
        (0..).zip(EXIT_CODES).map(|(code, meaning)| (code.to_string(), meaning)).collect(),
    );
    let mut variables = vec![(
        "SSCTL_CONTEXT".into(),
        "The context to use. A flag beats a variable, which beats a context.",
    )];
    if is_root {
        variables.extend(Key::ALL.iter().map(|key| (key.variable(), key.help)));
        variables.extend(SECRETS.map(|(name, meaning)| (name.into(), meaning)));
    } else {
        variables.push((
            "SSCTL_*".into(),
            "One for each setting. These, and the options of every command, are in ssctl(1).",
        ));
    }
    variables.push(("NO_COLOR".into(), "Print no colour."));
    variables.push((
        "TMPDIR".into(),
        "Where a large topic waits, in a private file, between being read and being printed.",
    ));
    section("ENVIRONMENT", variables);
    section("FILES", FILES.map(|(path, meaning)| (path.into(), meaning)).into());
    roff
}
