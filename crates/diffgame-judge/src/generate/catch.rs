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
    tests.extend(every_tiny_test());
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

/// Every set of up to four values up to 8, in every order. Under tight limits, few show a mistake.
fn every_tiny_test() -> impl Iterator<Item = Test> {
    // A number's digits in base 9 are the values. No problem allows those with a 0 or a repeat.
    const BASE: u64 = 9;
    (BASE..BASE.pow(4)).map(|number| Test {
        cases: vec![digits(number, BASE)],
    })
}

/// The lowest digit comes first.
fn digits(mut number: u64, base: u64) -> Set {
    let mut digits = Vec::new();
    while number > 0 {
        digits.push(number % base);
        number /= base;
    }
    digits
}
