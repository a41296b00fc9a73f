//! The debug action.

use std::os::unix::process::ExitStatusExt;

use rustix::process::Signal;
use ssctl::sandbox::Options;
use ssctl::statestore::HaState;

use crate::lab::{Lab, Tap, until};

#[test]
fn disabling_the_active_fails_over_and_enabling_heals_the_pair() {
    let lab = Lab::pair();
    lab.run("debug disable-network --yes").exits(2).says("--on active");
    lab.run("debug disable-network --on active --yes").exits(0);
    lab.run("ha wait no-active").exits(0).prints("recovering");
    lab.run(format!("ha wait --active {}", lab.statestores[1])).exits(0);
    assert_eq!(lab.json("debug enable-network --yes")["changes"].as_array().unwrap().len(), 2);
    lab.run("ha wait healthy").exits(0);
}

#[test]
fn a_standby_is_read_back_without_adding_a_voter() {
    let lab = Lab::pair();
    let standby = Tap::on(&lab, 1);
    let pair = format!(
        "-s {},{} --web {},{}",
        lab.statestores[0], standby.address, lab.web[0], lab.web[1]
    );
    lab.run(format!("debug disable-network --on standby --yes {pair}"))
        .exits(0)
        .prints("have stopped");
    lab.run(format!("debug enable-network --on {} --yes {pair}", standby.address)).exits(0);
    let blind = format!("-s {},{} --web none", lab.statestores[0], standby.address);
    lab.run(format!("debug disable-network --on standby --for 1ms --yes {blind}"))
        .exits(4)
        .says("was not seen");
    assert_eq!(
        (standby.debug_actions(), standby.outline()),
        (vec![true, false, true, false], vec![])
    );
}

#[test]
fn a_statestored_that_ignores_the_action_is_not_believed() {
    let lab = Lab::new(&Options {
        nodes: 0,
        is_single: true,
        takes_debug_action: false,
        ..Options::default()
    });
    for command in
        ["disable-network", "disable-network --web none --allow-outage --for 1h", "enable-network"]
    {
        lab.run(format!("debug {command} --yes"))
            .exits(5)
            .says("--debug_actions=DISABLE_STATESTORE_NETWORK");
    }
}

#[test]
fn a_timed_fault_ends_on_time_and_on_every_signal() {
    let lab = Lab::bare();
    lab.run("debug disable-network --for 100ms --yes").exits(0).prints("it takes registrations");
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let tap = Tap::on(&lab, 0);
        let fault = lab.spawn(format!("debug disable-network --for 1h --yes {}", tap.flags));
        until("the fault", || tap.debug_actions() == [true]);
        fault.signal(signal);
        assert_eq!(fault.finish().prints("Done: enable").status.signal(), Some(signal.as_raw()));
        assert_eq!(tap.debug_actions(), [true, false]);
    }
    assert_eq!(lab.state(), HaState::Single);
}
