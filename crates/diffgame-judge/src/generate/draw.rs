//! Drawing a set from a family: fitting it to the limits, and choosing the order of its values.

use diffgame_core::Player;

use super::{
    families::{Draft, Family, GCD_BREAKER, UNIFORM},
    random::Random,
};
use crate::problem::{MIN_SIZE, Problem, SMALL_VALUE, Set, gcd_of, max_of};

/// As a size, this asks for as many values as the limits allow.
pub const FULL: usize = usize::MAX;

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

#[derive(Clone, Copy)]
pub enum Gcd {
    One,
    AboveOne,
}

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
    match random.between(0, 3) {
        0 => {}
        1 => values.reverse(),
        _ => random.shuffle(&mut values),
    }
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

/// A set with no value above [`SMALL_VALUE`].
pub fn small_set(
    random: &mut Random,
    problem: Problem,
    gcd: Gcd,
    family: Family,
    size: usize,
    place: Place,
) -> Set {
    const HIGHEST_GCD: u64 = 4;
    let wanted_gcd = match gcd {
        Gcd::One => 1,
        Gcd::AboveOne => random
            .pick(&[2, 2, 3, HIGHEST_GCD])
            .min(problem.max_value / 2),
    };
    let limit = (SMALL_VALUE / HIGHEST_GCD).min(problem.max_value / wanted_gcd);
    let values = set(random, problem.at_most(1, size, limit), family, size, place);
    let own_gcd = gcd_of(&values);
    values
        .iter()
        .map(|value| value / own_gcd * wanted_gcd)
        .collect()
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
