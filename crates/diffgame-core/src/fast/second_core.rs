//! Checks one large set for repeats on a second core while the next one is read.

use std::{
    io::Read,
    ops::RangeInclusive,
    sync::mpsc::{Receiver, Sender, channel},
    thread,
};

use super::tally::{Needs, Tally};
use crate::{Number, Player, ReadError, Reader};

/// Below these sizes waking a thread costs too much, and above them holding two sets does.
const WORTH_A_THREAD: RangeInclusive<u64> = 1 << 14..=1 << 20;

struct Helper {
    work: Sender<Tally>,
    results: Receiver<(Option<Number>, Tally)>,
    spare: Option<Tally>,
}

impl Helper {
    /// `None` where there is no second core, or no threads at all.
    fn start() -> Option<Self> {
        thread::available_parallelism().ok().filter(|cores| cores.get() > 1)?;
        let ((work, tallies), (done, results)) = (channel::<Tally>(), channel());
        let check_all = move || {
            tallies.iter().try_for_each(|mut tally| done.send((tally.kept.least_repeat(), tally)).ok())
        };
        thread::Builder::new().spawn(check_all).ok()?;
        Some(Self { work, results, spare: None })
    }
}

impl<R: Read> Reader<R> {
    /// The winners of all remaining sets. It stops after an error.
    ///
    /// On large sets this is faster than [`next_winner`](Self::next_winner): it reads one set
    /// ahead after a set of 16,384 values or more, and checks that one on another thread. So
    /// run it to its end, and not on input that waits for each answer to such a set.
    ///
    /// ```
    /// use diffgame_core::{Format, Player, Reader};
    ///
    /// let mut reader = Reader::new("2 3\n1 2\n".as_bytes(), Format::Lists);
    /// assert_eq!(reader.winners().collect::<Result<Vec<_>, _>>()?, [Player::First, Player::Second]);
    /// # Ok::<(), diffgame_core::ReadError>(())
    /// ```
    pub fn winners(&mut self) -> impl Iterator<Item = Result<Player, ReadError>> {
        let mut winners = Winners { reader: self, helper: None, read_ahead: None };
        std::iter::from_fn(move || {
            if winners.read_ahead.is_none()
                && let Some(winner) = winners.reader.small_case()
            {
                return Some(Ok(winner));
            }
            winners.next().transpose()
        })
    }
}

struct Winners<'a, R> {
    reader: &'a mut Reader<R>,
    /// Started by the first large set.
    helper: Option<Option<Helper>>,
    /// What reading the next set gave. The set itself is in the reader's tally, unchecked.
    read_ahead: Option<Result<bool, ReadError>>,
}

impl<R: Read> Winners<'_, R> {
    fn next(&mut self) -> Result<Option<Player>, ReadError> {
        let reader = &mut *self.reader;
        let needs = Needs { gcd: false, values: !reader.assume_distinct };
        if !self.read_ahead.take().unwrap_or_else(|| reader.read_set(needs))? {
            return Ok(None);
        }
        let winner = reader.tally.winner();
        if needs.values
            && WORTH_A_THREAD.contains(&reader.tally.size())
            && let Some(helper) = self.helper.get_or_insert_with(Helper::start)
        {
            let (set, place) = (reader.sets_read, reader.end_of_set());
            let spare = helper.spare.take().unwrap_or_else(Tally::new);
            helper.work.send(std::mem::replace(&mut reader.tally, spare)).expect("the helper waits for work");
            let next = reader.read_set(needs);
            let (repeat, tally) = helper.results.recv().expect("the helper answers");
            repeat.map_or(Ok(()), |value| Err(reader.refuse_repeat(&value, set, place)))?;
            (helper.spare, self.read_ahead) = (Some(tally), Some(next));
        } else {
            reader.check_set()?;
        }
        Ok(Some(winner))
    }
}
