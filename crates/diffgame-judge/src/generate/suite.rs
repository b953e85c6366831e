//! All generated tests: those of `grade`, the tiniest sets, and then ordinary ones without end.
//! A test depends only on the problem, the seed and its place in the order.

use super::{
    generated::Generated,
    large::large_test,
    order::{Slot, first_tests},
    ordinary::ordinary,
    random::Random,
    tiny::tiny_tests,
};
use crate::problem::{Problem, Test};

pub const DEFAULT_RUNS: usize = 300;
pub const DEFAULT_SEED: u64 = 346;

#[derive(Clone, Copy)]
pub struct Generator {
    pub problem: Problem,
    pub seed: u64,
}

impl Generator {
    pub fn tests(self, count: usize) -> impl Iterator<Item = Test> {
        let suite = Suite::new(self, count);
        (0..count).map(move |index| suite.test(index).test)
    }

    /// One of the ordinary tests, itself chosen by the seed.
    pub fn any_test(self) -> Test {
        ordinary(&mut Random::new(self.seed, 0), self.problem).test
    }
}

/// The first `count` tests.
pub struct Suite {
    pub generator: Generator,
    pub count: usize,
    first: Vec<Slot>,
}

impl Suite {
    pub fn new(generator: Generator, count: usize) -> Self {
        let mut first = first_tests(generator.problem, generator.seed);
        first.extend(tiny_tests(generator.problem).into_iter().map(Slot::Made));
        Self {
            generator,
            count,
            first,
        }
    }

    pub fn test(&self, index: usize) -> Generated {
        let Generator { problem, seed } = self.generator;
        match self.first.get(index) {
            Some(Slot::Made(generated)) => generated.clone(),
            Some(Slot::Large(place)) => large_test(problem, *place),
            None => ordinary(&mut Random::new(seed, index), problem),
        }
    }
}
