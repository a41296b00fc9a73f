//! The binary, run as a user runs it, against the sandbox or, when `SSCTL_TEST_STATESTORED` names
//! a statestored binary, against that.

mod bad_input;
mod contexts;
mod debug;
mod drills;
mod ha;
mod lab;
mod nodes;
mod rules;
mod sandbox;
mod subscribers;
mod topics;
mod tree;
mod writes;
