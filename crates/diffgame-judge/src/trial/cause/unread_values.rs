//! Programs that start to read, but never get to the values.

use std::time::Duration;

use anyhow::Result;

use super::{easy_inputs::easy_tests, repeats::always_repeats};
use crate::{
    process::{Limits, Runner},
    trial::run::{Examiner, Failure},
};

/// A program that needs no values answers about as soon as it did before. One that needs them
/// waits for this long, and for some multiple of its usual time.
const LEAST_WAIT: Duration = Duration::from_millis(500);
const TIMES_AS_LONG: u32 = 10;

/// Whether it gives its wrong answer when only the counts are sent, and the input stays open.
pub fn leaves_the_values_unread(
    examiner: Examiner,
    runner: &mut impl Runner,
    failure: &Failure,
) -> Result<bool> {
    let [set] = &failure.test.cases[..] else {
        return Ok(false);
    };
    // Most programs soon show that the values matter to them, which saves the wait.
    let of_the_same_size = easy_tests(examiner).filter(|test| test.cases[0].len() == set.len());
    if failure.answer.is_none() || !always_repeats(examiner, runner, of_the_same_size, failure)? {
        return Ok(false);
    }

    let input = examiner.problem.input(&failure.test);
    let (counts, _values) = input.trim_end().rsplit_once('\n').expect("n has a line");
    let limits = Limits {
        time: examiner
            .problem
            .time
            .min(LEAST_WAIT + failure.run.time * TIMES_AS_LONG),
        keeps_input_open: true,
        ..examiner.limits()
    };
    let run = runner.run(format!("{counts}\n").as_bytes(), limits)?;
    Ok(examiner.answer(&run, &failure.test) == failure.answer)
}
