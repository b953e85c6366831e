//! Sets that share factors in the same pattern as a given one, but smaller factors.

use std::collections::BTreeSet;

use crate::problem::Set;

/// Enough to give each of 16 values a prime of its own.
const SMALL_PRIMES: [u64; 16] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53];

/// Factors are sought below this.
const FACTOR_BOUND: u64 = 1000;

/// The sets that one step makes of `set`. Some may be larger, or hold a value twice.
pub fn with_smaller_primes(set: &[u64]) -> Vec<Set> {
    let primes: BTreeSet<u64> = set.iter().flat_map(|&value| factors(value)).collect();
    let mut sets = Vec::new();
    for &prime in &primes {
        // Exchanging 7 and 3 turns 10, 14, 35 into 10, 6, 15.
        for &smaller in SMALL_PRIMES.iter().take(primes.len()) {
            if smaller < prime {
                sets.push(exchanged(set, prime, smaller));
            }
        }
        // Taking the prime out of all values may change which value is odd. So each other prime
        // is also tried in the place of 2.
        let without = exchanged(set, prime, 1);
        for &other in &primes {
            sets.push(exchanged(&without, other, 2));
        }
        sets.push(without);
        // Or the prime is taken out of one value.
        for (place, value) in set.iter().enumerate() {
            if value.is_multiple_of(prime) {
                let mut divided = set.to_vec();
                divided[place] /= prime;
                sets.push(divided);
            }
        }
    }
    sets
}

/// The set with the factor `a` wherever it has `b`, and the other way round.
fn exchanged(set: &[u64], a: u64, b: u64) -> Set {
    set.iter().map(|&value| exchanged_in(value, a, b)).collect()
}

fn exchanged_in(value: u64, a: u64, b: u64) -> u64 {
    let mut product: u64 = 1;
    for factor in factors(value) {
        let new_factor = if factor == a {
            b
        } else if factor == b {
            a
        } else {
            factor
        };
        product = product.saturating_mul(new_factor);
    }
    product
}

/// The prime factors below the bound, and what is left, which is treated as one more prime.
fn factors(mut value: u64) -> Vec<u64> {
    let mut factors = Vec::new();
    for divisor in 2..FACTOR_BOUND {
        while value.is_multiple_of(divisor) {
            factors.push(divisor);
            value /= divisor;
        }
    }
    if value > 1 {
        factors.push(value);
    }
    factors
}
