//! The first tests: the statement's sample, and a plan for each of those that follow it.

use super::{
    draw::{FULL, Gcd, Place},
    families::{ALL_NEEDED, FINISHED, Family, GCD_BREAKER, LONE_MAX, PROGRESSION},
};
use crate::problem::{Problem, Set, Test};

/// The first tests, which alone catch every wrong model and reach every limit.
pub const STRONG_RUNS: usize = 1 + STRONG.len();

const SAMPLES: [&[u64]; 3] = [&[2, 3], &[5, 3], &[5, 6, 7]];

/// The statement's samples, as many as one input may hold.
pub fn first_sample(problem: Problem) -> Test {
    let samples: Vec<_> = SAMPLES
        .into_iter()
        .filter(|set| problem.allows(&Test::of(&[set])))
        .take(problem.max_cases)
        .collect();
    if samples.is_empty() {
        // This set fits any limits.
        Test::of(&[&[1, 2]])
    } else {
        Test::of(&samples)
    }
}

#[derive(Clone, Copy)]
pub enum Plan {
    /// A family's name, and the same set for every seed, given the largest value allowed.
    Fixed(&'static str, fn(u64) -> Set),
    /// A seeded set of this size, or as near to it as the limits let it be.
    Drawn(Family, usize, Place),
    /// Seeded cases of up to this size, with values small enough to play the game out.
    Small(Gcd, Family, usize, Place),
    /// A seeded set of the full size that the first player wins, so it is not finished.
    Unfinished(Family),
    /// Every case at the full size.
    Largest,
}

impl Plan {
    /// Whether the time to make its test grows with the limits.
    pub fn is_full_size(self) -> bool {
        matches!(
            self,
            Self::Largest | Self::Unfinished(_) | Self::Drawn(_, FULL, _)
        )
    }
}

/// What follows the first sample, the strongest first. Each catches its mistakes by the way it is
/// built, so none depends on a lucky seed.
pub const STRONG: [Plan; 29] = {
    use Place::*;
    use Plan::*;
    [
        Fixed("tiny", |_| vec![2, 6]),
        Fixed("tiny", |_| vec![3, 2, 1]),
        Fixed("tiny", |_| vec![14, 4, 2, 6, 8, 1]),
        Fixed("long-game", |limit| vec![1, limit]),
        Largest,
        Small(Gcd::One, LONE_MAX, 7, First),
        Small(Gcd::AboveOne, GCD_BREAKER, 7, First),
        Drawn(ALL_NEEDED, 10, Last),
        Fixed("long-game", |limit| vec![limit - 1, 1]),
        Fixed("power-of-two", highest_power_of_two_as_gcd),
        Drawn(LONE_MAX, FULL, Last),
        Fixed("sample", |_| SAMPLES[1].into()),
        Fixed("sample", |_| SAMPLES[2].into()),
        Fixed("tiny", |_| vec![6, 12, 15, 18, 30]),
        Unfinished(PROGRESSION),
        Drawn(FINISHED, FULL, Unmoved),
        Small(Gcd::One, GCD_BREAKER, 7, Middle),
        Small(Gcd::AboveOne, LONE_MAX, 7, Middle),
        Small(Gcd::AboveOne, GCD_BREAKER, 7, Last),
        Small(Gcd::One, GCD_BREAKER, 8, SecondLast),
        Small(Gcd::AboveOne, LONE_MAX, 8, SecondLast),
        Drawn(ALL_NEEDED, FULL, Last),
        Fixed("nearly-finished", |_| vec![4, 6, 8, 10, 12, 14, 16]),
        Fixed("tiny", |_| vec![18, 6, 9]),
        Fixed("tiny", |_| vec![15, 18, 10]),
        Fixed("tiny", |_| vec![1, 2]),
        Fixed("near-limit", |limit| vec![limit - 1, limit]),
        // In floating point, 49 times its reciprocal falls short of 1.
        Fixed("odd-gcd", |_| vec![49, 196, 98]),
        Fixed("slow-gcd", fibonacci_neighbours),
    ]
};

fn highest_power_of_two_as_gcd(limit: u64) -> Set {
    let power = (limit / 3).max(1).ilog2();
    vec![3 << power, 2 << power]
}

/// These take Euclid's algorithm the most steps.
fn fibonacci_neighbours(limit: u64) -> Set {
    let mut pair = [1, 2];
    while pair[0] + pair[1] <= limit {
        pair = [pair[1], pair[0] + pair[1]];
    }
    pair.into()
}
