//! Drills: scripted faults with checks around them, which always clean up.

mod action;
mod condition;
mod facts;
mod file;
mod junit;
mod library;
mod monitor;
mod preflight;
mod report;
mod runner;
mod source;
mod stage;

pub use file::Drill;
pub use library::{BUILT_IN, load};
pub use preflight::plan;
pub use report::{DrillReport, Figures, Outcome, RoleChange, StepReport};
pub use runner::run;
