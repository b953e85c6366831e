//! Which test comes when: the sample, the strong tests, and then ordinary ones without end.
//! A test depends only on the problem, the seed and its place in the order.

use super::{
    draw::{self, Gcd, PLACES, Place},
    families::{FAMILIES, Family, GCD_BREAKER, TINY},
    random::Random,
    strong::{Plan, STRONG, STRONG_RUNS, first_sample},
};
use crate::problem::{MIN_SIZE, Problem, Set, Test, gcd_of};

pub const DEFAULT_RUNS: usize = 300;
pub const DEFAULT_SEED: u64 = 346;

/// A set of up to this size, or an input of up to this many cases, is quick to run.
const ORDINARY_SIZE: usize = 100;
const ORDINARY_CASES: usize = 10;
/// The cases after the first of an ordinary test have up to this many values.
const LATER_CASE_SIZE: u64 = 2000;

/// A test, and the name of its family.
pub struct Generated {
    pub family: &'static str,
    pub test: Test,
}

impl Generated {
    fn new(family: &'static str, cases: Vec<Set>) -> Self {
        let test = Test { cases };
        Self { family, test }
    }
}

#[derive(Clone, Copy)]
pub struct Generator {
    pub problem: Problem,
    pub seed: u64,
}

impl Generator {
    pub fn test(self, index: usize) -> Generated {
        let random = &mut Random::new(self.seed, index);
        if index == 0 {
            Generated::new("sample", first_sample(self.problem).cases)
        } else if index < STRONG_RUNS {
            planned(random, self.problem, STRONG[index - 1])
        } else {
            ordinary(random, self.problem)
        }
    }

    pub fn tests(self, count: usize) -> impl Iterator<Item = Test> {
        (0..count).map(move |index| self.test(index).test)
    }

    /// Those of the first `count` strong tests that are quick to make under any limits.
    pub fn quick_tests(self, count: usize) -> impl Iterator<Item = Test> {
        (0..count)
            .filter(|&index| index == 0 || !STRONG[index - 1].is_full_size())
            .map(move |index| self.test(index).test)
    }

    /// One of the ordinary tests, itself chosen by the seed.
    pub fn any_test(self) -> Test {
        let among_ordinary = Random::new(self.seed, 0).index(DEFAULT_RUNS - STRONG_RUNS);
        self.test(STRONG_RUNS + among_ordinary).test
    }
}

fn planned(random: &mut Random, problem: Problem, plan: Plan) -> Generated {
    match plan {
        Plan::Fixed(name, make) => fixed(random, problem, name, make(problem.max_value)),
        Plan::Small(gcd, family, size, place) => {
            let mut cases = Vec::new();
            for case in 0..problem.max_cases.min(ORDINARY_CASES) {
                // Neighbouring cases differ in size.
                let size = size - case % 4;
                cases.push(draw::small_set(random, problem, gcd, family, size, place));
            }
            Generated::new(family.name, cases)
        }
        Plan::Drawn(family, size, place) => {
            let set = draw::set(random, problem, family, size, place);
            starting_with(random, problem, family, set)
        }
        Plan::Unfinished(family) => {
            let set = draw::unfinished_set(random, problem, family);
            starting_with(random, problem, family, set)
        }
        Plan::Largest => largest(random, problem),
    }
}

/// The test of this one set. If the limits forbid it, or the sample has it, tiny sets stand in.
fn fixed(random: &mut Random, problem: Problem, name: &'static str, set: Set) -> Generated {
    let is_new = !first_sample(problem).cases.contains(&set);
    let gcd = if gcd_of(&set) == 1 {
        Gcd::One
    } else {
        Gcd::AboveOne
    };
    let wanted = Generated::new(name, vec![set]);
    if is_new && problem.allows(&wanted.test) {
        wanted
    } else {
        planned(random, problem, Plan::Small(gcd, TINY, 5, Place::Anywhere))
    }
}

/// A test that starts with a set drawn from `family`. A large set stands alone.
fn starting_with(random: &mut Random, problem: Problem, family: Family, set: Set) -> Generated {
    let count = if set.len() <= ORDINARY_SIZE {
        ORDINARY_CASES
    } else {
        1
    };
    let cases = draw::leftovers(random, problem, set, count);
    Generated::new(draw::fitting(family, problem).name, cases)
}

fn largest(random: &mut Random, problem: Problem) -> Generated {
    let mut cases = vec![draw::full_set(random, problem, GCD_BREAKER, Place::Last)];
    while cases.len() < problem.max_cases {
        let family = random.pick(&FAMILIES);
        let place = random.pick(&PLACES);
        cases.push(draw::full_set(random, problem, family, place));
    }
    Generated::new("largest", cases)
}

/// A test of any family. Few are large, so that a run of hundreds stays quick.
fn ordinary(random: &mut Random, problem: Problem) -> Generated {
    let family = random.pick(&FAMILIES);
    let place = random.pick(&PLACES);
    if random.one_in(20) {
        let set = draw::full_set(random, problem, family, place);
        return Generated::new("largest", vec![set]);
    }
    let size = ordinary_size(random, problem);
    let first = draw::set(random, problem, family, size, place);
    let count = random
        .pick(&[1, 2, 3, 5, ORDINARY_CASES])
        .min(problem.max_cases);
    if count > 1 && random.one_in(5) {
        return Generated::new("leftovers", draw::leftovers(random, problem, first, count));
    }
    let mut cases = vec![first];
    while cases.len() < count {
        let size = random.of_any_length(MIN_SIZE as u64, LATER_CASE_SIZE) as usize;
        let place = random.pick(&PLACES);
        cases.push(draw::set(random, problem, family, size, place));
    }
    Generated::new(draw::fitting(family, problem).name, cases)
}

fn ordinary_size(random: &mut Random, problem: Problem) -> usize {
    let most = problem.max_size.min(ORDINARY_SIZE);
    let tiny = MIN_SIZE + random.index(4);
    let any = MIN_SIZE + random.index(most - MIN_SIZE + 1);
    let nearly_most = (most - 1).max(MIN_SIZE);
    random.pick(&[tiny, any, nearly_most, most])
}
