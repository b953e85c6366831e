//! Making tests: the families of sets, and the order in which they come.

mod catch;
pub mod chosen;
mod draw;
mod families;
mod generated;
mod large;
#[cfg(test)]
mod luck_tests;
mod order;
mod ordinary;
mod random;
mod sample;
mod small;
mod suite;
#[cfg(test)]
mod tests;
mod tiny;
mod unseen;

pub use catch::{catch_all, every_set};
pub use generated::Generated;
pub use order::{GRADE_RUNS, STRONG_RUNS};
pub use random::Random;
pub use sample::{SAMPLES, first_sample};
pub use small::small_set;
pub use suite::{DEFAULT_RUNS, DEFAULT_SEED, Generator, Suite};
