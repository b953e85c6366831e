//! Values past 64 bits, held for the repeat check.

use std::{collections::TryReserveError, hash::BuildHasher};

use dashu_int::{UBig, Word};

use super::filter::{Filter, repeats_among};
use crate::Number;

#[derive(Default)]
pub(super) struct WideValues {
    hashes: Vec<u32>,
    /// The values, end to end.
    words: Vec<Word>,
    /// Where each of them ends in `words`.
    ends: Vec<usize>,
}

impl WideValues {
    #[inline]
    pub fn clear(&mut self) {
        self.hashes.clear();
        self.words.clear();
        self.ends.clear();
    }

    #[inline]
    pub fn bytes_held(&self) -> usize {
        self.hashes.len() * (size_of::<u32>() + size_of::<usize>())
            + self.words.len() * size_of::<Word>()
    }

    #[inline]
    pub fn push(&mut self, value: &Number) -> Result<(), TryReserveError> {
        let words = value.0.as_words();
        self.hashes.try_reserve(1)?;
        self.words.try_reserve(words.len())?;
        self.ends.try_reserve(1)?;
        let hash = foldhash::quality::FixedState::default().hash_one(words);
        self.hashes.push(hash as u32);
        self.words.extend(words.iter().copied());
        self.ends.push(self.words.len());
        Ok(())
    }

    pub fn values(&self) -> impl Iterator<Item = Number> {
        (0..self.hashes.len()).map(|place| number_of(self.words_at(place)))
    }

    #[inline]
    pub fn least_repeat(&self, filter: &mut Filter) -> Result<Option<Number>, TryReserveError> {
        let places = filter.candidates(&self.hashes)?;
        let repeats = repeats_among(&places, |place| self.words_at(place))?;
        // These are sorted by their words, of which the lowest comes first.
        Ok(repeats.into_iter().map(number_of).min())
    }

    fn words_at(&self, place: usize) -> &[Word] {
        let start = self.ends[..place].last().copied().unwrap_or(0);
        &self.words[start..self.ends[place]]
    }
}

fn number_of(words: &[Word]) -> Number {
    Number(UBig::from_words(words))
}
