//! The exact check for a repeated value.
//!
//! Sorting a whole set costs several times more than reading it. So a Bloom filter first finds
//! the hashes that may have come twice, and only the values with those hashes are sorted. A
//! filter never misses, so a poor hash costs time and never the answer.

use fearless_simd::{Level, dispatch, prelude::*, u32x16};

use crate::Number;

/// Up to this size, comparing all pairs is quickest.
const FEW: usize = 16;
/// The filter for this many values stays in the second-level cache. Larger sets are split.
const PART: usize = 1 << 17;
/// Values go through a filter this many at a time, in loops that the compiler vectorises.
const BATCH: usize = 64;

const MIX_HIGH: u32 = 0x85eb_ca6b;
const MIX: u32 = 0x9e37_79b1;
/// `MIX * UNMIX` is 1 modulo 2^32.
const UNMIX: u32 = 0x0e8b_2f51;

/// The values of one set. Each is held as a hash and its high half, which together give it back.
/// Most sets have no high halves, and then take half the cache.
pub(crate) struct RepeatCheck {
    pub level: Level,
    hashes: Vec<u32>,
    /// Stops short when the rest are zero.
    highs: Vec<u32>,
    /// The values past 64 bits.
    wide: Vec<Number>,
    wide_bytes: usize,
    filter: Vec<u32>,
}

#[inline(always)]
fn hash(value: u64) -> u32 {
    (value as u32 ^ ((value >> 32) as u32).wrapping_mul(MIX_HIGH)).wrapping_mul(MIX)
}

impl RepeatCheck {
    pub fn new() -> Self {
        Self {
            level: Level::new(),
            hashes: vec![],
            highs: vec![],
            wide: vec![],
            wide_bytes: 0,
            filter: vec![],
        }
    }

    #[inline]
    pub fn clear(&mut self) {
        self.hashes.clear();
        self.highs.clear();
        self.wide.clear();
        self.wide_bytes = 0;
    }

    #[inline]
    pub fn bytes_held(&self) -> usize {
        self.hashes.len() * size_of::<u64>() + self.wide_bytes
    }

    #[inline]
    pub fn push(&mut self, value: Number) {
        if let Some(narrow) = value.to_u64() {
            return self.extend(&[narrow], narrow);
        }
        self.wide_bytes += value.bytes();
        self.wide.push(value);
    }

    /// Holds `values`, of which none is above `max`.
    #[inline(always)]
    pub fn extend(&mut self, values: &[u64], max: u64) {
        if max >> 32 != 0 {
            self.highs.resize(self.hashes.len(), 0);
            self.highs.extend(values.iter().map(|value| (value >> 32) as u32));
        }
        self.hashes.extend(values.iter().map(|&value| hash(value)));
    }

    /// The values, in no order.
    pub fn values(&self) -> impl Iterator<Item = Number> {
        (0..self.hashes.len()).map(|at| self.value(at).into()).chain(self.wide.iter().cloned())
    }

    fn value(&self, at: usize) -> u64 {
        let high = self.highs.get(at).copied().unwrap_or(0);
        u64::from(high) << 32 | u64::from(self.hashes[at].wrapping_mul(UNMIX) ^ high.wrapping_mul(MIX_HIGH))
    }

    /// The least value that is there twice.
    pub fn least_repeat(&mut self) -> Option<Number> {
        let narrow = self.least_narrow_repeat().map(Number::from);
        narrow.or_else(|| least_repeat_by_sorting(&mut self.wide).cloned())
    }

    fn least_narrow_repeat(&mut self) -> Option<u64> {
        let hashes = &self.hashes;
        if hashes.len() <= FEW && !(1..hashes.len()).any(|at| hashes[..at].contains(&hashes[at])) {
            return None;
        }
        let mut candidates = dispatch!(self.level, simd => {
            let suspects = self.suspects(simd);
            self.values_hashing_to(simd, &suspects)
        });
        least_repeat_by_sorting(&mut candidates).copied()
    }

    /// Every hash that came twice, and a few in a thousand of the others.
    #[inline(always)]
    fn suspects<S: Simd>(&mut self, simd: S) -> Vec<u32> {
        let mut suspects = Vec::new();
        let size = self.hashes.len();
        if size <= 4 * PART {
            Filter::new(simd, &mut self.filter, size / 2).insert(&self.hashes, &mut suspects);
            return suspects;
        }
        let count = (size / PART).next_power_of_two();
        let mut parts: Vec<_> = (0..count).map(|_| Vec::with_capacity(size / count * 9 / 8)).collect();
        for &hash in &self.hashes {
            parts[hash as usize >> (32 - count.ilog2())].push(hash);
        }
        for part in parts {
            Filter::new(simd, &mut self.filter, part.len() / 2).insert(&part, &mut suspects);
        }
        suspects
    }

    #[inline(always)]
    fn values_hashing_to<S: Simd>(&mut self, simd: S, suspects: &[u32]) -> Vec<u64> {
        let mut values = Vec::new();
        if suspects.is_empty() {
            return values;
        }
        let mut words = std::mem::take(&mut self.filter);
        let mut filter = Filter::new(simd, &mut words, (suspects.len() * 8).min(self.hashes.len() / 8));
        filter.insert(suspects, &mut Vec::new());
        for (batch, hashes) in self.hashes.chunks(BATCH).enumerate() {
            values.extend(set_bits(filter.holds(hashes)).map(|at| self.value(batch * BATCH + at)));
        }
        self.filter = words;
        values
    }
}

fn least_repeat_by_sorting<T: Ord>(values: &mut [T]) -> Option<&T> {
    values.sort_unstable();
    let pair = values.windows(2).find(|pair| pair[0] == pair[1])?;
    Some(&pair[0])
}

/// A Bloom filter that keeps a hash's three bits in one word, so that memory is touched once.
struct Filter<'a, S> {
    simd: S,
    words: &'a mut [u32],
}

impl<'a, S: Simd> Filter<'a, S> {
    #[inline(always)]
    fn new(simd: S, words: &'a mut Vec<u32>, at_least: usize) -> Self {
        words.clear();
        words.resize(at_least.next_power_of_two(), 0);
        Self { simd, words }
    }

    /// Adds `hashes`, and notes those that may have been there already.
    #[inline(always)]
    fn insert(&mut self, hashes: &[u32], already_there: &mut Vec<u32>) {
        for batch in hashes.chunks(BATCH) {
            already_there.extend(set_bits(self.visit::<true>(batch)).map(|at| batch[at]));
        }
    }

    #[inline(always)]
    fn holds(&mut self, batch: &[u32]) -> u64 {
        self.visit::<false>(batch)
    }

    /// A bit for each hash of the batch that was found in the filter.
    #[inline(always)]
    fn visit<const INSERT: bool>(&mut self, batch: &[u32]) -> u64 {
        // Repeating a hash pads a short batch without adding anything.
        let mut padded;
        let hashes: &[u32; BATCH] = match batch.try_into() {
            Ok(whole) => whole,
            Err(_) => {
                padded = [batch[0]; BATCH];
                padded[..batch.len()].copy_from_slice(batch);
                &padded
            }
        };
        let (mut words, mut bits) = ([0; BATCH], [0; BATCH]);
        let one = u32x16::splat(self.simd, 1);
        for at in (0..BATCH).step_by(16) {
            let hash = u32x16::from_slice(self.simd, &hashes[at..][..16]);
            let word = hash ^ hash >> 15;
            word.store_slice(&mut words[at..][..16]);
            let choice = word * MIX_HIGH;
            (one << (choice >> 27) | one << (choice >> 22 & 31) | one << (choice >> 17 & 31))
                .store_slice(&mut bits[at..][..16]);
        }
        let mask = self.words.len().checked_sub(1).expect("a filter has a word");
        let mut before = [0; BATCH];
        for at in 0..BATCH {
            let word = &mut self.words[words[at] as usize & mask];
            before[at] = *word;
            if INSERT {
                *word |= bits[at];
            }
        }
        let mut found = 0;
        for at in (0..BATCH).step_by(16) {
            let bits = u32x16::from_slice(self.simd, &bits[at..][..16]);
            found |=
                (u32x16::from_slice(self.simd, &before[at..][..16]) & bits).simd_eq(bits).to_bitmask() << at;
        }
        found & u64::MAX >> (BATCH - batch.len())
    }
}

#[inline(always)]
fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let at = bits.trailing_zeros() as usize;
        bits &= bits.checked_sub(1)?;
        Some(at)
    })
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::prelude::*;

    use super::*;
    use crate::{fast::scalar_check::back_ends, seeded};

    fn assert_equals_a_sort(values: &[u64]) {
        let mut sorted = values.to_vec();
        sorted.sort_unstable();
        let expected = sorted.windows(2).find(|pair| pair[0] == pair[1]).map(|pair| pair[0]);
        for level in back_ends() {
            let (mut check, mut max) = (RepeatCheck { level, ..RepeatCheck::new() }, 0);
            for piece in values.chunks(37) {
                max = piece.iter().fold(max, |max, &value| max.max(value));
                check.extend(piece, max);
            }
            assert_eq!(
                check.least_repeat(),
                expected.map(Number::from),
                "{level:?}, {} values",
                values.len()
            );
        }
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn equals_a_sort(
            values in prop::collection::vec((any::<u64>(), 0..56_u32), 1..400),
            copies in prop::collection::vec(any::<(usize, usize)>(), 0..3),
            shift in 0..40,
        ) {
            let mut values: Vec<u64> = values.iter().map(|(value, drop)| value >> drop << shift).collect();
            let size = values.len();
            for (from, to) in copies {
                values[to % size] = values[from % size];
            }
            assert_equals_a_sort(&values);
        }
    }

    #[test]
    fn finds_one_repeat_in_large_patterned_sets() {
        for size in [100_000, 4 * PART as u64 + 1] {
            for step in [1, 1 << 32, 0x9e37_79b9_7f4a] {
                let mut values: Vec<u64> = (1..=size).map(|k| k.wrapping_mul(step)).collect();
                assert_equals_a_sort(&values);
                values.push(values[size as usize / 3]);
                assert_equals_a_sort(&values);
            }
        }
    }

    #[test]
    fn equal_hashes_are_no_repeat() {
        for size in [2, 1000] {
            let values: Vec<u64> = (1..=size)
                .map(|high: u32| u64::from(high) << 32 | u64::from(high.wrapping_mul(MIX_HIGH)))
                .collect();
            assert_eq!(values.iter().map(|&value| hash(value)).collect::<BTreeSet<_>>().len(), 1);
            assert_equals_a_sort(&values);
        }
    }
}
