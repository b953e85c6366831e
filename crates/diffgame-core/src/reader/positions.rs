//! Sets that are kept whole, to be played.

use std::io::Read;

use super::{ReadError, ReadErrorKind, Reader};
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
        let Some(position) = self.next_position()? else {
            let end = self.end_of_set();
            return Err(self.no_set(end));
        };
        let has_a_second_set = self.read_set(Needs::default())?;
        if has_a_second_set {
            self.finished = true;
            return Err(self.end_of_set().error_of(
                ReadErrorKind::SeveralSets,
                "expected one set, found a second, which ends here",
            ));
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
        let needs = Needs {
            values: true,
            ..Needs::default()
        };
        if !self.read_set(needs)? {
            return Ok(None);
        }
        let position = self.position_of_the_tally();
        if position.is_err() {
            self.finished = true;
        }
        position.map(Some)
    }

    fn position_of_the_tally(&mut self) -> Result<Position, ReadError> {
        let end = self.end_of_set();
        TooLong::check(self.tally.size(), &self.tally.max())
            .map_err(|error| end.error_of(ReadErrorKind::TooLarge, error))?;
        // An empty set and a zero are refused while reading, so only a repeat is left.
        Position::new(self.tally.kept.values()).map_err(|error| {
            let message = format!("{error}: expected distinct values");
            end.error_of(ReadErrorKind::Repeat, message)
        })
    }
}
