//! The one reader of input: bytes, then tokens or runs of numbers, then sets.

mod brackets;
mod counted;
mod error;
mod format;
mod lexer;
mod positions;
mod prose;
mod separators;
mod source;
mod token;
mod two_cores;
mod uncounted;

use std::{collections::TryReserveError, fmt, io::Read, panic::AssertUnwindSafe, sync::LazyLock};

pub(crate) use error::Place;
pub use error::{ReadError, ReadErrorKind};
pub use format::Format;
use lexer::Lexer;
pub(crate) use prose::{MAX_TITLES, ends_in_numbers, is_fence, label_length};
pub(crate) use source::{Source, WINDOW, is_line_end};
use two_cores::Checker;

use crate::{
    Number, Outcome, Player,
    excerpt::excerpt,
    fast::{
        gaps::Gaps,
        repeats::LeastRepeat,
        tally::{Needs, Tally},
    },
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
    assume_distinct: bool,
    pub(crate) max_bytes_held: usize,
    pub(crate) tally: Tally,
    sets_read: u64,
    /// The T of `multi`, and 0 in other formats.
    cases: u64,
    /// How many brackets are open in `lists`.
    depth: usize,
    /// Where the last set ended, if the lexer has moved on from there.
    set_end: Option<Place>,
    /// What `winners` got when it read ahead. The set itself waits in the tally, unchecked.
    read_ahead: Option<AssertUnwindSafe<Result<bool, ReadError>>>,
    /// The second core of `winners`. It starts only when a set is worth handing over.
    checker: LazyLock<Option<Checker>>,
    /// Whether the input has ended, or an error has ended the reading.
    finished: bool,
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader")
            .field("format", &self.format)
            .field("assume_distinct", &self.assume_distinct)
            .finish_non_exhaustive()
    }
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
            read_ahead: None,
            checker: LazyLock::new(two_cores::start_checker),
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
        let found = self.next_checked_set(self.needs_of_a_winner())?;
        Ok(found.then(|| self.tally.winner()))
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
        let needs = Needs {
            gcd: true,
            ..self.needs_of_a_winner()
        };
        let found = self.next_checked_set(needs)?;
        Ok(found.then(|| self.tally.outcome()))
    }

    /// How many lines above the data were skipped as titles. People should be told of them.
    pub fn titles_skipped(&self) -> u64 {
        self.lexer.titles
    }

    #[inline]
    fn needs_of_a_winner(&self) -> Needs {
        Needs {
            values: !self.assume_distinct,
            ..Needs::default()
        }
    }

    /// As `read_set`, and refuses a set with a repeat.
    fn next_checked_set(&mut self, needs: Needs) -> Result<bool, ReadError> {
        if !self.read_set(needs)? {
            return Ok(false);
        }
        self.check_set()?;
        Ok(true)
    }

    fn check_set(&mut self) -> Result<(), ReadError> {
        let repeat = self.tally.kept.least_repeat();
        // Finding the place would cost a small set more than its check.
        if let Ok(None) = repeat {
            return Ok(());
        }
        let end = self.end_of_set();
        self.expect_distinct(repeat, self.sets_read, end)
    }

    fn end_of_set(&mut self) -> Place {
        self.set_end.unwrap_or_else(|| self.lexer.place())
    }

    /// Fills the tally with the next set, and says whether there was one.
    fn read_set(&mut self, needs: Needs) -> Result<bool, ReadError> {
        if let Some(AssertUnwindSafe(found)) = self.read_ahead.take() {
            return found;
        }
        if self.finished {
            return Ok(false);
        }
        // It stays so if an error is returned below.
        self.finished = true;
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

    fn expect_distinct(
        &mut self,
        repeat: LeastRepeat,
        set_number: u64,
        end: Place,
    ) -> Result<(), ReadError> {
        let error = match repeat {
            Ok(None) => return Ok(()),
            Ok(Some(value)) => {
                let value = excerpt(value.to_string());
                let message = format!(
                    "{value} is repeated in set {set_number}, which ends here: \
                     expected distinct values"
                );
                end.error_of(ReadErrorKind::Repeat, message)
            }
            Err(_) => too_large(set_number, "the free memory", end),
        };
        self.finished = true;
        Err(error)
    }

    /// Refuses an input that ends without a set. If it had words, those are the cause.
    fn no_set(&self, end: Place) -> ReadError {
        let kind = if self.lexer.titles == 0 {
            ReadErrorKind::Empty
        } else {
            ReadErrorKind::NotANumber
        };
        end.error_of(
            kind,
            "expected a set of numbers, found the end of the input",
        )
    }

    fn push(&mut self, value: Number, place: Place) -> Result<(), ReadError> {
        if value.0.is_zero() {
            return Err(place.error_of(
                ReadErrorKind::NotPositive,
                "expected a positive whole number, found `0`",
            ));
        }
        let pushed = self.tally.push(&value);
        self.expect_room(pushed)
    }

    /// Adds up to `most` numbers by the vector path, and gives the last, capped at `u64::MAX`.
    /// `None` means that the scalar path must read on.
    #[inline]
    fn push_run(&mut self, gaps: &Gaps, most: u64) -> Result<Option<u64>, ReadError> {
        let run = self.lexer.take_run(gaps, most);
        if let Some(&last) = run.last() {
            let pushed = self.tally.extend(run);
            self.expect_room(pushed)?;
            return Ok(Some(last));
        }
        let Some(long) = self.lexer.take_long() else {
            return Ok(None);
        };
        let pushed = self.tally.push(&long);
        self.expect_room(pushed)?;
        Ok(Some(long.to_u64().unwrap_or(u64::MAX)))
    }

    #[inline]
    fn expect_room(&mut self, pushed: Result<(), TryReserveError>) -> Result<(), ReadError> {
        let room = if pushed.is_err() {
            "the free memory"
        } else if self.tally.kept.bytes_held() > self.max_bytes_held {
            "1 GiB"
        } else {
            return Ok(());
        };
        Err(too_large(self.sets_read + 1, room, self.lexer.place()))
    }
}

fn too_large(set_number: u64, room: &str, place: Place) -> ReadError {
    let message = format!("set {set_number} is too large to check for repeats in {room}");
    place.error_of(ReadErrorKind::OutOfMemory, message)
}
