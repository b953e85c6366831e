//! Which sources and functions are judged. Where the text leaves a choice, a run settles it.

mod candidate;
mod choice;
mod facts;
mod outermost;
mod solution;
#[cfg(test)]
mod tests;

pub use candidate::{Call, Candidate, SampleRun};
pub use choice::{candidates, defining};
pub use solution::Solution;

pub use crate::source::{Companion, Companions};
