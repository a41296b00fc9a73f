//! The binary, run as a user runs it, against the sandbox or, when `SSCTL_TEST_STATESTORED` names
//! a statestored binary, against that. With `SSCTL_TEST_RELAY`, commands go through a relay.

mod admission;
mod bad_input;
mod completion;
mod contexts;
mod debug;
mod doctor;
mod drains;
mod drills;
mod ha;
mod lab;
#[cfg(feature = "live-tests")]
mod live;
mod logins;
mod matrixone;
mod nodes;
mod relay;
mod rules;
mod sandbox;
mod snapshots;
mod subscribers;
mod topics;
mod tree;
mod writes;
