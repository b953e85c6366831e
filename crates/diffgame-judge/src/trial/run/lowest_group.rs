//! The step that makes a mark owe nothing to luck: finding the lowest group that a program fails.

use anyhow::Result;

use super::{
    examiner::Examiner,
    results::{Failure, Origin},
    search::failure,
};
use crate::{generate::extra_tests, problem::Group, process::Runner, trial::answer::Verdict};

/// A failure in a group below that of the `first`, if the extra tests find one, and otherwise
/// the `first`. A program with one fault may have passed the few tests of a group by chance.
pub fn failure_in_lowest_group(
    examiner: Examiner,
    runner: &mut impl Runner,
    first: Failure,
) -> Result<Failure> {
    let failed_group = Group::of(&first.test);
    for group in Group::ALL.into_iter().filter(|&group| group < failed_group) {
        for test in extra_tests(examiner.problem, group) {
            let run = examiner.attempt_until_sure(runner, &test)?;
            if examiner.verdict(&run, &test) != Verdict::Accepted {
                return Ok(failure(examiner, first.index, Origin::Extra, test, run));
            }
        }
    }
    Ok(first)
}
