//! The extra tests that a faulty program must pass to earn a small group.
//!
//! They are the same for every seed, so that a mark is too.

use super::{
    draw::{self, FULL, PLACES},
    families::{FAMILIES, GCD_BREAKER},
    random::Random,
};
use crate::problem::{Group, Problem, SMALL_CASES, SMALL_SIZE, SMALL_VALUE, Set, Test, gcd};

/// The manual states this number.
const TESTS: usize = 120;
/// Tight limits leave fewer different tests than are wanted.
const MOST_DRAWS: usize = 20 * TESTS;
const SEED: u64 = 0;

/// What the largest value of a set may be. A simulation is slow near the top, so that is rare.
const CEILINGS: [u64; 5] = [6, 12, 20, 30, SMALL_VALUE];
const LOW_CEILINGS: [u64; 2] = [6, 12];
/// Many slips show only on a few values, and some only on the most.
const SIZES: [usize; 12] = [2, 2, 3, 3, 3, 4, 4, 5, 7, 10, 15, SMALL_SIZE];

/// Different tests of a small group, the shortest first.
pub fn extra_tests(problem: Problem, group: Group) -> Vec<Test> {
    let mut tests = Vec::new();
    for nth in 0..MOST_DRAWS {
        let test = draw_test(&mut Random::new(SEED, nth), problem, group);
        if Group::of(&test) == group && !tests.contains(&test) {
            tests.push(test);
        }
        if tests.len() == TESTS {
            break;
        }
    }
    tests.sort_by_key(|test| test.values().count());
    tests
}

/// A small test, which is likely to be of the group.
fn draw_test(random: &mut Random, problem: Problem, group: Group) -> Test {
    let count = random
        .pick(&[1, 2, 3, 3, 5, SMALL_CASES])
        .min(problem.max_cases);

    let mut cases = Vec::new();
    for case in 1..=count {
        let size = random.pick(&SIZES);
        let ceiling = if case < count {
            // A simulation has one time limit for all the cases, so only the last may take long.
            random.pick(&LOW_CEILINGS)
        } else if size > 10 {
            // Below a low ceiling, so many values could not be coprime, or share a factor.
            SMALL_VALUE
        } else {
            random.pick(&CEILINGS)
        };
        // The values are distinct, so a set has no more of them than its ceiling.
        let size = size.min(ceiling as usize);
        let limits = problem.at_most(1, size, ceiling);
        if group == Group::Basic {
            cases.push(set_with_no_shared_factor(random, limits));
        } else {
            cases.push(set_of_any_family(random, limits));
        }
    }
    Test { cases }
}

fn set_with_no_shared_factor(random: &mut Random, limits: Problem) -> Set {
    let mut choices: Vec<u64> = (1..=limits.max_value).collect();
    random.shuffle(&mut choices);
    let mut set = Set::new();
    if random.one_in(4) {
        set.push(limits.max_value);
    }
    for value in choices {
        if set.len() < limits.max_size && set.iter().all(|&other| gcd(value, other) == 1) {
            set.push(value);
        }
    }
    match random.index(4) {
        0 => set.sort_unstable(),
        1 => set.sort_unstable_by(|one, other| other.cmp(one)),
        _ => random.shuffle(&mut set),
    }
    set
}

fn set_of_any_family(random: &mut Random, limits: Problem) -> Set {
    // This family shows a gcd that misses a value, which is the commonest slip.
    let family = if random.one_in(3) {
        GCD_BREAKER
    } else {
        random.pick(&FAMILIES)
    };
    let place = random.pick(&PLACES);
    draw::set(random, limits, family, FULL, place)
}

#[cfg(test)]
mod tests {
    use diffgame_core::Player;

    use super::*;
    use crate::problem::PRESETS;

    #[test]
    fn the_search_spans_its_group() {
        for group in [Group::Basic, Group::Gcd] {
            let tests = extra_tests(PRESETS[0], group);
            assert_eq!(tests.len(), 120);
            assert!(tests.iter().any(|test| test.cases[0].len() == 2));
            assert!(tests.iter().any(|test| test.cases[0].len() == 20));
            assert!(
                tests
                    .iter()
                    .flat_map(Test::values)
                    .any(|value| value == 100)
            );
            let won_by_first = tests
                .iter()
                .filter(|test| test.winners() == [Player::First]);
            assert!((40..=80).contains(&won_by_first.count()));
        }
    }

    #[test]
    fn the_search_keeps_to_any_limits() {
        for max_value in [2, 3, 4, 7, 25, 1000] {
            for max_cases in [1, 2, 50] {
                let problem = PRESETS[0]
                    .with_limits(Some(max_cases), None, Some(max_value))
                    .unwrap();
                for group in [Group::Basic, Group::Gcd] {
                    let tests = extra_tests(problem, group);
                    assert!(tests.iter().all(|test| problem.allows(test)));
                    // The least values that share a factor are 2 and 4.
                    assert_eq!(tests.is_empty(), group == Group::Gcd && max_value < 4);
                }
            }
        }
    }
}
