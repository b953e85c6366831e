//! Making a failing test small: fewer cases, fewer values, then smaller values in the same order.

use std::{
    collections::HashSet,
    hash::{BuildHasher, RandomState},
};

use anyhow::Result;

use super::{candidates, primes::with_smaller_primes};
use crate::problem::{Problem, Set, Test, max_of, sorted};

/// Past this size, lowering the values one at a time would take too many runs to show.
const MAX_LOWERED: usize = 200;

/// Prime factors are exchanged in sets of up to this size.
const MAX_FACTORED: usize = 16;
/// A person can work with values up to this, whatever their factors.
const TRACEABLE: u64 = 30;

/// A failure that needs a long list must not spend all its time on cuts of one length. Those that
/// do not help get about this many items to read between them, but no fewer tries than this.
const ITEMS_PER_CUT_LENGTH: usize = 40_000;
const LEAST_TRIES_PER_CUT_LENGTH: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Approach {
    /// Search for the very edge between failing and passing.
    Closely,
    /// Lower values only by leaps: the edge of a time limit is not the same twice.
    ByLeaps,
}

/// The smallest test found that still `fails`. Each test that fails is the new best. `fails` gives
/// `None` once its budget is spent.
pub fn shrink(
    test: Test,
    problem: Problem,
    approach: Approach,
    fails: impl FnMut(&Test) -> Result<Option<bool>>,
) -> Result<Test> {
    let mut search = Search {
        best: test,
        problem,
        fails,
        is_spent: false,
        passed: HashSet::new(),
        hasher: RandomState::new(),
    };
    loop {
        let before = search.best.clone();
        search.drop_stretches(List::Cases)?;
        for case in 0..search.best.cases.len() {
            if search.is_spent {
                break;
            }
            search.shrink_case(case, approach)?;
        }
        if search.best == before {
            return Ok(before);
        }
    }
}

struct Search<F> {
    best: Test,
    problem: Problem,
    fails: F,
    is_spent: bool,
    /// Hashes of the tests that did not fail, which need no second run.
    passed: HashSet<u64>,
    hasher: RandomState,
}

impl<F: FnMut(&Test) -> Result<Option<bool>>> Search<F> {
    fn shrink_case(&mut self, case: usize, approach: Approach) -> Result<()> {
        // Small values first make the many runs that drop values cheaper.
        self.renumber(case)?;
        self.drop_stretches(List::ValuesOf(case))?;
        self.renumber(case)?;
        if approach == Approach::Closely {
            self.exchange_primes(case)?;
            self.try_tiny_values(case)?;
            self.lower_values(case)?;
        }
        Ok(())
    }

    /// Makes the test the new best if it fails, and tells if it did.
    fn attempt(&mut self, test: Test) -> Result<bool> {
        let hash = self.hasher.hash_one(&test);
        if self.is_spent || self.passed.contains(&hash) || !self.problem.allows(&test) {
            return Ok(false);
        }
        let Some(fails) = (self.fails)(&test)? else {
            self.is_spent = true;
            return Ok(false);
        };
        if fails {
            self.best = test;
        } else {
            self.passed.insert(hash);
        }
        Ok(fails)
    }

    /// Attempts `set` in place of a case, if it is smaller.
    fn attempt_set(&mut self, case: usize, set: Set) -> Result<bool> {
        if Weight::of(&set) >= Weight::of(&self.best.cases[case]) {
            return Ok(false);
        }
        let mut test = self.best.clone();
        test.cases[case] = set;
        self.attempt(test)
    }

    /// Attempts each set until one fails, and tells if one did.
    fn attempt_each(&mut self, case: usize, sets: impl IntoIterator<Item = Set>) -> Result<bool> {
        for set in sets {
            if self.is_spent {
                break;
            }
            let is_better = self.attempt_set(case, set)?;
            if is_better {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Cuts stretches out of a list, from half of it down to one item.
    fn drop_stretches(&mut self, list: List) -> Result<()> {
        let mut length = list.len_in(&self.best).next_power_of_two() / 2;
        while length > 0 {
            self.drop_stretches_of(length, list)?;
            length /= 2;
        }
        Ok(())
    }

    fn drop_stretches_of(&mut self, length: usize, list: List) -> Result<()> {
        let tries = ITEMS_PER_CUT_LENGTH / list.len_in(&self.best);
        let mut tries_left = tries.max(LEAST_TRIES_PER_CUT_LENGTH);
        let mut start = 0;
        while start < list.len_in(&self.best) && tries_left > 0 && !self.is_spent {
            let is_better = self.attempt(list.cut_in(&self.best, start, length))?;
            if !is_better {
                // Every pair is tried, as dropping two values keeps the parity of n.
                start += if length == 2 { 1 } else { length };
                tries_left -= 1;
            }
        }
        Ok(())
    }

    /// Replaces all values at once by small ones.
    fn renumber(&mut self, case: usize) -> Result<()> {
        let set = self.best.cases[case].clone();
        self.attempt_each(case, candidates::renumbered(&set))?;
        Ok(())
    }

    /// Keeps which values share which factors, as a fault in the gcd may need just that.
    fn exchange_primes(&mut self, case: usize) -> Result<()> {
        loop {
            let set = &self.best.cases[case];
            if set.len() > MAX_FACTORED || max_of(set) <= TRACEABLE {
                return Ok(());
            }
            let mut smaller = with_smaller_primes(set);
            smaller.sort_by_key(|set| Weight::of(set));
            let is_better = self.attempt_each(case, smaller)?;
            if !is_better {
                return Ok(());
            }
        }
    }

    fn try_tiny_values(&mut self, case: usize) -> Result<()> {
        let set = self.best.cases[case].clone();
        self.attempt_each(case, candidates::tiny(&set))?;
        Ok(())
    }

    /// Lowers each value towards the one below it, from the least up.
    fn lower_values(&mut self, case: usize) -> Result<()> {
        let rising = sorted(&self.best.cases[case]);
        if rising.len() > MAX_LOWERED {
            return Ok(());
        }
        let mut floor = 0;
        for value in rising {
            floor = self.lower(case, value, floor)?;
        }
        Ok(())
    }

    /// Lowers one value, but keeps it above `floor`. Returns where it ends.
    fn lower(&mut self, case: usize, mut value: u64, floor: u64) -> Result<u64> {
        for step in candidates::steps_down(value, floor) {
            if step >= value - floor || self.is_spent {
                continue;
            }
            let lowered = candidates::replaced(&self.best.cases[case], value, value - step);
            let is_better = self.attempt_set(case, lowered)?;
            if is_better {
                value -= step;
            }
        }
        Ok(value)
    }
}

/// How large a set is. The fields count in their order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Weight {
    size: usize,
    max: u64,
    sum: u128,
}

impl Weight {
    fn of(set: &[u64]) -> Self {
        Self {
            size: set.len(),
            max: max_of(set),
            sum: set.iter().copied().map(u128::from).sum(),
        }
    }
}

/// One of the lists in a test.
#[derive(Clone, Copy)]
enum List {
    Cases,
    ValuesOf(usize),
}

impl List {
    fn len_in(self, test: &Test) -> usize {
        match self {
            Self::Cases => test.cases.len(),
            Self::ValuesOf(case) => test.cases[case].len(),
        }
    }

    /// The test without a stretch of this list.
    fn cut_in(self, test: &Test, start: usize, length: usize) -> Test {
        let stretch = start..self.len_in(test).min(start + length);
        let mut shorter = test.clone();
        match self {
            Self::Cases => {
                shorter.cases.drain(stretch);
            }
            Self::ValuesOf(case) => {
                shorter.cases[case].drain(stretch);
            }
        }
        shorter
    }
}
