//! What a trial found, as data.

use std::time::Duration;

use diffgame_core::Names;

use super::{answer::Answer, cause::Cause, verdict::Verdict, wording::Wording};
use crate::judge::{
    build::sanitize::{Bug, Kind},
    mistakes::Mistake,
    problem::Test,
    process::{End, Run},
};

pub struct Report {
    /// That of its failure, if it has one.
    pub verdict: Verdict,
    /// What the solution was expected to call the players.
    pub names: Names,
    pub results: Results,
    pub failure: Option<Failure>,
    /// What the compiler said, or why the solution could not be run.
    pub message: Vec<u8>,
    pub cause: Option<Cause>,
    pub warnings: Vec<Warning>,
    /// The language has sanitizers, but they do not work on this machine.
    pub lacked_sanitizers: bool,
}

#[derive(Default)]
pub struct Results {
    pub passed: Vec<Pass>,
    pub wrong_answers: Vec<WrongAnswer>,
    pub had_to_run_alone: bool,
}

/// A test that was passed.
pub struct Pass {
    pub index: usize,
    pub values: usize,
    pub time: Duration,
    pub peak_bytes: u64,
    /// In a lenient trial, a run that ends badly may pass.
    pub end: End,
    pub wording: Wording,
}

/// A test on which it named a winner for each case, but a wrong one.
pub struct WrongAnswer {
    pub index: usize,
    pub answer: Answer,
}

pub struct Failure {
    pub verdict: Verdict,
    /// The place of the first test that failed.
    pub index: usize,
    pub origin: Origin,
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

/// Where a failing input comes from, before it is shrunk.
pub enum Origin {
    /// It is the first test that failed, from this family or file.
    Listed(String),
    /// It is one of the extra tests of a lower group.
    Extra,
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
    /// All these functions name a player, so they were judged in turn.
    SeveralFunctions(Vec<String>),
    /// A command failed beside its other runs and passed alone, so the rest ran one at a time.
    NeedsToRunAlone,
    /// It prints names whatever the input, which a lenient trial passes over.
    TitlesNotCounted,
    /// It crashes or goes on after its answer, which a lenient trial passes over.
    EndingNotCounted,
    /// This word stands beside a name, which may thus be the loser's.
    TurningWord(&'static str),
    Bug(Bug),
}

impl Results {
    /// A word beside a name, in any of the answers, that may turn it round.
    pub fn turning_word(&self, failure: Option<&Failure>) -> Option<&'static str> {
        let mut wordings: Vec<Wording> = self.passed.iter().map(|pass| pass.wording).collect();
        wordings.extend(self.wrong_answers.iter().map(|wrong| wrong.answer.wording));
        if let Some(Failure {
            answer: Some(answer),
            ..
        }) = failure
        {
            wordings.push(answer.wording);
        }
        wordings.into_iter().find_map(Wording::turning_word)
    }
}

impl Report {
    /// The answer on the input that is shown, if it named a winner for each case.
    pub fn wrong_answer(&self) -> Option<&Answer> {
        self.failure.as_ref()?.answer.as_ref()
    }

    pub fn turning_word(&self) -> Option<&'static str> {
        self.results.turning_word(self.failure.as_ref())
    }

    /// Whether a warning gives a line that a run showed to be faulty.
    pub fn has_a_bug(&self) -> bool {
        self.warnings
            .iter()
            .any(|warning| matches!(warning, Warning::Bug(bug) if bug.is_certain()))
    }

    /// Whether two runs on one input differed, or the answer depends on a variable that is not set.
    pub fn may_vary(&self) -> bool {
        let has_unset_variable = self.warnings.iter().any(|warning| {
            matches!(
                warning,
                Warning::Bug(Bug {
                    kind: Kind::NotSet(_),
                    ..
                })
            )
        });
        has_unset_variable || self.cause == Some(Cause::Varies)
    }

    pub fn mistake(&self) -> Option<&'static Mistake> {
        if let Some(Cause::KnownMistake(id)) = self.cause {
            Some(Mistake::named(id))
        } else {
            None
        }
    }

    /// How many tests it took to reach the verdict, the failing one included.
    pub fn runs(&self) -> usize {
        self.failure
            .as_ref()
            .map_or(self.results.passed.len(), |failure| failure.index + 1)
    }

    /// The report on a solution that no test was run on.
    pub fn untried(verdict: Verdict, message: Vec<u8>) -> Self {
        Self {
            verdict,
            names: Names::default(),
            results: Results::default(),
            failure: None,
            message,
            cause: None,
            warnings: Vec::new(),
            lacked_sanitizers: false,
        }
    }
}
