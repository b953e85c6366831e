//! The three groups of tests that a mark is made of.

use serde::{Deserialize, Serialize};

use super::input::{Set, Test, gcd};

/// A plain simulation in Python gets through a test within these bounds.
pub const SMALL_VALUE: u64 = 100;
pub const SMALL_SIZE: usize = 20;
pub const SMALL_CASES: usize = 20;

/// A group counts towards a mark only if those before it do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Group {
    /// Small, and no two values of a set share a factor. So a slip in the gcd does not show here.
    Basic,
    /// The other small tests.
    Gcd,
    Limits,
}

impl Group {
    pub const ALL: [Self; 3] = [Self::Basic, Self::Gcd, Self::Limits];

    pub fn of(test: &Test) -> Self {
        if !is_small(test) {
            Self::Limits
        } else if test.cases.iter().all(has_no_shared_factor) {
            Self::Basic
        } else {
            Self::Gcd
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Basic => "basic",
            Self::Gcd => "gcd",
            Self::Limits => "limits",
        }
    }

    /// Its share of 100, if every group has tests.
    pub fn worth(self) -> u32 {
        match self {
            Self::Basic => 30,
            Self::Gcd => 40,
            Self::Limits => 30,
        }
    }
}

fn is_small(test: &Test) -> bool {
    test.cases.len() <= SMALL_CASES
        && test.cases.iter().all(|set| set.len() <= SMALL_SIZE)
        && test.values().all(|value| value <= SMALL_VALUE)
}

fn has_no_shared_factor(set: &Set) -> bool {
    set.iter()
        .enumerate()
        .all(|(place, &value)| set[..place].iter().all(|&earlier| gcd(earlier, value) == 1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tests_content_decides_its_group() {
        let twenty_one: Set = (1..=21).collect();
        let cases: [(&[&[u64]], Group); 7] = [
            (&[&[1, 100]], Group::Basic),
            (&[&[4, 9, 25], &[2, 3]], Group::Basic),
            (&[&[6, 10, 15]], Group::Gcd),
            (&[&[2, 3], &[2, 3, 4]], Group::Gcd),
            (&[&[1, 101]], Group::Limits),
            (&[&twenty_one], Group::Limits),
            (&[&[2_u64, 3] as &[u64]; 21], Group::Limits),
        ];
        for (sets, group) in cases {
            assert_eq!(Group::of(&Test::of(sets)), group, "{sets:?}");
        }
    }
}
