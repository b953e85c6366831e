//! Running the tests, several at a time, with a result that does not depend on how many.

use std::{
    ops::Range,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    thread,
};

use anyhow::Result;

use super::{
    examiner::Examiner,
    results::{Failure, Pass, Results},
};
use crate::{
    problem::Test,
    process::{Folder, Run, Runner},
    trial::{
        answer::Verdict,
        setting::{Progress, Trial},
    },
};

/// Tests that were run in order, up to the first that failed.
struct Stretch {
    passed: Vec<Pass>,
    failed: Option<Run>,
}

/// What became of one test.
enum Outcome {
    Passed(Pass),
    Failed(Run),
}

/// The tests that are still to be run. Several jobs take from it at once.
struct Queue {
    next: AtomicUsize,
    end: AtomicUsize,
}

impl Queue {
    fn take(&self) -> Option<usize> {
        let index = self.next.fetch_add(1, Relaxed);
        (index < self.end.load(Relaxed)).then_some(index)
    }

    fn drop_tests_from(&self, index: usize) {
        self.end.fetch_min(index, Relaxed);
    }
}

/// The tests that pass, up to the first that fails. The first test has had its `first_run`.
pub fn search(
    trial: &Trial,
    examiner: Examiner,
    mut runners: &mut [impl Runner],
    folder: Folder,
    first_run: Run,
) -> Result<(Results, Option<Failure>)> {
    let mut results = Results::default();
    let mut index = 0;
    let mut run = first_run;
    loop {
        let test = trial.tests.get(index);
        match outcome(trial, examiner, index, &test, run) {
            Outcome::Passed(pass) => results.passed.push(pass),
            Outcome::Failed(run) => {
                let origin = trial.tests.origin(index).into();
                let failure = failure(examiner, index, origin, test.into_owned(), run);
                return Ok((results, Some(failure)));
            }
        }

        let stretch = run_until_failure(trial, examiner, runners, index + 1..trial.tests.count())?;
        results.passed.extend(stretch.passed);
        let Some(failed) = stretch.failed else {
            return Ok((results, None));
        };

        // A failure counts only if no other run can have caused it.
        index = results.passed.len();
        let test = trial.tests.get(index);
        run = failed;
        if examiner.may_have_stalled(&run, &test) {
            run = examiner.attempt_alone(&mut runners[0], &test)?;
        } else if folder == Folder::Current && runners.len() > 1 {
            // Jobs in one folder may trip over each other's files.
            run = examiner.attempt_alone(&mut runners[0], &test)?;
            if examiner.verdict(&run, &test) == Verdict::Accepted {
                runners = &mut runners[..1];
                results.had_to_run_alone = true;
            }
        }
    }
}

/// A failure as it is found, before it is shrunk.
fn failure(examiner: Examiner, index: usize, origin: String, test: Test, run: Run) -> Failure {
    let answer = examiner.answer(&run, &test);
    Failure {
        verdict: Verdict::of(&run, answer.as_ref(), &test),
        index,
        origin,
        test,
        run,
        answer,
        was_shrunk: false,
        was_cut_short: false,
        fits_other_format: false,
    }
}

/// Runs these tests, with a job for each runner.
fn run_until_failure(
    trial: &Trial,
    examiner: Examiner,
    runners: &mut [impl Runner],
    tests: Range<usize>,
) -> Result<Stretch> {
    let queue = Queue {
        next: AtomicUsize::new(tests.start),
        end: AtomicUsize::new(tests.end),
    };
    let mut outcomes = Vec::new();
    thread::scope(|scope| {
        let mut jobs = Vec::new();
        for runner in runners {
            jobs.push(scope.spawn(|| work_through(trial, examiner, &queue, runner)));
        }
        for job in jobs {
            outcomes.extend(job.join().expect("no job panics"));
        }
    });

    // A quick job may have gone past the earliest failure. What it found there is dropped.
    outcomes.sort_by_key(|(index, _)| *index);
    let mut passed = Vec::new();
    for (_, outcome) in outcomes {
        match outcome? {
            Outcome::Passed(pass) => passed.push(pass),
            Outcome::Failed(run) => {
                return Ok(Stretch {
                    passed,
                    failed: Some(run),
                });
            }
        }
    }
    Ok(Stretch {
        passed,
        failed: None,
    })
}

/// One job's work: the place of each test that it took, and what became of that test.
fn work_through(
    trial: &Trial,
    examiner: Examiner,
    queue: &Queue,
    runner: &mut impl Runner,
) -> Vec<(usize, Result<Outcome>)> {
    let mut outcomes = Vec::new();
    while let Some(index) = queue.take() {
        let outcome = run_test(trial, examiner, runner, index);
        if !matches!(outcome, Ok(Outcome::Passed(_))) {
            queue.drop_tests_from(index);
        }
        outcomes.push((index, outcome));
    }
    outcomes
}

fn run_test(
    trial: &Trial,
    examiner: Examiner,
    runner: &mut impl Runner,
    index: usize,
) -> Result<Outcome> {
    let test = trial.tests.get(index);
    let run = examiner.attempt(runner, &test)?;
    Ok(outcome(trial, examiner, index, &test, run))
}

fn outcome(trial: &Trial, examiner: Examiner, index: usize, test: &Test, run: Run) -> Outcome {
    let right_answer = examiner
        .answer(&run, test)
        .filter(|answer| answer.winners == test.winners());
    let Some(answer) = right_answer else {
        return Outcome::Failed(run);
    };
    (trial.progress)(Progress::Passed);
    Outcome::Passed(Pass {
        index,
        values: test.values().count(),
        time: run.time,
        peak_bytes: run.peak_bytes,
        end: run.end,
        turning_word: answer.turning_word,
    })
}
