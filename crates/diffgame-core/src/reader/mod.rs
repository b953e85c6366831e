//! The one reader of input: bytes, then tokens or runs of numbers, then sets.

mod counted;
mod error;
mod format;
mod lexer;
mod positions;
mod prose;
mod separators;
mod source;
mod token;
mod uncounted;

use std::io::Read;

use error::Place;
pub use error::{ReadError, ReadErrorKind};
pub use format::Format;
use lexer::Lexer;
pub(crate) use prose::is_fence;

use crate::{
    Number, Outcome, Player,
    excerpt::excerpt,
    fast::tally::{Needs, Tally},
};

/// The most memory that one set's values may take while they wait for the repeat check.
const MAX_BYTES_HELD: usize = 1 << 30;

/// Streams sets from text, as people and judges write them.
///
/// It buffers for itself, takes O(1) expected time a byte, and holds one set at a time. A number
/// may have 1,000 digits, and one set's values may take 1 GiB.
///
/// ```
/// use diffgame_core::{Format, Player, Reader};
///
/// let mut reader = Reader::new("{2, 3}\n{5, 6, 7}\n".as_bytes(), Format::Auto);
/// assert_eq!(reader.next_winner()?, Some(Player::First));
/// assert_eq!(reader.next_winner()?, Some(Player::Second));
/// assert_eq!(reader.next_winner()?, None);
/// # Ok::<(), diffgame_core::ReadError>(())
/// ```
pub struct Reader<R> {
    pub(crate) lexer: Lexer<R>,
    format: Format,
    /// Whether the caller left it to `Format::Auto` to find `format`.
    detected: bool,
    pub(crate) assume_distinct: bool,
    pub(crate) max_bytes_held: usize,
    pub(crate) tally: Tally,
    pub(crate) sets_read: u64,
    /// The T of `multi`, and 0 in other formats.
    cases: u64,
    /// How many brackets are open in `lists`.
    depth: usize,
    /// Where the last set ended, if the lexer has moved on from there.
    set_end: Option<Place>,
    finished: bool,
}

impl<R: Read> Reader<R> {
    /// A reader of UTF-8, or of UTF-16 with a byte order mark.
    pub fn new(input: R, format: Format) -> Self {
        Self {
            lexer: Lexer::new(input),
            format,
            detected: format == Format::Auto,
            assume_distinct: false,
            max_bytes_held: MAX_BYTES_HELD,
            tally: Tally::new(),
            sets_read: 0,
            cases: 0,
            depth: 0,
            set_end: None,
            finished: false,
        }
    }

    /// Skips the repeat check, so that a set of any size streams in constant memory.
    /// A repeat then makes the answer meaningless.
    ///
    /// ```
    /// use diffgame_core::{Format, Player, Reader};
    ///
    /// let mut reader = Reader::new(&b"5\n6\n7\n"[..], Format::Set).assume_distinct(true);
    /// assert_eq!(reader.next_winner()?, Some(Player::Second));
    /// # Ok::<(), diffgame_core::ReadError>(())
    /// ```
    #[must_use]
    pub fn assume_distinct(mut self, assume: bool) -> Self {
        self.assume_distinct = assume;
        self
    }

    /// The winner of the next set, or `None` after the last.
    ///
    /// # Errors
    ///
    /// The input cannot be read, or is not a valid set in the reader's format. After an error
    /// the reader gives `None`.
    #[inline]
    pub fn next_winner(&mut self) -> Result<Option<Player>, ReadError> {
        if let Some(winner) = self.small_case() {
            return Ok(Some(winner));
        }
        Ok(self.next_set(false)?.then(|| self.tally.winner()))
    }

    /// The outcome of the next set, or `None` after the last. It costs a gcd more.
    ///
    /// # Errors
    ///
    /// As for [`next_winner`](Self::next_winner).
    ///
    /// ```
    /// use diffgame_core::{Format, Reader};
    ///
    /// let game = Reader::new(&b"2\n8 10\n"[..], Format::Single).next_outcome()?.unwrap();
    /// assert_eq!(game.moves().to_u64(), Some(3));
    /// # Ok::<(), diffgame_core::ReadError>(())
    /// ```
    pub fn next_outcome(&mut self) -> Result<Option<Outcome>, ReadError> {
        Ok(self.next_set(true)?.then(|| self.tally.outcome()))
    }

    /// How many lines above the data were skipped as titles. People should be told of them.
    pub fn titles_skipped(&self) -> u64 {
        self.lexer.titles
    }

    fn next_set(&mut self, gcd: bool) -> Result<bool, ReadError> {
        let values = !self.assume_distinct;
        if !self.read_set(Needs { gcd, values })? {
            return Ok(false);
        }
        self.check_set()?;
        Ok(true)
    }

    pub(crate) fn check_set(&mut self) -> Result<(), ReadError> {
        let Some(repeat) = self.tally.kept.least_repeat() else { return Ok(()) };
        let place = self.end_of_set();
        Err(self.refuse_repeat(&repeat, self.sets_read, place))
    }

    pub(crate) fn end_of_set(&mut self) -> Place {
        self.set_end.unwrap_or_else(|| self.lexer.place())
    }

    /// Fills the tally with the next set, if there is one.
    pub(crate) fn read_set(&mut self, needs: Needs) -> Result<bool, ReadError> {
        if std::mem::replace(&mut self.finished, true) {
            return Ok(false);
        }
        if self.format == Format::Auto {
            self.format = format::detect(&mut self.lexer)?;
        }
        self.tally.restart(needs);
        let found = match self.format {
            Format::Multi => self.read_case()?,
            Format::Single => self.read_single()?,
            Format::Set => self.read_everything()?,
            Format::Lists | Format::Auto => self.read_list()?,
        };
        self.finished = !found;
        self.sets_read += u64::from(found);
        Ok(found)
    }

    #[cold]
    pub(crate) fn refuse_repeat(&mut self, value: &Number, set: u64, end: Place) -> ReadError {
        self.finished = true;
        let value = excerpt(value.to_string());
        let message = format!("{value} is repeated in set {set}, which ends here: expected distinct values");
        end.error_of(ReadErrorKind::Repeat, message)
    }

    /// Refuses an input that ends without a set. If it had words, those are the cause.
    fn no_set(&self, end: Place) -> ReadError {
        let kind = if self.lexer.titles == 0 { ReadErrorKind::Empty } else { ReadErrorKind::NotANumber };
        end.error_of(kind, "expected a set of numbers, found the end of the input")
    }

    fn push(&mut self, value: Number, place: Place) -> Result<(), ReadError> {
        if value.0.is_zero() {
            return Err(
                place.error_of(ReadErrorKind::NotPositive, "expected a positive whole number, found `0`")
            );
        }
        self.tally.push(value);
        Ok(())
    }

    #[inline]
    fn expect_room(&mut self) -> Result<(), ReadError> {
        if self.tally.kept.bytes_held() <= self.max_bytes_held {
            return Ok(());
        }
        Err(self.lexer.place().error_of(
            ReadErrorKind::OutOfMemory,
            format_args!("set {} is too large to hold in 1 GiB", self.sets_read + 1),
        ))
    }
}
