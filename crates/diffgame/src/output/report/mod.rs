//! What a trial found: in full for a person, in a few words for a table, or as JSON.

mod brief;
mod json;
mod text;

use std::path::Path;

pub use json::JsonReport;

use diffgame_judge::{
    escape::as_text,
    problem::Problem,
    process::{End, signal_name},
    trial::{Cause, Report, Verdict},
};

use super::{advice, terminal::note};

/// A report, with what it takes to tell it.
pub struct ReportView<'a> {
    pub report: &'a Report,
    pub file: &'a Path,
    pub problem: Problem,
    pub seed: u64,
    pub audience: Audience,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Audience {
    /// Whoever ran the command, and so can give it other flags.
    User,
    Student,
}

pub fn note_lacking_sanitizers<'a>(reports: impl IntoIterator<Item = &'a Report>) {
    if reports.into_iter().any(|report| report.lacked_sanitizers) {
        note(
            "the compiler's sanitizers could not build, run or give a line here, \
             so a faulty line may go unreported",
        );
    }
}

impl ReportView<'_> {
    fn in_words(&self, cause: &Cause) -> String {
        let words = advice::cause(cause, &self.problem, &self.report.names);
        match advice::flag_to_try(cause, &self.problem) {
            Some(flag) if self.audience == Audience::User => format!("{words} {flag}"),
            _ => words,
        }
    }

    /// A cause other than a known mistake.
    fn hint(&self) -> Option<String> {
        if self.report.verdict == Verdict::NotRun {
            return Some(as_text(&self.report.message));
        }
        match self.report.cause.as_ref()? {
            Cause::KnownMistake(_) => None,
            cause => Some(self.in_words(cause)),
        }
    }

    fn warnings(&self) -> Vec<String> {
        let warnings = self.report.warnings.iter();
        warnings
            .map(|warning| advice::warning(warning, self.file))
            .collect()
    }

    /// How a run ended, if that was badly and its output does not show it.
    fn ending(&self, end: End) -> Option<String> {
        let words = match end {
            End::Exited(0) | End::TooMuchOutput => return None,
            End::Exited(status) => format!("it ended with exit status {status}."),
            End::Signalled(signal) => {
                let name = signal_name(signal).unwrap_or("unnamed");
                format!("it was ended by signal {signal} ({name}).")
            }
            End::OutOfTime => format!("it ran for over {} s.", self.problem.time.as_secs_f64()),
            End::OutOfMemory => format!("it took over {} MiB.", self.problem.memory_mib),
        };
        Some(words)
    }
}
