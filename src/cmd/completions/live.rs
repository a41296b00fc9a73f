//! The candidates that a script cannot hold: names from the cluster, and from this user's files.

use std::collections::BTreeSet;
use std::fs::File;
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use clap::{Arg, ArgMatches, Command, CommandFactory, FromArgMatches, ValueHint};

use crate::base::{Address, Endpoint, Result};
use crate::cmd::{App, Cli, Globals};
use crate::config::Contexts;
use crate::drill::BUILT_IN;
use crate::engine::EngineKind;
use crate::statestore::Cluster;
use crate::statestore::daemon_pages::{Admission, Visited};
use crate::statestore::pages::{Parsed, SubscriberKind, SubscriberRow, Subscribers, Topics};
use crate::wire::http::Url;

/// The first argument with which the scripts call; the second is the line up to the cursor.
pub const COMPLETE: &str = "__complete";
/// Of 200 ms, leaving the rest for starting and for the shell.
const LIMIT: Duration = Duration::from_millis(150);
/// Stands in for the word being typed, to find out which argument that is.
const MARK: &str = "being-typed";
const IMPALAD_WEB_PORT: u16 = 25000;

/// `None` leaves the word to the script. No candidates means that it is a file's name.
pub fn complete(line: &str) -> Option<Vec<String>> {
    let (done, typed) = line.rsplit_once(char::is_whitespace)?;
    let (flag, _) = typed.split_once('=').filter(|_| typed.starts_with("--")).unwrap_or_default();
    let lead = if flag.is_empty() { String::new() } else { format!("{flag}=") };
    let mut words = shlex::split(done)?;
    words.drain(..words.iter().position(|word| word.ends_with("ssctl"))?);
    let is_flag = typed.starts_with('-') && lead.is_empty();
    words.extend((!is_flag).then(|| format!("{lead}{MARK}")));

    let mut root =
        if is_flag { Cli::command() } else { Cli::for_words(&words) }.ignore_errors(true);
    let matches = root.try_get_matches_from_mut(words).ok()?;
    let (command, own) = innermost(&root, &matches);
    let names = if is_flag {
        // The script describes the usual ones, so this adds the others only once those run out.
        let starts =
            |arg: &&Arg| arg.get_long().is_some_and(|long| format!("--{long}").starts_with(typed));
        let flags: Vec<_> = command.get_arguments().filter(starts).collect();
        if typed.len() <= 2 || !flags.iter().any(|arg| arg.is_hide_short_help_set()) {
            return None;
        }
        flags.iter().filter_map(|arg| Some(format!("--{}", arg.get_long()?))).collect()
    } else {
        let is_marked = |arg: &&Arg| {
            own.get_raw(arg.get_id().as_str())
                .is_some_and(|mut values| values.any(|value| value == MARK))
        };
        let argument = command.get_arguments().find(is_marked)?;
        names_for(argument, &matches)?
            .into_iter()
            .map(|name| format!("{lead}{name}"))
            .collect::<BTreeSet<_>>()
    };
    Some(
        names
            .into_iter()
            .filter(|name| name.starts_with(typed) && is_inert(&name[lead.len()..], is_flag))
            .collect(),
    )
}

fn innermost<'a>(command: &'a Command, matches: &'a ArgMatches) -> (&'a Command, &'a ArgMatches) {
    let inner =
        matches.subcommand().and_then(|(name, own)| Some((command.find_subcommand(name)?, own)));
    inner.map_or((command, matches), |(command, own)| innermost(command, own))
}

/// Anyone can name a topic, so a name that a shell might take for more than text is left out.
fn is_inert(name: &str, is_flag: bool) -> bool {
    (is_flag || name.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '_'))
        && name.chars().all(|c| c.is_ascii_alphanumeric() || "-_.:@/+,".contains(c))
}

fn names_for(argument: &Arg, matches: &ArgMatches) -> Option<Vec<String>> {
    let find: fn(&App) -> Result<Vec<String>> = match argument.get_value_names()?.first()?.as_str()
    {
        "NAME|FILE" => |_| Ok(BUILT_IN.iter().map(|(name, _)| name.to_string()).collect()),
        "CONTEXT" => {
            |app| Ok(Contexts::load(&app.folders.contexts_file()?)?.saved.into_keys().collect())
        }
        "TOPIC" => topics,
        "NODE" => nodes,
        "SUBSCRIBER" => {
            |app| Ok(subscribers(&app.cluster()?).into_iter().map(|row| row.id).collect())
        }
        "POOL" => pools,
        "WHO" => |app| {
            let addresses = app.cluster()?.statestores().iter().map(Address::to_string).collect();
            Ok([vec!["active".into(), "standby".into()], addresses].concat())
        },
        _ => return (argument.get_value_hint() == ValueHint::FilePath).then(Vec::new),
    };
    // With no terminal to ask on, nothing prompts.
    rustix::stdio::dup2_stdin(File::open("/dev/null").ok()?).ok()?;
    let globals = Globals::from_arg_matches(matches).ok()?;
    let (sender, found) = mpsc::channel();
    thread::spawn(move || sender.send(App::for_completing(globals).and_then(|app| find(&app))));
    Some(found.recv_timeout(LIMIT).ok()?.unwrap_or_default())
}

/// Each statestore's, since asking for their roles might probe. One that hangs is not waited for.
fn pages<T: Parsed + Send + 'static>(cluster: &Arc<dyn Cluster>) -> Vec<T> {
    let (sender, pages) = mpsc::channel();
    for statestore in cluster.statestores() {
        let (sender, cluster, statestore) =
            (sender.clone(), Arc::clone(cluster), statestore.clone());
        thread::spawn(move || {
            T::fetch(&*cluster, &statestore).map(|page| sender.send(page).is_ok())
        });
    }
    drop(sender);
    pages
        .recv()
        .into_iter()
        .chain(std::iter::from_fn(|| pages.recv_timeout(LIMIT / 4).ok()))
        .collect()
}

fn topics(app: &App) -> Result<Vec<String>> {
    Ok(pages::<Topics>(&app.cluster()?).iter().flat_map(Topics::names).map(Into::into).collect())
}

fn subscribers(cluster: &Arc<dyn Cluster>) -> Vec<SubscriberRow> {
    pages::<Subscribers>(cluster).iter().flat_map(Subscribers::live).cloned().collect()
}

fn location(row: &SubscriberRow, kind: SubscriberKind) -> Option<&str> {
    row.location().filter(|_| row.kind() == kind)
}

fn nodes(app: &App) -> Result<Vec<String>> {
    let engine = app.engine()?;
    if engine.kind() != EngineKind::Impala {
        return Ok(engine.roster()?.nodes.iter().map(|node| node.address.to_string()).collect());
    }
    let rows = subscribers(&app.cluster()?);
    Ok(rows
        .iter()
        .filter_map(|row| location(row, SubscriberKind::Impalad))
        .map(Into::into)
        .collect())
}

/// From an admissiond or a coordinator. A relay would subscribe to check their addresses.
fn pools(app: &App) -> Result<Vec<String>> {
    let (cluster, is_secure) = (app.cluster()?, app.settings()?.route()?.is_web_secure);
    cluster.direct()?;
    let rows = subscribers(&cluster);
    let admissiond = rows
        .iter()
        .find_map(|row| location(row, SubscriberKind::Admissiond)?.parse::<Endpoint>().ok());
    // Only a coordinator also holds the catalog topic.
    let coordinator = rows
        .iter()
        .filter(|row| row.num_topics > Some(2))
        .find_map(|row| location(row, SubscriberKind::Impalad)?.parse::<Address>().ok());
    let site = match (admissiond, coordinator) {
        (Some(host), _) => cluster.admissiond_site(&host)?,
        (None, Some(coordinator)) => Url::new(coordinator.with_port(IMPALAD_WEB_PORT), is_secure),
        (None, None) => return Ok(Vec::new()),
    };
    Ok(Admission::visit(&*cluster, &site)?
        .resource_pools
        .into_iter()
        .map(|pool| pool.pool_name)
        .collect())
}
