//! Where sets and moves come from: arguments, files and the prompt.

pub mod arguments;
pub mod prompt;
