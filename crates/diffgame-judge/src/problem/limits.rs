//! The problem as one value: the format of its input, and its limits.

use std::{
    fmt::{self, Write},
    time::Duration,
};

use anyhow::{Result, ensure};

use super::input::Test;

pub const MIN_SIZE: usize = 2;
const HIGHEST_VALUE: u64 = 10_u64.pow(18);
const MOST_VALUES_IN_AN_INPUT: u64 = 10_000_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Problem {
    /// The judge that sets it, unless its limits on the input were changed.
    pub preset: Option<&'static str>,
    /// Whether an input starts with its number of cases.
    pub counts_cases: bool,
    pub max_cases: usize,
    pub max_size: usize,
    pub max_value: u64,
    pub time: Duration,
    pub memory_mib: u32,
}

/// The first is the default.
pub const PRESETS: [Problem; 2] = [
    Problem {
        preset: Some("codeforces"),
        counts_cases: false,
        max_cases: 1,
        max_size: 100,
        max_value: 1_000_000_000,
        time: Duration::from_secs(2),
        memory_mib: 256,
    },
    Problem {
        preset: Some("code360"),
        counts_cases: true,
        max_cases: 10,
        max_size: 100_000,
        max_value: 1_000_000_000,
        time: Duration::from_secs(1),
        // Code360 states no memory limit, so this one is our choice.
        memory_mib: 256,
    },
];

impl Problem {
    /// This problem with the limits that are given in place of its own.
    pub fn with_limits(
        self,
        cases: Option<u64>,
        size: Option<u64>,
        value: Option<u64>,
    ) -> Result<Self> {
        let max_value = value.unwrap_or(self.max_value);
        let max_cases = cases.unwrap_or(self.max_cases as u64);
        let max_size = size.unwrap_or(max_value.min(self.max_size as u64));
        ensure!(
            (2..=HIGHEST_VALUE).contains(&max_value),
            "the largest value must be from 2 to 1e18"
        );
        ensure!(
            max_size >= MIN_SIZE as u64,
            "a set has at least {MIN_SIZE} values"
        );
        ensure!(max_cases >= 1, "an input has at least 1 case");
        ensure!(
            max_cases.saturating_mul(max_size) <= MOST_VALUES_IN_AN_INPUT,
            "{max_cases} times {max_size} values are too many: an input may hold 1e7 in all"
        );
        ensure!(
            max_size <= max_value,
            "no set has {max_size} different values from 1 to {max_value}"
        );
        let mut changed = Self {
            counts_cases: self.counts_cases || max_cases > 1,
            max_cases: max_cases as usize,
            max_size: max_size as usize,
            max_value,
            ..self
        };
        if changed != self {
            changed.preset = None;
        }
        Ok(changed)
    }

    /// This problem with no limit above the ones given. Its inputs are all valid for this one.
    pub fn at_most(self, cases: usize, size: usize, value: u64) -> Self {
        Self {
            max_cases: self.max_cases.min(cases),
            max_size: self.max_size.min(size),
            max_value: self.max_value.min(value),
            ..self
        }
    }

    pub fn allows(&self, test: &Test) -> bool {
        (1..=self.max_cases).contains(&test.cases.len())
            && test.cases.iter().all(|set| self.allows_set(set))
    }

    fn allows_set(&self, set: &[u64]) -> bool {
        (MIN_SIZE..=self.max_size).contains(&set.len())
            && set.iter().all(|&value| value <= self.max_value)
            // The library refuses a zero and a repeat.
            && diffgame_core::winner(set).is_ok()
    }

    /// The test as a solution reads it.
    pub fn input(&self, test: &Test) -> String {
        let mut text = String::new();
        self.write_input(&mut text, test)
            .expect("writing to a string cannot fail");
        text
    }

    fn write_input(&self, text: &mut String, test: &Test) -> fmt::Result {
        if self.counts_cases {
            writeln!(text, "{}", test.cases.len())?;
        }
        for set in &test.cases {
            writeln!(text, "{}", set.len())?;
            let mut separator = "";
            for value in set {
                write!(text, "{separator}{value}")?;
                separator = " ";
            }
            writeln!(text)?;
        }
        Ok(())
    }

    /// No valid input is longer than this.
    pub fn max_input_bytes(&self) -> u64 {
        // Beside its values, a case has room for its own count and that of the cases.
        let numbers = self.max_cases * (self.max_size + 2);
        let digits = self.max_value.ilog10() + 1;
        numbers as u64 * u64::from(digits + 1)
    }

    pub fn bounds(&self) -> Vec<Bound> {
        let mut bounds = Vec::new();
        if self.max_cases > 1 {
            bounds.push(Bound::Cases(self.max_cases));
        }
        bounds.push(Bound::Size(MIN_SIZE));
        if self.max_size > MIN_SIZE {
            bounds.push(Bound::Size(self.max_size));
        }
        bounds.push(Bound::Value(1));
        bounds.push(Bound::Value(self.max_value));
        bounds
    }
}

/// One end of a limit, which good tests should touch.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Bound {
    Cases(usize),
    Size(usize),
    Value(u64),
}

impl Bound {
    pub fn is_reached_by(self, test: &Test) -> bool {
        match self {
            Self::Cases(cases) => test.cases.len() == cases,
            Self::Size(size) => test.cases.iter().any(|set| set.len() == size),
            Self::Value(bound) => test.values().any(|value| value == bound),
        }
    }
}
