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
mod fast;
mod game;
mod names;
mod number;
mod outcome;
mod play;
mod player;
mod reader;
mod transcript;

pub use excerpt::escaped;
#[cfg(fuzzing)]
pub use fast::scalar_check::assert_paths_agree;
pub use game::*;
pub use names::{Names, ParseNamesError};
pub use number::{Number, ParseNumberError};
pub use outcome::{Outcome, SetError, outcome, winner};
pub use play::Unreachable;
pub use player::Player;
pub use reader::{Format, ReadError, ReadErrorKind, Reader};
pub use transcript::*;

#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(346),
        failure_persistence: None,
        ..Default::default()
    }
}
