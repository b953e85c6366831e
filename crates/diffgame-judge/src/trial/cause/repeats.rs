//! Whether a program does the same again.

use anyhow::Result;

use crate::{
    problem::Test,
    process::Runner,
    trial::{
        answer::Verdict,
        run::{Examiner, Failure},
    },
};

/// How often a failing input is run again, to see if the result is always the same.
const REPEATS: usize = 4;

pub fn varies(examiner: Examiner, runner: &mut impl Runner, failure: &Failure) -> Result<bool> {
    let repeats = std::iter::repeat_n(failure.test.clone(), REPEATS);
    Ok(!always_repeats(examiner, runner, repeats, failure)?)
}

/// Whether each of these tests gives the same answer as the `earlier` run. If that gave none,
/// they must end in the same way, with the same output.
pub fn always_repeats(
    examiner: Examiner,
    runner: &mut impl Runner,
    tests: impl Iterator<Item = Test>,
    earlier: &Failure,
) -> Result<bool> {
    for test in tests {
        let run = examiner.attempt_until_sure(runner, &test)?;
        if examiner.verdict(&run, &test) == Verdict::TimeLimit {
            // A time-out may be the machine's, so it shows no difference.
            continue;
        }
        let is_the_same = match &earlier.answer {
            Some(answer) => examiner.answer(&run, &test).as_ref() == Some(answer),
            None => run.end == earlier.run.end && run.stdout == earlier.run.stdout,
        };
        if !is_the_same {
            return Ok(false);
        }
    }
    Ok(true)
}
