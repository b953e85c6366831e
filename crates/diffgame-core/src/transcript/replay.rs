//! The referee of a transcript.

use std::io::Read;

use super::{
    credits::Credits,
    label::claimed_winner,
    line::{named_move, without_comment},
    plain_text::PlainText,
};
use crate::{Format, IllegalMove, Move, Names, Position, ReadError, Reader, TooLong, reader::is_fence};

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
    credits: Credits,
}

impl Replay {
    /// Where the transcript's own names are in doubt: one that holds two numbers, the first move out
    /// of turn, and a closing line with the wrong winner. People should be told of these.
    ///
    /// ```
    /// let game = diffgame_core::replay("{5, 6, 7}\nBob: 7 - 5\n".as_bytes())?;
    /// assert!(game.notes(&"Alice,Bob".parse()?)[0].starts_with("line 2 names `Bob`"));
    /// assert!(game.notes(&"Bob,Alice".parse()?).is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn notes(&self, names: &Names) -> Vec<String> {
        self.credits.notes(&self.position, names)
    }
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
    let mut reader = Reader::new(PlainText::new(input), Format::Lists);
    let mut position = reader.start_of_transcript()?;
    let titles_skipped = reader.titles_skipped();
    let (mut line, mut credits, mut foul) = (String::new(), Credits::default(), None);
    while let Some(place) = reader.next_line(&mut line)? {
        // Joined files keep their byte order marks.
        let text = line.trim_start_matches('\u{feff}');
        if without_comment(text).trim().is_empty() || is_fence(text.trim_start()) {
            continue;
        }
        let (name, attempt) = match named_move(text, Some(position.moves_played() + 1)) {
            Ok(named) => named,
            Err(error) => {
                let winner = claimed_winner(without_comment(text));
                credits.add_win(place.line, winner.ok_or_else(|| place.right(error.offset).error(error))?);
                continue;
            }
        };
        credits.add_move(place.line, name, position.turn());
        if let Err(reason) = position.play(&attempt) {
            foul = Some(Foul { line: place.line, attempt, reason });
            break;
        }
        TooLong::check(position.len() as u64, position.outcome().max())
            .map_err(|error| place.error(error))?;
        reader.note_data();
    }
    Ok(Replay { position, foul, titles_skipped, credits })
}
