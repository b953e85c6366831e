//! From the first failure to the smallest one of its kind.

mod candidates;
mod primes;
mod search;
mod smallest;
#[cfg(test)]
mod tests;

pub use smallest::smallest_failure;
