//! The problem as a judge sets it: its limits, an input, and strict validation.

mod group;
mod input;
mod limits;
pub mod validate;

pub use group::{Group, SMALL_CASES, SMALL_SIZE, SMALL_VALUE};
pub use input::{Set, Test, gcd, gcd_of, max_of, sorted};
pub use limits::{Bound, MIN_SIZE, PRESETS, Problem};
