//! What a trial found, as data.

use diffgame_core::Names;

use super::{
    answer::Verdict,
    cause::Cause,
    run::{Failure, Results},
};
use crate::{
    build::sanitize::{Bug, Kind},
    mistakes::Mistake,
    process::End,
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
    /// For marks: a lenient trial would have passed the first test that this one fails.
    pub lenient_would_pass: bool,
    /// The language has sanitizers, but they do not work on this machine.
    pub lacked_sanitizers: bool,
}

/// Worth knowing, whatever the verdict.
#[derive(Debug, PartialEq)]
pub enum Warning {
    OtherStandard {
        used: &'static str,
        usual: &'static str,
    },
    /// Its global variables are larger than the memory limit.
    StaticData {
        mib: u64,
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
    TurningWord(String),
    Bug(Bug),
}

impl Report {
    pub fn turning_word(&self) -> Option<String> {
        self.results.turning_word(self.failure.as_ref())
    }

    /// Whether a warning gives a line that a run showed to be faulty.
    pub fn has_a_bug(&self) -> bool {
        self.warnings
            .iter()
            .any(|warning| matches!(warning, Warning::Bug(bug) if bug.is_certain()))
    }

    /// Whether a lenient trial passed a run that ended by a signal, and a faulty line was found.
    pub fn passed_despite_a_bug(&self) -> bool {
        let mut passed = self.results.passed.iter();
        self.has_a_bug() && passed.any(|pass| matches!(pass.end, End::Signalled(_)))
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
            lenient_would_pass: false,
            lacked_sanitizers: false,
        }
    }
}
