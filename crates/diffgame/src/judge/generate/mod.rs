//! Making tests: the families, and the order in which they come.

mod families;
mod order;
mod random;
mod suite;
#[cfg(test)]
mod tests;

pub use order::{DEFAULT_RUNS, DEFAULT_SEED, Generator, STRONG_RUNS, first_sample};
pub use suite::{Suite, catch_all};
