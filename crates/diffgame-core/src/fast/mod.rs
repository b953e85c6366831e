//! What makes reading and solving fast: the vector parser, the running tally and the repeat check.
//! It knows no format and words no error. Each part is tested against a plain version.

mod batch;
pub(crate) mod block;
pub(crate) mod digits;
mod filter;
pub(crate) mod gaps;
mod huge;
mod narrow;
pub(crate) mod repeats;
#[cfg(any(test, fuzzing))]
pub(crate) mod scalar_check;
pub(crate) mod second_core;
mod set_bits;
pub(crate) mod small_sets;
pub(crate) mod tally;
#[cfg(test)]
mod tests;
pub(crate) mod vector;
mod wide;
