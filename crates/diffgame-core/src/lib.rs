//! The difference game.
//!
//! Two players take turns adding |x - y| to a set of distinct positive integers, when it is
//! not there yet. Who cannot move loses. Every game ends at {g, 2g, ..., M}, where g is the gcd
//! and M the largest member, so a set of n lasts M/g - n moves whatever is played.
//!
//! ```
//! use diffgame_core::{Player, winner};
//!
//! assert_eq!(winner(&[2, 3]), Ok(Player::First));
//! assert_eq!(winner(&[5, 6, 7]), Ok(Player::Second));
//! ```
//!
//! [`outcome`] gives the whole count for numbers of any size, and [`Reader`] streams sets from
//! text. A [`Position`] plays the game move by move, and [`replay`] referees a transcript.

#![forbid(unsafe_code)]

mod excerpt;
mod few;
mod members;
mod moves;
mod names;
mod number;
mod opening;
mod outcome;
mod player;
mod playout;
mod position;
mod random_playout;
mod reader;
mod repeats;
mod route;
mod tally;
mod transcript;

pub use moves::{IllegalMove, Move};
pub use names::{Names, ParseNamesError};
pub use number::{Number, ParseNumberError};
pub use opening::{IllegalPick, Opening};
pub use outcome::{Outcome, SetError, outcome, winner};
pub use player::Player;
pub use position::{Position, TooLong};
#[cfg(fuzzing)]
pub use reader::twin::assert_paths_agree;
pub use reader::{Format, ReadError, Reader};
pub use route::Unreachable;
pub use transcript::{Foul, ParseMoveError, Replay, replay};

#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(346),
        failure_persistence: None,
        ..Default::default()
    }
}
