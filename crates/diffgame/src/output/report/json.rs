//! A report as the object that `--json` prints.

use diffgame_judge::{escape::as_text, trial::Verdict};
use serde::Serialize;

use super::ReportView;

const OUTPUT_BYTES: usize = 1 << 16;

/// The released fields of `--json`, in order.
#[derive(Serialize)]
pub struct JsonReport {
    verdict: &'static str,
    runs: usize,
    seed: u64,
    input: Option<String>,
    expected: Option<String>,
    output: Option<String>,
    mistake: Option<&'static str>,
    hint: Option<String>,
    warnings: Vec<String>,
}

impl ReportView<'_> {
    pub fn json(&self) -> JsonReport {
        let report = self.report;
        let failure = report.failure.as_ref();
        let output = match failure {
            Some(failure) => Some(&failure.run.stdout),
            None if report.verdict == Verdict::CompileError => Some(&report.message),
            None => None,
        };
        JsonReport {
            verdict: report.verdict.id(),
            runs: report.runs(),
            seed: self.seed,
            input: failure.map(|failure| self.problem.input(&failure.test)),
            expected: failure.map(|failure| failure.test.answer(&report.names)),
            output: output.map(|bytes| as_text(&bytes[..bytes.len().min(OUTPUT_BYTES)])),
            mistake: report.mistake().map(|mistake| mistake.id),
            hint: self.hint(),
            warnings: self.warnings(),
        }
    }
}
