//! Testing other people's solutions, and their tests. Findings are data: nothing here prints.

pub mod generate;
pub mod grade;
pub mod languages;
pub mod mistakes;
pub mod packs;
pub mod problem;
pub mod process;
pub mod trial;
mod words;
