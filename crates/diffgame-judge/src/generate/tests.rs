use std::collections::{BTreeMap, HashSet};

use diffgame_core::Player;
use proptest::{prelude::*, test_runner::RngSeed};

use super::{
    DEFAULT_RUNS, DEFAULT_SEED, GRADE_RUNS, Generator, SAMPLES, STRONG_RUNS, Suite, chosen,
    every_set,
    families::{ALL_NEEDED, FAMILIES},
    random::Random,
};
use crate::{
    mistakes::{
        MISTAKES, Model, keep_agreeing, known_models,
        unnamed_mistakes::{IN_SEVERAL_CASES, unnamed_models},
    },
    problem::{
        Group, PRESETS, Problem, Set, Test, gcd_of, max_of,
        validate::{Strictness, parse},
    },
};

const ONLY_IN_SEVERAL_CASES: [&str; 3] = ["stale-max", "stale-gcd", "stale-values"];
const ONLY_IN_WIDE_VALUES: [&str; 2] = ["int-overflow", "double-precision"];

fn limits(cases: u64, size: u64, value: u64) -> Problem {
    PRESETS[0]
        .with_limits(Some(cases), Some(size), Some(value))
        .unwrap()
}

fn strong_tests(problem: Problem, seed: u64) -> Vec<Test> {
    Generator { problem, seed }.tests(STRONG_RUNS).collect()
}

fn graded_tests(problem: Problem, seed: u64) -> Vec<Test> {
    Generator { problem, seed }.tests(GRADE_RUNS).collect()
}

/// The models of the catalogue, and the unnamed ones that fit the problem's format.
fn wrong_models(problem: Problem) -> Vec<Model> {
    let mut models = [known_models(), unnamed_models()].concat();
    if problem.counts_cases {
        for &(name, count) in IN_SEVERAL_CASES {
            models.extend(Model::both(name, count));
        }
    }
    models
}

/// The strong tests must catch the known mistakes, and those of `grade` the unnamed ones too.
fn assert_all_caught(
    problem: Problem,
    seeds: impl IntoIterator<Item = u64>,
    unable_to_show: &[&str],
) {
    let mut models = wrong_models(problem);
    models.retain(|model| !unable_to_show.contains(&model.mistake));
    let mut missed: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for seed in seeds {
        let mut uncaught = models.clone();
        for (index, test) in graded_tests(problem, seed).iter().enumerate() {
            if index == STRONG_RUNS {
                let is_known = |model: &Model| MISTAKES.iter().any(|row| row.id == model.mistake);
                assert!(!uncaught.iter().any(is_known), "seed {seed}");
            }
            keep_agreeing(&mut uncaught, test, &test.winners());
        }
        for model in uncaught {
            missed.entry(model.mistake).or_default().push(seed);
        }
    }
    assert!(missed.is_empty(), "these pass, on these seeds: {missed:?}");
}

#[test]
fn the_first_tests_catch_every_wrong_model_of_one_case() {
    let unable_to_show = [&ONLY_IN_SEVERAL_CASES[..], &ONLY_IN_WIDE_VALUES].concat();
    assert_all_caught(PRESETS[0], [0, DEFAULT_SEED, u64::MAX], &unable_to_show);
}

#[test]
fn the_first_tests_catch_every_wrong_model_of_large_cases() {
    assert_all_caught(PRESETS[1], [DEFAULT_SEED], &ONLY_IN_WIDE_VALUES);
}

#[test]
fn the_first_tests_catch_every_wrong_model_of_wide_values() {
    let unable_to_show = [
        "gcd of the first 1000",
        "gcd of the first 99,999",
        "max of the first 65,536",
    ];
    assert_all_caught(limits(10, 100, 10_u64.pow(18)), 0..3, &unable_to_show);
    assert_all_caught(
        limits(100, 1000, 10_u64.pow(18)),
        [DEFAULT_SEED],
        &unable_to_show,
    );
}

#[derive(Debug, PartialEq)]
struct Survivor {
    mistake: &'static str,
    /// Its place among the known models, which tells the forms of a mistake apart.
    place: usize,
}

/// The known models that give no wrong answer on these tests.
fn survivors(tests: &[Test]) -> Vec<Survivor> {
    let mut survivors = Vec::new();
    for (place, model) in known_models().into_iter().enumerate() {
        if !tests.iter().any(|test| model.fails(test)) {
            let mistake = model.mistake;
            survivors.push(Survivor { mistake, place });
        }
    }
    survivors
}

/// Every set alone, and if the limits allow two cases, every two sets that are in rising order.
fn every_input(problem: Problem) -> Vec<Test> {
    let sizes = 2..=problem.max_size;
    let mut sets: Vec<_> = sizes
        .flat_map(|size| every_set(size, problem.max_value))
        .collect();
    let mut tests: Vec<_> = sets.iter().map(|set| Test::of(&[set])).collect();
    if problem.max_cases > 1 {
        sets.retain(|set| set.is_sorted());
        for first in &sets {
            tests.extend(sets.iter().map(|second| Test::of(&[first, second])));
        }
    }
    tests
}

#[test]
fn under_tight_limits_the_strong_tests_catch_whatever_any_input_can() {
    for (size, value) in [
        (2, 2),
        (2, 3),
        (3, 3),
        (2, 4),
        (4, 4),
        (3, 5),
        (5, 6),
        (2, 7),
        (5, 7),
        (4, 8),
        (2, 12),
        (3, 10),
        (4, 11),
    ] {
        for problem in [limits(1, size, value), limits(2, size, value)] {
            let harmless = survivors(&every_input(problem));
            for seed in 0..2 {
                assert_eq!(
                    survivors(&strong_tests(problem, seed)),
                    harmless,
                    "{problem:?}, seed {seed}"
                );
            }
        }
    }
}

#[test]
fn with_two_cases_every_seed_catches_every_known_mistake() {
    for seed in 0..3 {
        let missed = survivors(&strong_tests(limits(2, 100, 1_000_000_000), seed));
        assert!(
            missed
                .iter()
                .all(|survivor| ONLY_IN_WIDE_VALUES.contains(&survivor.mistake)),
            "seed {seed}: {missed:?}"
        );
    }
}

fn assert_valid_and_at_the_limits(problem: Problem, seed: u64) {
    let tests: Vec<_> = Generator { problem, seed }.tests(DEFAULT_RUNS).collect();
    for test in &tests {
        assert_eq!(
            parse(problem.input(test).as_bytes(), problem, Strictness::Testlib).as_ref(),
            Ok(test)
        );
    }
    let strong = strong_tests(problem, seed);
    assert!(strong.iter().all(|test| problem.allows(test)));
    let most_values = strong.iter().map(|test| test.values().count()).max();
    assert_eq!(most_values, Some(problem.max_cases * problem.max_size));
    assert!(strong.iter().any(|test| test.cases[0].len() == 2));
    for value in [1, problem.max_value] {
        assert!(
            strong
                .iter()
                .flat_map(Test::values)
                .any(|found| found == value),
            "{value}"
        );
    }
}

/// How far the largest value may lie above the largest size, with every bit length as likely.
fn spare_of_any_length() -> impl Strategy<Value = u64> {
    (0..60, 0..10_u64.pow(18) - 130).prop_map(|(bits, spare)| spare >> bits)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150, rng_seed: RngSeed::Fixed(346), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn any_limits_are_kept_and_reached(
        cases in prop_oneof![Just(1_u64), 2..15_u64],
        size in prop_oneof![2..6_u64, 2..130_u64],
        spare in prop_oneof![0..3_u64, 0..900_u64, spare_of_any_length()],
        seed: u64,
    ) {
        assert_valid_and_at_the_limits(limits(cases, size, size + spare), seed);
    }
}

#[test]
fn the_presets_and_the_extreme_limits_are_kept_and_reached() {
    let extremes = [
        limits(1, 2, 2),
        limits(1, 50, 50),
        limits(5000, 2, 10_u64.pow(18)),
    ];
    for problem in PRESETS.into_iter().chain(extremes) {
        assert_valid_and_at_the_limits(problem, DEFAULT_SEED);
    }
}

#[test]
fn every_family_makes_do_with_the_room_it_asks_for() {
    for family in FAMILIES {
        for (stream, size) in (2..40).cycle().take(2000).enumerate() {
            let limit = size * family.room + stream as u64 % 3;
            let cases = vec![(family.make)(&mut Random::new(1, stream), size, limit).values];
            assert!(
                limits(1, size, limit).allows(&Test { cases }),
                "{} of {size}",
                family.name
            );
        }
    }
}

fn assert_each_group_has_both_winners(problem: Problem, seed: u64) {
    let strong = strong_tests(problem, seed);
    for group in Group::ALL {
        let place = format!("{group:?} of {problem:?}, seed {seed}");
        let tests: Vec<_> = strong
            .iter()
            .filter(|test| Group::of(test) == group)
            .collect();
        let winners: Vec<_> = tests.iter().flat_map(|test| test.winners()).collect();
        assert!(winners.contains(&Player::First), "{place}");
        assert!(winners.contains(&Player::Second), "{place}");
        let has_several_cases = tests.iter().any(|test| test.cases.len() > 1);
        assert_eq!(has_several_cases, problem.max_cases > 1, "{place}");
    }
}

#[test]
fn each_group_has_tests_won_by_each_player_and_several_cases() {
    for problem in [
        PRESETS[0],
        limits(2, 5, 1000),
        limits(20, 1000, 10_u64.pow(12)),
        limits(10, 30, 10_000),
    ] {
        for seed in 0..3 {
            assert_each_group_has_both_winners(problem, seed);
        }
    }
}

#[test]
fn grade_runs_every_chosen_set_and_every_sample() {
    for problem in [PRESETS[0], limits(2, 100, 100), limits(10, 100, 1000)] {
        let tests = graded_tests(problem, 1);
        let sets: Vec<_> = tests.iter().flat_map(|test| &test.cases).collect();
        for set in [&chosen::BASIC[..], &chosen::GCD, &SAMPLES].concat() {
            assert!(sets.contains(&&set.to_vec()), "{set:?} of {problem:?}");
        }
    }
}

#[test]
fn of_grades_tests_only_the_unseen_ones_depend_on_the_seed() {
    for problem in [PRESETS[0], limits(10, 100, 10_u64.pow(18))] {
        let [one, other] = [1, 2].map(|seed| Suite::new(Generator { problem, seed }, GRADE_RUNS));
        let changed: Vec<_> = (0..GRADE_RUNS)
            .filter(|&index| one.test(index).test != other.test(index).test)
            .map(|index| one.test(index).family)
            .collect();
        assert_eq!(changed, ["unseen"; 18]);
    }
}

#[test]
fn grade_runs_no_test_twice_where_the_limits_leave_room() {
    for problem in [
        PRESETS[0],
        limits(1, 2, 1000),
        limits(1, 2, 30),
        limits(1, 5, 10),
        limits(3, 4, 6),
        limits(10, 100, 100),
    ] {
        let different: HashSet<_> = graded_tests(problem, 1).into_iter().collect();
        assert_eq!(different.len(), GRADE_RUNS, "{problem:?}");
    }
}

#[test]
fn no_small_input_takes_longer_to_play_out_than_the_longest_small_game() {
    let work = |set: &Set| (max_of(set) / gcd_of(set)).pow(3);
    let mut tests = graded_tests(limits(1000, 100, 1_000_000_000), 1);
    tests.retain(|test| Group::of(test) != Group::Limits);
    assert!(tests.iter().any(|test| test.cases.len() == 10));
    for test in tests {
        let total: u64 = test.cases.iter().map(work).sum();
        assert!(total <= work(&vec![1, 100]), "{test:?}");
    }
}

#[test]
fn a_default_run_is_fair_to_both_players() {
    let tests = Generator {
        problem: PRESETS[0],
        seed: DEFAULT_SEED,
    }
    .tests(DEFAULT_RUNS);
    let first = tests
        .filter(|test| test.winners() == [Player::First])
        .count();
    assert!((105..=195).contains(&first), "{first}");
}

#[test]
fn the_gcd_of_an_all_needed_set_needs_nine_values() {
    let set = (ALL_NEEDED.make)(&mut Random::new(2, 0), 10, PRESETS[0].max_value).values;
    for left_out in 0..9 {
        assert_ne!(
            gcd_of(&[&set[..left_out], &set[left_out + 1..]].concat()),
            gcd_of(&set),
            "{set:?}"
        );
    }
}
