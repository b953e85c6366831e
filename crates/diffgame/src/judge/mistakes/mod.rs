//! What is wrong with a solution: the known mistakes, naming one, and hints.

pub mod catalogue;
pub mod diagnosis;
pub mod hints;
#[cfg(test)]
pub mod unnamed_mistakes;
