//! Sets that are kept whole, to be played, and the lines of moves that follow one in a transcript.

use std::io::Read;

use super::{
    Place, ReadError, ReadErrorKind, Reader,
    source::{WINDOW, is_line_end},
};
use crate::{Position, TooLong, fast::tally::Needs};

impl<R: Read> Reader<R> {
    /// The input's one set, as the start of a game. Repeats are always refused.
    ///
    /// # Errors
    ///
    /// As for [`next_winner`](Self::next_winner). Also, there is no set left or more than one, or
    /// the set is [too large](TooLong).
    ///
    /// ```
    /// use diffgame_core::{Format, Reader};
    ///
    /// let game = Reader::new(&b"3\n7 5 6\n"[..], Format::Auto).only_position()?;
    /// assert_eq!(game.moves_left(), 4.into());
    /// assert!(Reader::new(&b"{2, 3} {8, 10}"[..], Format::Auto).only_position().is_err());
    /// # Ok::<(), diffgame_core::ReadError>(())
    /// ```
    pub fn only_position(&mut self) -> Result<Position, ReadError> {
        let position = self.expect_position()?;
        if self.read_set(Needs::default())? {
            self.finished = true;
            return Err(self
                .end_of_set()
                .error_of(ReadErrorKind::SeveralSets, "expected one set, found a second, which ends here"));
        }
        Ok(position)
    }

    /// The next set as the start of a game, or `None` after the last. Repeats are always refused.
    ///
    /// # Errors
    ///
    /// As for [`next_winner`](Self::next_winner), or the set is [too large](TooLong).
    ///
    /// ```
    /// use diffgame_core::{Format, Reader};
    ///
    /// let mut reader = Reader::new(&b"{2, 3} {8, 10}"[..], Format::Auto);
    /// assert_eq!(reader.next_position()?.unwrap().moves_left(), 1.into());
    /// # Ok::<(), diffgame_core::ReadError>(())
    /// ```
    pub fn next_position(&mut self) -> Result<Option<Position>, ReadError> {
        if !self.read_set(Needs { gcd: false, values: true })? {
            return Ok(None);
        }
        let end = self.end_of_set();
        let position = match TooLong::check(self.tally.size(), &self.tally.max()) {
            Err(error) => Err(end.error_of(ReadErrorKind::TooLarge, error)),
            Ok(()) => Position::new(self.tally.kept.values()).map_err(|error| {
                end.error_of(ReadErrorKind::Repeat, format_args!("{error}: expected distinct values"))
            }),
        };
        self.finished |= position.is_err();
        position.map(Some)
    }

    fn expect_position(&mut self) -> Result<Position, ReadError> {
        let (position, end) = (self.next_position()?, self.end_of_set());
        position.ok_or_else(|| self.no_set(end))
    }

    /// Reads a set and the rest of its line.
    pub(crate) fn start_of_transcript(&mut self) -> Result<Position, ReadError> {
        self.lexer.is_transcript = true;
        let position = self.expect_position()?;
        match self.lexer.given_back.front() {
            Some(token) => {
                Err(token.unexpected_of(ReadErrorKind::SeveralSets, "one set, and then a move a line"))
            }
            None => Ok(position),
        }
    }

    /// Puts the next line in `line`, and gives its place. A long comment is cut short.
    pub(crate) fn next_line(&mut self, line: &mut String) -> Result<Option<Place>, ReadError> {
        let source = &mut self.lexer.source;
        let place = source.place();
        if source.byte_at(0)?.is_none() {
            return Ok(None);
        }
        let length = source.find(0, is_line_end)?;
        line.clear();
        line.push_str(&String::from_utf8_lossy(&source.rest()[..length]));
        if length >= WINDOW && !line.contains('#') {
            return Err(place.error(format_args!("expected a move, found a line of over {WINDOW} bytes")));
        }
        source.skip_text(length);
        source.skip_rest_of_line()?;
        if let Some((end, length)) = source.char_at(0)? {
            source.skip_char(end, length);
        }
        Ok(Some(place))
    }

    pub(crate) fn note_data(&mut self) {
        self.lexer.source.note_data();
    }
}
