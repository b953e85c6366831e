//! The tests of the two small groups.

use std::collections::HashSet;

use super::{
    chosen,
    draw::{self, FULL, ORDINARY_CASES, PLACES},
    families::FAMILIES,
    generated::Generated,
    random::Random,
    sample::{SAMPLES, first_sample},
};
use crate::problem::{
    Group, MIN_SIZE, Problem, SMALL_SIZE, SMALL_VALUE, Set, Test, gcd_of, max_of,
};

/// What the largest value of a set may be. A simulation is slow near the top, so that is rare.
const CEILINGS: [u64; 6] = [8, 12, 20, 30, 50, SMALL_VALUE];
/// Many slips show only on a few values, and some only on the most.
const SIZES: [usize; 14] = [2, 2, 3, 3, 3, 4, 4, 5, 5, 6, 7, 9, 12, SMALL_SIZE];
const UNITS: [u64; 12] = [1, 2, 2, 2, 3, 4, 4, 6, 8, 10, 12, 16];

/// Sets are drawn for this many inputs. Most are spare, as tight limits make many alike.
const INPUTS_DRAWN: usize = 150;

/// The fixed tests of a small group, the strongest first. They hold the chosen sets that the limits
/// allow, and then others. No set comes twice, and none is in the first sample.
pub fn small_tests(problem: Problem, group: Group) -> Vec<Generated> {
    let listed = [&chosen::BASIC[..], &chosen::GCD, &SAMPLES].concat();
    let mut sets: Vec<Set> = listed.into_iter().map(Set::from).collect();
    let random = &mut Random::fixed(group as usize);
    for _ in 0..INPUTS_DRAWN * most_cases(problem) {
        sets.push(small_set(random, problem, group));
    }

    let mut seen: HashSet<Set> = first_sample(problem).cases.into_iter().collect();
    sets.retain(|set| {
        let alone = Test::of(&[set]);
        Group::of(&alone) == group && problem.allows(&alone) && seen.insert(set.clone())
    });
    packed(problem, sets)
}

pub fn any_small_test(random: &mut Random, problem: Problem) -> Generated {
    let group = random.pick(&[Group::Basic, Group::Gcd, Group::Gcd]);
    let sets = (0..most_cases(problem)).map(|_| small_set(random, problem, group));
    packed(problem, sets.collect()).swap_remove(0)
}

fn most_cases(problem: Problem) -> usize {
    problem.max_cases.min(ORDINARY_CASES)
}

/// The sets in their order, as many to an input as fit.
pub fn packed(problem: Problem, sets: Vec<Set>) -> Vec<Generated> {
    let mut inputs: Vec<Generated> = Vec::new();
    for set in sets {
        match inputs.last_mut() {
            Some(last) if has_room(problem, &last.test.cases, &set) => last.test.cases.push(set),
            _ => inputs.push(Generated::new("small", vec![set])),
        }
    }
    inputs
}

/// Whether an input with these cases can take the set too. No input may take longer to play out
/// than the longest small game does alone.
fn has_room(problem: Problem, cases: &[Set], set: &Set) -> bool {
    let work: u64 = cases.iter().chain([set]).map(work_to_play_out).sum();
    cases.len() < most_cases(problem) && work <= SMALL_VALUE.pow(3)
}

/// A plain simulation looks at every pair for each move.
fn work_to_play_out(set: &Set) -> u64 {
    (max_of(set) / gcd_of(set)).pow(3)
}

/// A small set within the limits, which is likely to be of the group.
pub fn small_set(random: &mut Random, problem: Problem, group: Group) -> Set {
    let size = random.pick(&SIZES).min(problem.max_size);
    // Below a low ceiling, many values could not be coprime, or share a factor.
    let ceiling = random.pick(&CEILINGS).max(5 * size as u64 - 10);
    let limits = problem.at_most(1, size, ceiling);
    if group == Group::Basic {
        let mut set = draw::coprime_set(random, size, limits.max_value);
        draw::put_in_any_order(random, &mut set);
        set
    } else if random.one_in(2) {
        let family = random.pick(&FAMILIES);
        let place = random.pick(&PLACES);
        draw::set(random, limits, family, FULL, place)
    } else {
        multiples(random, problem, size)
    }
}

/// Up to `size` multiples of one small number.
fn multiples(random: &mut Random, problem: Problem, size: usize) -> Set {
    let limit = problem.max_value.min(SMALL_VALUE);
    let unit = random.pick(&UNITS).min(limit / MIN_SIZE as u64);
    let top = random.between(MIN_SIZE as u64, limit / unit);
    let steps = random.rising_to(top, top.min(size as u64));
    let mut set: Set = steps.iter().map(|step| step * unit).collect();
    draw::put_in_any_order(random, &mut set);
    set
}
