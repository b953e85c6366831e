//! Kinds of set that expose mistakes.
//!
//! Only the gcd's power of two matters to the winner, and uniform values have gcd 1, so nearly
//! every family builds its gcd on purpose. A `unit` is a factor that all values of a set are given.

use super::random::Random;
use crate::problem::{Set, max_of};

/// Makes a set of up to `size` values, none above `limit`.
type Make = fn(&mut Random, size: u64, limit: u64) -> Draft;

#[derive(Clone, Copy)]
pub struct Family {
    pub name: &'static str,
    /// The family needs values up to this many times the size of the set.
    pub room: u64,
    pub make: Make,
}

impl Family {
    const fn new(name: &'static str, room: u64, make: Make) -> Self {
        Self { name, room, make }
    }
}

/// A set in rising order, and the one value whose place in the input is worth choosing.
pub struct Draft {
    pub values: Set,
    pub key: u64,
}

impl Draft {
    /// The values times `unit`, with their maximum as the key.
    fn scaled(mut values: Set, unit: u64) -> Self {
        for value in &mut values {
            *value *= unit;
        }
        values.sort_unstable();
        let key = max_of(&values);
        Self { values, key }
    }

    fn with_key(self, key: u64) -> Self {
        Self { key, ..self }
    }
}

pub const TINY: Family = Family::new("tiny", 1, tiny);
pub const UNIFORM: Family = Family::new("uniform", 1, uniform);
pub const ODD_GCD: Family = Family::new("odd-gcd", 3, odd_gcd);
pub const EVEN_GCD: Family = Family::new("even-gcd", 3, even_gcd);
pub const POWER_OF_TWO: Family = Family::new("power-of-two", 3, power_of_two);
pub const GCD_BREAKER: Family = Family::new("gcd-breaker", 3, gcd_breaker);
pub const LONE_MAX: Family = Family::new("lone-max", 2, lone_max);
pub const ALL_NEEDED: Family = Family::new("all-needed", 2, all_needed);
pub const FINISHED: Family = Family::new("finished", 1, finished);
pub const NEARLY_FINISHED: Family = Family::new("nearly-finished", 1, nearly_finished);
pub const PROGRESSION: Family = Family::new("progression", 4, progression);
pub const CHAIN: Family = Family::new("chain", 5, chain);
pub const NEAR_LIMIT: Family = Family::new("near-limit", 2, near_limit);
pub const LONG_GAME: Family = Family::new("long-game", 7, long_game);

/// What ordinary tests are drawn from. Families that hide their point in one value come more often.
#[rustfmt::skip]
pub const FAMILIES: [Family; 20] = [
    GCD_BREAKER, GCD_BREAKER, GCD_BREAKER, GCD_BREAKER,
    LONE_MAX, LONE_MAX, LONE_MAX,
    TINY, TINY,
    UNIFORM, EVEN_GCD, ODD_GCD, POWER_OF_TWO, CHAIN, ALL_NEEDED,
    FINISHED, NEARLY_FINISHED, PROGRESSION, NEAR_LIMIT, LONG_GAME,
];

/// A number in `least..=most`: near `most` half of the time, and otherwise of any length.
fn magnitude(random: &mut Random, least: u64, most: u64) -> u64 {
    if random.one_in(2) {
        random.between(least.max(most / 2), most)
    } else {
        random.of_any_length(least, most)
    }
}

/// A unit up to `most`, which is even more often than not.
fn any_unit(random: &mut Random, most: u64) -> u64 {
    match random.between(0, 3) {
        0 => 1,
        1 if most >= 2 => 2 * random.of_any_length(1, most / 2),
        2 => 1 << random.between(0, most.ilog2().into()),
        _ => random.of_any_length(1, most),
    }
}

/// The number itself if it is odd, and otherwise the next.
fn up_to_odd(number: u64) -> u64 {
    number | 1
}

fn multiples(random: &mut Random, size: u64, limit: u64, unit: u64) -> Draft {
    let top = magnitude(random, size, limit / unit);
    Draft::scaled(random.rising_to(top, size), unit)
}

fn tiny(random: &mut Random, size: u64, limit: u64) -> Draft {
    let size = random.between(2, size.min(5));
    let top = random.between(size, limit.min(12));
    let values = random.rising_to(top, size);
    let unit = random.pick(&[1, 1, 2, 2, 3, 4]).min(limit / top);
    Draft::scaled(values, unit)
}

fn uniform(random: &mut Random, size: u64, limit: u64) -> Draft {
    multiples(random, size, limit, 1)
}

fn odd_gcd(random: &mut Random, size: u64, limit: u64) -> Draft {
    let mut unit = random.of_any_length(3, limit / size);
    if unit.is_multiple_of(2) {
        unit -= 1;
    }
    multiples(random, size, limit, unit)
}

/// With an even gcd, only an odd max / gcd tells the right count from max - n.
fn odd_multiples(random: &mut Random, size: u64, limit: u64, unit: u64) -> Draft {
    let mut top = magnitude(random, size, limit / unit - 1);
    if !random.one_in(4) {
        top = up_to_odd(top);
    }
    Draft::scaled(random.rising_to(top, size), unit)
}

fn even_gcd(random: &mut Random, size: u64, limit: u64) -> Draft {
    let unit = 2 * magnitude(random, 1, limit / (size + 1) / 2);
    odd_multiples(random, size, limit, unit)
}

fn power_of_two(random: &mut Random, size: u64, limit: u64) -> Draft {
    let highest = u64::from((limit / (size + 1)).ilog2());
    let power = if random.one_in(2) {
        highest
    } else {
        random.between(1, highest)
    };
    odd_multiples(random, size, limit, 1 << power)
}

/// All values but the key share one more power of two. Without the key, the winner changes.
fn gcd_breaker(random: &mut Random, size: u64, limit: u64) -> Draft {
    let step = 2 * random.pick(&[1, 1, 1, 2, 3, 4]).min(limit / (size + 1) / 2);
    let unit = any_unit(random, limit / step / (size + 1));
    let top = up_to_odd(magnitude(random, size, limit / unit / step - 1));
    let mut values = Draft::scaled(random.rising_to(top, size - 1), step).values;
    let max = top * step;
    let any_odd = 2 * random.between(1, max / 2) - 1;
    let breaker = random.pick(&[1, max - 1, any_odd, any_odd]);
    values.push(breaker);
    Draft::scaled(values, unit).with_key(breaker * unit)
}

/// In units of the gcd, the maximum and the runner-up differ in parity. So missing the maximum
/// changes the winner.
fn lone_max(random: &mut Random, size: u64, limit: u64) -> Draft {
    let unit = any_unit(random, limit / (size + 1));
    let top = magnitude(random, size + 1, limit / unit);
    let odd_gap = 2 * random.between(0, (top - size - 1) / 2) + 1;
    let runner_up = top - random.pick(&[1, odd_gap]);
    let mut values = random.rising_to(runner_up, size - 1);
    values.push(top);
    Draft::scaled(values, unit)
}

/// As many values as fit each lack one prime that all the others have, so the gcd needs every one
/// of them: 15, 10 and 6. The rest are multiples of all those primes: 30. The key lacks the 2.
fn all_needed(random: &mut Random, size: u64, limit: u64) -> Draft {
    let primes = primes_that_fit(size, limit);
    let product: u64 = primes.iter().product();
    let others = size - primes.len() as u64;
    // With an odd top multiple, a gcd that keeps its 2 changes the winner.
    let top = up_to_odd(others);
    let mut values = Draft::scaled(random.rising_to(top, others), product).values;
    values.extend(primes.iter().map(|prime| product / prime));
    let unit = any_unit(random, limit / product / top);
    Draft::scaled(values, unit).with_key(product / 2 * unit)
}

/// The most primes that leave room for the other values of an [`all_needed`] set.
fn primes_that_fit(size: u64, limit: u64) -> Vec<u64> {
    let mut primes = vec![2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47];
    primes.truncate(size as usize - 1);
    loop {
        let product: u64 = primes.iter().product();
        let top = up_to_odd(size - primes.len() as u64);
        if product <= limit / top {
            return primes;
        }
        primes.pop();
    }
}

fn finished(random: &mut Random, size: u64, limit: u64) -> Draft {
    let unit = any_unit(random, limit / size);
    Draft::scaled((1..=size).collect(), unit)
}

fn nearly_finished(random: &mut Random, size: u64, limit: u64) -> Draft {
    let top = limit.min(size + random.between(1, 3));
    let values = random.rising_to(top, size);
    let unit = any_unit(random, limit / top);
    Draft::scaled(values, unit)
}

/// Evenly spaced, and so finished to the eye, but it does not start at its step.
fn progression(random: &mut Random, size: u64, limit: u64) -> Draft {
    let step = random.of_any_length(1, (limit / size / 4).min(1000));
    let start = match random.between(0, 2) {
        0 => step * random.between(2, 5),
        1 if step > 1 => random.between(1, step - 1),
        _ => step + magnitude(random, 1, limit - size * step),
    };
    let values: Set = (0..size).map(|place| start + place * step).collect();
    let unit = any_unit(random, limit / max_of(&values));
    Draft::scaled(values, unit).with_key(start * unit)
}

/// Each value divides the next, so the least is the gcd.
fn chain(random: &mut Random, size: u64, limit: u64) -> Draft {
    let factors = random.pick(&[[2, 2], [3, 3], [3, 5], [2, 3], [10, 10]]);
    let mut values = Set::new();
    let mut next = 1;
    while (values.len() as u64) < size && next <= limit {
        values.push(next);
        next *= random.pick(&factors);
    }
    let unit = any_unit(random, limit / max_of(&values));
    Draft::scaled(values, unit).with_key(unit)
}

/// Values packed at the limit, or just past the reach of a narrow type.
fn near_limit(random: &mut Random, size: u64, limit: u64) -> Draft {
    const BITS_OF_NARROW_TYPES: [u32; 7] = [15, 16, 24, 29, 31, 32, 53];
    let unit = random.pick(&[1, 1, 2, 4, 512]).min(limit / size / 2);
    let bits = random.pick(&BITS_OF_NARROW_TYPES);
    let edge = (1 << bits) / unit + random.between(0, 1);
    let most = limit / unit;
    let top = random
        .pick(&[most, most, most - 1, edge])
        .clamp(2 * size, most);
    let width = size + random.between(0, size);
    let offsets = random.rising_to(width, size);
    let values = offsets.iter().map(|offset| top - width + offset).collect();
    Draft::scaled(values, unit)
}

/// Small values and a huge one: a great many moves, or subtractions for a gcd.
fn long_game(random: &mut Random, size: u64, limit: u64) -> Draft {
    let unit = random.pick(&[1, 1, 2]);
    let huge = limit / unit - random.between(0, 3);
    let mut values = random.rising_to(size + 1, size - 1);
    values.push(huge);
    Draft::scaled(values, unit)
}
