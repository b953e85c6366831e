//! The tests that come last: of any family, and drawn from the seed.

use super::{
    draw::{self, ORDINARY_CASES, ORDINARY_SIZE, PLACES},
    families::FAMILIES,
    generated::Generated,
    random::Random,
    small::any_small_test,
};
use crate::problem::{MIN_SIZE, Problem};

/// The cases after the first have up to this many values.
const LATER_CASE_SIZE: u64 = 2000;

/// A test of any family. Few are large, so that a run of hundreds stays quick.
pub fn ordinary(random: &mut Random, problem: Problem) -> Generated {
    if random.one_in(3) {
        return any_small_test(random, problem);
    }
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
