//! The statement's samples.

use crate::problem::{Problem, Test};

pub const SAMPLES: [&[u64]; 3] = [&[2, 3], &[5, 3], &[5, 6, 7]];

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
