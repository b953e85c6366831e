//! Failures of a strict trial that a lenient one would let pass.

use anyhow::Result;

use super::kinds::Cause;
use crate::{
    build::Program,
    problem::Test,
    process::{End, Run, Runner},
    trial::{
        answer::{Reading, Verdict},
        run::{Examiner, Failure, learn_habits},
    },
};

/// What a strict trial refuses in a run that a lenient one could read an answer from: a bad
/// ending, or names in a title.
pub fn fault_that_lenient_forgives(
    examiner: Examiner,
    runner: &mut impl Runner,
    run: &Run,
    test: &Test,
) -> Result<Option<Cause>> {
    if examiner.reading == Reading::Lenient || examiner.answer(run, test).is_some() {
        return Ok(None);
    }
    let lenient = examiner.made_lenient();
    let habits = &learn_habits(lenient, runner, run, test)?;
    let lenient = Examiner { habits, ..lenient };
    let cause = if lenient.answer(run, test).is_none() {
        None
    } else if run.end != End::Exited(0) {
        Some(Cause::BadEnding)
    } else if !habits.titles.is_empty() {
        Some(Cause::ExtraText)
    } else {
        None
    };
    Ok(cause)
}

/// Whether a C or C++ program had its answer in a buffer when it crashed or hung on the first
/// test. A lenient trial would have seen that answer.
pub fn has_an_unwritten_answer(
    examiner: Examiner,
    program: &Program,
    failure: &Failure,
) -> Result<bool> {
    let is_possible = examiner.reading == Reading::Strict
        && may_have_lost_output(program, failure)
        && failure.index == 0;
    if !is_possible {
        return Ok(false);
    }
    let job = &mut program.start_line_buffered()?;
    let run = examiner.attempt(job, &failure.test)?;
    Ok(fault_that_lenient_forgives(examiner, job, &run, &failure.test)? == Some(Cause::BadEnding))
}

/// Whether a lenient trial would have passed the test that this strict one fails.
pub fn lenient_would_pass(
    examiner: Examiner,
    program: &Program,
    runner: &mut impl Runner,
    failure: &Failure,
) -> Result<bool> {
    if examiner.reading == Reading::Lenient || failure.answer.is_some() {
        return Ok(false);
    }
    let lenient = examiner.made_lenient();
    let habits = &learn_habits(lenient, runner, &failure.run, &failure.test)?;
    let lenient = Examiner { habits, ..lenient };
    if may_have_lost_output(program, failure) {
        // Its answer may have been in a buffer at its end.
        return lenient.passes(&mut program.start_line_buffered()?, &failure.test);
    }
    Ok(lenient.verdict(&failure.run, &failure.test) == Verdict::Accepted)
}

/// C and C++ write their buffered output only if they end by themselves.
fn may_have_lost_output(program: &Program, failure: &Failure) -> bool {
    let is_c_family = program.code.is_some_and(|code| code.language.is_c_family);
    is_c_family && matches!(failure.run.end, End::OutOfTime | End::Signalled(_))
}
