//! A report in a few words, for a row of a table.

use diffgame_judge::{
    escape::{as_text, escaped},
    process::End,
    trial::{Cause, Verdict, Warning},
};

use super::ReportView;
use crate::output::advice;

/// A line with one of these says what went wrong. The lines around it may be a stack trace.
const WORDS_OF_AN_ERROR: [&str; 6] = [
    "error",
    "Error",
    "Exception",
    "panic",
    "undefined",
    "multiple definition",
];

impl ReportView<'_> {
    /// What went wrong and why, and the function if we chose one.
    pub fn in_brief(&self) -> Vec<String> {
        let mut parts = Vec::new();
        parts.extend(self.breakdown());
        parts.extend(self.short_cause());
        for warning in &self.report.warnings {
            match warning {
                Warning::FunctionChosen(name) => {
                    parts.push(format!("its function {name} was tested"))
                }
                Warning::Bug(_) => parts.push(advice::warning(warning, self.file)),
                _ => {}
            }
        }
        parts
            .iter()
            .map(|part| escaped(part.trim().trim_end_matches('.'), 200))
            .collect()
    }

    /// The compiler's first error, or the last words of a program that crashed.
    fn breakdown(&self) -> Option<String> {
        if self.report.verdict == Verdict::CompileError {
            return telling_line(as_text(&self.report.message).lines());
        }
        if self.report.verdict != Verdict::RuntimeError {
            return None;
        }
        let run = &self.report.failure.as_ref()?.run;
        let last_words = match run.end {
            End::Exited(_) => telling_line(as_text(&run.stderr_end).lines().rev()),
            _ => None,
        };
        last_words.or_else(|| self.ending(run.end))
    }

    fn short_cause(&self) -> Option<String> {
        match self.report.cause {
            Some(Cause::KnownMistake(id)) => Some(id.into()),
            Some(Cause::Passes(_)) => None,
            // A hint's first sentence gives the cause. The rest is advice to the author.
            _ => self.hint()?.split(". ").next().map(String::from),
        }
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
