//! A report as the object that `--json` prints.

use serde::Serialize;

use super::ReportView;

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
        let account = self.account;
        let failure = account.failure.as_ref();
        JsonReport {
            verdict: account.verdict.id(),
            runs: account.runs,
            seed: self.seed,
            input: failure.map(|failure| failure.input.clone()),
            expected: failure.map(|failure| failure.expected.clone()),
            output: account.output.clone(),
            mistake: account.mistake().map(|mistake| mistake.id),
            hint: self.hint(),
            warnings: self.warnings(),
        }
    }
}
