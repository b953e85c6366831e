//! Internal to the `diffgame` command: no promise covers the items of this crate.
//!
//! It judges one program against the problem. It knows nothing of students, marks, flags or the
//! terminal, and prints nothing.
#![allow(
    missing_docs,
    reason = "no user reads these items, so a comment must earn its place"
)]

// The problem and its tests.
pub mod generate;
pub mod mistakes;
pub mod packs;
pub mod problem;

// From a source to the report on it.
pub mod account;
mod build;
pub mod candidates;
pub mod languages;
pub mod process;
mod source;
pub mod trial;

// Users' files and bytes.
pub mod escape;
pub mod files;
pub mod prose;
pub mod ranking;
mod words;

pub use build::head_start::head_start;
