//! The tiniest sets, all of them. They follow the tests of `grade`, which has room only for a choice.
//!
//! A shortcut for a special case has its bugs on just a few such sets.

use super::{catch::every_set, generated::Generated, small::packed};
use crate::problem::{Problem, Set, Test, gcd_of};

/// For each size, the largest value of a set whose gcd is 1.
const SIZES_AND_TOPS: [(usize, u64); 3] = [(2, 7), (3, 6), (4, 5)];
/// Each set is tried times these. Only the twos in a gcd change the winner.
const UNITS: [u64; 3] = [1, 2, 4];

pub fn tiny_tests(problem: Problem) -> Vec<Generated> {
    let mut sets = Vec::new();
    for (size, top) in SIZES_AND_TOPS {
        for shape in every_set(size, top) {
            if shape.is_sorted() && gcd_of(&shape) == 1 {
                sets.extend(
                    UNITS.map(|unit| Set::from_iter(shape.iter().map(|value| value * unit))),
                );
            }
        }
    }
    // The largest value takes each place in turn.
    for (nth, set) in sets.iter_mut().enumerate() {
        let places = (nth + nth / UNITS.len()) % set.len();
        set.rotate_right(places);
    }
    sets.retain(|set| problem.allows(&Test::of(&[set])));
    packed(problem, sets)
}
