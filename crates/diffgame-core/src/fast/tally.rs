//! The formula's inputs, gathered while a set streams past, so that the set need not be kept.

use dashu_int::{UBig, ops::Gcd};
use fearless_simd::dispatch;

use super::repeats::RepeatCheck;
use crate::{Number, Outcome, Player, outcome::winner_by_or_rule};

/// The work that a caller wants beyond the winner.
#[derive(Clone, Copy, Default)]
pub(crate) struct Needs {
    pub gcd: bool,
    /// Keep the values, so that repeats are found.
    pub values: bool,
}

/// A summary of positive values. Those that fit 64 bits are summed up apart, in machine words.
pub(crate) struct Tally {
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

impl Tally {
    pub fn new() -> Self {
        Self {
            needs: Needs::default(),
            size: 0,
            narrow: Summary::default(),
            wide: None,
            kept: RepeatCheck::new(),
        }
    }

    /// Starts on another set, keeping the memory of the last.
    #[inline]
    pub fn restart(&mut self, needs: Needs) {
        (self.needs, self.size, self.narrow, self.wide) = (needs, 0, Summary::default(), None);
        self.kept.clear();
    }

    #[inline]
    pub fn size(&self) -> u64 {
        self.size
    }

    pub fn extend(&mut self, values: &[u64]) {
        self.size += values.len() as u64;
        let narrow = &mut self.narrow;
        dispatch!(self.kept.level, _ => {
            // Before AVX-512, a 32-bit maximum is much cheaper than a 64-bit one, so try it first.
            let step = |(or, max): (u64, u32), &value| (or | value, max.max(value as u32));
            let (or, max_of_32_bits) = values.iter().fold((0, 0), step);
            narrow.or |= or;
            narrow.max = match or >> 32 {
                0 => narrow.max.max(max_of_32_bits.into()),
                _ => values.iter().copied().fold(narrow.max, u64::max),
            };
            if self.needs.values {
                self.kept.extend(values, narrow.max);
            }
        });
        if self.needs.gcd && narrow.gcd != 1 {
            // The remainder is mostly zero, and then the gcd costs nothing.
            let step = |gcd, &value: &u64| value.checked_rem(gcd).unwrap_or(value).gcd(gcd);
            narrow.gcd = values.iter().fold(narrow.gcd, step);
        }
    }

    #[inline]
    pub fn push(&mut self, value: Number) {
        if let Some(narrow) = value.to_u64() {
            return self.extend(&[narrow]);
        }
        self.size += 1;
        let wide = self.wide.get_or_insert_default();
        wide.or |= &value.0;
        if value.0 > wide.max {
            wide.max = value.0.clone();
        }
        if self.needs.gcd {
            wide.gcd = (&wide.gcd).gcd(&value.0);
        }
        if self.needs.values {
            self.kept.push(value);
        }
    }

    #[inline]
    pub fn winner(&self) -> Player {
        let Summary { or, max, .. } = self.narrow;
        match &self.wide {
            None => winner_by_or_rule(self.size, max.trailing_zeros(), or.trailing_zeros()),
            Some(wide) => {
                winner_by_or_rule(self.size, wide.max.trailing_zeros(), (&wide.or | or).trailing_zeros())
            }
        }
    }

    pub fn max(&self) -> Number {
        Number(self.wide.as_ref().map_or(self.narrow.max.into(), |wide| wide.max.clone()))
    }

    pub fn outcome(&self) -> Outcome {
        let gcd = self.wide.iter().fold(UBig::from(self.narrow.gcd), |gcd, wide| gcd.gcd(&wide.gcd));
        Outcome::new(self.size, gcd, self.max().0)
    }
}
