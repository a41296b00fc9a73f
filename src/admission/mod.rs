//! Admission control: what the request queue adds up to, and what an admissiond has forgotten.

mod audit;
mod sources;
mod totals;

pub use audit::{Audit, Finding, Verdict, audit};
pub use sources::{Sample, Sources};
pub use totals::{HostTotal, PoolTotal, RequestQueue};
