//! What is wrong with a solution: the known mistakes, naming one, and hints.

mod catalogue;
mod diagnosis;
pub mod hints;
mod model;
#[cfg(test)]
pub mod unnamed_mistakes;

pub use catalogue::{Mistake, known_models};
pub use diagnosis::diagnose;
pub use model::{Model, keep_agreeing};
