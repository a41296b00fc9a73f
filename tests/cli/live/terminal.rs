//! What only a terminal shows: Tab in each shell, and `top`.

use std::net::TcpListener;
use std::path::Path;

use ssctl::base::each;

use super::{program, succeed};
use crate::lab::{Lab, Shell, Stranger, until};

/// A tmux server of the test's own, running one shell with ssctl's variables.
struct Tmux<'a>(&'a Shell, String);

impl<'a> Tmux<'a> {
    fn start(shell: &'a Shell, command: &str, (width, height): (u16, u16)) -> Self {
        let tmux = Self(shell, format!("tmux -u -f /dev/null -S tmux-{}", fastrand::u32(..)));
        let (ssctl, mut new) = (
            shell.command(""),
            program(shell, &format!("{} new -d -x {width} -y {height} {command}", tmux.1)),
        );
        new.env_clear().envs(ssctl.get_envs().filter_map(|(name, value)| Some((name, value?))));
        let folder = Path::new(ssctl.get_program()).parent().unwrap().display();
        succeed(new.env("PATH", format!("{folder}:/usr/bin:/bin")).env("LANG", "C.UTF-8"));
        tmux
    }

    fn order(&self, arguments: &str) -> String {
        succeed(&mut program(self.0, &format!("{} {arguments}", self.1)))
    }

    fn send(&self, text: &str, key: &str) {
        self.order(&format!("send-keys {} {key}", shlex::try_quote(text).unwrap()));
    }

    fn screen(&self) -> String {
        self.order("capture-pane -p")
    }

    #[track_caller]
    fn shows(&self, words: &str) {
        until(words, || self.screen().contains(words));
    }

    /// Types again if a busy machine made completion miss its time limit.
    fn completes(&self, typed: &str, whole: &str) {
        until(whole, || {
            let mark = format!("ready-{}", fastrand::u32(..));
            self.send("", "C-u");
            self.send(typed, &format!("Tab {mark}"));
            self.shows(&mark);
            self.screen().contains(&format!("{whole}{mark}"))
        });
    }
}

impl Drop for Tmux<'_> {
    fn drop(&mut self) {
        let _ = program(self.0, &format!("{} kill-server", self.1)).status();
    }
}

#[test]
fn tab_completes_in_each_shell_also_against_a_dead_cluster() {
    let (lab, silent) = (Lab::single(), TcpListener::bind("127.0.0.1:0").unwrap());
    let _planted = Stranger::join(&lab.statestores[0], "planter", "catalog$(touch planted)");
    let dead = format!("-s {0} --web {0}", silent.local_addr().unwrap());
    lab.write("incident.snap", "");
    let shells = [
        ("bash", "bash --norc", "source .local/share/bash-completion/completions/ssctl.bash"),
        (
            "zsh",
            "zsh -f",
            "fpath+=(~/.local/share/zsh/site-functions); autoload compinit; compinit -u",
        ),
        ("fish", "fish", "set fish_autosuggestion_enabled 0"),
    ];
    each(shells, |(name, command, setup)| {
        lab.run(format!("completions {name} --install")).exits(0);
        let tmux = Tmux::start(&lab, command, (200, 50));
        tmux.send(&format!("{setup}; printf 'set%s\\n' -up"), "Enter");
        tmux.shows("set-up");

        tmux.completes("ssctl subscriber sw", "subscriber swarm ");
        tmux.completes("ssctl topic dump --ra", "dump --raw ");
        tmux.completes("ssctl topic dump cat", "dump catalog-update ");
        tmux.completes(
            "ssctl node drain impalad-3.localhost:2",
            "drain impalad-3.localhost:27000 ",
        );
        tmux.completes(
            "ssctl subscriber list admissiond@a",
            "list admissiond@admissiond.localhost:29500 ",
        );
        tmux.completes("ssctl status --keyt", "--keytab ");
        tmux.completes("ssctl status --from inc", "--from incident.snap ");
        tmux.completes(&format!("ssctl {dead} topic dump impala-m"), "dump impala-m");
    });
    assert!(!lab.path("planted").exists());
}

#[test]
fn top_fits_and_follows_a_failover_and_a_resize_and_gives_the_terminal_back() {
    for (size, other) in [((80, 24), (200, 50)), ((200, 50), (80, 24))] {
        let lab = Lab::pair();
        let tmux = Tmux::start(&lab, "bash --norc", size);
        tmux.send("ssctl top --interval 200ms; echo ended-$?", "Enter");
        tmux.shows("3 RUN");
        assert_eq!(lab.own_rows(0).iter().map(|row| row.num_topics).max(), Some(Some(2)));
        lab.stop("statestored-1");
        tmux.send("6", "");
        tmux.shows(&format!("{} is active", lab.statestores[1]));
        tmux.order(&format!("resize-window -x {} -y {}", other.0, other.1));
        until("the keys on the last line", || {
            tmux.screen().lines().nth(other.1 - 1).is_some_and(|line| line.contains("quit"))
        });
        tmux.send("2/impalad-3", "Enter");
        until("the filter", || {
            tmux.screen().contains("impalad-3.localhost")
                && !tmux.screen().contains("impalad-1.localhost")
        });
        tmux.send("", "Enter");
        tmux.shows("executor");
        tmux.send("q", "");
        tmux.shows("ended-0");
        assert_eq!(tmux.order("display -p '#{alternate_on}#{cursor_flag}'").trim(), "01");
    }
}
