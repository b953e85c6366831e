//! Trying a solution: run the tests until one fails, shrink that one, and look for the cause.

use std::{
    borrow::Cow,
    collections::HashSet,
    sync::{
        Mutex,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    thread,
    time::{Duration, Instant},
};

use anyhow::Result;
use diffgame_core::Names;

use super::{
    shrink::{Approach, shrink},
    verdict::{Verdict, winners_named},
};
use crate::judge::{
    generate::order::{Generator, first_sample},
    languages::build::Solution,
    mistakes::{
        catalogue::Mistake,
        diagnosis::diagnose,
        hints::{SAME_OUTPUT, hint, other_names},
    },
    problem::{input::Test, limits::Judge},
    process::{
        run::{End, Limits, Run},
        runner::Runner,
    },
};

const SHRINK_TIME: Duration = Duration::from_secs(20);

pub enum Tests {
    Generated {
        generator: Generator,
        count: usize,
    },
    /// The user's own, each with its file's name.
    Own(Vec<(String, Test)>),
}

impl Tests {
    pub fn len(&self) -> usize {
        match self {
            Self::Generated { count, .. } => *count,
            Self::Own(tests) => tests.len(),
        }
    }

    fn get(&self, index: usize) -> (&str, Cow<'_, Test>) {
        match self {
            Self::Generated { generator, .. } => {
                let (family, test) = generator.test(index);
                (family, Cow::Owned(test))
            }
            Self::Own(tests) => (&tests[index].0, Cow::Borrowed(&tests[index].1)),
        }
    }
}

pub struct Trial<'a> {
    pub solution: &'a Solution,
    pub tests: &'a Tests,
    pub judge: Judge,
    pub limits: Limits,
    pub jobs: usize,
    pub names: Names,
    /// The solution is a function behind our driver, so it reads no input.
    pub is_driven: bool,
    pub progress: &'a (dyn Fn(Progress) + Sync),
}

pub enum Progress {
    Passed,
    Shrinking,
}

#[derive(Default)]
pub struct Report {
    /// How many tests it took, the failing one included.
    pub runs: usize,
    pub slowest: Duration,
    pub peak_bytes: u64,
    pub failure: Option<Failure>,
}

pub struct Failure {
    pub verdict: Verdict,
    /// The family or the file of the test that failed.
    pub origin: String,
    pub was_shrunk: bool,
    pub test: Test,
    pub run: Run,
    pub mistake: Option<&'static Mistake>,
    pub hint: Option<String>,
}

impl Trial<'_> {
    /// Goes by A and B from here on, if the solution does.
    pub fn allow_initials(&mut self) -> Result<()> {
        let (initials, sample) = ("A,B".parse()?, first_sample(self.judge));
        let run = self.solution.runner()?.run(self.judge.input(&sample).as_bytes(), self.limits)?;
        if winners_named(&run.stdout, &initials).is_some_and(|winners| !winners.is_empty()) {
            self.names = initials;
        }
        Ok(())
    }

    pub fn run(&self) -> Result<Report> {
        let mut runners: Vec<_> =
            (0..self.jobs.min(self.tests.len())).map(|_| self.solution.runner()).collect::<Result<_>>()?;
        let mut report = Report::default();
        while report.runs < self.tests.len() {
            // The first test runs alone, as a solution that is badly wrong fails it.
            let (end, jobs) = if report.runs == 0 { (1, 1) } else { (self.tests.len(), runners.len()) };
            let Some(mut run) = self.run_until_failure(&mut runners[..jobs], end, &mut report)? else {
                continue;
            };
            let (origin, test) = self.tests.get(report.runs - 1);
            if run.end == End::OutOfTime && jobs > 1 {
                // The other jobs may have slowed it.
                run = self.attempt(&mut runners[0], &test, self.limits)?;
            }
            let verdict = Verdict::of(&run, &test, &self.names);
            if verdict != Verdict::Accepted {
                let (origin, test) = (origin.into(), test.into_owned());
                let failure =
                    Failure { verdict, origin, was_shrunk: false, test, run, mistake: None, hint: None };
                report.failure = Some(self.investigate(&mut runners[0], failure)?);
                break;
            }
        }
        Ok(report)
    }

    fn attempt(&self, runner: &mut Runner, test: &Test, limits: Limits) -> Result<Run> {
        runner.run(self.judge.input(test).as_bytes(), limits)
    }

    /// Runs the tests up to `end` or to the earliest that fails, however many jobs there are.
    fn run_until_failure(
        &self,
        runners: &mut [Runner],
        end: usize,
        report: &mut Report,
    ) -> Result<Option<Run>> {
        let (next, end) = (AtomicUsize::new(report.runs), AtomicUsize::new(end));
        let shared = Mutex::new(&mut *report);
        let work = |runner: &mut Runner| loop {
            let index = next.fetch_add(1, Relaxed);
            if index >= end.load(Relaxed) {
                return None;
            }
            let test = self.tests.get(index).1;
            match self.attempt(runner, &test, self.limits) {
                Ok(run) if Verdict::of(&run, &test, &self.names) == Verdict::Accepted => {
                    let mut report = shared.lock().expect("no job panics");
                    report.slowest = report.slowest.max(run.time);
                    report.peak_bytes = report.peak_bytes.max(run.peak_bytes);
                    (self.progress)(Progress::Passed);
                }
                failed => {
                    end.fetch_min(index + 1, Relaxed);
                    return Some((index, failed));
                }
            }
        };
        let earliest = thread::scope(|scope| {
            let jobs: Vec<_> = runners.iter_mut().map(|runner| scope.spawn(|| work(runner))).collect();
            jobs.into_iter()
                .filter_map(|job| job.join().expect("no job panics"))
                .min_by_key(|(index, _)| *index)
        });
        report.runs = end.into_inner();
        earliest.map(|(_, run)| run).transpose()
    }

    fn investigate(&self, runner: &mut Runner, mut failure: Failure) -> Result<Failure> {
        (self.progress)(Progress::Shrinking);
        let ignores_input = failure.verdict == Verdict::WrongAnswer && self.ignores_input(runner)?;
        if !ignores_input && self.reads_the_other_format(runner, &failure)? {
            let other = self.judge.other().name();
            failure.hint = Some(format!(
                "It fails the first sample, but passes it in the format of {other}. Use --judge {other}."
            ));
            return Ok(failure);
        }
        let original = failure.test.clone();
        let hint_for =
            |failure: &Failure| hint(failure.verdict, &failure.run.stdout, &failure.test, &self.names);
        // The sample is small already. Shrinking it would only be slow, or blur a near miss.
        if original != first_sample(self.judge) || hint_for(&failure).is_none() {
            self.shrink(runner, &mut failure)?;
        }
        failure.was_shrunk = failure.test != original;
        failure.hint = hint_for(&failure);
        if failure.verdict == Verdict::WrongAnswer && failure.hint.is_none() {
            failure.mistake = diagnose(self.judge, &[&failure.test, &original], |probe| {
                let run = self.attempt(runner, probe, self.limits)?;
                Ok(winners_named(&run.stdout, &self.names).filter(|_| run.end == End::Exited(0)))
            })?;
        }
        if ignores_input {
            failure.hint =
                Some(failure.hint.map_or(SAME_OUTPUT.into(), |hint| format!("{hint} {SAME_OUTPUT}")));
        }
        Ok(failure)
    }

    /// Whether it prints the same for sets that different sides win, in either judge's format.
    fn ignores_input(&self, runner: &mut Runner) -> Result<bool> {
        let mut outputs = HashSet::new();
        for judge in [self.judge, self.judge.other()] {
            for set in [[2, 3], [1, 2], [5, 3], [4, 8]] {
                outputs.insert(runner.run(judge.input(&Test::of(&[&set])).as_bytes(), self.limits)?.stdout);
                if self.is_driven || outputs.len() > 1 {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    fn reads_the_other_format(&self, runner: &mut Runner, failure: &Failure) -> Result<bool> {
        let mut passes = |judge: Judge| {
            let sample = first_sample(judge);
            let run = runner.run(judge.input(&sample).as_bytes(), self.limits)?;
            let names = other_names(&run.stdout, &sample).unwrap_or_else(|| self.names.clone());
            anyhow::Ok(Verdict::of(&run, &sample, &names) == Verdict::Accepted)
        };
        let is_known_slow = failure.verdict == Verdict::TimeLimit && failure.test == first_sample(self.judge);
        Ok(!self.is_driven && (is_known_slow || !passes(self.judge)?) && passes(self.judge.other())?)
    }

    fn shrink(&self, runner: &mut Runner, failure: &mut Failure) -> Result<()> {
        // A smaller input must pass a limit by half again, so that it fails every time.
        let Limits { time, memory_mib } = self.limits;
        let (approach, limits) = match failure.verdict {
            Verdict::TimeLimit => (Approach::ByLeaps, Limits { time: time * 3 / 2, memory_mib }),
            Verdict::MemoryLimit => {
                (Approach::ByLeaps, Limits { time, memory_mib: memory_mib + memory_mib / 2 })
            }
            _ => (Approach::Closely, self.limits),
        };
        let last_run = if failure.verdict == Verdict::TimeLimit { limits.time } else { failure.run.time };
        let deadline = Instant::now() + SHRINK_TIME.saturating_sub(last_run);
        failure.test = shrink(failure.test.clone(), approach, deadline, |test| {
            let run = self.attempt(runner, test, limits)?;
            let fails_alike = Verdict::of(&run, test, &self.names) == failure.verdict;
            if fails_alike {
                failure.run = run;
            }
            Ok(fails_alike)
        })?;
        Ok(())
    }
}
