//! Finding the faulty line of a C or C++ solution, with a second build that checks itself.
//!
//! The sanitizers report as they run. The compiler's warnings can be false, so each is put to a
//! test: give the missing value in two ways, and see if the output changes. The one warning that
//! no run confirms is that of `precedence.rs`.

mod bug;
mod checked;
mod messages;
mod precedence;
mod runs;
mod suspects;

pub use bug::{Bug, Kind};
pub use checked::{CheckedBuild, SANITIZED};
