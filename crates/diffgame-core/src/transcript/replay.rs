//! The referee of a transcript.

use std::io::Read;

use super::line::without_comment;
use crate::{Format, IllegalMove, Move, Position, ReadError, Reader, TooLong, reader::is_fence};

/// What the referee found.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Replay {
    /// The game after its last legal move.
    pub position: Position,
    /// The first illegal move, if there is one. Nothing after it is read.
    pub foul: Option<Foul>,
    /// How many lines above the set were skipped as titles. People should be told of them.
    pub titles_skipped: u64,
}

/// An illegal move in a transcript.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Foul {
    /// Its line, from 1.
    pub line: u64,
    /// The move.
    pub attempt: Move,
    /// The rule that it breaks.
    pub reason: IllegalMove,
}

/// Reads a transcript and judges each move, in O(1) expected time a move.
///
/// # Errors
///
/// The input cannot be read, is not a transcript, or is [too long](TooLong).
///
/// ```
/// let game = diffgame_core::replay("{5, 6, 7}\n7 5\n6 - 2 = 3\n".as_bytes())?;
/// assert_eq!(game.position.history().len(), 1);
/// assert_eq!(game.foul.unwrap().line, 3);
/// # Ok::<(), diffgame_core::ReadError>(())
/// ```
pub fn replay(input: impl Read) -> Result<Replay, ReadError> {
    let mut reader = Reader::new(input, Format::Lists);
    let mut position = reader.start_of_transcript()?;
    let titles_skipped = reader.titles_skipped();
    let mut line = String::new();
    while let Some(place) = reader.next_line(&mut line)? {
        // Joined files keep their byte order marks.
        let text = line.trim_start_matches('\u{feff}');
        if without_comment(text).trim().is_empty() || is_fence(text.trim_start()) {
            continue;
        }
        let attempt = text.parse::<Move>().map_err(|error| place.right(error.offset).error(error))?;
        if let Err(reason) = position.play(&attempt) {
            return Ok(Replay {
                position,
                foul: Some(Foul { line: place.line, attempt, reason }),
                titles_skipped,
            });
        }
        TooLong::check(position.len() as u64, position.outcome().max())
            .map_err(|error| place.error(error))?;
        reader.note_data();
    }
    Ok(Replay { position, foul: None, titles_skipped })
}
