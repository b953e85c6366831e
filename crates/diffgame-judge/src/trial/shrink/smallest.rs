//! The step from the first failure to the smallest one of its kind, within a budget.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::search::{Approach, shrink};
use crate::{
    generate::first_sample,
    problem::{Group, SMALL_SIZE, Test},
    process::{Limits, Run, Runner},
    trial::{
        answer::Verdict,
        cause::{Cause, near_miss},
        run::{Examiner, Failure},
        setting::Aim,
    },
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
    examiner: Examiner<'a>,
    aim: Aim,
    limits: Limits,
    budget: Budget,
    kind: Kind,
    /// That of the first failure.
    group: Group,
    /// That of the smallest failure so far.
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
        let examiner = self.examiner;
        if self.aim == Aim::Marks && Group::of(test) != self.group {
            // Only the listed tests decide a mark, and the input that is shown must account for it.
            return Ok(Some(false));
        }
        let run = examiner.attempt_within(runner, test, self.limits)?;
        let kind = kind_of(examiner, &run, test);
        self.budget.pay_for(kind.verdict);
        if kind != self.kind {
            return Ok(Some(false));
        }
        self.run = run;
        Ok(Some(true))
    }
}

pub fn smallest_failure(
    examiner: Examiner,
    aim: Aim,
    runner: &mut impl Runner,
    first: Failure,
) -> Result<Failure> {
    let kind = kind_of(examiner, &first.run, &first.test);
    // The sample is small already. Shrinking it would only be slow, or blur a fault of form.
    let is_quick_and_clear = matches!(kind.verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
        && kind.near_miss.is_none();
    if first.test == first_sample(examiner.problem) && !is_quick_and_clear {
        return Ok(first);
    }

    // For a mark, a time-out on a short input is clear enough, and each try would cost another.
    let is_short = first.test.values().count() <= SMALL_SIZE;
    if aim == Aim::Marks && kind.verdict == Verdict::TimeLimit && is_short {
        return Ok(first);
    }

    let approach = match kind.verdict {
        Verdict::TimeLimit | Verdict::MemoryLimit => Approach::ByLeaps,
        _ => Approach::Closely,
    };
    let mut search = Search {
        examiner,
        aim,
        limits: limits_for_shrinking(examiner, kind.verdict),
        budget: Budget::for_aim(aim),
        kind,
        group: Group::of(&first.test),
        run: first.run,
        was_cut_short: false,
    };
    let test = shrink(first.test.clone(), examiner.problem, approach, |smaller| {
        search.fails_alike(runner, smaller)
    })?;
    Ok(Failure {
        was_shrunk: test != first.test,
        was_cut_short: search.was_cut_short,
        answer: examiner.answer(&search.run, &test),
        test,
        run: search.run,
        ..first
    })
}

fn kind_of(examiner: Examiner, run: &Run, test: &Test) -> Kind {
    Kind {
        verdict: examiner.verdict(run, test),
        near_miss: near_miss(examiner, run, test),
    }
}

/// A smaller input counts as too slow only at 1.5 times the limit, so that it fails every
/// time. The same goes for memory.
fn limits_for_shrinking(examiner: Examiner, verdict: Verdict) -> Limits {
    let mut limits = examiner.limits();
    match verdict {
        Verdict::TimeLimit => limits.time = limits.time * 3 / 2,
        Verdict::MemoryLimit => limits.memory_mib = limits.memory_mib * 3 / 2,
        _ => {}
    }
    limits
}
