//! The online judges that set this problem: their formats and limits.

use std::{fmt::Write, time::Duration};

use super::input::Test;

pub const MAX_VALUE: u64 = 1_000_000_000;
pub const MIN_VALUES: usize = 2;
pub const MEMORY_MIB: u32 = 256;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Judge {
    /// N, then 2 to 100 values; 2 s
    #[default]
    Codeforces,
    /// T, then up to 10 times: N and 2 to 100,000 values; 1 s
    Code360,
}

impl Judge {
    pub fn name(self) -> &'static str {
        match self {
            Self::Codeforces => "codeforces",
            Self::Code360 => "code360",
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::Codeforces => Self::Code360,
            Self::Code360 => Self::Codeforces,
        }
    }

    pub fn max_cases(self) -> usize {
        match self {
            Self::Codeforces => 1,
            Self::Code360 => 10,
        }
    }

    pub fn max_values(self) -> usize {
        match self {
            Self::Codeforces => 100,
            Self::Code360 => 100_000,
        }
    }

    pub fn time_limit(self) -> Duration {
        match self {
            Self::Codeforces => Duration::from_secs(2),
            Self::Code360 => Duration::from_secs(1),
        }
    }

    /// Whether an input starts with its number of cases.
    pub fn counts_cases(self) -> bool {
        self.max_cases() > 1
    }

    /// The test as this judge would give it to a solution.
    pub fn input(self, test: &Test) -> String {
        let mut text = if self.counts_cases() { format!("{}\n", test.cases.len()) } else { String::new() };
        for set in &test.cases {
            // Writing to a string cannot fail.
            let _ = write!(text, "{}", set.len());
            for (place, value) in set.iter().enumerate() {
                let _ = write!(text, "{}{value}", if place == 0 { '\n' } else { ' ' });
            }
            text.push('\n');
        }
        text
    }
}
