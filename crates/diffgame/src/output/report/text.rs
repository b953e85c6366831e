//! A report in full, for a person.

use std::io::Write;

use anyhow::Result;
use diffgame_core::{Number, Player};
use diffgame_judge::trial::{Cause, Failure, Origin, Verdict};

use super::ReportView;
use crate::output::{
    terminal::{BAD, BOLD, GOOD},
    text::{counted, problem_name, write_block, write_wrapped},
};

struct Paragraph {
    title: &'static str,
    text: String,
}

impl ReportView<'_> {
    pub fn write(&self, out: &mut impl Write) -> Result<()> {
        match &self.report.failure {
            Some(failure) => self.write_failure(out, failure)?,
            None if self.report.verdict == Verdict::Accepted => self.write_success(out)?,
            None => self.write_untried(out)?,
        }
        let paragraphs = self.paragraphs()?;
        if !paragraphs.is_empty() {
            writeln!(out)?;
        }
        for Paragraph { title, text } in paragraphs {
            write_wrapped(out, &format!("{BOLD}{title}:{BOLD:#} {text}"))?;
        }
        Ok(())
    }

    /// What it takes to get the same tests again.
    fn setting(&self) -> String {
        format!("{}, seed {}", problem_name(&self.problem), self.seed)
    }

    fn write_failure(&self, out: &mut impl Write, failure: &Failure) -> Result<()> {
        let verdict = failure.verdict.id();
        let shrunk = if failure.was_shrunk { ", shrunk" } else { "" };
        let test = match &failure.origin {
            Origin::Listed(name) => format!("test {} ({name}{shrunk}", self.report.runs()),
            Origin::Extra => format!("an extra test (small{shrunk}"),
        };
        writeln!(
            out,
            "{BAD}{verdict}{BAD:#} on {test}; {})\n",
            self.setting()
        )?;

        let input = self.problem.input(&failure.test);
        let expected = failure.test.answer(&self.report.names);
        write_titled_block(out, "Input", input.as_bytes())?;
        write_titled_block(out, "Expected", expected.as_bytes())?;
        write_titled_block(out, "Output", &failure.run.stdout)?;
        if failure.verdict != Verdict::WrongAnswer && !failure.run.stderr_end.is_empty() {
            write_titled_block(out, "End of standard error", &failure.run.stderr_end)?;
        }
        Ok(())
    }

    fn write_success(&self, out: &mut impl Write) -> Result<()> {
        let verdict = self.report.verdict.id();
        let tests = counted(self.report.runs(), "test");
        writeln!(
            out,
            "{GOOD}{verdict}{GOOD:#}: passed {tests} ({})",
            self.setting()
        )?;

        let passed = &self.report.results.passed;
        let time = passed
            .iter()
            .map(|pass| pass.time)
            .max()
            .unwrap_or_default();
        let bytes = passed.iter().map(|pass| pass.peak_bytes).max().unwrap_or(0);
        let seconds = time.as_secs_f64();
        let mib = bytes.div_ceil(1 << 20);
        writeln!(out, "It took at most {seconds:.3} s and {mib} MiB.")?;
        Ok(())
    }

    fn write_untried(&self, out: &mut impl Write) -> Result<()> {
        let verdict = self.report.verdict.id();
        writeln!(out, "{BAD}{verdict}{BAD:#} ({})", self.setting())?;
        if self.report.verdict == Verdict::CompileError {
            write_block(out, &self.report.message)?;
        }
        Ok(())
    }

    fn paragraphs(&self) -> Result<Vec<Paragraph>> {
        let mut paragraphs = Vec::new();
        if let Some(failure) = &self.report.failure {
            // What follows an answer is no part of the failure.
            if let Some(text) = self.ending(failure.run.end)
                && failure.answer.is_none()
            {
                paragraphs.push(Paragraph { title: "Run", text });
            }
            if self.has_counted_wrongly() {
                paragraphs.push(Paragraph {
                    title: "Why",
                    text: self.why(failure)?,
                });
            }
            if let Some(text) = self.mistake() {
                paragraphs.push(Paragraph {
                    title: "Mistake",
                    text,
                });
            }
        }
        if let Some(text) = self.hint() {
            paragraphs.push(Paragraph {
                title: "Hint",
                text,
            });
        }
        for text in self.warnings() {
            paragraphs.push(Paragraph {
                title: "Warning",
                text,
            });
        }
        Ok(paragraphs)
    }

    /// Whether the fault lies in who it says wins. Only then is the count worth showing.
    fn has_counted_wrongly(&self) -> bool {
        let has_no_other_cause = matches!(
            self.report.cause,
            None | Some(Cause::KnownMistake(_) | Cause::Passes(_) | Cause::ProbesCutShort)
        );
        self.report.verdict == Verdict::WrongAnswer && has_no_other_cause
    }

    fn mistake(&self) -> Option<String> {
        match &self.report.cause {
            Some(cause @ Cause::KnownMistake(_)) => Some(self.in_words(cause)),
            None if self.report.verdict == Verdict::WrongAnswer && !self.report.has_a_bug() => {
                Some("none of the known mistakes matches.".into())
            }
            _ => None,
        }
    }

    /// The count for the first case that the solution did not get right.
    fn why(&self, failure: &Failure) -> Result<String> {
        let cases = &failure.test.cases;
        let expected = failure.test.winners();
        let named = failure
            .answer
            .as_ref()
            .map_or(&[][..], |answer| &answer.winners);
        let case = (0..cases.len())
            .find(|&case| named.get(case) != expected.get(case))
            .unwrap_or(0);
        let place = if cases.len() > 1 {
            format!("in case {}, ", case + 1)
        } else {
            String::new()
        };

        let set: Vec<Number> = cases[case].iter().copied().map(Number::from).collect();
        let game = diffgame_core::outcome(&set)?;
        let gcd = game.gcd();
        let max = game.max();
        let size = game.size();
        let final_size = game.final_size();
        let moves = counted(game.moves(), "move");
        let parity = if game.winner() == Player::First {
            "odd"
        } else {
            "even"
        };
        let winner = self.report.names.of(game.winner());
        Ok(format!(
            "{place}the gcd is {gcd}, so the game ends with {max}/{gcd} = {final_size} numbers, \
             after {final_size} - {size} = {moves}. That is {parity}, so {winner} wins."
        ))
    }
}

fn write_titled_block(out: &mut impl Write, title: &str, bytes: &[u8]) -> Result<()> {
    writeln!(out, "{BOLD}{title}:{BOLD:#}")?;
    write_block(out, bytes)
}
