//! A report in full, for a person.

use std::io::Write;

use anyhow::Result;
use diffgame_judge::{
    account::FailedTest,
    mistakes::Mistake,
    prose::{counted, excerpt, write_block, write_wrapped},
    trial::Verdict,
};

use super::ReportView;
use crate::output::{
    terminal::{BAD, BOLD, GOOD},
    text::problem_name,
};

impl ReportView<'_> {
    pub fn write(&self, out: &mut impl Write) -> Result<()> {
        match &self.account.failure {
            Some(failure) => self.write_failure(out, failure)?,
            None if self.account.verdict == Verdict::Accepted => self.write_success(out)?,
            None => self.write_untried(out)?,
        }
        let paragraphs = self.paragraphs();
        if !paragraphs.is_empty() {
            writeln!(out)?;
        }
        for paragraph in paragraphs {
            write_wrapped(out, &paragraph)?;
        }
        Ok(())
    }

    /// What it takes to get the same tests again.
    fn setting(&self) -> String {
        format!("{}, seed {}", problem_name(&self.problem), self.seed)
    }

    fn write_failure(&self, out: &mut impl Write, failure: &FailedTest) -> Result<()> {
        let verdict = self.account.verdict.id();
        let number = self.account.runs;
        let origin = &failure.origin;
        let shrunk = if failure.was_shrunk { ", shrunk" } else { "" };
        writeln!(
            out,
            "{BAD}{verdict}{BAD:#} on test {number} ({origin}{shrunk}; {})\n",
            self.setting()
        )?;

        write_titled_block(out, "Input", &excerpt(failure.input.as_bytes()))?;
        write_titled_block(out, "Expected", &excerpt(failure.expected.as_bytes()))?;
        write_titled_block(out, "Output", &failure.printed)?;
        if !failure.errors.is_empty() {
            write_titled_block(out, "End of standard error", &failure.errors)?;
        }
        Ok(())
    }

    fn write_success(&self, out: &mut impl Write) -> Result<()> {
        let verdict = self.account.verdict.id();
        let tests = counted(self.account.runs, "test");
        writeln!(
            out,
            "{GOOD}{verdict}{GOOD:#}: passed {tests} ({})",
            self.setting()
        )?;

        let seconds = self.account.most_time.as_secs_f64();
        let mib = self.account.most_bytes.div_ceil(1 << 20);
        writeln!(out, "It took at most {seconds:.3} s and {mib} MiB.")?;
        Ok(())
    }

    fn write_untried(&self, out: &mut impl Write) -> Result<()> {
        let verdict = self.account.verdict.id();
        writeln!(out, "{BAD}{verdict}{BAD:#} ({})", self.setting())?;
        if self.account.verdict == Verdict::CompileError {
            write_block(out, &self.account.compiler_said)?;
        }
        Ok(())
    }

    fn paragraphs(&self) -> Vec<String> {
        let mut paragraphs = Vec::new();
        if let Some(failure) = &self.account.failure {
            if let Some(ending) = &failure.ending {
                paragraphs.push(titled("Run", ending));
            }
            if let Some(why) = &failure.why {
                paragraphs.push(titled("Why", why));
            }
        }
        if let Some(Mistake { id, fault, fix, .. }) = self.account.mistake() {
            paragraphs.push(titled("Mistake", &format!("{id}. {fault} {fix}")));
        }
        if self.account.is_unexplained {
            paragraphs.push(titled("Mistake", "none of the known mistakes matches."));
        }
        if let Some(hint) = self.hint() {
            paragraphs.push(titled("Hint", &hint));
        }
        for warning in self.warnings() {
            paragraphs.push(titled("Warning", &warning));
        }
        paragraphs
    }
}

fn titled(title: &str, text: &str) -> String {
    format!("{BOLD}{title}:{BOLD:#} {text}")
}

fn write_titled_block(out: &mut impl Write, title: &str, lines: &[String]) -> Result<()> {
    writeln!(out, "{BOLD}{title}:{BOLD:#}")?;
    write_block(out, lines)
}
