//! Solutions that make no use of their input: a bare function, a fixed example, or a guess.

use anyhow::Result;

use super::{easy_inputs::easy_tests, kinds::Cause, repeats::always_repeats};
use crate::{
    build::{Code, Program},
    process::Runner,
    trial::{
        answer::Verdict,
        run::{Examiner, Failure},
    },
};

pub fn no_program(code: Option<Code>) -> Cause {
    let testable = code.filter(|code| code.language.driver.is_some());
    let functions = testable.map(|code| {
        code.source
            .candidates()
            .into_iter()
            .map(String::from)
            .collect()
    });
    Cause::NoProgram { functions }
}

/// Whether a program that left standard input unread may have got its values from a file that was
/// handed in with it.
fn may_read_a_file_of_its_own(program: &Program, failure: &Failure) -> bool {
    let Some(code) = program.code else {
        return false;
    };
    let has_other_files = code
        .source
        .companions
        .is_some_and(|others| !others.files.is_empty());
    let has_printed = !failure.run.stdout.trim_ascii().is_empty();
    has_other_files && has_printed && code.source.has_input_code() && !failure.run.read_input
}

/// The cause, if the solution prints the same whatever its input.
pub fn unused_input(
    examiner: Examiner,
    program: &Program,
    runner: &mut impl Runner,
    failure: &Failure,
) -> Result<Option<Cause>> {
    let cause = if !is_no_program(examiner, program, runner, failure)? {
        None
    } else if may_read_a_file_of_its_own(program, failure) {
        Some(Cause::UnusedInput)
    } else {
        Some(no_program(program.code))
    };
    Ok(cause)
}

/// Whether it makes no use of its input, and so prints the same for each.
fn is_no_program(
    examiner: Examiner,
    program: &Program,
    runner: &mut impl Runner,
    failure: &Failure,
) -> Result<bool> {
    let may_reopen_stdin = program
        .code
        .is_some_and(|code| code.source.may_reopen_stdin());
    if program.is_function() || may_reopen_stdin || failure.verdict != Verdict::WrongAnswer {
        return Ok(false);
    }
    if failure.run.read_input {
        return Ok(false);
    }
    always_repeats(examiner, runner, easy_tests(examiner), failure)
}
