//! Plausible wrong solutions that are not in the catalogue. The generator must catch them all.
//! Only the tests and the choice of the small sets use them.

use std::collections::BTreeSet;

use super::{
    case::Case,
    model::{Count, Model},
};
use crate::problem::{Set, gcd, gcd_of, max_of};

/// The models of the mistakes that one case can show.
pub fn unnamed_models() -> Vec<Model> {
    IN_ONE_CASE
        .iter()
        .flat_map(|&(name, count)| Model::both(name, count))
        .collect()
}

#[rustfmt::skip]
const IN_ONE_CASE: &[(&str, Count)] = &[
    ("gcd of the first 4", |c| c.with_gcd(gcd_of(c.first(4)))),
    ("gcd of the first 10", |c| c.with_gcd(gcd_of(c.first(10)))),
    ("gcd of the first 64", |c| c.with_gcd(gcd_of(c.first(64)))),
    ("gcd of the first 99", |c| c.with_gcd(gcd_of(c.first(99)))),
    ("gcd skips the second", |c| c.with_gcd(gcd_of(&without(c.set, 1)))),
    ("gcd skips the second last", |c| c.with_gcd(gcd_of(&without(c.set, c.set.len() - 2)))),
    ("gcd skips the least", |c| c.with_gcd(gcd_of(&c.sorted()[1..]))),
    ("gcd skips the largest", |c| c.with_gcd(gcd_of(&without(c.sorted(), c.set.len() - 1)))),
    ("gcd skips the second least", |c| c.with_gcd(gcd_of(&without(c.sorted(), 1)))),
    ("gcd from both ends misses the middle",
        |c| c.with_gcd(gcd_of(&without_odd_one(c, c.set.len() / 2)))),
    ("gcd in pairs misses the odd one",
        |c| c.with_gcd(gcd_of(&without_odd_one(c, c.set.len() - 1)))),
    ("gcd of every other value", |c| c.with_gcd(c.set.iter().copied().step_by(2).fold(0, gcd))),
    ("gcd stops once it holds still", |c| c.with_gcd(gcd_until(c, |old, new| old == new))),
    ("gcd stops at 2", |c| c.with_gcd(gcd_until(c, |_, new| new <= 2))),
    ("least gcd of neighbours", |c| c.with_gcd(c.set.windows(2).map(gcd_of).min().unwrap())),
    ("least gcd with the first", |c| c.with_gcd(least_gcd_with(c, c.set[0]))),
    ("least gcd with the maximum", |c| c.with_gcd(least_gcd_with(c, c.max))),
    ("least gcd of three values", |c| c.with_gcd(least_gcd_of(c, 3))),
    ("least gcd of four values", |c| c.with_gcd(least_gcd_of(c, 4))),
    ("least gcd of five values", |c| c.with_gcd(least_gcd_of(c, 5))),
    ("least gcd of eight values", |c| c.with_gcd(least_gcd_of(c, 8))),
    ("gcd of the five least", |c| c.with_gcd(gcd_of(&c.sorted()[..c.set.len().min(5)]))),
    ("gcd of the five largest",
        |c| c.with_gcd(gcd_of(&c.sorted()[c.set.len().saturating_sub(5)..]))),
    ("the least value if it divides all, else 1",
        |c| c.with_gcd(if c.gcd == c.min() { c.min() } else { 1 })),
    ("halves once if all are even", |c| c.with_gcd(gcd(c.gcd, 2))),
    ("halves at most 8 times", |c| c.with_gcd(gcd(c.gcd, 1 << 8))),
    ("halves at most 20 times", |c| c.with_gcd(gcd(c.gcd, 1 << 20))),
    ("gcd starts at 10^9", |c| c.with_gcd(gcd(c.gcd, 1_000_000_000))),
    ("gcd starts at n", |c| c.with_gcd(gcd(c.gcd, c.set.len() as u64))),
    ("tries divisors up to 1000", |c| c.with_gcd((1..=1000).rfind(|d| c.gcd % d == 0).unwrap())),
    ("gcd in 16 bits", |c| c.with_gcd((c.gcd & 0xffff).max(1))),
    ("max of the first 99", |c| c.with_max(max_of(c.first(99)))),
    ("max skips the second", |c| c.with_max(max_of(&without(c.set, 1)))),
    ("max skips the second last", |c| c.with_max(max_of(&without(c.set, c.set.len() - 2)))),
    ("max from both ends misses the middle",
        |c| c.with_max(max_of(&without_odd_one(c, c.set.len() / 2)))),
    ("max of the two ends", |c| c.with_max(c.set[0].max(c.set[c.set.len() - 1]))),
    ("max of the last two", |c| c.with_max(max_of(&c.set[c.set.len() - 2..]))),
    ("max is the last rise", |c| c.with_max(last_rise(c.set))),
    ("max compared in single precision", |c| c.with_max(max_in_single_precision(c))),
    ("max only below 10^9", |c| c.with_max(c.max.min(999_999_999))),
    ("values in 16 bits", |c| c.with_max(c.set.iter().map(|v| v & 0xffff).max().unwrap())),
    ("max starts at n + 1", |c| c.with_max(c.max.max(c.set.len() as u64 + 1))),
    ("an array of 99 drops the last", |c| c.moves(max_of(c.first(99)), gcd_of(c.first(99)))),
    ("an array of 10 drops the rest", |c| first_values_only(c, 10)),
    ("an even maximum means Alice", |c| c.max as i64 + 1),
    ("an odd n means Alice", |c| c.n()),
    ("a full set is miscounted", |c| c.right() + i64::from(c.n() >= 100)),
    ("a full set means finished", |c| if c.n() >= 100 { 0 } else { c.right() }),
    ("a full finished game goes to Alice",
        |c| if c.n() >= 100 { c.right().max(1) } else { c.right() }),
    ("a long progression means finished",
        |c| if c.n() >= 100 && is_progression(c) { 0 } else { c.right() }),
    ("two values means Alice", |c| if c.n() == 2 { 1 } else { c.right() }),
    ("a finished game goes to Alice", |c| c.right().max(1)),
    ("a long finished game goes to Alice",
        |c| if c.n() > 20 { c.right().max(1) } else { c.right() }),
    ("one move left goes to Bob", |c| if c.right() == 1 && c.n() > 5 { 0 } else { c.right() }),
    ("evenly spaced means finished",
        |c| if c.n() > 5 && is_progression(c) { 0 } else { c.right() }),
    ("a 1 in the set means max moves", |c| if c.min() == 1 { c.max as i64 } else { c.right() }),
    ("simulation gives up after a million", |c| c.right().min(1_000_000)),
    ("count modulo a prime", |c| c.right() % 998_244_353),
    ("times the reciprocal of the gcd", |c| (c.max as f64 * (1.0 / c.gcd as f64)) as i64 - c.n()),
    ("a product overflows 32 bits", |c| times_3_and_back(c.max) / c.gcd as i64 - c.n()),
];

#[rustfmt::skip]
pub const IN_SEVERAL_CASES: &[(&str, Count)] = &[
    ("gcd of the first 1000", |c| c.with_gcd(gcd_of(c.first(1000)))),
    ("gcd of the first 99,999", |c| c.with_gcd(gcd_of(c.first(99_999)))),
    ("max of the first 65,536", |c| c.with_max(max_of(c.first(65_536)))),
    ("the turn is not reset", |c| c.right() + c.before.iter().map(moves_of).sum::<i64>()),
    ("a flag for Alice is not reset", |c| i64::from(alice_has_won(c))),
    ("n is not reset", |c| c.right() - c.before.iter().map(Vec::len).sum::<usize>() as i64),
    ("max of a whole global array", |c| c.with_max(max_of(&global_array(c)))),
    ("gcd of a whole global array", |c| c.with_gcd(gcd_of(&global_array(c)))),
    ("reads one past the end of a global array", |c| c.with_gcd(gcd(c.gcd, one_past_the_end(c)))),
    ("values seen before are not counted", |c| c.right() + values_seen_before(c)),
    ("answers are remembered by n", moves_of_first_with_this_n),
    ("the tenth case repeats the ninth", |c| c.before.get(8).map_or(c.right(), moves_of)),
];

fn moves_of(set: &Set) -> i64 {
    (max_of(set) / gcd_of(set)) as i64 - set.len() as i64
}

fn first_values_only(case: &Case, most: usize) -> i64 {
    moves_of(&case.first(most).to_vec())
}

fn moves_of_first_with_this_n(case: &Case) -> i64 {
    let earlier = case.before.iter().find(|set| set.len() == case.set.len());
    earlier.map_or(case.right(), moves_of)
}

/// Whether the first player wins this case or one before it.
fn alice_has_won(case: &Case) -> bool {
    case.right() % 2 == 1 || case.before.iter().any(|set| moves_of(set) % 2 == 1)
}

fn values_seen_before(case: &Case) -> i64 {
    let seen: BTreeSet<_> = case.before.iter().flatten().collect();
    case.set.iter().filter(|value| seen.contains(value)).count() as i64
}

/// The last value that is above the one before it, or else the first.
fn last_rise(set: &[u64]) -> u64 {
    let rise = set.windows(2).rfind(|pair| pair[1] > pair[0]);
    rise.map_or(set[0], |pair| pair[1])
}

fn max_in_single_precision(case: &Case) -> u64 {
    let mut values = case.set.iter().copied();
    values
        .find(|&value| value as f32 == case.max as f32)
        .unwrap()
}

fn times_3_and_back(value: u64) -> i64 {
    i64::from((value as i32).wrapping_mul(3) / 3)
}

fn least_gcd_with(case: &Case, other: u64) -> u64 {
    case.set
        .iter()
        .map(|&value| gcd(value, other))
        .min()
        .unwrap()
}

fn one_past_the_end(case: &Case) -> u64 {
    global_array(case).get(case.set.len()).copied().unwrap_or(0)
}

/// The least gcd that `count` of the values have.
fn least_gcd_of(case: &Case, count: usize) -> u64 {
    let mut gcds = BTreeSet::from([0]);
    for _ in 0..count {
        if case.n() > 100 || gcds.contains(&case.gcd) {
            return case.gcd;
        }
        gcds = gcds
            .iter()
            .flat_map(|&so_far| case.set.iter().map(move |&value| gcd(so_far, value)))
            .collect();
    }
    gcds.into_iter().min().unwrap()
}

fn without(set: &[u64], place: usize) -> Set {
    [&set[..place], &set[place + 1..]].concat()
}

/// What a loop sees that takes two values at a time.
fn without_odd_one(case: &Case, place: usize) -> Set {
    if case.n() % 2 == 1 {
        without(case.set, place)
    } else {
        case.set.to_vec()
    }
}

fn gcd_until(case: &Case, stops: fn(u64, u64) -> bool) -> u64 {
    let mut old = 0;
    for &value in case.set {
        let new = gcd(old, value);
        if stops(old, new) {
            return new;
        }
        old = new;
    }
    old
}

fn is_progression(case: &Case) -> bool {
    case.sorted()
        .windows(3)
        .all(|run| run[1] - run[0] == run[2] - run[1])
}

/// An array that each case overwrites from the start, and never clears.
fn global_array(case: &Case) -> Set {
    let mut array = case.set.to_vec();
    for earlier in case.before.iter().rev() {
        array.extend(earlier.iter().skip(array.len()));
    }
    array
}
