//! A mark owes nothing to luck: a bug first fails the same group for every seed, and a table of
//! stored answers fails every group.

use std::collections::HashSet;

use diffgame_core::Player;

use super::{DEFAULT_RUNS, DEFAULT_SEED, GRADE_RUNS, Generator};
use crate::{
    mistakes::{Model, known_models, unnamed_mistakes::unnamed_models},
    problem::{Group, PRESETS, Problem, Test, max_of},
};

const SEVERAL_CASES: Problem = Problem {
    max_size: 100,
    ..PRESETS[1]
};

/// Bugs that are not in the catalogue, each with an input of the lowest group that it fails. The
/// inputs are worked out from the rules.
#[rustfmt::skip]
const BUGS: [(&str, Group, &[u64]); 13] = [
    ("max is the last rise", Group::Basic, &[3, 1, 2]),
    ("max of the two ends", Group::Basic, &[1, 3, 2]),
    ("max of the last two", Group::Basic, &[3, 1, 2]),
    ("an even maximum means Alice", Group::Basic, &[1, 2]),
    ("an odd n means Alice", Group::Basic, &[2, 3]),
    ("an array of 10 drops the rest", Group::Basic, &[31, 29, 23, 19, 17, 13, 11, 7, 5, 3, 2]),
    ("a finished game goes to Alice", Group::Basic, &[1, 2]),
    ("gcd starts at n", Group::Gcd, &[2, 4, 6]),
    ("least gcd of neighbours", Group::Gcd, &[10, 6, 3]),
    ("halves once if all are even", Group::Gcd, &[4, 12]),
    ("the least value if it divides all, else 1", Group::Gcd, &[4, 6]),
    ("values in 16 bits", Group::Limits, &[1 << 17, 3 << 17]),
    ("simulation gives up after a million", Group::Limits, &[1, 1_000_003]),
];

/// The tests as `grade` runs them.
fn graded(problem: Problem, seed: u64) -> Vec<Test> {
    let mut tests: Vec<_> = Generator { problem, seed }.tests(GRADE_RUNS).collect();
    tests.sort_by_cached_key(Group::of);
    tests
}

fn first_group_failed(model: &Model, tests: &[Test]) -> Option<Group> {
    tests.iter().find(|test| model.fails(test)).map(Group::of)
}

#[test]
fn a_bug_first_fails_the_lowest_group_in_which_it_is_wrong() {
    let low_values = PRESETS[0].with_limits(None, None, Some(100)).unwrap();
    let models = unnamed_models();
    for problem in [PRESETS[0], SEVERAL_CASES, low_values] {
        let tests = graded(problem, DEFAULT_SEED);
        for (name, group, set) in BUGS {
            // Of its two models, this is the one in which -1 is odd.
            let model = models.iter().rfind(|model| model.mistake == name).unwrap();
            let known_failure = Test::of(&[set]);
            assert!(model.fails(&known_failure), "{name}");
            assert_eq!(Group::of(&known_failure), group, "{name}");
            if problem.allows(&known_failure) {
                assert_eq!(first_group_failed(model, &tests), Some(group), "{name}");
            }
        }
    }
}

#[test]
fn a_bug_first_fails_the_same_group_whatever_the_seed() {
    let wide = PRESETS[0].with_limits(None, None, Some(10_u64.pow(18)));
    let narrow = PRESETS[0].with_limits(None, Some(10), Some(50));
    let models = [known_models(), unnamed_models()].concat();
    for problem in [PRESETS[0], SEVERAL_CASES, wide.unwrap(), narrow.unwrap()] {
        let usual_tests = graded(problem, DEFAULT_SEED);
        let other_tests: Vec<_> = (0..6).map(|seed| graded(problem, seed)).collect();
        for model in &models {
            let usual = first_group_failed(model, &usual_tests);
            for tests in &other_tests {
                let group = first_group_failed(model, tests);
                assert_eq!(group, usual, "{}, {problem:?}", model.mistake);
            }
        }
    }
}

/// The tests of a group that a table of `gen`'s answers lacks.
fn unseen<'a>(tests: &'a [Test], table: &HashSet<Test>, group: Group) -> Vec<&'a Test> {
    let is_unseen = |test: &&Test| Group::of(test) == group && !table.contains(test);
    tests.iter().filter(is_unseen).collect()
}

fn table(problem: Problem) -> HashSet<Test> {
    let seed = DEFAULT_SEED;
    Generator { problem, seed }.tests(DEFAULT_RUNS).collect()
}

#[test]
fn each_group_has_six_tests_that_a_table_lacks_and_each_player_wins_three() {
    let small_values = PRESETS[0].with_limits(None, None, Some(100));
    let many_cases = PRESETS[0].with_limits(Some(50), Some(10), Some(50));
    for problem in [
        PRESETS[0],
        SEVERAL_CASES,
        small_values.unwrap(),
        many_cases.unwrap(),
    ] {
        let table = table(problem);
        let tests = graded(problem, 1);
        for group in Group::ALL {
            let unseen = unseen(&tests, &table, group);
            let is_won_by_first = |test: &&&Test| test.winners()[0] == Player::First;
            assert_eq!(unseen.len(), 6, "{group:?} of {problem:?}");
            assert_eq!(unseen.iter().filter(is_won_by_first).count(), 3);
        }
    }
}

#[test]
fn a_table_that_falls_back_on_a_guess_hardly_ever_passes_a_group() {
    type Guess = fn(&[u64]) -> u64;
    let size: Guess = |set| set.len() as u64;
    let first_value: Guess = |set| set[0];
    let no_gcd: Guess = |set| max_of(set) - set.len() as u64;

    let table = table(PRESETS[0]);
    let mut passes = 0;
    for seed in 0..50 {
        let tests = graded(PRESETS[0], seed);
        for group in Group::ALL {
            let unseen = unseen(&tests, &table, group);
            let mut guesses = vec![size, first_value, max_of];
            // It is right in the basic group, and earns that.
            guesses.extend((group != Group::Basic).then_some(no_gcd));
            for guess in guesses {
                let is_right = |test: &&&Test| {
                    (guess(&test.cases[0]) % 2 == 1) == (test.winners() == [Player::First])
                };
                // If a guess is always wrong, its opposite passes.
                let right = unseen.iter().filter(is_right).count();
                passes += usize::from(right == 0 || right == unseen.len());
            }
        }
    }
    // Of 1,100 tries with a coin, about 17 would pass.
    assert!(passes <= 30, "{passes}");
}
