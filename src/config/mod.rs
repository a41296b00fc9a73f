//! Flags, variables and contexts, resolved once. A flag beats a variable, which beats a context.

mod access;
mod contexts;
mod flagfile;
mod folders;
mod layer;
mod settings;

pub use contexts::Contexts;
pub use folders::Folders;
pub use layer::{Key, Layer, Shape};
pub use settings::{Format, Settings, Source};
