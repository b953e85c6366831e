//! Why a solution fails: the cause that further runs bear out.

use std::collections::HashMap;

use anyhow::Result;
use diffgame_core::Player;

use super::{
    diagnosis::diagnose,
    easy_inputs::names_in_use,
    kinds::Cause,
    manners::{fault_that_lenient_forgives, has_an_unwritten_answer},
    near_miss::near_miss,
    neighbours::Neighbour,
    repeats::varies,
    unread_values::leaves_the_values_unread,
    unused_input::{no_program, unused_input},
};
use crate::{
    build::{Code, Program, sanitize::Bug},
    languages::Evidence,
    problem::{Test, gcd_of, max_of},
    process::{End, Runner},
    trial::{
        answer::Verdict,
        run::{Examiner, Failure, Results},
        setting::{Aim, Trial},
        test_list::Tests,
    },
};

/// A game that ends with this many numbers is too long to play out.
const LONG_GAME: u64 = 1_000_000;
/// An input with more values than this takes time to read.
const LARGE_INPUT: usize = 1000;

pub fn cause_of_compile_error(code: Code, message: &[u8]) -> Option<Cause> {
    if let Some(hint) = code.hint(Evidence::CompilerSaid(message)) {
        return Some(Cause::Symptom(hint));
    }
    let has_only_functions = code.language.driver.is_some()
        && code.source.function.is_none()
        && code.source.lacks_main();
    has_only_functions.then(|| no_program(Some(code)))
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

/// The first of the causes that is borne out, in the order that they stand here.
pub fn find_cause(
    trial: &Trial,
    examiner: Examiner,
    program: &Program,
    runner: &mut impl Runner,
    results: &Results,
    failure: &Failure,
    bugs: &[Bug],
) -> Result<Option<Cause>> {
    if failure.run.end == End::FileTooLarge {
        return Ok(Some(Cause::FileTooLarge));
    }
    if failure.fits_other_format {
        return Ok(Some(Cause::OtherFormat));
    }
    if let Some(cause) = fault_that_lenient_forgives(examiner, runner, &failure.run, &failure.test)?
    {
        return Ok(Some(cause));
    }
    if has_an_unwritten_answer(examiner, program, failure)? {
        return Ok(Some(Cause::BadEnding));
    }
    if let Some(hint) = symptom(program, failure) {
        return Ok(Some(Cause::Symptom(hint)));
    }
    if let Some(cause) = unused_input(examiner, program, runner, failure)? {
        return Ok(Some(cause));
    }
    if !program.is_function() && leaves_the_values_unread(examiner, runner, failure)? {
        return Ok(Some(Cause::ValuesUnread));
    }
    if let Some(cause) = fault_in_the_outputs_form(examiner, runner, failure)? {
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
        return Ok(past_a_limit(trial.aim, failure));
    }
    if varies(examiner, runner, failure)? {
        return Ok(Some(Cause::Varies));
    }
    if let Some(cause) = known_mistake(
        examiner,
        runner,
        &answers_so_far(trial.tests, results),
        &failure.test,
    )? {
        return Ok(Some(cause));
    }
    Ok(passing_neighbour(examiner, runner, &failure.test)?.map(Cause::Passes))
}

/// What is wrong with the output, if it is something other than who wins.
fn fault_in_the_outputs_form(
    examiner: Examiner,
    runner: &mut impl Runner,
    failure: &Failure,
) -> Result<Option<Cause>> {
    let fault = near_miss(examiner, &failure.run, &failure.test);
    if fault == Some(Cause::PrintedNothing)
        && let Some(file) = &failure.run.left_file
    {
        return Ok(Some(Cause::WritesAFile(file.clone())));
    }
    if fault == Some(Cause::NoNames) {
        // Each player wins one of the first two easy tests.
        match names_in_use(examiner, runner, 2)? {
            Some(names) if names == *examiner.names => return Ok(Some(Cause::NoNameHere)),
            Some(names) => return Ok(Some(Cause::OtherNames(names))),
            None => {}
        }
    }
    Ok(fault)
}

fn known_mistake(
    examiner: Examiner,
    runner: &mut impl Runner,
    answered: &HashMap<Test, Vec<Player>>,
    failed: &Test,
) -> Result<Option<Cause>> {
    let mut was_cut_short = false;
    let id = diagnose(examiner.problem, failed, |probe| {
        if let Some(winners) = answered.get(probe) {
            return Ok(Some(winners.clone()));
        }
        let run = examiner.attempt_until_sure(runner, probe)?;
        was_cut_short |= examiner.verdict(&run, probe) == Verdict::TimeLimit;
        Ok(examiner.answer(&run, probe).map(|answer| answer.winners))
    })?;
    if was_cut_short {
        return Ok(Some(Cause::ProbesCutShort));
    }
    Ok(id.map(Cause::KnownMistake))
}

/// What it answered on the small tests that it passed. A probe is often one of them, and then needs no
/// second run.
fn answers_so_far(tests: &Tests, results: &Results) -> HashMap<Test, Vec<Player>> {
    let mut answers = HashMap::new();
    for pass in &results.passed {
        if pass.values <= LARGE_INPUT {
            let test = tests.get(pass.index).into_owned();
            let winners = test.winners();
            answers.insert(test, winners);
        }
    }
    answers
}

fn passing_neighbour(
    examiner: Examiner,
    runner: &mut impl Runner,
    failed: &Test,
) -> Result<Option<Neighbour>> {
    for neighbour in Neighbour::all_of(failed) {
        let test = neighbour.test(failed);
        if test == *failed || !examiner.problem.allows(&test) {
            continue;
        }
        if examiner.passes(runner, &test)? {
            return Ok(Some(neighbour));
        }
    }
    Ok(None)
}

/// The likely cause of taking too much time, memory or output.
fn past_a_limit(aim: Aim, failure: &Failure) -> Option<Cause> {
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
    if is_large && failure.was_cut_short && aim == Aim::Marks {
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
