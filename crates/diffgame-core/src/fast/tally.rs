//! What is kept of a set while its values stream past.

use dashu_int::{UBig, ops::Gcd};
use fearless_simd::{Level, dispatch};

use super::repeats::RepeatCheck;
use crate::{Number, Outcome, Player, SetError};

/// The work that a caller wants beyond the winner.
#[derive(Clone, Copy)]
pub(crate) struct Needs {
    pub gcd: bool,
    /// Keep the values, so that repeats are found.
    pub values: bool,
}

impl Needs {
    pub const CHECK: Self = Self { gcd: false, values: true };
}

/// A summary of positive values. Those past 64 bits are kept apart, off the fast path.
pub(crate) struct Tally {
    pub level: Level,
    needs: Needs,
    size: u64,
    /// The OR, the largest and the gcd of the 64-bit values.
    bits: u64,
    max: u64,
    gcd: u64,
    large: Option<Box<Large>>,
    repeats: RepeatCheck,
}

#[derive(Default)]
struct Large {
    bits: UBig,
    max: UBig,
    gcd: UBig,
    values: Vec<Number>,
    bytes: usize,
}

impl Tally {
    pub fn new(needs: Needs) -> Self {
        Self {
            level: Level::new(),
            needs,
            size: 0,
            bits: 0,
            max: 0,
            gcd: 0,
            large: None,
            repeats: RepeatCheck::default(),
        }
    }

    /// Starts on another set, keeping the memory of the last.
    #[inline]
    pub fn restart(&mut self, needs: Needs) {
        (self.needs, self.size, self.bits, self.max, self.gcd) = (needs, 0, 0, 0, 0);
        self.repeats.clear();
        if self.large.is_some() {
            self.large = None;
        }
    }

    #[inline]
    pub fn size(&self) -> u64 {
        self.size
    }

    #[inline]
    pub fn bytes_held(&self) -> usize {
        usize::from(self.needs.values) * self.size as usize * size_of::<u64>()
            + self.large.as_ref().map_or(0, |large| large.bytes)
    }

    pub fn extend(&mut self, values: &[u64]) {
        self.size += values.len() as u64;
        dispatch!(self.level, _ => {
            // Before AVX-512, a 32-bit maximum is much the cheaper, and it mostly suffices.
            let step = |(bits, max): (u64, u32), &value| (bits | value, max.max(value as u32));
            let (bits, narrow_max) = values.iter().fold((0, 0), step);
            self.bits |= bits;
            self.max = match bits >> 32 {
                0 => self.max.max(narrow_max.into()),
                _ => values.iter().copied().fold(self.max, u64::max),
            };
            if self.needs.values {
                self.repeats.extend(values, self.max);
            }
        });
        if self.needs.gcd && self.gcd != 1 {
            // The remainder is mostly zero, and then the gcd costs nothing.
            let step = |gcd, &value: &u64| value.checked_rem(gcd).unwrap_or(value).gcd(gcd);
            self.gcd = values.iter().fold(self.gcd, step);
        }
    }

    #[inline]
    pub fn push(&mut self, value: Number) {
        if let Some(small) = value.to_u64() {
            return self.extend(&[small]);
        }
        self.size += 1;
        let large = self.large.get_or_insert_default();
        large.bits |= &value.0;
        if value.0 > large.max {
            large.max = value.0.clone();
        }
        if self.needs.gcd {
            large.gcd = (&large.gcd).gcd(&value.0);
        }
        if self.needs.values {
            large.bytes += value.bytes();
            large.values.push(value);
        }
    }

    /// Refuses an empty set, or names the least repeat.
    pub fn check(&mut self) -> Result<(), SetError> {
        if self.size == 0 {
            return Err(SetError::Empty);
        }
        if let Some(repeat) = self.repeats.least_repeat(self.level) {
            return Err(SetError::Repeat(repeat.into()));
        }
        let Some(large) = &mut self.large else {
            return Ok(());
        };
        match super::repeats::least_repeat_by_sorting(&mut large.values) {
            Some(repeat) => Err(SetError::Repeat(repeat.clone())),
            None => Ok(()),
        }
    }

    /// The gcd's power of two is the lowest bit of the OR, so max / gcd is odd exactly when the
    /// maximum has that bit too.
    #[inline]
    pub fn winner(&self) -> Player {
        let final_size_is_odd = match &self.large {
            None => self.max.trailing_zeros() == self.bits.trailing_zeros(),
            Some(large) => large.max.trailing_zeros() == (&large.bits | self.bits).trailing_zeros(),
        };
        Player::last_to_move(final_size_is_odd != (self.size % 2 == 1))
    }

    pub fn max(&self) -> Number {
        Number(self.large.as_ref().map_or(self.max.into(), |large| large.max.clone()))
    }

    /// The values that were kept, in no order.
    pub fn values(&self) -> impl Iterator<Item = Number> {
        let large = self.large.iter().flat_map(|large| &large.values);
        self.repeats.values().map(Number::from).chain(large.cloned())
    }

    pub fn outcome(&self) -> Outcome {
        let gcd = UBig::from(self.gcd);
        match &self.large {
            None => Outcome::new(self.size, gcd, self.max.into()),
            Some(large) => Outcome::new(self.size, gcd.gcd(&large.gcd), large.max.clone()),
        }
    }
}
