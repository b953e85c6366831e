//! Testing other people's solutions, and their tests. Findings are data: nothing here prints.

pub mod build;
pub mod candidates;
pub mod class;
pub mod generate;
pub mod languages;
pub mod mistakes;
pub mod packs;
pub mod problem;
pub mod process;
pub mod source;
pub mod trial;
mod words;
