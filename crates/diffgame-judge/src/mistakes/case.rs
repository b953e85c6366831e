//! One case of a test as a model sees it, with the pieces that wrong counts are made of.

use std::cell::OnceCell;

use crate::problem::{Set, Test, gcd, gcd_of, max_of, sorted};

pub fn cases_of(test: &Test) -> impl Iterator<Item = Case<'_>> {
    let mut so_far = Totals::default();
    test.cases.iter().enumerate().map(move |(place, set)| {
        let max = max_of(set);
        let own_gcd = gcd_of(set);
        so_far.max = so_far.max.max(max);
        so_far.gcd = gcd(so_far.gcd, own_gcd);
        so_far.count += set.len() as i64;
        Case {
            set,
            before: &test.cases[..place],
            max,
            gcd: own_gcd,
            so_far,
            sorted: OnceCell::new(),
        }
    })
}

/// What a solution has read when it answers a case.
pub struct Case<'a> {
    pub set: &'a [u64],
    pub before: &'a [Set],
    pub max: u64,
    pub gcd: u64,
    /// Of this case and all before it.
    pub so_far: Totals,
    sorted: OnceCell<Set>,
}

#[derive(Clone, Copy, Default)]
pub struct Totals {
    pub max: u64,
    pub gcd: u64,
    pub count: i64,
}

impl Case<'_> {
    /// The right formula, for a maximum and a gcd that may be wrong.
    pub fn moves(&self, max: u64, gcd: u64) -> i64 {
        (max / gcd) as i64 - self.n()
    }

    /// The true number of moves.
    pub fn right(&self) -> i64 {
        self.moves(self.max, self.gcd)
    }

    /// The moves, if this were the maximum.
    pub fn with_max(&self, max: u64) -> i64 {
        self.moves(max, self.gcd)
    }

    /// The moves, if this were the gcd.
    pub fn with_gcd(&self, gcd: u64) -> i64 {
        self.moves(self.max, gcd)
    }

    pub fn n(&self) -> i64 {
        self.set.len() as i64
    }

    pub fn min(&self) -> u64 {
        self.sorted()[0]
    }

    pub fn last(&self) -> u64 {
        self.set[self.set.len() - 1]
    }

    pub fn first(&self, most: usize) -> &[u64] {
        &self.set[..most.min(self.set.len())]
    }

    pub fn all_but_last(&self) -> &[u64] {
        self.first(self.set.len() - 1)
    }

    pub fn sorted(&self) -> &[u64] {
        self.sorted.get_or_init(|| sorted(self.set))
    }

    /// The differences between neighbours, in rising order of the values.
    pub fn gaps(&self) -> impl Iterator<Item = u64> {
        self.sorted().windows(2).map(|pair| pair[1] - pair[0])
    }
}
