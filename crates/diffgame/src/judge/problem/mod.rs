//! The problem as a judge sets it: its limits, an input, and strict validation.

pub mod input;
pub mod limits;
pub mod validate;
