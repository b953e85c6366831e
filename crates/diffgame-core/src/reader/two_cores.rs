//! Reads one set while a second core checks the one before it for repeats.

use std::{io::Read, iter, ops::RangeInclusive, panic::AssertUnwindSafe};

use super::{Format, ReadError, Reader};
use crate::{
    Player,
    fast::{
        repeats::{LeastRepeat, RepeatCheck},
        second_core::SecondCore,
        tally::Needs,
    },
};

/// The sizes of set to hand over. On a smaller one, waking the thread costs more than it saves, and
/// two larger ones take too much memory.
const WORTH_IT: RangeInclusive<u64> = 1 << 14..=1 << 20;

pub(super) type Checker = SecondCore<RepeatCheck, LeastRepeat>;

pub(super) fn start_checker() -> Option<Checker> {
    SecondCore::start(RepeatCheck::least_repeat)
}

impl<R: Read> Reader<R> {
    /// The winners of all remaining sets of a file, or of text in memory. It stops after an error.
    ///
    /// It reads ahead while another thread checks a large set, and so is faster than
    /// [`next_winner`](Self::next_winner), the method for a pipe. If it is dropped early, no set is
    /// lost. The thread ends when the reader is dropped.
    ///
    /// ```
    /// use diffgame_core::{Format, Player, Reader};
    ///
    /// let mut reader = Reader::new("2 3\n1 2\n".as_bytes(), Format::Lists);
    /// let winners = reader.winners().collect::<Result<Vec<_>, _>>()?;
    /// assert_eq!(winners, [Player::First, Player::Second]);
    /// # Ok::<(), diffgame_core::ReadError>(())
    /// ```
    pub fn winners(&mut self) -> impl Iterator<Item = Result<Player, ReadError>> {
        iter::from_fn(
            #[inline(always)]
            move || match self.small_case() {
                Some(winner) => Some(Ok(winner)),
                None => self.next_winner_on_two_cores().transpose(),
            },
        )
    }

    fn next_winner_on_two_cores(&mut self) -> Result<Option<Player>, ReadError> {
        let needs = Needs {
            second_core: true,
            ..self.needs_of_a_winner()
        };
        if !self.read_set(needs)? {
            return Ok(None);
        }
        let winner = self.tally.winner();
        let is_worth_it =
            needs.values && WORTH_IT.contains(&self.tally.size()) && self.expects_another_set();
        if is_worth_it && self.checker.is_some() {
            self.check_set_while_reading_ahead()?;
        } else {
            self.check_set()?;
        }
        Ok(Some(winner))
    }

    fn expects_another_set(&self) -> bool {
        match self.format {
            Format::Multi => self.sets_read < self.cases,
            Format::Single | Format::Set => false,
            // Nothing announces the lists, and a file often holds just one.
            Format::Lists | Format::Auto => self.sets_read > 1,
        }
    }

    fn check_set_while_reading_ahead(&mut self) -> Result<(), ReadError> {
        let set_number = self.sets_read;
        let end = self.end_of_set();
        let checker = self.checker.as_mut().expect("it has started");
        checker.begin(&mut self.tally.kept);
        // The second core is busy, so it cannot help with this one.
        let next_set = self.read_set(self.needs_of_a_winner());
        let checker = self.checker.as_mut().expect("it has started");
        let repeat = checker.finish();
        // A repeat in this set comes before any error in the next.
        self.expect_distinct(repeat, set_number, end)?;
        self.read_ahead = Some(AssertUnwindSafe(next_set));
        Ok(())
    }
}
