//! The rules: a position that is always valid, its moves, the opening, and a match of two sides.

mod euclid;
mod match_play;
mod members;
mod moves;
mod opening;
mod position;
mod proof;
mod refusal;

pub use match_play::{Match, Step};
pub use moves::{IllegalMove, Move};
pub use opening::{IllegalPick, Opening};
pub use position::{Position, TooLong};
pub use proof::ProofStep;
pub use refusal::Refusal;
