//! Inspect and operate Apache Impala's statestore without harming it.
//!
//! Imports point down this list; `docs/architecture.md` says what each layer is for.

pub mod cmd;

pub mod ui;

pub mod config;

pub mod sandbox;

pub mod doctor;
pub mod drill;
pub mod relay;

pub mod admission;
pub mod analysis;

pub mod engine;

pub mod snapshot;

pub mod statestore;

pub mod change;

pub mod payload;

pub mod wire;

pub mod base;
