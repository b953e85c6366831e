//! The answer: a game lasts max / gcd - n moves, and who makes the last one wins.
//! `docs/game.md` has the proofs.

use dashu_int::{
    UBig,
    ops::{BitTest, Gcd},
};

use crate::{Names, Number, Player, fast::repeats::RepeatCheck};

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
    check(set.iter().map(|&member| member.into()))?;
    let (max, or) = set.iter().fold((0, 0), |(max, or), &member| (member.max(max), member | or));
    Ok(winner_by_or_rule(set.len() as u64, max.trailing_zeros(), or.trailing_zeros()))
}

/// The winner, given how many zero bits end the largest member, and the OR of all members.
///
/// The gcd has as many factors of 2 as the OR. So max / gcd is odd when max has no more.
#[inline]
pub(crate) fn winner_by_or_rule<T: Eq>(size: u64, zeros_of_max: T, zeros_of_or: T) -> Player {
    let final_size_is_odd = zeros_of_max == zeros_of_or;
    Player::last_to_move(final_size_is_odd != (size % 2 == 1))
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
    check(set.iter().cloned())?;
    let gcd = set.iter().fold(UBig::ZERO, |gcd, member| gcd.gcd(&member.0));
    let max = set.iter().max().expect("the set is not empty");
    Ok(Outcome::new(set.len() as u64, gcd, max.0.clone()))
}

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
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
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
        // A repeat that `assume_distinct` let through must not make this negative.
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

fn check(set: impl ExactSizeIterator<Item = Number>) -> Result<(), SetError> {
    if set.len() == 0 {
        return Err(SetError::Empty);
    }
    let mut repeats = RepeatCheck::default();
    for member in set {
        if member.0.is_zero() {
            return Err(SetError::Zero);
        }
        repeats.push(&member).expect("out of memory");
    }
    repeats.least_repeat().expect("out of memory").map_or(Ok(()), |repeat| Err(SetError::Repeat(repeat)))
}
