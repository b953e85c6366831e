//! Running the tests, several at a time, with a result that does not depend on how many.

use std::{
    sync::{
        Mutex,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    thread,
};

use anyhow::Result;

use super::{
    report::{Failure, Report, Warning},
    setting::{Aim, Progress, Trial},
    verdict::Verdict,
};
use crate::judge::{
    problem::Test,
    process::{End, Run, Runner},
};

/// For marks, the tests after this many time-outs count as failed.
const MOST_TIME_OUTS: usize = 3;

impl Trial<'_> {
    /// Fills in the report's verdict, counts and first failure. Jobs that `share_a_folder` may trip
    /// over each other's files.
    pub fn search<R: Runner>(
        &self,
        mut runners: &mut [R],
        share_a_folder: bool,
        report: &mut Report,
    ) -> Result<()> {
        let (mut done, mut time_outs) = (0, 0);
        while done < self.tests.len() && time_outs < MOST_TIME_OUTS {
            // The first test runs alone, as a solution that is badly wrong fails it.
            let (end, jobs) = if done == 0 { (1, 1) } else { (self.tests.len(), runners.len()) };
            let failed = self.run_until_failure(&mut runners[..jobs], done..end, report)?;
            let passed = failed.as_ref().map_or(end, |(index, _)| *index) - done;
            (report.passed, done) = (report.passed + passed, done + passed);
            let Some((_, mut run)) = failed else { continue };
            let (origin, test) = self.tests.get(done);
            done += 1;
            let is_out_of_time = run.end == End::OutOfTime;
            if is_out_of_time || share_a_folder && jobs > 1 {
                run = runners[0].run_alone(self.problem.input(&test).as_bytes(), self.limits())?;
            }
            let verdict = self.verdict(&run, &test);
            if verdict == Verdict::Accepted {
                report.passed += 1;
                self.note_pass(report, &run, &test, done - 1);
                if !is_out_of_time {
                    runners = &mut runners[..1];
                    report.warnings.push(Warning::NeedsToRunAlone);
                }
                continue;
            }
            time_outs += usize::from(verdict == Verdict::TimeLimit);
            if report.failure.is_none() {
                let failure =
                    Failure { origin: origin.into(), was_shrunk: false, test: test.into_owned(), run };
                (report.verdict, report.runs, report.failure) = (verdict, done, Some(failure));
            }
            if self.aim == Aim::Counterexample {
                break;
            }
        }
        if report.failure.is_none() {
            report.runs = done;
        }
        Ok(())
    }

    /// A run, repeated alone if it is out of time: the machine may have stalled.
    pub fn attempt_until_sure(&self, runner: &mut impl Runner, test: &Test) -> Result<Run> {
        match self.attempt(runner, test)? {
            run if run.end != End::OutOfTime => Ok(run),
            _ => runner.run_alone(self.problem.input(test).as_bytes(), self.limits()),
        }
    }

    fn note_pass(&self, report: &mut Report, run: &Run, test: &Test, index: usize) {
        report.slowest = report.slowest.max(run.time);
        report.peak_bytes = report.peak_bytes.max(run.peak_bytes);
        report.largest_passed =
            report.largest_passed.max(Some((test.cases.iter().map(Vec::len).sum(), index)));
        (self.progress)(Progress::Passed);
    }

    /// The index and the run of the earliest of these tests that fails.
    fn run_until_failure<R: Runner>(
        &self,
        runners: &mut [R],
        tests: std::ops::Range<usize>,
        report: &mut Report,
    ) -> Result<Option<(usize, Run)>> {
        let (next, end, report) =
            (AtomicUsize::new(tests.start), AtomicUsize::new(tests.end), Mutex::new(report));
        let work = |runner: &mut R| loop {
            let index = next.fetch_add(1, Relaxed);
            if index >= end.load(Relaxed) {
                return None;
            }
            let test = self.tests.get(index).1;
            match self.attempt(runner, &test) {
                Ok(run) if self.verdict(&run, &test) == Verdict::Accepted => {
                    self.note_pass(&mut report.lock().expect("no job panics"), &run, &test, index);
                }
                failed => {
                    end.fetch_min(index + 1, Relaxed);
                    return Some((index, failed));
                }
            }
        };
        let earliest = thread::scope(|scope| {
            let jobs: Vec<_> = runners.iter_mut().map(|runner| scope.spawn(|| work(runner))).collect();
            let failures = jobs.into_iter().filter_map(|job| job.join().expect("no job panics"));
            failures.min_by_key(|(index, _)| *index)
        });
        earliest.map(|(index, run)| Ok((index, run?))).transpose()
    }
}
