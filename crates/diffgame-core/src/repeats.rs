//! The exact check for a repeated value.
//!
//! Sorting a whole set costs several times more than reading it. So two passes through bit
//! filters first throw out nearly every value that cannot be a repeat, and only the rest are
//! sorted. A filter never misses, so a poor hash costs time and never the answer.

use fearless_simd::{Level, dispatch};

/// Up to this size, comparing all pairs is quickest.
const FEW: usize = 24;

/// The filters, kept from one set to the next to save allocations.
#[derive(Default)]
pub(crate) struct RepeatCheck {
    seen: Vec<u64>,
    suspects: Vec<u64>,
}

impl RepeatCheck {
    /// The least value that is there twice. `values` is left in no useful state.
    #[inline]
    pub fn least_repeat(&mut self, values: &mut Vec<u64>) -> Option<u64> {
        if values.len() <= FEW {
            let repeats = |at: usize| values[..at].iter().fold(false, |any, &v| any | (v == values[at]));
            if !(1..values.len()).any(repeats) {
                return None;
            }
        } else {
            dispatch!(Level::new(), _ => self.keep_suspects(values));
        }
        least_repeat_by_sorting(values).copied()
    }

    /// Keeps every copy of each repeated value, and a few others in a hundred.
    #[inline(always)]
    fn keep_suspects(&mut self, values: &mut Vec<u64>) {
        let mut seen = Filter::new(&mut self.seen, values.len() / 4);
        let mut suspects = Filter::new(&mut self.suspects, values.len() / 32);
        for &value in values.iter() {
            if seen.insert(value) {
                suspects.insert(value);
            }
        }
        values.retain(|&value| suspects.contains(value));
    }
}

pub(crate) fn least_repeat_by_sorting<T: Ord>(values: &mut [T]) -> Option<&T> {
    values.sort_unstable();
    let pair = values.windows(2).find(|pair| pair[0] == pair[1])?;
    Some(&pair[0])
}

/// A Bloom filter that puts both bits of a value in one word, to touch memory once.
struct Filter<'a> {
    words: &'a mut [u64],
}

impl<'a> Filter<'a> {
    #[inline(always)]
    fn new(words: &'a mut Vec<u64>, at_least: usize) -> Self {
        words.clear();
        words.resize(at_least.next_power_of_two(), 0);
        Self { words }
    }

    #[inline(always)]
    fn word_and_bits(&self, value: u64) -> (usize, u64) {
        // Folding the product's halves together spreads values that differ only in high bits.
        let product = u128::from(value) * 0x9e37_79b9_7f4a_7c15;
        let hash = (product >> 64) as u64 ^ product as u64;
        let word = (hash >> 12) as usize & (self.words.len() - 1);
        (word, 1 << (hash % 64) | 1 << (hash >> 58))
    }

    /// Whether `value` may have been there already.
    #[inline(always)]
    fn insert(&mut self, value: u64) -> bool {
        let (word, bits) = self.word_and_bits(value);
        let before = self.words[word];
        self.words[word] = before | bits;
        before & bits == bits
    }

    #[inline(always)]
    fn contains(&self, value: u64) -> bool {
        let (word, bits) = self.word_and_bits(value);
        self.words[word] & bits == bits
    }
}
