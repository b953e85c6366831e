//! What a trial found, as data.

use std::time::Duration;

use diffgame_core::Names;

use super::{setting::Trial, verdict::Verdict};
use crate::judge::{
    languages::sanitize::Bug,
    mistakes::{Mistake, hints::Hint},
    problem::Test,
    process::Run,
};

pub struct Report {
    /// That of the first test that failed.
    pub verdict: Verdict,
    /// What the solution was expected to call the players.
    pub names: Names,
    /// How many tests it took to reach the verdict, the failing one included.
    pub runs: usize,
    pub passed: usize,
    /// The most that a test took, of those that passed.
    pub slowest: Duration,
    pub peak_bytes: u64,
    /// How many values the largest of them has, and its index.
    pub largest_passed: Option<(usize, usize)>,
    pub failure: Option<Failure>,
    /// What the compiler said, or why the solution could not be run.
    pub message: Vec<u8>,
    pub mistake: Option<&'static Mistake>,
    pub hint: Option<Hint>,
    pub warnings: Vec<Warning>,
    /// The language has sanitizers, but this machine's compiler does not.
    pub lacked_sanitizers: bool,
}

pub struct Failure {
    /// The family or the file of the test that failed.
    pub origin: String,
    pub was_shrunk: bool,
    pub test: Test,
    pub run: Run,
}

/// Worth knowing, whatever the verdict.
#[derive(Debug, PartialEq)]
pub enum Warning {
    OtherStandard {
        used: &'static str,
        usual: &'static str,
    },
    /// The source is no whole program, so this function was tested.
    FunctionChosen(String),
    /// A command failed beside its other runs and passed alone, so the rest ran one at a time.
    NeedsToRunAlone,
    Bug(Bug),
}

impl Report {
    /// Whether a warning gives a faulty line.
    pub fn has_a_bug(&self) -> bool {
        self.warnings.iter().any(|warning| matches!(warning, Warning::Bug(_)))
    }

    pub fn new(trial: &Trial) -> Self {
        Self {
            verdict: Verdict::Accepted,
            names: trial.names(),
            runs: 0,
            passed: 0,
            slowest: Duration::ZERO,
            peak_bytes: 0,
            largest_passed: None,
            failure: None,
            message: Vec::new(),
            mistake: None,
            hint: None,
            warnings: Vec::new(),
            lacked_sanitizers: false,
        }
    }
}
