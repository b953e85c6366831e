//! Why a solution fails: the smallest input that shows it, and the cause that further runs bear out.

use std::time::{Duration, Instant};

use anyhow::Result;
use diffgame_core::Names;

use super::{
    report::{Failure, Report},
    setting::{Aim, Progress, Trial},
    shrink::{Approach, shrink},
    verdict::{Verdict, winners_named},
};
use crate::judge::{
    generate::first_sample,
    mistakes::{
        diagnose,
        hints::{Hint, Neighbour, near_miss},
    },
    problem::{Problem, Set, Test, gcd_of, max_of, sorted},
    process::{End, Limits, Runner},
};

/// Easy sets that each side wins. Their gcd is 1, so most wrong formulas get them right.
const EASY: [&[u64]; 6] = [&[2, 3], &[1, 2], &[3, 5], &[5, 6, 7], &[1, 4], &[1, 2, 4]];

/// What other judges and tutorials call the players.
const OTHER_NAMES: [&str; 9] =
    ["Alice,Bob", "A,B", "First,Second", "1,0", "1,2", "YES,NO", "Yes,No", "true,false", "True,False"];

/// How often a failing input is run again, to see if the result is always the same.
const REPEATS: usize = 4;
const LONG_GAME: u64 = 1_000_000;
const LARGE_INPUT: usize = 1000;

impl Trial<'_> {
    /// Makes the report's failure small, unless the solution does not even read the problem's format.
    pub fn shrink_failure(&self, runner: &mut impl Runner, report: &mut Report) -> Result<()> {
        let (verdict, Some(failure)) = (report.verdict, &mut report.failure) else { return Ok(()) };
        (self.progress)(Progress::Shrinking);
        if !self.is_function && self.reads_the_other_format(runner, verdict, failure)? {
            report.hint = Some(Hint::OtherFormat);
            return Ok(());
        }
        // The sample is small already. Shrinking it would only be slow, or blur a near miss.
        let is_plain = verdict == Verdict::WrongAnswer && self.near_miss(failure).is_none();
        if failure.test == first_sample(self.problem) && !is_plain && verdict != Verdict::RuntimeError {
            return Ok(());
        }
        // A smaller input counts as too slow only at 1.5 times the limit, so that it fails every time.
        // The same goes for memory.
        let usual = self.limits();
        let (approach, limits) = match verdict {
            Verdict::TimeLimit => (Approach::ByLeaps, Limits { time: usual.time * 3 / 2, ..usual }),
            Verdict::MemoryLimit => {
                (Approach::ByLeaps, Limits { memory_mib: usual.memory_mib * 3 / 2, ..usual })
            }
            _ => (Approach::Closely, usual),
        };
        let time = Duration::from_secs(if self.aim == Aim::Marks { 3 } else { 20 });
        let last_run = if verdict == Verdict::TimeLimit { limits.time } else { failure.run.time };
        let deadline = Instant::now() + time.saturating_sub(last_run);
        let smallest = shrink(failure.test.clone(), self.problem, approach, deadline, |test| {
            let run = runner.run(self.problem.input(test).as_bytes(), limits)?;
            let fails_alike = self.verdict(&run, test) == verdict;
            if fails_alike {
                failure.run = run;
            }
            Ok(fails_alike)
        })?;
        (failure.was_shrunk, failure.test) = (smallest != failure.test, smallest);
        Ok(())
    }

    /// Gives the report a known mistake or a hint, unless it has its cause already.
    pub fn investigate(&self, runner: &mut impl Runner, report: &mut Report) -> Result<()> {
        let (verdict, Some(failure), None) = (report.verdict, &report.failure, &report.hint) else {
            return Ok(());
        };
        let has_a_bug = report.has_a_bug();
        if !matches!(verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
            report.hint = past_a_limit(verdict, &failure.test).filter(|_| !has_a_bug);
            return Ok(());
        }
        if verdict == Verdict::WrongAnswer {
            report.hint = self.hint_on_output(runner, failure)?;
        }
        if report.hint.is_some() || has_a_bug {
            return Ok(());
        }
        for _ in 0..REPEATS {
            let again = self.attempt_until_sure(runner, &failure.test)?;
            if (again.end, &again.stdout) != (failure.run.end, &failure.run.stdout) {
                report.hint = Some(Hint::Varies);
                return Ok(());
            }
        }
        report.mistake = diagnose(self.problem, &failure.test, |probe| {
            let run = self.attempt_until_sure(runner, probe)?;
            let winners = winners_named(&run.stdout, &report.names);
            Ok(winners.filter(|winners| run.end == End::Exited(0) && winners.len() == probe.cases.len()))
        })?;
        if report.mistake.is_none() {
            report.hint = self.passing_neighbour(runner, &failure.test)?.map(Hint::Passes);
        }
        Ok(())
    }

    fn near_miss(&self, failure: &Failure) -> Option<Hint> {
        near_miss(&failure.run.stdout, &failure.test, &self.names())
    }

    fn hint_on_output(&self, runner: &mut impl Runner, failure: &Failure) -> Result<Option<Hint>> {
        if !failure.run.read_input && !self.is_function && self.never_varies(runner, failure)? {
            return Ok(Some(Hint::NoProgram { candidates: Vec::new() }));
        }
        Ok(match (self.near_miss(failure), &failure.run.left_file) {
            (Some(Hint::PrintedNothing), Some(file)) => Some(Hint::WritesAFile(file.clone())),
            (Some(Hint::NoNames), _) => {
                Some(self.names_in_use(runner, 2)?.map_or(Hint::NoNames, Hint::OtherNames))
            }
            (hint, _) => hint,
        })
    }

    fn easy_tests(&self) -> impl Iterator<Item = Test> {
        EASY.into_iter().map(|set| Test::of(&[set])).filter(|test| self.problem.allows(test))
    }

    fn never_varies(&self, runner: &mut impl Runner, failure: &Failure) -> Result<bool> {
        for test in self.easy_tests() {
            if self.attempt(runner, &test)?.stdout != failure.run.stdout {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The names by which the solution gets the first `count` easy tests right, ours or other ones.
    fn names_in_use(&self, runner: &mut impl Runner, count: usize) -> Result<Option<Names>> {
        let others = OTHER_NAMES.iter().filter_map(|pair| pair.parse().ok());
        let mut fitting: Vec<Names> = [self.names()].into_iter().chain(others).collect();
        for test in self.easy_tests().take(count) {
            let run = self.attempt(runner, &test)?;
            fitting.retain(|names| Verdict::of(&run, &test, names) == Verdict::Accepted);
            if fitting.is_empty() {
                break;
            }
        }
        Ok(fitting.into_iter().next())
    }

    /// Whether it gets every easy test right in the other format, and not in this one.
    fn reads_the_other_format(
        &self,
        runner: &mut impl Runner,
        verdict: Verdict,
        failure: &Failure,
    ) -> Result<bool> {
        let other =
            Trial { problem: Problem { counts_cases: !self.problem.counts_cases, ..self.problem }, ..*self };
        // Where the sample is known to be too slow, there is no need to wait for that again.
        let is_known_slow = verdict == Verdict::TimeLimit && failure.test == first_sample(self.problem);
        let fails_here = is_known_slow || self.names_in_use(runner, EASY.len())?.is_none();
        Ok(fails_here && other.names_in_use(runner, EASY.len())?.is_some())
    }

    fn passing_neighbour(&self, runner: &mut impl Runner, failed: &Test) -> Result<Option<Neighbour>> {
        let (last, before) = failed.cases.split_last().expect("a test has a case");
        let changed = |change: fn(u64) -> u64| last.iter().copied().map(change).collect::<Set>();
        let mut sets = vec![
            (Neighbour::LastCaseAlone, last.clone()),
            (Neighbour::Rising, sorted(last)),
            (Neighbour::Falling, sorted(last).into_iter().rev().collect()),
        ];
        sets.extend(gcd_of(last).is_multiple_of(2).then(|| (Neighbour::Halved, changed(|value| value / 2))));
        for &left_out in last.iter().rev().take(10) {
            sets.push((
                Neighbour::Without(left_out),
                last.iter().copied().filter(|&value| value != left_out).collect(),
            ));
        }
        sets.push((Neighbour::Doubled, changed(|value| value * 2)));
        for (neighbour, set) in sets {
            let test = Test { cases: vec![set] };
            // With several cases, only the first kind differs from the failure in just one way.
            let is_comparable = before.is_empty() != (neighbour == Neighbour::LastCaseAlone);
            if is_comparable && test != *failed && self.problem.allows(&test) && self.passes(runner, &test)? {
                return Ok(Some(neighbour));
            }
        }
        Ok(None)
    }
}

fn past_a_limit(verdict: Verdict, test: &Test) -> Option<Hint> {
    let is_long = test.cases.iter().any(|set| max_of(set) / gcd_of(set) >= LONG_GAME);
    let is_large = test.values().count() > LARGE_INPUT;
    match verdict {
        Verdict::OutputLimit => Some(Hint::EndlessOutput),
        _ if is_long && !is_large => Some(Hint::PlaysTheGameOut),
        Verdict::TimeLimit if is_large => Some(Hint::SlowOnLargeInput),
        Verdict::TimeLimit => Some(Hint::SlowOnSmallInput),
        _ => None,
    }
}
