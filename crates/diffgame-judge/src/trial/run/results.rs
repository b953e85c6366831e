//! What the runs on the tests showed, as data.

use std::time::Duration;

use crate::{
    problem::Test,
    process::{End, Run},
    trial::answer::{Answer, Verdict},
};

#[derive(Default)]
pub struct Results {
    pub passed: Vec<Pass>,
    pub had_to_run_alone: bool,
}

impl Results {
    /// A word beside a name, in any of the answers, that may turn it round.
    pub fn turning_word(&self, failure: Option<&Failure>) -> Option<String> {
        let in_a_pass = self
            .passed
            .iter()
            .find_map(|pass| pass.turning_word.clone());
        in_a_pass.or_else(|| failure?.answer.as_ref()?.turning_word.clone())
    }
}

/// A test that was passed.
pub struct Pass {
    pub index: usize,
    pub values: usize,
    pub time: Duration,
    pub peak_bytes: u64,
    /// In a lenient trial, a run that ends badly may pass.
    pub end: End,
    pub turning_word: Option<String>,
}

pub struct Failure {
    pub verdict: Verdict,
    /// The place of the first test that failed.
    pub index: usize,
    /// The family or file of that test.
    pub origin: String,
    pub test: Test,
    pub run: Run,
    /// What the run answered, if it named a winner for each case.
    pub answer: Option<Answer>,
    pub was_shrunk: bool,
    /// The shrinker's budget ran out.
    pub was_cut_short: bool,
    /// It passes easy tests only in the other judge's format, so the failure was not shrunk.
    pub fits_other_format: bool,
}

impl Failure {
    /// Whether it ran out of time with the CPU in use for less than a quarter of it. Then it
    /// slept, or the machine was busy with something else.
    pub fn has_waited(&self) -> bool {
        self.verdict == Verdict::TimeLimit && self.run.cpu_time < self.run.time / 4
    }
}
