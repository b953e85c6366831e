//! What a few easy inputs show: a solution's names for the players, and the format that it reads.

use anyhow::Result;
use diffgame_core::Names;

use crate::{
    generate::first_sample,
    problem::{Problem, Test},
    process::Runner,
    trial::{
        answer::Verdict,
        run::{Examiner, Failure},
    },
};

/// Sets that each side wins in turn. Their gcd is 1, so most wrong formulas get them right.
const EASY: [&[u64]; 6] = [&[2, 3], &[1, 2], &[3, 5], &[5, 6, 7], &[1, 4], &[1, 2, 4]];

/// What other judges and tutorials call the players.
const OTHER_NAMES: [&str; 9] = [
    "Alice,Bob",
    "A,B",
    "First,Second",
    "1,0",
    "1,2",
    "YES,NO",
    "Yes,No",
    "true,false",
    "True,False",
];

pub fn easy_tests(examiner: Examiner) -> impl Iterator<Item = Test> {
    EASY.into_iter()
        .map(|set| Test::of(&[set]))
        .filter(move |test| examiner.problem.allows(test))
}

/// The names by which the solution gets the first `count` easy tests right, ours or other ones.
pub fn names_in_use(
    examiner: Examiner,
    runner: &mut impl Runner,
    count: usize,
) -> Result<Option<Names>> {
    let mut fitting = vec![examiner.names.clone()];
    for pair in OTHER_NAMES {
        fitting.push(pair.parse()?);
    }
    for test in easy_tests(examiner).take(count) {
        let run = examiner.attempt(runner, &test)?;
        fitting.retain(|names| {
            let renamed = Examiner { names, ..examiner };
            renamed.verdict(&run, &test) == Verdict::Accepted
        });
        if fitting.is_empty() {
            return Ok(None);
        }
    }
    Ok(fitting.into_iter().next())
}

/// Whether it gets every easy test right in the other format, and not in this one.
pub fn reads_the_other_format(
    examiner: Examiner,
    runner: &mut impl Runner,
    failure: &Failure,
) -> Result<bool> {
    // Where the sample is known to be too slow, there is no need to wait for that again.
    let is_known_slow =
        failure.verdict == Verdict::TimeLimit && failure.test == first_sample(examiner.problem);
    if !is_known_slow && passes_easy_tests(examiner, runner)? {
        return Ok(false);
    }
    let problem = Problem {
        counts_cases: !examiner.problem.counts_cases,
        ..examiner.problem
    };
    passes_easy_tests(
        Examiner {
            problem,
            ..examiner
        },
        runner,
    )
}

/// Whether it gets every easy test right, by any names.
fn passes_easy_tests(examiner: Examiner, runner: &mut impl Runner) -> Result<bool> {
    Ok(names_in_use(examiner, runner, EASY.len())?.is_some())
}
