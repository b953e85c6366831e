//! The formula's inputs, gathered while a set streams past, so that the set need not be kept.

use std::collections::TryReserveError;

use dashu_int::{UBig, ops::Gcd};
use fearless_simd::{Level, dispatch, prelude::*, u32x16, u64x8};

use super::repeats::RepeatCheck;
use crate::{Number, Outcome, Player};

/// The winner by a second formula, which needs no gcd. It takes the counts of trailing zero bits in
/// the largest member and in the OR of all members.
///
/// The gcd has as many factors of 2 as the OR. So max / gcd is odd when max has just as many.
#[inline]
pub(crate) fn winner_by_or_rule<T: Eq>(size: u64, zeros_of_max: T, zeros_of_or: T) -> Player {
    let final_size_is_odd = zeros_of_max == zeros_of_or;
    let size_is_odd = size % 2 == 1;
    let moves_are_odd = final_size_is_odd != size_is_odd;
    if moves_are_odd {
        Player::First
    } else {
        Player::Second
    }
}

/// The work that a caller wants beyond the winner.
#[derive(Clone, Copy, Default)]
pub(crate) struct Needs {
    /// Find the gcd, for an [`Outcome`].
    pub gcd: bool,
    /// Keep the values, so that repeats are found.
    pub values: bool,
    /// Let a second core help with the values of a huge set.
    pub second_core: bool,
}

/// What is known of one set. Narrow values, which fit 64 bits, are summed up apart from wide ones,
/// in machine words.
pub(crate) struct Tally {
    pub level: Level,
    needs: Needs,
    size: u64,
    narrow: Summary<u64>,
    wide: Option<Summary<UBig>>,
    /// The values themselves, if they are needed.
    pub kept: RepeatCheck,
}

#[derive(Default)]
struct Summary<T> {
    or: T,
    max: T,
    gcd: T,
}

impl Summary<u64> {
    #[inline(always)]
    fn add_to_or_and_max<S: Simd>(&mut self, simd: S, values: &[u64]) {
        // Before AVX-512, a 32-bit maximum is much cheaper than a 64-bit one, so try it first.
        let (groups, rest) = values.as_chunks::<8>();
        let mut ors = u64x8::splat(simd, 0);
        let mut maxima_of_halves = u32x16::splat(simd, 0);
        for &group in groups {
            let group = u64x8::simd_from(simd, group);
            ors |= group;
            maxima_of_halves = maxima_of_halves.max(group.bitcast::<u32x16<_>>());
        }
        let or = ors
            .as_slice()
            .iter()
            .chain(rest)
            .fold(0, |or, value| or | value);
        self.or |= or;
        let all_fit_32_bits = or >> 32 == 0;
        self.max = if all_fit_32_bits {
            let max_so_far = self.max.max(maxima_of_halves.reduce_max().into());
            rest.iter().copied().fold(max_so_far, u64::max)
        } else {
            values.iter().copied().fold(self.max, u64::max)
        };
    }

    #[inline]
    fn add_to_gcd(&mut self, values: &[u64]) {
        let mut gcd = self.gcd;
        for &value in values {
            // The remainder is mostly zero, and then the gcd costs nothing.
            let remainder = value.checked_rem(gcd).unwrap_or(value);
            gcd = remainder.gcd(gcd);
        }
        self.gcd = gcd;
    }
}

impl Tally {
    pub fn new() -> Self {
        Self {
            level: Level::new(),
            needs: Needs::default(),
            size: 0,
            narrow: Summary::default(),
            wide: None,
            kept: RepeatCheck::default(),
        }
    }

    /// Starts on another set, keeping the memory of the last.
    #[inline]
    pub fn restart(&mut self, needs: Needs) {
        self.needs = needs;
        self.size = 0;
        self.narrow = Summary::default();
        self.wide = None;
        self.kept.clear();
        self.kept.may_use_second_core = needs.second_core;
    }

    #[inline]
    pub fn size(&self) -> u64 {
        self.size
    }

    pub fn extend(&mut self, values: &[u64]) -> Result<(), TryReserveError> {
        self.size += values.len() as u64;
        dispatch!(self.level, simd => {
            self.narrow.add_to_or_and_max(simd, values);
            // The hashing stands in here so that it is compiled for this instruction set too.
            if self.needs.values {
                self.kept.extend(values, self.narrow.max)
            } else {
                Ok(())
            }
        })?;
        if self.needs.gcd && self.narrow.gcd != 1 {
            self.narrow.add_to_gcd(values);
        }
        Ok(())
    }

    #[inline]
    pub fn push(&mut self, value: &Number) -> Result<(), TryReserveError> {
        if let Some(narrow) = value.to_u64() {
            return self.extend(&[narrow]);
        }
        self.size += 1;
        let wide = self.wide.get_or_insert_default();
        // Only the lowest bit of the OR matters, and most values leave it as it is.
        if wide.or.is_zero() || value.0.trailing_zeros() < wide.or.trailing_zeros() {
            wide.or |= &value.0;
        }
        if value.0 > wide.max {
            wide.max = value.0.clone();
        }
        if self.needs.gcd {
            wide.gcd = (&wide.gcd).gcd(&value.0);
        }
        if self.needs.values {
            self.kept.push(value)?;
        }
        Ok(())
    }

    #[inline]
    pub fn winner(&self) -> Player {
        let narrow = &self.narrow;
        let Some(wide) = &self.wide else {
            let zeros_of_max = narrow.max.trailing_zeros();
            return winner_by_or_rule(self.size, zeros_of_max, narrow.or.trailing_zeros());
        };
        let or = &wide.or | narrow.or;
        winner_by_or_rule(self.size, wide.max.trailing_zeros(), or.trailing_zeros())
    }

    pub fn max(&self) -> Number {
        match &self.wide {
            Some(wide) => Number(wide.max.clone()),
            None => self.narrow.max.into(),
        }
    }

    pub fn outcome(&self) -> Outcome {
        Outcome::new(self.size, self.gcd(), self.max().0)
    }

    fn gcd(&self) -> UBig {
        if !self.needs.gcd {
            // `Reader::winners` read this set ahead, with no gcd, and was then dropped.
            let values = self.kept.values();
            return values.fold(UBig::ZERO, |gcd, value| gcd.gcd(value.0));
        }
        let narrow_gcd = UBig::from(self.narrow.gcd);
        match &self.wide {
            Some(wide) => narrow_gcd.gcd(&wide.gcd),
            None => narrow_gcd,
        }
    }
}
