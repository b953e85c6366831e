//! What `test` found, for a person or as JSON.

use std::io::Write;

use anyhow::Result;
use diffgame_core::{Names, Number, Player};
use serde_json::json;

use super::{
    terminal::{BAD, BOLD, GOOD, note},
    text::{counted, write_block, write_wrapped},
};
use crate::{
    escape::{as_text, path_name},
    judge::{
        languages::build::CompileError,
        packs::find::Listing,
        problem::limits::Judge,
        process::{
            run::{End, Limits},
            runner::signal_name,
        },
        trial::{
            search::{Failure, Report},
            verdict::{Verdict, winners_named},
        },
    },
};

const JSON_OUTPUT_BYTES: usize = 1 << 16;

pub struct Findings {
    pub judge: Judge,
    pub seed: u64,
    pub limits: Limits,
    pub names: Names,
    pub finding: Finding,
}

pub enum Finding {
    NotBuilt(CompileError),
    Tried(Box<Report>),
}

impl Findings {
    pub fn failure(&self) -> Option<&Failure> {
        match &self.finding {
            Finding::NotBuilt(_) => None,
            Finding::Tried(report) => report.failure.as_ref(),
        }
    }

    pub fn verdict(&self) -> Verdict {
        match self.finding {
            Finding::NotBuilt(_) => Verdict::CompileError,
            Finding::Tried(_) => self.failure().map_or(Verdict::Accepted, |failure| failure.verdict),
        }
    }

    pub fn write_json(&self, out: &mut impl Write) -> Result<()> {
        let failure = self.failure();
        let (runs, output) = match &self.finding {
            Finding::NotBuilt(CompileError(message)) => (0, Some(message)),
            Finding::Tried(report) => (report.runs, failure.map(|failure| &failure.run.stdout)),
        };
        let object = json!({
            "verdict": self.verdict().id(),
            "runs": runs,
            "seed": self.seed,
            "input": failure.map(|failure| self.judge.input(&failure.test)),
            "expected": failure.map(|failure| failure.test.answer(&self.names)),
            "output": output.map(|bytes| as_text(&bytes[..bytes.len().min(JSON_OUTPUT_BYTES)])),
            "mistake": failure.and_then(|failure| failure.mistake).map(|mistake| mistake.id),
        });
        if let Some(hint) = failure.and_then(|failure| failure.hint.as_ref()) {
            note(hint);
        }
        Ok(writeln!(out, "{object}")?)
    }

    pub fn write(&self, out: &mut impl Write) -> Result<()> {
        let (verdict, setting) = (self.verdict().id(), format!("{}, seed {}", self.judge.name(), self.seed));
        let report = match &self.finding {
            Finding::Tried(report) => report,
            Finding::NotBuilt(CompileError(message)) => {
                writeln!(out, "{BAD}{verdict}{BAD:#} ({setting})")?;
                return write_block(out, message);
            }
        };
        let Some(failure) = &report.failure else {
            writeln!(out, "{GOOD}{verdict}{GOOD:#}: passed {} ({setting})", counted(report.runs, "test"))?;
            let (seconds, mib) = (report.slowest.as_secs_f64(), report.peak_bytes.div_ceil(1 << 20));
            return Ok(writeln!(out, "It took at most {seconds:.3} s and {mib} MiB.")?);
        };
        let shrunk = if failure.was_shrunk { ", shrunk" } else { "" };
        writeln!(
            out,
            "{BAD}{verdict}{BAD:#} on test {} ({}{shrunk}; {setting})\n",
            report.runs, failure.origin
        )?;
        self.write_failure(out, failure)
    }

    fn write_failure(&self, out: &mut impl Write, failure: &Failure) -> Result<()> {
        let Failure { test, run, .. } = failure;
        let (input, expected) = (self.judge.input(test), test.answer(&self.names));
        let mut blocks =
            vec![("Input", input.as_bytes()), ("Expected", expected.as_bytes()), ("Output", &run.stdout)];
        if failure.verdict != Verdict::WrongAnswer && !run.stderr_end.is_empty() {
            blocks.push(("End of standard error", &run.stderr_end));
        }
        for (title, bytes) in blocks {
            writeln!(out, "{BOLD}{title}:{BOLD:#}")?;
            write_block(out, bytes)?;
        }
        let mistake = match failure.mistake {
            Some(mistake) => Some(format!("{}. {}", mistake.id, mistake.advice)),
            None => (failure.verdict == Verdict::WrongAnswer && failure.hint.is_none())
                .then(|| "none of the known mistakes matches.".into()),
        };
        let paragraphs = [
            ("Run", self.ending(run.end)),
            ("Why", Some(self.why(failure)?)),
            ("Mistake", mistake),
            ("Hint", failure.hint.clone()),
        ];
        writeln!(out)?;
        for (title, text) in paragraphs {
            text.map_or(Ok(()), |text| write_wrapped(out, &format!("{BOLD}{title}:{BOLD:#} {text}")))?;
        }
        Ok(())
    }

    fn ending(&self, end: End) -> Option<String> {
        Some(match end {
            End::Exited(0) | End::TooMuchOutput => return None,
            End::Exited(status) => format!("it ended with exit status {status}."),
            End::Signalled(signal) => {
                format!("it was ended by signal {signal} ({}).", signal_name(signal).unwrap_or("unnamed"))
            }
            End::OutOfTime => format!("it ran for over {} s.", self.limits.time.as_secs_f64()),
            End::OutOfMemory => format!("it took over {} MiB.", self.limits.memory_mib),
        })
    }

    /// The count for the first case that the solution did not get right.
    fn why(&self, failure: &Failure) -> Result<String> {
        let (expected, cases) = (failure.test.winners(), &failure.test.cases);
        let named = winners_named(&failure.run.stdout, &self.names).unwrap_or_default();
        let case = (0..cases.len()).find(|&case| named.get(case) != expected.get(case)).unwrap_or(0);
        let game =
            diffgame_core::outcome(&cases[case].iter().copied().map(Number::from).collect::<Vec<_>>())?;
        let place = if cases.len() > 1 { format!("in case {}, ", case + 1) } else { String::new() };
        let parity = if game.winner() == Player::First { "odd" } else { "even" };
        let (gcd, max, end, size) = (game.gcd(), game.max(), game.final_size(), game.size());
        Ok(format!(
            "{place}the gcd is {gcd}, so the game ends with {max}/{gcd} = {end} numbers, after {end} - {size} = {}. That is {parity}, so {} wins.",
            counted(game.moves(), "move"),
            self.names.of(game.winner())
        ))
    }
}

pub fn note_skipped(listing: &Listing) {
    if let Some(first) = listing.skipped.first() {
        let count = counted(listing.skipped.len(), "file");
        note(format_args!(
            "skipped {count} not named like NAME.in, NAME.out or NAME.ans, such as {}",
            path_name(first)
        ));
    }
}
