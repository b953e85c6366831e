//! Making tests: the families of sets, and the order in which they come.

mod catch;
mod draw;
mod extra_tests;
mod families;
mod order;
mod random;
mod strong;
mod suite;
#[cfg(test)]
mod tests;

pub use catch::catch_all;
pub use extra_tests::extra_tests;
pub use order::{DEFAULT_RUNS, DEFAULT_SEED, Generated, Generator};
pub use strong::{STRONG_RUNS, first_sample};
pub use suite::Suite;
