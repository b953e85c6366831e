//! Trying a solution: get it ready, search for a failure, shrink that, and look for its cause.

mod investigate;
mod prepare;
mod primes;
mod report;
mod search;
mod setting;
mod shrink;
#[cfg(test)]
mod tests;
mod verdict;

use std::thread;

use anyhow::Result;
pub use prepare::Solution;
use prepare::{Ready, prepare};
pub use report::{Failure, Report, Warning};
pub use setting::{Aim, Progress, Tests, Trial};
pub use verdict::{Verdict, winners_named};

use super::{
    languages::{Evidence, build::CompileError, sanitize::Sanitized},
    mistakes::hints::Hint,
    process::Folder,
};

/// How many of the first tests the sanitizers are run on. The largest test is added to them.
const SANITIZED_TESTS: usize = 12;

/// Everything that a trial finds out about a solution.
pub fn judge(solution: &Solution, trial: &Trial) -> Result<Report> {
    let source = solution.source(trial.problem);
    let symptom = |evidence: Evidence| solution.language()?.hint(&source?, evidence).map(Hint::Symptom);
    let Ready { program, names, function, warnings } = prepare(solution, trial)?;
    let trial = &Trial { names: names.as_ref().or(trial.names), is_function: function.is_some(), ..*trial };
    let mut report = Report { warnings, ..Report::new(trial) };
    let candidates =
        source.iter().flat_map(|source| source.candidates()).map(String::from).collect::<Vec<_>>();
    let program = match program {
        Ok(program) => program,
        Err(CompileError(message)) => {
            report.hint = symptom(Evidence::CompilerSaid(&message)).or_else(|| {
                (function.is_none() && source?.lacks_main() && solution.language()?.driver.is_some())
                    .then_some(Hint::NoProgram { candidates })
            });
            return Ok(Report { verdict: Verdict::CompileError, message, ..report });
        }
    };
    thread::scope(|scope| {
        let sanitized = scope.spawn(|| program.sanitized());
        let jobs = (0..trial.jobs.min(trial.tests.len())).map(|_| program.start());
        let mut jobs = jobs.collect::<Result<Vec<_>>>()?;
        trial.search(&mut jobs, program.folder == Folder::Current, &mut report)?;
        if report.hint.is_none() {
            trial.shrink_failure(&mut jobs[0], &mut report)?;
        }
        match sanitized.join().expect("a build does not panic")? {
            Some(sanitized) => find_bugs(&sanitized, trial, &mut report)?,
            None => report.lacked_sanitizers = program.can_be_sanitized(),
        }
        if let Some(failure) = &mut report.failure {
            failure.run.read_input |= source.is_some_and(|source| source.may_reopen_stdin());
            let evidence = if report.passed == 0 { Evidence::FirstRun } else { Evidence::LaterRun };
            report.hint = report.hint.take().or_else(|| symptom(evidence(&failure.run)));
        }
        trial.investigate(&mut jobs[0], &mut report)?;
        if let Some(Hint::NoProgram { candidates: listed }) = &mut report.hint {
            *listed = candidates;
        }
        Ok(report)
    })
}

fn find_bugs(sanitized: &Sanitized, trial: &Trial, report: &mut Report) -> Result<()> {
    let first = 0..trial.tests.len().min(SANITIZED_TESTS);
    let largest = report.largest_passed.map(|(_, index)| index).filter(|index| !first.contains(index));
    let few = || -> Vec<String> {
        first.chain(largest).map(|index| trial.problem.input(&trial.tests.get(index).1)).collect()
    };
    let bugs = match &report.failure {
        // A solution that is given the wrong format, or none, misreads it through no fault of a line.
        Some(_) if report.hint.is_some() => Vec::new(),
        Some(failure) => sanitized.bugs(&[trial.problem.input(&failure.test)], few, trial.limits())?,
        None => sanitized.bugs(&few(), Vec::new, trial.limits())?,
    };
    report.warnings.extend(bugs.into_iter().map(Warning::Bug));
    Ok(())
}
