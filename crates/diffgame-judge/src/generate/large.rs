//! The fixed tests of large values and large sets. Each catches its mistakes by the way it is built.

use super::{
    draw::{self, FULL, ORDINARY_CASES, ORDINARY_SIZE, PLACES, Place},
    families::{
        ALL_NEEDED, FAMILIES, FINISHED, Family, GCD_BREAKER, LONE_MAX, NEAR_LIMIT, PROGRESSION,
    },
    generated::Generated,
    random::Random,
};
use crate::problem::{Problem, Set};

#[derive(Clone, Copy)]
pub enum Plan {
    /// A family's name, and the set for the largest value allowed. Tight limits may forbid it.
    Exact(&'static str, fn(u64) -> Set),
    /// A set of this size, or as near to it as the limits let it be.
    Sized(Family, usize, Place),
    /// A set of the full size that the first player wins, so it is not finished.
    Unfinished(Family),
    /// Every case at the full size.
    Largest,
}

/// The strongest first.
pub const LARGE: [Plan; 14] = {
    use Place::*;
    use Plan::*;
    [
        Exact("long-game", |limit| vec![1, limit]),
        Largest,
        Sized(ALL_NEEDED, 10, Last),
        Exact("long-game", |limit| vec![limit - 1, 1]),
        Exact("power-of-two", highest_power_of_two_as_gcd),
        Sized(LONE_MAX, FULL, Last),
        Unfinished(PROGRESSION),
        Sized(FINISHED, FULL, Unmoved),
        Sized(ALL_NEEDED, FULL, Last),
        Exact("near-limit", |limit| vec![limit - 1, limit]),
        // In floating point, 49 times its reciprocal falls short of 1.
        Exact("odd-gcd", |_| vec![49, 196, 98]),
        Exact("slow-gcd", fibonacci_neighbours),
        Sized(GCD_BREAKER, FULL, First),
        Sized(NEAR_LIMIT, FULL, First),
    ]
};

impl Plan {
    /// Whether the time to make its test grows with the limits.
    pub fn is_full_size(self) -> bool {
        matches!(
            self,
            Self::Largest | Self::Unfinished(_) | Self::Sized(_, FULL, _)
        )
    }
}

/// The test of the plan at this place in [`LARGE`].
pub fn large_test(problem: Problem, place: usize) -> Generated {
    let random = &mut Random::fixed(place);
    match LARGE[place] {
        Plan::Exact(name, make) => Generated::new(name, vec![make(problem.max_value)]),
        Plan::Sized(family, size, place) => {
            let set = draw::set(random, problem, family, size, place);
            starting_with(random, problem, family, set)
        }
        Plan::Unfinished(family) => {
            let set = draw::unfinished_set(random, problem, family);
            starting_with(random, problem, family, set)
        }
        Plan::Largest => largest(random, problem),
    }
}

/// A test that starts with a set drawn from `family`. A large set stands alone.
fn starting_with(random: &mut Random, problem: Problem, family: Family, set: Set) -> Generated {
    let count = if set.len() <= ORDINARY_SIZE {
        ORDINARY_CASES
    } else {
        1
    };
    let cases = draw::leftovers(random, problem, set, count);
    Generated::new(draw::fitting(family, problem).name, cases)
}

fn largest(random: &mut Random, problem: Problem) -> Generated {
    let mut cases = vec![draw::full_set(random, problem, GCD_BREAKER, Place::Last)];
    while cases.len() < problem.max_cases {
        let family = random.pick(&FAMILIES);
        let place = random.pick(&PLACES);
        cases.push(draw::full_set(random, problem, family, place));
    }
    Generated::new("largest", cases)
}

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
