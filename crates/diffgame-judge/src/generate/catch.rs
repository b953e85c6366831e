//! Finding a few small tests on which given models go wrong.

use super::{
    large::{LARGE, large_test},
    ordinary::ordinary,
    random::Random,
};
use crate::{
    mistakes::{Model, keep_agreeing},
    problem::{Problem, Set, Test},
};

/// Values up to this are tried first, as a person can check them by hand.
const HANDY_VALUE: u64 = 30;
const DRAWN_CANDIDATES: usize = 300;

/// A few small tests that together catch each of the models that can go wrong within the limits.
pub fn catch_all(models: &[Model], problem: Problem) -> Vec<Test> {
    let mut uncaught = models.to_vec();
    let mut chosen = Vec::new();
    // Only a fault in the arithmetic of large values needs the second round.
    for max_value in [HANDY_VALUE, problem.max_value] {
        let candidates = candidates(problem, max_value);
        while let Some(test) = most_telling(&candidates, &uncaught) {
            keep_agreeing(&mut uncaught, test, &test.winners());
            chosen.push(test.clone());
        }
    }
    chosen
}

/// Tests of at most two cases of five values.
fn candidates(problem: Problem, max_value: u64) -> Vec<Test> {
    let small = problem.at_most(2, 5, max_value);
    let planned = (0..LARGE.len()).map(|place| large_test(small, place));
    let drawn = (0..DRAWN_CANDIDATES).map(|nth| ordinary(&mut Random::fixed(nth), small));
    let mut tests: Vec<_> = planned.chain(drawn).map(|made| made.test).collect();
    // Under tight limits few inputs show a mistake, so all the tiny ones are tried.
    for (size, top) in [(2, 8), (3, 8), (4, 8), (5, 6)] {
        let sets = every_set(size, top).into_iter();
        tests.extend(sets.map(|set| Test { cases: vec![set] }));
    }
    tests.retain(|test| small.allows(test));
    tests
}

/// The lower, the better a test is. The fields count in their order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    models_passing: usize,
    values: usize,
    largest_value: Option<u64>,
}

impl Rank {
    fn of(test: &Test, models: &[Model]) -> Self {
        let mut passing = models.to_vec();
        keep_agreeing(&mut passing, test, &test.winners());
        Self {
            models_passing: passing.len(),
            values: test.values().count(),
            largest_value: test.values().max(),
        }
    }
}

/// The smallest of the tests that catch the most models, unless none catches any.
fn most_telling<'a>(tests: &'a [Test], models: &[Model]) -> Option<&'a Test> {
    let best = tests.iter().min_by_key(|test| Rank::of(test, models))?;
    let catches_some = Rank::of(best, models).models_passing < models.len();
    catches_some.then_some(best)
}

/// Every set of this size with values up to `top`, in every order.
pub fn every_set(size: usize, top: u64) -> Vec<Set> {
    if size == 0 {
        return vec![Set::new()];
    }
    let mut sets = Vec::new();
    for shorter in every_set(size - 1, top) {
        for value in (1..=top).filter(|value| !shorter.contains(value)) {
            sets.push([&shorter[..], &[value]].concat());
        }
    }
    sets
}
