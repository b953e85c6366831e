//! Internal to the `diffgame` command: no promise covers the items of this crate.
//!
//! It marks a class. It knows nothing of flags or the terminal, and prints nothing.
#![allow(
    missing_docs,
    reason = "no user reads these items, so a comment must earn its place"
)]

mod class;
mod digest;
pub mod export;
pub mod gradebook;
pub mod mark;
pub mod results;

pub use class::mark_class;

// What the gradebook and the decisions share.
mod names;
mod table;
