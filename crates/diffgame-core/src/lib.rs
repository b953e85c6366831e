//! The difference game.
//!
//! Two players take turns adding |x - y| to a set of distinct positive integers, when it is
//! not there yet. Who cannot move loses. Every game ends at {g, 2g, ..., M}, where g is the gcd
//! and M the largest member, so a set of n lasts M/g - n moves whatever is played.
//!
//! This program solves a set, plays a game, and reads a judge's input:
//!
//! ```
//! use diffgame_core::{Format, Player, Position, Reader, winner};
//!
//! assert_eq!(winner(&[5, 6, 7])?, Player::Second);
//!
//! let mut game = Position::from_u64s(&[8, 10])?;
//! while let Some(next) = game.any_move() {
//!     println!("{next}"); // 10 - 8 = 2, and two more
//!     game.play(&next)?;
//! }
//! assert_eq!(!game.turn(), Player::First); // who moved last
//!
//! let mut reader = Reader::new("2\n2 3\n".as_bytes(), Format::Auto);
//! assert_eq!(reader.next_winner()?, Some(Player::First));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`outcome`] gives the gcd and the number of moves, for a [`Number`] of any size. [`replay`]
//! referees a transcript.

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
mod set;
mod transcript;
mod words;

pub use excerpt::escaped;
#[cfg(fuzzing)]
pub use fast::scalar_check::assert_paths_agree_on_any_bytes;
pub use game::{
    IllegalMove, IllegalPick, Match, Move, Opening, Position, ProofStep, Refusal, Step, TooLong,
};
pub use names::{Names, ParseNamesError};
pub use number::{Number, ParseNumberError};
pub use outcome::Outcome;
pub use play::Unreachable;
pub use player::Player;
pub use reader::{Format, ReadError, ReadErrorKind, Reader};
pub use set::{SetError, outcome, winner};
pub use transcript::{Foul, ParseMoveError, Replay, replay, replay_readable_part};

#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(346),
        failure_persistence: None,
        ..Default::default()
    }
}
