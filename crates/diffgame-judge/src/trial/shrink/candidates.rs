//! What to try in place of a set that fails. A candidate need not be valid, nor smaller.

use crate::problem::{MIN_SIZE, Set, gcd_of, sorted};

/// Sets of up to this size, with values up to this, are few enough to try them all.
const TINY_SIZE: usize = 4;
const TINY_VALUE: u64 = 10;

/// Sets of small values that keep what may matter in `set`: the order, the gcd or its power of
/// two, and which values are odd multiples of it. For 600, 200, 1400 the first are 2, 1, 3 and
/// then 4, 2, 6.
pub fn renumbered(set: &[u64]) -> impl Iterator<Item = Set> {
    let gcd = gcd_of(set);
    let quotients: Set = sorted(set).iter().map(|value| value / gcd).collect();
    let ranks = (1..=set.len() as u64).collect();
    let shapes = [ranks, least_of_same_parity(&quotients), quotients];
    // Each shape is tried with no gcd, with the least even one, and with parts of its own.
    let units = [1, 2, 1 << gcd.trailing_zeros(), gcd / 2, gcd];
    shapes.into_iter().flat_map(move |shape| {
        let usable = units.into_iter().filter(|&unit| unit > 0);
        usable.map(move |unit| in_order_of(set, &scaled(&shape, unit)))
    })
}

/// The least rising values that are odd and even where `rising` is: 7, 9, 20 gives 1, 3, 4.
fn least_of_same_parity(rising: &[u64]) -> Set {
    let mut least = Set::new();
    let mut last = 0;
    for value in rising {
        last += if last % 2 == value % 2 { 2 } else { 1 };
        least.push(last);
    }
    least
}

fn scaled(values: &[u64], unit: u64) -> Set {
    values
        .iter()
        .map(|value| value.saturating_mul(unit))
        .collect()
}

/// Every tiny set that is no longer than `set`, in the order that `set` starts with. The smallest
/// comes first.
pub fn tiny(set: &[u64]) -> impl Iterator<Item = Set> {
    (MIN_SIZE..=set.len().min(TINY_SIZE)).flat_map(move |size| {
        tiny_sets_of_size(size).map(move |rising| in_order_of(&set[..size], &rising))
    })
}

/// Each bit of a counter stands for a value, so counting lists the sets by their maximum.
fn tiny_sets_of_size(size: usize) -> impl Iterator<Item = Set> {
    (0..1_u32 << TINY_VALUE)
        .filter(move |bits| bits.count_ones() as usize == size)
        .map(values_of_bits)
}

fn values_of_bits(bits: u32) -> Set {
    (1..=TINY_VALUE)
        .filter(|value| bits & (1 << (value - 1)) != 0)
        .collect()
}

/// The `rising` values, arranged to go up and down as `pattern` does.
fn in_order_of(pattern: &[u64], rising: &[u64]) -> Set {
    let ranked = sorted(pattern);
    let mut arranged = Set::new();
    for value in pattern {
        let rank = ranked.partition_point(|other| other < value);
        arranged.push(rising[rank]);
    }
    arranged
}

/// The amounts by which to lower `value`: first to 1 or 2 above `floor`, and then by each power of
/// two, the highest first. Those keep the low bits, which decide the game.
pub fn steps_down(value: u64, floor: u64) -> impl Iterator<Item = u64> {
    let leaps = [floor + 1, floor + 2].map(|target| value.saturating_sub(target));
    let powers = (0..=value.ilog2()).rev().map(|bit| 1 << bit);
    leaps.into_iter().chain(powers)
}

pub fn replaced(set: &[u64], old: u64, new: u64) -> Set {
    set.iter()
        .map(|&value| if value == old { new } else { value })
        .collect()
}
