//! Drawing a set from a family: fitting it to the limits, and choosing the order of its values.

use diffgame_core::Player;

use super::{
    families::{Draft, Family, GCD_BREAKER, UNIFORM},
    random::Random,
};
use crate::problem::{MIN_SIZE, Problem, Set, gcd, max_of};

/// As a size, this asks for as many values as the limits allow.
pub const FULL: usize = usize::MAX;

/// A set of up to this size, or an input of up to this many cases, is quick to run.
pub const ORDINARY_SIZE: usize = 100;
pub const ORDINARY_CASES: usize = 10;

/// Where a family's key value goes.
#[derive(Clone, Copy)]
pub enum Place {
    Last,
    First,
    Middle,
    Second,
    SecondLast,
    Anywhere,
    /// Where the order puts it, so that a sorted set stays sorted.
    Unmoved,
}

pub const PLACES: [Place; 7] = {
    use Place::*;
    [Second, Anywhere, Unmoved, Last, First, Middle, SecondLast]
};

/// The family itself, unless the limits leave it no room for a set. Then it is the uniform one.
pub fn fitting(family: Family, problem: Problem) -> Family {
    if problem.max_value / family.room >= MIN_SIZE as u64 {
        family
    } else {
        UNIFORM
    }
}

/// A set of the [`fitting`] family: sorted, reversed or shuffled, and then its key put in place.
pub fn set(
    random: &mut Random,
    problem: Problem,
    family: Family,
    size: usize,
    place: Place,
) -> Set {
    let family = fitting(family, problem);
    let limit = problem.max_value;
    let size = (size.min(problem.max_size) as u64).min(limit / family.room);
    let Draft { mut values, key } = (family.make)(random, size, limit);
    put_in_any_order(random, &mut values);
    let last = values.len() - 1;
    let index = match place {
        Place::First => 0,
        Place::Second => 1,
        Place::Middle => last / 2,
        Place::SecondLast => last - 1,
        Place::Last => last,
        Place::Anywhere => random.index(values.len()),
        Place::Unmoved => return values,
    };
    values.retain(|&value| value != key);
    values.insert(index, key);
    values
}

/// Leaves rising values as they are, or reverses them, or shuffles them.
pub fn put_in_any_order(random: &mut Random, rising: &mut [u64]) {
    match random.between(0, 3) {
        0 => {}
        1 => rising.reverse(),
        _ => random.shuffle(rising),
    }
}

/// Up to `size` rising values, of which no two share a factor.
pub fn coprime_set(random: &mut Random, size: usize, limit: u64) -> Set {
    let mut choices: Set = (1..=limit).collect();
    random.shuffle(&mut choices);
    let mut set = Set::new();
    for value in choices {
        if set.len() < size && set.iter().all(|&other| gcd(value, other) == 1) {
            set.push(value);
        }
    }
    set.sort_unstable();
    set
}

/// A set of the family if that can fill the size, and otherwise a uniform one.
pub fn full_set(random: &mut Random, problem: Problem, family: Family, place: Place) -> Set {
    let values = set(random, problem, family, FULL, place);
    if values.len() == problem.max_size {
        values
    } else {
        set(random, problem, UNIFORM, FULL, place)
    }
}

/// A set of the full size that the first player wins. Under the tightest limits, there may be none.
pub fn unfinished_set(random: &mut Random, problem: Problem, family: Family) -> Set {
    const MOST_REDRAWS: usize = 100;
    let mut values = set(random, problem, family, FULL, Place::Unmoved);
    for _ in 0..MOST_REDRAWS {
        if diffgame_core::winner(&values) == Ok(Player::First) {
            break;
        }
        values = set(random, problem, family, FULL, Place::Unmoved);
    }
    values
}

/// Up to `count` cases, each made from the one before, so that a maximum, a gcd, a count or an
/// array that was not reset would change the answer.
pub fn leftovers(random: &mut Random, problem: Problem, first: Set, count: usize) -> Vec<Set> {
    let mut cases = vec![first];
    while cases.len() < count.min(problem.max_cases) {
        let before = &cases[cases.len() - 1];
        cases.push(case_after(random, problem, before));
    }
    cases
}

/// The set doubled, or without its maximum, or cut short, or else a short new one.
fn case_after(random: &mut Random, problem: Problem, before: &[u64]) -> Set {
    let max = max_of(before);
    let can_double = max <= problem.max_value / 2;
    let spare = before.len() - MIN_SIZE;
    match random.between(0, 4) {
        0 if can_double => before.iter().map(|value| value * 2).collect(),
        1 if spare > 0 => before
            .iter()
            .copied()
            .filter(|&value| value != max)
            .collect(),
        2 if spare > 0 => before[..MIN_SIZE + random.index(spare)].to_vec(),
        3 if spare > 0 => before[..before.len() - 1].to_vec(),
        _ => set(random, problem, GCD_BREAKER, 4, Place::Last),
    }
}
