//! The steps from a program that can be run to the report on it.

use anyhow::Result;

use super::{
    answer::{Reading, Verdict},
    cause::{find_cause, lenient_would_pass, reads_the_other_format},
    report::{Report, Warning},
    run::{Examiner, Failure, Habits, Results, learn_habits, names_for, search},
    setting::{Aim, Progress, Trial},
    shrink::smallest_failure,
};
use crate::{
    build::{Program, ensure_tools_work, sanitize::Bug},
    process::{Command, End, Limits, Runner},
};

/// How many of the first tests the sanitizers are run on. The largest test is added to them.
const SANITIZED_TESTS: usize = 12;

/// Writing more answers than this one by one could cost a program its time limit.
const MOST_LINES: usize = 1000;

pub fn judge_command(command: &Command, trial: &Trial) -> Result<Report> {
    judge_program(&Program::of_command(command)?, trial)
}

pub fn judge_program(program: &Program, trial: &Trial) -> Result<Report> {
    // To be lenient with a crash or a hang, we must see the answer that came before it.
    let by_lines = trial.reading == Reading::Lenient && trial.problem.max_cases <= MOST_LINES;
    let mut jobs = Vec::new();
    for _ in 0..trial.jobs.min(trial.tests.count()) {
        let job = if by_lines {
            program.start_line_buffered()?
        } else {
            program.start()?
        };
        jobs.push(job);
    }
    examine(program, &mut jobs, trial)
}

pub fn examine(program: &Program, runners: &mut [impl Runner], trial: &Trial) -> Result<Report> {
    // The first test runs alone, as a solution that is badly wrong fails it. It also shows how
    // the output is to be read.
    let first_test = trial.tests.get(0);
    let first_run =
        Examiner::new(trial, &trial.names()).attempt_until_sure(&mut runners[0], &first_test)?;
    let names = names_for(trial, program, &first_run);
    let examiner = Examiner::new(trial, &names);
    let habits = &learn_habits(examiner, &mut runners[0], &first_run, &first_test)?;
    let examiner = Examiner { habits, ..examiner };

    let (results, first_failure) = search(trial, examiner, runners, program.folder, first_run)?;
    let runner = &mut runners[0];

    // Only marking needs to know this, to ask for a review.
    let lenient_would_pass = match &first_failure {
        Some(first) if trial.aim == Aim::Marks => {
            lenient_would_pass(examiner, program, runner, first)?
        }
        _ => false,
    };
    let failure = match first_failure {
        Some(first) => {
            ensure_the_machine_is_not_at_fault(program, &first)?;
            Some(failure_to_show(trial, examiner, program, runner, first)?)
        }
        None => None,
    };
    let bugs = find_bugs(
        program,
        &results,
        failure.as_ref(),
        trial,
        examiner.limits(),
    )?;
    let lacked_sanitizers = bugs.is_none();
    let mut bugs = bugs.unwrap_or_default();
    // A likely cause is worth telling only if there is a failure to explain.
    bugs.retain(|bug| bug.is_certain() || failure.is_some());
    let cause = match &failure {
        Some(failure) => find_cause(trial, examiner, program, runner, &results, failure, &bugs)?,
        None => None,
    };

    let mut warnings = warnings_from_the_runs(&results, failure.as_ref(), habits);
    warnings.extend(bugs.into_iter().map(Warning::Bug));
    Ok(Report {
        verdict: failure
            .as_ref()
            .map_or(Verdict::Accepted, |failure| failure.verdict),
        names,
        results,
        failure,
        message: Vec::new(),
        cause,
        warnings,
        lenient_would_pass,
        lacked_sanitizers,
    })
}

/// The smallest failure, unless the program reads the other format, in which every input fails.
fn failure_to_show(
    trial: &Trial,
    examiner: Examiner,
    program: &Program,
    runner: &mut impl Runner,
    first: Failure,
) -> Result<Failure> {
    (trial.progress)(Progress::Shrinking);
    if !program.is_function() && reads_the_other_format(examiner, runner, &first)? {
        return Ok(Failure {
            fits_other_format: true,
            ..first
        });
    }
    smallest_failure(examiner, trial.aim, runner, first)
}

fn warnings_from_the_runs(
    results: &Results,
    failure: Option<&Failure>,
    habits: &Habits,
) -> Vec<Warning> {
    let mut warnings = Vec::new();
    if results.had_to_run_alone {
        warnings.push(Warning::NeedsToRunAlone);
    }
    if !habits.titles.is_empty() {
        warnings.push(Warning::TitlesNotCounted);
    }
    if results.passed.iter().any(|pass| pass.end != End::Exited(0)) {
        warnings.push(Warning::EndingNotCounted);
    }
    if let Some(word) = results.turning_word(failure) {
        warnings.push(Warning::TurningWord(word));
    }
    warnings
}

/// A crash on the very first test may be the fault of the language's tools.
fn ensure_the_machine_is_not_at_fault(program: &Program, first: &Failure) -> Result<()> {
    let crashed_at_once = first.index == 0 && first.verdict == Verdict::RuntimeError;
    match program.code {
        Some(code) if crashed_at_once => ensure_tools_work(code),
        _ => Ok(()),
    }
}

/// The faulty lines, or `None` if the language has sanitizers and they did not work.
fn find_bugs(
    program: &Program,
    results: &Results,
    failure: Option<&Failure>,
    trial: &Trial,
    limits: Limits,
) -> Result<Option<Vec<Bug>>> {
    let few_inputs = || inputs_for_the_sanitizers(results, trial);
    match failure {
        // A solution that is given the wrong format misreads it through no fault of a line.
        Some(failure) if failure.fits_other_format => Ok(Some(Vec::new())),
        Some(failure) => {
            let failing_input = || vec![trial.problem.input(&failure.test)];
            program.bugs(failing_input, few_inputs, limits)
        }
        None => program.bugs(few_inputs, Vec::new, limits),
    }
}

/// The first tests, and the largest that was passed.
fn inputs_for_the_sanitizers(results: &Results, trial: &Trial) -> Vec<String> {
    let mut indexes: Vec<usize> = (0..trial.tests.count().min(SANITIZED_TESTS)).collect();
    let largest = results.passed.iter().max_by_key(|pass| pass.values);
    if let Some(largest) = largest
        && !indexes.contains(&largest.index)
    {
        indexes.push(largest.index);
    }
    indexes
        .into_iter()
        .map(|index| trial.problem.input(&trial.tests.get(index)))
        .collect()
}
