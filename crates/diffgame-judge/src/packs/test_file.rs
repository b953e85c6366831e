//! One file of a user's tests: reading it, and telling whether it may be replaced.

use std::{iter, path::Path};

use anyhow::{Result, anyhow, ensure};

use crate::{
    escape::path_name,
    files::{MAX_BYTES, decode, read},
    problem::{
        PRESETS, Problem, Test,
        validate::{Fault, Strictness, parse},
    },
};

/// An input or an answer. Saved as UTF-16 with CRLF, it may be three times as long as it need be.
pub fn read_for(path: &Path, problem: Problem) -> Result<Vec<u8>> {
    read(path, MAX_BYTES.max(3 * problem.max_input_bytes()))
}

/// The test in a file, however its text was saved.
pub fn read_test(path: &Path, problem: Problem) -> Result<Test> {
    let text = decode(&read_for(path, problem)?)?;
    parse(text.as_bytes(), problem, Strictness::NumbersOnly)
        .map_err(|fault| anyhow!(describe(&fault, path, &text, problem)))
}

/// The fault with its file, and the name of another preset if the input is meant for that one.
pub fn describe(fault: &Fault, path: &Path, text: &str, problem: Problem) -> String {
    let place_and_fault = format!("{}:{fault}", path_name(path));
    match other_preset_that_fits(text, problem) {
        Some(name) => format!("{place_and_fault} (it fits the judge {name})"),
        None => place_and_fault,
    }
}

/// None is suggested to a user who has set limits of their own.
fn other_preset_that_fits(text: &str, problem: Problem) -> Option<&'static str> {
    let chosen = problem.preset?;
    let fitting = PRESETS
        .into_iter()
        .filter(|other| other.preset != Some(chosen))
        .find(|&other| parse(text.as_bytes(), other, Strictness::NumbersOnly).is_ok())?;
    fitting.preset
}

/// Refuses to save a failing input over anything but an earlier one, such as the solution.
pub fn ensure_replaceable(path: &Path, problem: Problem) -> Result<()> {
    let held = if path.is_file() {
        read_for(path, problem)?
    } else {
        Vec::new()
    };
    let mut formats = iter::once(problem).chain(PRESETS);
    let is_input = formats.any(|format| parse(&held, format, Strictness::Testlib).is_ok());
    ensure!(
        held.is_empty() || is_input,
        "{} holds something other than a test input: name another file to save to",
        path_name(path)
    );
    Ok(())
}
