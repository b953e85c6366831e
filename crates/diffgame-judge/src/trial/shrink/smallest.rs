//! The step from the first failure to the smallest one of its kind, within a budget.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::{
    cause::Cause,
    report::Failure,
    setting::{Aim, Progress, Trial},
    shrink::{Approach, shrink},
    verdict::Verdict,
};
use crate::judge::{
    build::Program,
    generate::first_sample,
    problem::{Group, Test},
    process::{Limits, Run, Runner},
};

/// What the shrinker may still spend. It counts runs, so that a report does not depend on the
/// machine's load. The clock only stops a solution that is slow on every run.
struct Budget {
    runs: u32,
    deadline: Instant,
}

impl Budget {
    const RUNS_PER_TIME_OUT: u32 = 300;

    fn for_aim(aim: Aim) -> Self {
        let now = Instant::now();
        match aim {
            Aim::Counterexample => Self {
                runs: 2000,
                deadline: now + Duration::from_secs(30),
            },
            Aim::Marks => Self {
                runs: 300,
                deadline: now + Duration::from_secs(10),
            },
        }
    }

    fn is_spent(&self) -> bool {
        self.runs == 0 || Instant::now() > self.deadline
    }

    fn pay_for(&mut self, verdict: Verdict) {
        let cost = if verdict == Verdict::TimeLimit {
            Self::RUNS_PER_TIME_OUT
        } else {
            1
        };
        self.runs = self.runs.saturating_sub(cost);
    }
}

/// The way in which a run fails. The shrinker keeps to one.
#[derive(PartialEq)]
struct Kind {
    verdict: Verdict,
    /// What is wrong with the output, if it is something other than who wins.
    near_miss: Option<Cause>,
}

/// The state of the search for a smaller failure.
struct Search<'a> {
    trial: &'a Trial<'a>,
    limits: Limits,
    budget: Budget,
    kind: Kind,
    /// The group and the run of the smallest failure so far.
    group: Group,
    run: Run,
    was_cut_short: bool,
}

impl Search<'_> {
    /// Whether the test fails as the first one did, or `None` once the budget is spent.
    fn fails_alike(&mut self, runner: &mut impl Runner, test: &Test) -> Result<Option<bool>> {
        if self.budget.is_spent() {
            self.was_cut_short = true;
            return Ok(None);
        }
        let trial = self.trial;
        let group = Group::of(test);
        if trial.aim == Aim::Marks && group > self.group {
            // The input that is shown decides the mark, so it must not move to a later group.
            return Ok(Some(false));
        }
        let mut run = trial.attempt_within(runner, test, self.limits)?;
        let would_lower_the_mark = trial.aim == Aim::Marks && group < self.group;
        if would_lower_the_mark && trial.verdict(&run, test) == Verdict::TimeLimit {
            // The machine may have stalled.
            run = trial.attempt_alone(runner, test)?;
        }
        let kind = trial.kind_of(&run, test);
        self.budget.pay_for(kind.verdict);
        if kind != self.kind {
            return Ok(Some(false));
        }
        self.run = run;
        self.group = group;
        Ok(Some(true))
    }
}

impl Trial<'_> {
    pub fn smallest_failure(
        &self,
        program: &Program,
        runner: &mut impl Runner,
        first: Failure,
    ) -> Result<Failure> {
        (self.progress)(Progress::Shrinking);
        if !program.is_function() && self.reads_the_other_format(runner, &first)? {
            return Ok(Failure {
                fits_other_format: true,
                ..first
            });
        }
        let kind = self.kind_of(&first.run, &first.test);
        // The sample is small already. Shrinking it would only be slow, or blur a fault of form.
        let is_quick_and_clear =
            matches!(kind.verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
                && kind.near_miss.is_none();
        if first.test == first_sample(self.problem) && !is_quick_and_clear {
            return Ok(first);
        }

        let approach = match kind.verdict {
            Verdict::TimeLimit | Verdict::MemoryLimit => Approach::ByLeaps,
            _ => Approach::Closely,
        };
        let mut search = Search {
            trial: self,
            limits: self.limits_for_shrinking(kind.verdict),
            budget: Budget::for_aim(self.aim),
            kind,
            group: Group::of(&first.test),
            run: first.run,
            was_cut_short: false,
        };
        let test = shrink(first.test.clone(), self.problem, approach, |smaller| {
            search.fails_alike(runner, smaller)
        })?;
        Ok(Failure {
            was_shrunk: test != first.test,
            was_cut_short: search.was_cut_short,
            answer: self.answer(&search.run, &test),
            test,
            run: search.run,
            ..first
        })
    }

    fn kind_of(&self, run: &Run, test: &Test) -> Kind {
        Kind {
            verdict: self.verdict(run, test),
            near_miss: self.near_miss(run, test),
        }
    }

    /// A smaller input counts as too slow only at 1.5 times the limit, so that it fails every
    /// time. The same goes for memory.
    fn limits_for_shrinking(&self, verdict: Verdict) -> Limits {
        let mut limits = self.limits();
        match verdict {
            Verdict::TimeLimit => limits.time = limits.time * 3 / 2,
            Verdict::MemoryLimit => limits.memory_mib = limits.memory_mib * 3 / 2,
            _ => {}
        }
        limits
    }
}
