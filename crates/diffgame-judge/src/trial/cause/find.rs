//! Why a solution fails: the cause that further runs bear out.

use std::collections::HashMap;

use anyhow::Result;
use diffgame_core::{Names, Player};

use super::{
    cause::Cause,
    diagnosis::diagnose,
    neighbours::Neighbour,
    report::{Failure, Results},
    setting::{Aim, Trial},
    unused_input::no_program,
    verdict::Verdict,
};
use crate::judge::{
    build::{Code, Program, sanitize::Bug},
    languages::Evidence,
    problem::{Test, gcd_of, max_of},
    process::Runner,
};

/// How often a failing input is run again, to see if the result is always the same.
const REPEATS: usize = 4;
/// A game that ends with this many numbers is too long to play out.
const LONG_GAME: u64 = 1_000_000;
/// An input with more values than this takes time to read.
const LARGE_INPUT: usize = 1000;

pub fn cause_of_compile_error(code: Code, message: &[u8], names: &Names) -> Option<Cause> {
    if let Some(hint) = code.hint(Evidence::CompilerSaid(message)) {
        return Some(Cause::Symptom(hint));
    }
    let has_only_functions = code.language.driver.is_some()
        && code.source.function.is_none()
        && code.source.lacks_main();
    has_only_functions.then(|| no_program(Some(code), names))
}

/// What a known symptom of the solution's language says of the failure.
fn symptom(program: &Program, failure: &Failure) -> Option<&'static str> {
    let evidence = if failure.index == 0 {
        Evidence::FirstRun(&failure.run)
    } else {
        Evidence::LaterRun(&failure.run)
    };
    program.code?.hint(evidence)
}

impl Trial<'_> {
    /// The first of the causes that is borne out, in the order that they stand here.
    pub fn cause(
        &self,
        program: &Program,
        runner: &mut impl Runner,
        results: &Results,
        failure: &Failure,
        bugs: &[Bug],
    ) -> Result<Option<Cause>> {
        if failure.fits_other_format {
            return Ok(Some(Cause::OtherFormat));
        }
        if let Some(cause) =
            self.fault_that_lenient_forgives(runner, &failure.run, &failure.test)?
        {
            return Ok(Some(cause));
        }
        if self.has_an_unwritten_answer(program, failure)? {
            return Ok(Some(Cause::BadEnding));
        }
        if let Some(hint) = symptom(program, failure) {
            return Ok(Some(Cause::Symptom(hint)));
        }
        if let Some(cause) = self.unused_input(program, runner, failure)? {
            return Ok(Some(cause));
        }
        if let Some(cause) = self.fault_in_the_outputs_form(runner, failure)? {
            return Ok(Some(cause));
        }
        if failure.answer.is_some() && results.turning_word(Some(failure)).is_some() {
            return Ok(Some(Cause::MayNameTheLoser));
        }
        if bugs.iter().any(Bug::is_certain) {
            // The faulty line is the cause, and it is among the warnings.
            return Ok(None);
        }
        if !matches!(
            failure.verdict,
            Verdict::WrongAnswer | Verdict::RuntimeError
        ) {
            return Ok(self.past_a_limit(failure));
        }
        if self.varies(runner, failure)? {
            return Ok(Some(Cause::Varies));
        }
        if let Some(cause) = self.known_mistake(runner, results, &failure.test)? {
            return Ok(Some(cause));
        }
        Ok(self
            .passing_neighbour(runner, &failure.test)?
            .map(Cause::Passes))
    }

    fn varies(&self, runner: &mut impl Runner, failure: &Failure) -> Result<bool> {
        let repeats = std::iter::repeat_n(failure.test.clone(), REPEATS);
        Ok(!self.always_repeats(runner, repeats, failure)?)
    }

    /// Whether each of these tests gives the same answer as the `earlier` run. If that gave none,
    /// they must end in the same way, with the same output.
    pub fn always_repeats(
        &self,
        runner: &mut impl Runner,
        tests: impl Iterator<Item = Test>,
        earlier: &Failure,
    ) -> Result<bool> {
        for test in tests {
            let run = self.attempt_until_sure(runner, &test)?;
            if self.verdict(&run, &test) == Verdict::TimeLimit {
                // A time-out may be the machine's, so it shows no difference.
                continue;
            }
            let is_the_same = match &earlier.answer {
                Some(answer) => self.answer(&run, &test).as_ref() == Some(answer),
                None => run.end == earlier.run.end && run.stdout == earlier.run.stdout,
            };
            if !is_the_same {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// What is wrong with the output, if it is something other than who wins.
    fn fault_in_the_outputs_form(
        &self,
        runner: &mut impl Runner,
        failure: &Failure,
    ) -> Result<Option<Cause>> {
        let fault = self.near_miss(&failure.run, &failure.test);
        if fault == Some(Cause::PrintedNothing)
            && let Some(file) = &failure.run.left_file
        {
            return Ok(Some(Cause::WritesAFile(file.clone())));
        }
        if fault == Some(Cause::NoNames) {
            // Each player wins one of the first two easy tests.
            match self.names_in_use(runner, 2)? {
                Some(names) if names == self.names() => return Ok(Some(Cause::NoNameHere)),
                Some(names) => return Ok(Some(Cause::OtherNames(names))),
                None => {}
            }
        }
        Ok(fault)
    }

    fn known_mistake(
        &self,
        runner: &mut impl Runner,
        results: &Results,
        failed: &Test,
    ) -> Result<Option<Cause>> {
        let answered = self.answers_so_far(results);
        let mut was_cut_short = false;
        let id = diagnose(self.problem, failed, |probe| {
            if let Some(winners) = answered.get(probe) {
                return Ok(Some(winners.clone()));
            }
            let run = self.attempt_until_sure(runner, probe)?;
            was_cut_short |= self.verdict(&run, probe) == Verdict::TimeLimit;
            Ok(self.answer(&run, probe).map(|answer| answer.winners))
        })?;
        if was_cut_short {
            return Ok(Some(Cause::ProbesCutShort));
        }
        Ok(id.map(Cause::KnownMistake))
    }

    /// What it answered on the small tests. A probe is often one of them, and then needs no
    /// second run.
    fn answers_so_far(&self, results: &Results) -> HashMap<Test, Vec<Player>> {
        let mut answers = HashMap::new();
        for pass in &results.passed {
            if pass.values <= LARGE_INPUT {
                let test = self.tests.get(pass.index).into_owned();
                let winners = test.winners();
                answers.insert(test, winners);
            }
        }
        for wrong in &results.wrong_answers {
            answers.insert(
                self.tests.get(wrong.index).into_owned(),
                wrong.answer.winners.clone(),
            );
        }
        answers
    }

    fn passing_neighbour(
        &self,
        runner: &mut impl Runner,
        failed: &Test,
    ) -> Result<Option<Neighbour>> {
        for neighbour in Neighbour::all_of(failed) {
            let test = neighbour.test(failed);
            if test == *failed || !self.problem.allows(&test) {
                continue;
            }
            if self.passes(runner, &test)? {
                return Ok(Some(neighbour));
            }
        }
        Ok(None)
    }

    /// The likely cause of taking too much time, memory or output.
    fn past_a_limit(&self, failure: &Failure) -> Option<Cause> {
        if failure.verdict == Verdict::OutputLimit {
            return Some(Cause::EndlessOutput);
        }
        if failure.has_waited() {
            return Some(Cause::Waited);
        }
        let cases = &failure.test.cases;
        let is_long = cases
            .iter()
            .any(|set| max_of(set) / gcd_of(set) >= LONG_GAME);
        let is_large = failure.test.values().count() > LARGE_INPUT;
        if is_large && failure.was_cut_short && self.aim == Aim::Marks {
            // A longer search might have found a small input that is as slow.
            None
        } else if is_long && !is_large {
            Some(Cause::PlaysTheGameOut)
        } else if failure.verdict != Verdict::TimeLimit {
            None
        } else if is_large {
            Some(Cause::SlowOnLargeInput)
        } else {
            Some(Cause::SlowOnSmallInput)
        }
    }
}
