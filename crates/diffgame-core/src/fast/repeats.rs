//! The exact check for a repeated value.
//!
//! Sorting a whole set costs several times more than reading it. So a filter first picks the few
//! values whose hashes may be there twice, and only those are sorted.

use std::collections::TryReserveError;

use super::{filter::Filter, huge::HugeSet, narrow::NarrowValues, wide::WideValues};
use crate::Number;

/// Up to this many narrow values are filtered in one go. More make a huge set.
const MAX_UNSPLIT: usize = 1 << 19;

/// From then on, they are stored in batches of about this many, which are sorted within the cache.
const BATCH: usize = 1 << 16;

/// The least value that is there twice, unless the memory ran out.
pub(crate) type LeastRepeat = Result<Option<Number>, TryReserveError>;

/// The values of one set. Its methods fail only when memory runs out.
#[derive(Default)]
pub(crate) struct RepeatCheck {
    pub may_use_second_core: bool,
    /// The values of up to 64 bits that have not moved on to `huge`.
    narrow: NarrowValues,
    huge: Option<HugeSet>,
    wide: WideValues,
    filter: Filter,
}

impl RepeatCheck {
    #[inline]
    pub fn clear(&mut self) {
        self.narrow.clear();
        self.huge = None;
        self.wide.clear();
    }

    #[inline]
    pub fn bytes_held(&self) -> usize {
        let narrow_count = self.narrow.len() + self.huge.as_ref().map_or(0, HugeSet::len);
        narrow_count * size_of::<u64>() + self.wide.bytes_held()
    }

    /// Holds `values`, of which none is above `max`.
    #[inline(always)]
    pub fn extend(&mut self, values: &[u64], max: u64) -> Result<(), TryReserveError> {
        let most = if self.huge.is_some() {
            BATCH
        } else {
            MAX_UNSPLIT
        };
        if self.narrow.len() + values.len() > most {
            let huge = self.huge.get_or_insert_default();
            huge.add(&mut self.narrow, self.may_use_second_core)?;
        }
        self.narrow.extend(values, max)
    }

    #[inline]
    pub fn push(&mut self, value: &Number) -> Result<(), TryReserveError> {
        match value.to_u64() {
            Some(narrow) => self.extend(&[narrow], narrow),
            None => self.wide.push(value),
        }
    }

    /// The values, in no order.
    pub fn values(&self) -> impl Iterator<Item = Number> {
        let huge = self.huge.iter().flat_map(HugeSet::values);
        let narrow = huge.chain(self.narrow.values());
        narrow.map(Number::from).chain(self.wide.values())
    }

    pub fn least_repeat(&mut self) -> LeastRepeat {
        let narrow_repeat = if let Some(huge) = &mut self.huge {
            huge.add(&mut self.narrow, self.may_use_second_core)?;
            huge.least_repeat()?
        } else {
            self.narrow.least_repeat(&mut self.filter)?
        };
        match narrow_repeat {
            Some(least) => Ok(Some(least.into())),
            None => self.wide.least_repeat(&mut self.filter),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use dashu_int::UBig;
    use proptest::prelude::*;

    use super::*;
    use crate::{
        fast::{filter::OTHER_MIX, narrow::hash},
        seeded,
    };

    fn assert_equals_a_sort(values: &[u64]) {
        let mut sorted = values.to_vec();
        sorted.sort_unstable();
        let expected = sorted
            .windows(2)
            .find(|pair| pair[0] == pair[1])
            .map(|pair| pair[0]);
        let mut check = RepeatCheck::default();
        let mut max = 0;
        for piece in values.chunks(37) {
            max = piece.iter().fold(max, |max, &value| max.max(value));
            check.extend(piece, max).unwrap();
        }
        assert_eq!(
            check.least_repeat(),
            Ok(expected.map(Number::from)),
            "{} values",
            values.len()
        );

        let widen = |value: u64| Number((UBig::from(value) + 1_u8) << 100);
        check.clear();
        for &value in values {
            check.push(&widen(value)).unwrap();
        }
        assert_eq!(
            check.least_repeat(),
            Ok(expected.map(widen)),
            "{} wide values",
            values.len()
        );
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn equals_a_sort(
            values in prop::collection::vec((any::<u64>(), 0..56_u32), 1..400),
            copies in prop::collection::vec(any::<(usize, usize)>(), 0..3),
            shift in 0..40,
        ) {
            let mut values: Vec<u64> = values
                .iter()
                .map(|(value, bits_dropped)| value >> bits_dropped << shift)
                .collect();
            let size = values.len();
            for (from, to) in copies {
                values[to % size] = values[from % size];
            }
            assert_equals_a_sort(&values);
        }
    }

    #[test]
    fn finds_one_repeat_in_large_patterned_sets() {
        for size in [100_000, MAX_UNSPLIT as u64 + 1] {
            for step in [1, 1 << 32, 0x9e37_79b9_7f4a] {
                let mut values: Vec<u64> = (1..=size).map(|k| k.wrapping_mul(step)).collect();
                assert_equals_a_sort(&values);
                values.push(values[size as usize / 3]);
                assert_equals_a_sort(&values);
            }
        }
    }

    /// Enough for three batches and a part of a fourth.
    const HUGE: u64 = (MAX_UNSPLIT + 2 * BATCH + 1003) as u64;

    /// Gives each piece its own maximum, so that high halves come and go.
    fn holding(values: &[u64], may_use_second_core: bool) -> RepeatCheck {
        let mut check = RepeatCheck {
            may_use_second_core,
            ..RepeatCheck::default()
        };
        for piece in values.chunks(37) {
            check.extend(piece, *piece.iter().max().unwrap()).unwrap();
        }
        check
    }

    #[test]
    fn a_huge_set_keeps_every_value() {
        // High halves stop short of the end in the first batch and the third, and the others have none.
        let with_high_half = [1000..1020, 600_000..600_003];
        let has_high_half = |k| with_high_half.iter().any(|range| range.contains(&k));
        let values: Vec<u64> = (1..=HUGE)
            .map(|k| if has_high_half(k) { k << 32 } else { k })
            .collect();
        let mut expected = values.clone();
        expected.sort_unstable();
        for may_use_second_core in [false, true] {
            let mut check = holding(&values, may_use_second_core);
            assert_eq!(check.least_repeat(), Ok(None));
            assert_eq!(check.bytes_held(), 8 * values.len());
            let mut kept: Vec<u64> = check
                .values()
                .map(|value| value.to_u64().unwrap())
                .collect();
            kept.sort_unstable();
            assert!(kept == expected);

            check.clear();
            assert_eq!(check.values().count(), 0);
        }
    }

    #[test]
    fn a_huge_set_gives_its_least_repeat_from_any_part() {
        for may_use_second_core in [false, true] {
            for least in [1, 2, 3, 4, 5, 550_000, HUGE, 1 << 40] {
                let mut values: Vec<u64> = (1..=HUGE).collect();
                values[100] = 1 << 40;
                // These larger repeats fall in many parts.
                values.extend((1..100).flat_map(|k| [k << 41; 2]));
                values.push(least);
                let repeat = holding(&values, may_use_second_core).least_repeat();
                assert_eq!(repeat, Ok(Some(least.into())));
            }
        }
    }

    #[test]
    fn equal_hashes_are_no_repeat() {
        for size in [2, 1000] {
            let values: Vec<u64> = (1..=size)
                .map(|high: u32| u64::from(high) << 32 | u64::from(high.wrapping_mul(OTHER_MIX)))
                .collect();
            let hashes: BTreeSet<u32> = values.iter().map(|&value| hash(value)).collect();
            assert_eq!(hashes.len(), 1, "these values are built to collide");
            assert_equals_a_sort(&values);
        }
    }
}
