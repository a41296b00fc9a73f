//! Working out things about a topic's entries, in one pass and little memory.

pub mod diff;
pub mod sizes;
