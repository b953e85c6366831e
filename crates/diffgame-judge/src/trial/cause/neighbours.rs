//! Tests that differ from a failing one in one way. One that passes is a clue to the fault.

use crate::problem::{Set, Test, gcd_of, sorted};

/// At most this many values are left out, one at a time.
const MOST_LEFT_OUT: usize = 10;

/// How a test differs from the failing one.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Neighbour {
    /// Its last case is alone in the input.
    LastCaseAlone,
    Rising,
    Falling,
    Halved,
    Doubled,
    Without(u64),
}

impl Neighbour {
    /// The neighbours of a test, the most telling first.
    pub fn all_of(failed: &Test) -> Vec<Self> {
        let [set] = &failed.cases[..] else {
            return vec![Self::LastCaseAlone];
        };
        let mut all = vec![Self::Rising, Self::Falling];
        if gcd_of(set).is_multiple_of(2) {
            all.push(Self::Halved);
        }
        for &value in set.iter().rev().take(MOST_LEFT_OUT) {
            all.push(Self::Without(value));
        }
        all.push(Self::Doubled);
        all
    }

    /// The neighbouring test. It may be outside the problem's limits.
    pub fn test(self, failed: &Test) -> Test {
        let set = failed.cases.last().expect("a test has a case");
        let changed: Set = match self {
            Self::LastCaseAlone => set.clone(),
            Self::Rising => sorted(set),
            Self::Falling => sorted(set).into_iter().rev().collect(),
            Self::Halved => set.iter().map(|value| value / 2).collect(),
            Self::Doubled => set.iter().map(|value| value * 2).collect(),
            Self::Without(left_out) => set
                .iter()
                .copied()
                .filter(|&value| value != left_out)
                .collect(),
        };
        Test {
            cases: vec![changed],
        }
    }
}
