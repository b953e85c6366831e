//! The answer: how long a game lasts, and so who wins it.

use dashu_int::{UBig, ops::BitTest};

use crate::{
    Names, Number, Player,
    fast::tally::{Needs, Tally},
};

/// Why some numbers are not a set that the game can start from.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetError {
    /// There are no numbers.
    #[error("the set is empty")]
    Empty,
    /// One of them is zero.
    #[error("0 is not a positive number")]
    Zero,
    /// This one is there more than once.
    #[error("{0:#} is repeated")]
    Repeat(Number),
}

/// How the game from one set goes, whatever is played.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Outcome {
    size: u64,
    gcd: Number,
    max: Number,
    final_size: Number,
    moves: Number,
}

impl Outcome {
    pub(crate) fn new(size: u64, gcd: UBig, max: UBig) -> Self {
        let final_size = &max / &gcd;
        // Only a broken promise of distinct values can make the set larger than its end.
        let moves = &final_size - UBig::from(size).min(final_size.clone());
        Self {
            size,
            gcd: Number(gcd),
            max: Number(max),
            final_size: Number(final_size),
            moves: Number(moves),
        }
    }

    /// Who makes the last move: the first player when [`moves`](Self::moves) is odd.
    pub fn winner(&self) -> Player {
        Player::last_to_move(self.moves.0.bit(0))
    }

    /// How many numbers the game starts with.
    pub fn size(&self) -> u64 {
        self.size
    }

    /// Their greatest common divisor.
    pub fn gcd(&self) -> &Number {
        &self.gcd
    }

    /// The largest of them.
    pub fn max(&self) -> &Number {
        &self.max
    }

    /// How many numbers the game ends with: max / gcd.
    pub fn final_size(&self) -> &Number {
        &self.final_size
    }

    /// How many moves the game lasts: final size - size.
    pub fn moves(&self) -> &Number {
        &self.moves
    }

    /// The numbers that the game ends with, in rising order, lazily: the multiples of the gcd.
    ///
    /// ```
    /// let game = diffgame_core::outcome(&[8.into(), 10.into()])?;
    /// assert!(game.final_set().eq([2, 4, 6, 8, 10].map(Into::into)));
    /// # Ok::<(), diffgame_core::SetError>(())
    /// ```
    pub fn final_set(&self) -> impl DoubleEndedIterator<Item = Number> {
        Multiples { step: &self.gcd.0, after: UBig::ZERO, last: self.max.0.clone() }
    }

    /// Who has won or will win, once `played` moves are made.
    pub(crate) fn result_after(&self, played: u64, names: &Names) -> String {
        let (winner, moves) = (names.of(self.winner()), &self.moves);
        let plural = if moves.0.is_one() { "" } else { "s" };
        let wins = if *moves == played.into() { "wins" } else { "will win" };
        format!("{winner} {wins} after {moves:#} move{plural}")
    }
}

struct Multiples<'a> {
    step: &'a UBig,
    after: UBig,
    last: UBig,
}

impl Iterator for Multiples<'_> {
    type Item = Number;

    fn next(&mut self) -> Option<Number> {
        (self.after < self.last).then(|| {
            self.after += self.step;
            Number(self.after.clone())
        })
    }
}

impl DoubleEndedIterator for Multiples<'_> {
    fn next_back(&mut self) -> Option<Number> {
        (self.after < self.last).then(|| {
            self.last -= self.step;
            Number(&self.last + self.step)
        })
    }
}

/// Who wins from `set`, in expected O(n) time and without a division.
///
/// # Errors
///
/// The set is empty, or holds a zero or a repeat.
///
/// ```
/// use diffgame_core::{Player, SetError, winner};
///
/// assert_eq!(winner(&[8, 10]), Ok(Player::First));
/// assert_eq!(winner(&[4, 7, 4]), Err(SetError::Repeat(4.into())));
/// ```
pub fn winner(set: &[u64]) -> Result<Player, SetError> {
    if set.contains(&0) {
        return Err(SetError::Zero);
    }
    let mut tally = Tally::new(Needs::CHECK);
    tally.extend(set);
    tally.check()?;
    Ok(tally.winner())
}

/// The whole count for `set`, with numbers of any size. It takes one gcd a member.
///
/// # Errors
///
/// The set is empty, or holds a zero or a repeat.
///
/// ```
/// use diffgame_core::{Player, outcome};
///
/// let game = outcome(&["4e30".parse()?, "1e31".parse()?])?;
/// assert_eq!(game.gcd(), &"2e30".parse()?);
/// assert_eq!(game.moves().to_u64(), Some(3));
/// assert_eq!(game.winner(), Player::First);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn outcome(set: &[Number]) -> Result<Outcome, SetError> {
    let mut tally = Tally::new(Needs { gcd: true, ..Needs::CHECK });
    for member in set {
        if member.0.is_zero() {
            return Err(SetError::Zero);
        }
        tally.push(member.clone());
    }
    tally.check()?;
    Ok(tally.outcome())
}
