//! The tests of `grade`, the strongest first. `test` and `gen` start with the same ones.
//!
//! Only the unseen tests depend on the seed. The others are fixed, so that a bug's mark is too.

use std::{ops::Range, vec};

use diffgame_core::Player;

use super::{
    catch::catch_all,
    chosen,
    generated::Generated,
    large::{LARGE, large_test},
    random::Random,
    sample::{SAMPLES, first_sample},
    small::small_tests,
    unseen::unseen_test,
};
use crate::{
    mistakes::known_models_passing,
    problem::{Group, Problem, Test},
};

/// How many tests `grade` runs.
pub const GRADE_RUNS: usize = 110;
/// The first tests, which alone catch every known mistake and reach every limit.
pub const STRONG_RUNS: usize = 30;

/// A guess passes this many unseen tests once in 64 times, and a fixed answer never does.
const UNSEEN_IN_A_GROUP: usize = 6;
/// So many of them are among the strong tests, so that the seed matters to a short pack too.
const EARLY_UNSEEN_IN_A_GROUP: usize = 2;

/// Where an input may hold more values than this, a full one is slow to make and to keep.
const MOST_VALUES_KEPT: usize = 10_000;

/// The group that each test after the sample is meant for. Small and large tests take turns, so
/// that a short run meets both.
#[rustfmt::skip]
const OPENING: [Group; 23] = {
    use Group::*;
    [
        Gcd, Basic, Gcd, Limits, Limits, Basic, Gcd, Limits, Limits, Limits, Limits, Gcd,
        Basic, Gcd, Limits, Limits, Basic, Gcd, Basic, Limits, Limits, Limits, Limits,
    ]
};

pub enum Slot {
    Made(Generated),
    /// The place in [`LARGE`] of a test that is made only when it is needed.
    Large(usize),
}

/// About [`GRADE_RUNS`] different tests. The tightest limits leave fewer.
pub fn first_tests(problem: Problem, seed: u64) -> Vec<Slot> {
    let mut list = List::new(problem);
    list.add(Generated::new("sample", first_sample(problem).cases));
    for group in OPENING {
        list.add_fixed(group);
    }
    list.add_tests_for_missed_mistakes();
    list.add_unseen(seed, 0..EARLY_UNSEEN_IN_A_GROUP);

    // The groups take turns from here on, but this one has more chosen sets to get through.
    for _ in 0..chosen::GCD.len() - chosen::BASIC.len() - SAMPLES.len() {
        list.add_fixed(Group::Gcd);
    }
    let late_unseen = EARLY_UNSEEN_IN_A_GROUP..UNSEEN_IN_A_GROUP;
    list.fill_up_to(GRADE_RUNS - late_unseen.len() * Group::ALL.len());
    list.add_unseen(seed, late_unseen);
    // If the limits leave a group no tests, its places are still free.
    list.fill_up_to(GRADE_RUNS);
    list.slots
}

/// The tests so far, and each group's fixed tests that are still to come.
struct List {
    problem: Problem,
    slots: Vec<Slot>,
    basic: vec::IntoIter<Generated>,
    gcd: vec::IntoIter<Generated>,
    large: Range<usize>,
}

impl List {
    fn new(problem: Problem) -> Self {
        Self {
            problem,
            slots: Vec::new(),
            basic: small_tests(problem, Group::Basic).into_iter(),
            gcd: small_tests(problem, Group::Gcd).into_iter(),
            large: 0..LARGE.len(),
        }
    }

    fn made(&self) -> impl Iterator<Item = &Test> {
        self.slots.iter().filter_map(|slot| match slot {
            Slot::Made(generated) => Some(&generated.test),
            Slot::Large(_) => None,
        })
    }

    /// Adds the test, unless the limits forbid it or it is there already.
    fn add(&mut self, generated: Generated) {
        let is_new = self.made().all(|test| *test != generated.test);
        if is_new && self.problem.allows(&generated.test) {
            self.slots.push(Slot::Made(generated));
        }
    }

    /// Adds the group's next fixed test, if one is left.
    fn add_fixed(&mut self, group: Group) {
        let small = match group {
            Group::Basic => self.basic.next(),
            Group::Gcd => self.gcd.next(),
            Group::Limits => return self.add_large(),
        };
        if let Some(generated) = small {
            self.add(generated);
        }
    }

    /// Adds fixed tests of each group in turn.
    fn fill_up_to(&mut self, length: usize) {
        for group in Group::ALL.repeat(GRADE_RUNS) {
            if self.slots.len() < length {
                self.add_fixed(group);
            }
        }
    }

    fn add_large(&mut self) {
        let Some(place) = self.large.next() else {
            return;
        };
        let most_values = self.problem.max_cases * self.problem.max_size;
        if LARGE[place].is_full_size() && most_values > MOST_VALUES_KEPT {
            self.slots.push(Slot::Large(place));
        } else {
            self.add(large_test(self.problem, place));
        }
    }

    /// Tight limits may forbid the very tests that catch a known mistake.
    fn add_tests_for_missed_mistakes(&mut self) {
        let missed = known_models_passing(self.made());
        for test in catch_all(&missed, self.problem) {
            self.add(Generated::new("known-mistake", test.cases));
        }
    }

    /// Adds a test of each group for each round. The players win in turn.
    fn add_unseen(&mut self, seed: u64, rounds: Range<usize>) {
        for round in rounds {
            let random = &mut Random::new(seed, round);
            let winner = [Player::First, Player::Second][round % 2];
            for group in Group::ALL {
                if let Some(generated) = unseen_test(random, self.problem, group, winner) {
                    self.add(generated);
                }
            }
        }
    }
}
