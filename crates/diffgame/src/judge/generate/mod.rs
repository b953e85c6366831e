//! Making tests: the families, and the order in which they come.

pub mod families;
pub mod order;
pub mod random;
