//! A report in a few words, for a row of a table.

use super::{advice, failure::ending, remark::Remark};
use crate::{
    escape::{as_text, escaped},
    problem::Problem,
    process::End,
    trial::{Cause, Report, Verdict, Warning},
};

const MOST_CHARS: usize = 200;

/// A line with one of these says what went wrong. The lines around it may be a stack trace.
const WORDS_OF_AN_ERROR: [&str; 6] = [
    "error",
    "Error",
    "Exception",
    "panic",
    "undefined",
    "multiple definition",
];

/// What went wrong and why, and the function if we chose one. `hint` is the report's own.
pub fn in_brief(report: &Report, problem: &Problem, hint: Option<&str>) -> Vec<Remark> {
    let mut remarks = Vec::new();
    for words in [breakdown(report, problem), short_cause(report, hint)]
        .into_iter()
        .flatten()
    {
        remarks.push(Remark { line: None, words });
    }
    for warning in &report.warnings {
        match warning {
            Warning::FunctionChosen(name) => remarks.push(Remark {
                line: None,
                words: format!("its function {name} was tested"),
            }),
            Warning::Bug(_) => remarks.push(advice::warning(warning)),
            _ => {}
        }
    }
    for remark in &mut remarks {
        remark.words = escaped(remark.words.trim().trim_end_matches('.'), MOST_CHARS);
    }
    remarks
}

/// The compiler's first error, or the last words of a program that crashed.
fn breakdown(report: &Report, problem: &Problem) -> Option<String> {
    if report.verdict == Verdict::CompileError {
        return telling_line(as_text(&report.message).lines());
    }
    if report.verdict != Verdict::RuntimeError {
        return None;
    }
    let run = &report.failure.as_ref()?.run;
    let last_words = match run.end {
        End::Exited(_) => telling_line(as_text(&run.stderr_end).lines().rev()),
        _ => None,
    };
    last_words.or_else(|| ending(run.end, problem))
}

fn short_cause(report: &Report, hint: Option<&str>) -> Option<String> {
    match report.cause {
        Some(Cause::KnownMistake(id)) => Some(id.into()),
        Some(Cause::Passes(_)) => None,
        // A hint's first sentence gives the cause. The rest is advice to the author.
        _ => hint?.split(". ").next().map(String::from),
    }
}

/// The first of these lines that speaks of an error, or else the first that is not blank.
fn telling_line<'a>(lines: impl Iterator<Item = &'a str>) -> Option<String> {
    let lines: Vec<&str> = lines.filter(|line| !line.trim().is_empty()).collect();
    let telling = lines.iter().find(|line| speaks_of_an_error(line));
    telling.or(lines.first()).map(|line| line.to_string())
}

fn speaks_of_an_error(line: &str) -> bool {
    WORDS_OF_AN_ERROR.iter().any(|word| line.contains(word))
}
