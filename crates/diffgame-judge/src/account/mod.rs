//! A report put into words. An account is plain data, so it can be stored and shown in any form.

mod advice;
mod brief;
mod failure;
mod remark;
mod remedy;

use std::{path::Path, time::Duration};

use serde::{Deserialize, Serialize};

pub use self::{failure::FailedTest, remark::Remark, remedy::Remedy};
use crate::{
    escape::as_text,
    mistakes::Mistake,
    problem::Problem,
    prose::excerpt,
    trial::{Cause, Report, Verdict},
};

/// The manual states this number.
const OUTPUT_BYTES: usize = 1 << 16;

#[derive(Clone, Serialize, Deserialize)]
pub struct Account {
    pub verdict: Verdict,
    /// How many tests it took to reach the verdict, the failing one included.
    pub runs: usize,
    pub passed: usize,
    /// The most that it took for a test that it passed.
    pub most_time: Duration,
    pub most_bytes: u64,
    pub failure: Option<FailedTest>,
    /// The start of what the failing run printed, or of what the compiler said.
    pub output: Option<String>,
    /// An excerpt of what the compiler said.
    pub compiler_said: Vec<String>,
    /// The id of the known mistake that it makes.
    mistake: Option<String>,
    /// Its answer is wrong, and we found no cause at all.
    pub is_unexplained: bool,
    /// A cause other than a known mistake, or why nothing was run.
    pub hint: Option<String>,
    pub remedy: Option<Remedy>,
    pub warnings: Vec<Remark>,
    brief: Vec<Remark>,
    pub lacked_sanitizers: bool,
}

impl Account {
    pub fn of(report: &Report, problem: &Problem) -> Self {
        let passed = &report.results.passed;
        let failure = report.failure.as_ref();
        let hint = hint(report, problem);
        let compiler_said = if report.verdict == Verdict::CompileError {
            excerpt(&report.message)
        } else {
            Vec::new()
        };
        Self {
            verdict: report.verdict,
            runs: report.runs(),
            passed: passed.len(),
            most_time: passed
                .iter()
                .map(|pass| pass.time)
                .max()
                .unwrap_or_default(),
            most_bytes: passed.iter().map(|pass| pass.peak_bytes).max().unwrap_or(0),
            failure: failure.map(|failure| FailedTest::of(failure, report, problem)),
            output: output(report),
            compiler_said,
            mistake: report.mistake().map(|mistake| mistake.id.into()),
            is_unexplained: report.verdict == Verdict::WrongAnswer
                && report.cause.is_none()
                && !report.has_a_bug(),
            brief: brief::in_brief(report, problem, hint.as_deref()),
            hint,
            remedy: report
                .cause
                .as_ref()
                .and_then(|cause| Remedy::of(cause, problem)),
            warnings: report.warnings.iter().map(advice::warning).collect(),
            lacked_sanitizers: report.lacked_sanitizers,
        }
    }

    pub fn mistake(&self) -> Option<&'static Mistake> {
        self.mistake.as_deref().map(Mistake::named)
    }

    /// What went wrong and why, in a few words each. The source goes by the name `file`.
    pub fn in_brief(&self, file: &Path) -> Vec<String> {
        self.brief.iter().map(|remark| remark.about(file)).collect()
    }
}

fn hint(report: &Report, problem: &Problem) -> Option<String> {
    if report.verdict == Verdict::NotRun {
        return Some(as_text(&report.message));
    }
    match report.cause.as_ref()? {
        Cause::KnownMistake(_) => None,
        cause => Some(advice::cause(cause, problem, &report.names)),
    }
}

fn output(report: &Report) -> Option<String> {
    let bytes = match &report.failure {
        Some(failure) => &failure.run.stdout,
        None if report.verdict == Verdict::CompileError => &report.message,
        None => return None,
    };
    Some(as_text(&bytes[..bytes.len().min(OUTPUT_BYTES)]))
}
