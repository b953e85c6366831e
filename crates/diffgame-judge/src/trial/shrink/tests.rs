use std::collections::HashSet;

use super::search::{Approach, shrink};
use crate::{
    generate::{DEFAULT_RUNS, Generator},
    mistakes::known_models,
    problem::{
        PRESETS, Problem, Set, Test, gcd, gcd_of, max_of, sorted,
        validate::{Strictness, parse},
    },
};

fn shrunk_for(
    problem: Problem,
    test: Test,
    approach: Approach,
    fails: impl Fn(&Test) -> bool,
) -> Test {
    assert!(fails(&test));
    shrink(test, problem, approach, |test| {
        let input = problem.input(test);
        assert!(
            parse(input.as_bytes(), problem, Strictness::Testlib).is_ok(),
            "{input}"
        );
        Ok(Some(fails(test)))
    })
    .unwrap()
}

fn shrunk(test: Test, approach: Approach, fails: impl Fn(&Test) -> bool) -> Test {
    shrunk_for(PRESETS[1], test, approach, fails)
}

/// Whether the least gcd of four values, with the first among them, gives the wrong winner.
fn needs_five_values(test: &Test) -> bool {
    let set = &test.cases[0];
    let mut gcds = HashSet::from([set[0]]);
    for _ in 1..4 {
        gcds = gcds
            .iter()
            .flat_map(|&so_far| set.iter().map(move |&value| gcd(so_far, value)))
            .collect();
    }
    max_of(set) / gcds.into_iter().min().unwrap() % 2 != max_of(set) / gcd_of(set) % 2
}

/// Whether there are five values or more, and the gcd needs each of them.
fn needs_every_value(test: &Test) -> bool {
    let set = &test.cases[0];
    let mut gcds_without_one =
        (0..set.len()).map(|place| gcd(gcd_of(&set[..place]), gcd_of(&set[place + 1..])));
    set.len() >= 5 && gcds_without_one.all(|without| without != gcd_of(set))
}

#[test]
fn smaller_primes_make_a_fault_in_the_gcd_traceable() {
    const FIRST_ALL_NEEDED: usize = 8;
    let large_primes = Test::of(&[&[5005, 7315, 8645, 13585, 76076]]);
    let mut tests = vec![large_primes.clone()];
    for seed in 0..8 {
        let problem = PRESETS[0];
        tests.extend(
            Generator { problem, seed }
                .tests(FIRST_ALL_NEEDED + 1)
                .last(),
        );
    }
    for test in tests {
        let set = &shrunk(test.clone(), Approach::Closely, needs_five_values).cases[0];
        assert!(
            set.len() == 5 && max_of(set) < 1200,
            "{test:?} ends at {set:?}"
        );
    }
    let smallest = shrunk(large_primes, Approach::Closely, needs_every_value);
    assert_eq!(sorted(&smallest.cases[0]), [210, 330, 462, 770, 1155]);
}

#[test]
fn the_widest_values_are_kept_to() {
    let limit = 10_u64.pow(18);
    let wide = PRESETS[0].with_limits(None, None, Some(limit)).unwrap();
    let test = Test {
        cases: vec![(0..100).map(|below| limit - below).collect()],
    };
    let is_wide = |test: &Test| test.values().filter(|&value| value > 1 << 59).count() >= 40;
    let smallest = shrunk_for(wide, test, Approach::Closely, is_wide);
    assert_eq!(smallest.values().max(), Some((1 << 59) + 40));
}

#[test]
fn the_tightest_limits_are_kept_to() {
    let tight = PRESETS[0].with_limits(None, None, Some(5)).unwrap();
    let full = Test::of(&[&[5, 4, 3, 2, 1]]);
    let is_full = |test: &Test| test.values().count() == 5;
    assert_eq!(
        shrunk_for(tight, full.clone(), Approach::Closely, is_full),
        full
    );
}

#[test]
fn every_failure_of_a_known_mistake_ends_tiny() {
    let generator = Generator {
        problem: PRESETS[0],
        seed: 5,
    };
    for id in [
        "no-gcd",
        "span",
        "max-skips-first",
        "gcd-of-prefix",
        "swapped-winner",
    ] {
        let model = known_models()
            .into_iter()
            .find(|model| model.mistake == id)
            .unwrap();
        let fails = |test: &Test| model.fails(test);
        for test in generator.tests(DEFAULT_RUNS).filter(fails) {
            let set = &shrunk(test.clone(), Approach::Closely, fails).cases[0];
            assert!(
                set.len() <= 4 && max_of(set) <= 10,
                "{id}: {test:?} ends at {set:?}"
            );
            if id == "no-gcd" {
                assert_eq!(sorted(set), [2, 6]);
            }
        }
    }
}

#[test]
fn the_order_is_kept() {
    let peaks = |test: &Test| {
        test.cases[0]
            .windows(3)
            .any(|run| run[1] > run[0] && run[0] > run[2])
    };
    let test = Test::of(&[&[70, 500, 999_999_937, 64, 8, 1234]]);
    assert_eq!(
        shrunk(test, Approach::Closely, peaks),
        Test::of(&[&[2, 3, 1]])
    );
}

#[test]
fn the_case_that_leaves_state_behind_is_kept() {
    let falls = |test: &Test| {
        test.cases
            .windows(2)
            .any(|pair| max_of(&pair[0]) > max_of(&pair[1]))
    };
    let test = Test::of(&[&[1, 5], &[7, 90, 400], &[12, 30], &[100, 200]]);
    assert_eq!(
        shrunk(test, Approach::Closely, falls),
        Test::of(&[&[1, 3], &[1, 2]])
    );
}

#[test]
fn a_threshold_is_found_exactly() {
    let overflows = |test: &Test| test.values().any(|value| value > 46_340);
    let test = Test::of(&[&[999_999_999, 77, 123_456_789]]);
    assert_eq!(
        shrunk(test, Approach::Closely, overflows).values().max(),
        Some(46_341)
    );
    let overruns = |test: &Test| test.cases[0].len() > 1000;
    let test = Test {
        cases: vec![(1..=5000).map(|value| value * 1234).collect()],
    };
    assert_eq!(
        shrunk(test, Approach::Closely, overruns).cases,
        [(1..=1001).collect::<Set>()]
    );
}

#[test]
fn leaps_stay_away_from_the_edge() {
    let is_slow = |test: &Test| test.values().any(|value| value > 300_000_000);
    let test = Test::of(&[&[1, 7, 1_000_000_000]]);
    assert_eq!(
        shrunk(test, Approach::ByLeaps, is_slow).values().max(),
        Some(1_000_000_000)
    );
}

#[test]
fn nothing_is_asked_once_the_budget_is_spent() {
    let test = Test::of(&[&[40, 50, 60]]);
    let mut asked = 0;
    let spent = |_: &Test| {
        asked += 1;
        Ok(None)
    };
    assert_eq!(
        shrink(test.clone(), PRESETS[0], Approach::Closely, spent).unwrap(),
        test
    );
    assert_eq!(asked, 1);
}
