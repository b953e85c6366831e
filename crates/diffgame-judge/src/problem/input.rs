//! A test: the sets that one run of a solution is given.

use diffgame_core::{Names, Player};

/// Distinct positive values, in the order that the solution reads them.
pub type Set = Vec<u64>;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Test {
    pub cases: Vec<Set>,
}

impl Test {
    pub fn of(cases: &[&[u64]]) -> Self {
        Self {
            cases: cases.iter().map(|set| set.to_vec()).collect(),
        }
    }

    pub fn winners(&self) -> Vec<Player> {
        self.cases
            .iter()
            .map(|set| diffgame_core::winner(set).expect("a test holds only valid sets"))
            .collect()
    }

    /// The right output: one name a line.
    pub fn answer(&self, names: &Names) -> String {
        self.winners()
            .into_iter()
            .map(|winner| format!("{}\n", names.of(winner)))
            .collect()
    }

    pub fn values(&self) -> impl Iterator<Item = u64> {
        self.cases.iter().flatten().copied()
    }
}

pub fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// The gcd of all the values, and 0 if there are none.
pub fn gcd_of(values: &[u64]) -> u64 {
    values.iter().copied().fold(0, gcd)
}

/// The largest of the values, and 0 if there are none.
pub fn max_of(values: &[u64]) -> u64 {
    values.iter().copied().max().unwrap_or(0)
}

pub fn sorted(values: &[u64]) -> Set {
    let mut sorted = values.to_vec();
    sorted.sort_unstable();
    sorted
}
