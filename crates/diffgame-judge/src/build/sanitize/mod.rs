//! Finding the faulty line of a C or C++ solution, with a second build that checks itself.
//!
//! The sanitizers report as they run. The compiler's warnings can be false, so each is put to a
//! test: give the missing value in two ways, and see if the output changes. The warnings that no
//! run confirms are those of `precedence.rs` and `empty_body.rs`.

mod bug;
mod checked;
mod empty_body;
mod messages;
mod precedence;
mod runs;
mod suspects;

pub use bug::{Bug, Kind};
pub use checked::{CheckedBuild, SANITIZED};
