//! Seeded choices that are the same on every platform: whole numbers only, and no hash order.

use std::collections::HashSet;

pub struct Random(oorandom::Rand64);

impl Random {
    /// Each test has a stream of its own, so tests can be made in any order.
    pub fn new(seed: u64, stream: usize) -> Self {
        let both = ((stream as u128) << 64) | u128::from(seed);
        Self(oorandom::Rand64::new(both))
    }

    /// A stream for a test that is the same whatever the user's seed.
    pub fn fixed(stream: usize) -> Self {
        Self::new(u64::MAX, stream)
    }

    /// One of `low..=high`.
    pub fn between(&mut self, low: u64, high: u64) -> u64 {
        self.0.rand_range(low..high + 1)
    }

    /// One of `low..=high`, with every bit length about as likely as any other.
    pub fn of_any_length(&mut self, low: u64, high: u64) -> u64 {
        let highest_bit = self.between(low.ilog2().into(), high.ilog2().into());
        let least = 1 << highest_bit;
        let most = 2 * least - 1;
        self.between(low.max(least), high.min(most))
    }

    pub fn index(&mut self, length: usize) -> usize {
        self.between(0, length as u64 - 1) as usize
    }

    pub fn one_in(&mut self, odds: u64) -> bool {
        self.between(1, odds) == 1
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.index(choices.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.index(last + 1));
        }
    }

    /// `count` different numbers up to `top`, with `top` among them, in rising order.
    pub fn rising_to(&mut self, top: u64, count: u64) -> Vec<u64> {
        // Floyd's sampling takes one draw a number, however dense the set is.
        let mut chosen = HashSet::from([top]);
        for bound in top - count + 1..top {
            let drawn = self.between(1, bound);
            let is_new = chosen.insert(drawn);
            if !is_new {
                chosen.insert(bound);
            }
        }
        let mut rising = Vec::from_iter(chosen);
        rising.sort_unstable();
        rising
    }
}
