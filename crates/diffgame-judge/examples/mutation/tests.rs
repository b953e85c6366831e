use std::collections::BTreeSet;

use diffgame_judge::{
    generate::{DEFAULT_SEED, GRADE_RUNS, Generator, Suite},
    problem::{Group, PRESETS, Set},
};

use crate::{
    mutants::{FOR_THE_CHOICE, HELD_OUT},
    pool::pool,
    shapes::shapes,
    trial::{SMALL_GROUPS, missed, sets_of},
};

/// So many sets of each pool keep the trial to a few seconds. A new choice tries them all.
const DEPTH: usize = 100;

/// The small sets that `grade` runs whatever the seed.
fn fixed_sets() -> Vec<Set> {
    let generator = Generator {
        problem: PRESETS[0],
        seed: DEFAULT_SEED,
    };
    let suite = Suite::new(generator, GRADE_RUNS);
    (0..GRADE_RUNS)
        .map(|index| suite.test(index))
        .filter(|made| made.family != "unseen" && Group::of(&made.test) != Group::Limits)
        .flat_map(|made| made.test.cases)
        .collect()
}

#[test]
fn each_mutant_of_the_methods_for_the_choice_is_caught() {
    let missed = missed(FOR_THE_CHOICE, &fixed_sets(), DEPTH);
    assert!(missed.is_empty(), "{missed:#?}");
}

#[test]
fn hardly_any_mutant_of_the_held_out_methods_is_missed() {
    let missed = missed(HELD_OUT, &fixed_sets(), DEPTH);
    // That is how many it misses on the whole pools.
    assert!(missed.len() <= 2, "{missed:#?}");
}

#[test]
fn the_trial_finds_a_mutant_that_a_weak_list_misses() {
    let method = "\n## plain\ndef moves(a):\n    return max(a) // gcd(*a) - len(a)";
    // On 1 and 3, min(a) in the place of max(a) changes the count by 2, and so not the winner.
    let missed = missed(method, &[vec![1, 3]], DEPTH);
    assert!(missed.iter().any(|line| line.contains("return min")));
}

#[test]
fn each_small_group_has_every_shape_that_it_can() {
    let shapes_of = |sets: Vec<Set>| BTreeSet::from_iter(sets.iter().flat_map(|set| shapes(set)));
    for group in SMALL_GROUPS {
        let listed = sets_of(group, &fixed_sets());
        assert_eq!(shapes_of(listed), shapes_of(pool(group)));
    }
}
