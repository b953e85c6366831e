//! The rules: a position that is always valid, its moves, and the opening.

mod members;
mod moves;
mod opening;
mod position;

pub use moves::{IllegalMove, Move};
pub use opening::{IllegalPick, Opening};
pub use position::{Position, TooLong};
