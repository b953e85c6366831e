//! The rule that chooses the candidates.

use super::{
    candidate::{Call, Candidate, SampleRun},
    facts::Facts,
    outermost::{FunctionInSource, outermost_functions, reached_from},
    solution::Solution,
};
use crate::ranking::first_best;

/// With more functions to choose from, none is tried. The manual states this number.
const MOST_FUNCTIONS: usize = 20;

/// The sources that define the function which the user has named.
pub fn defining<'a>(function: &'a str, solutions: &'a [Solution]) -> Vec<Candidate<'a>> {
    let mut candidates = Vec::new();
    for solution in solutions {
        if solution.language.driver.is_some() && solution.whole().candidates().contains(&function) {
            candidates.push(Candidate {
                solution,
                call: Call::Named(function),
            });
        }
    }
    candidates
}

/// What to judge of the sources of one hand-in: its programs or, if it has none, its functions.
/// With neither, it is the one source whose report will best say what is wrong.
///
/// `run_on_sample` runs a candidate once. It is not called if there is nothing to choose from.
pub fn candidates<'a>(
    solutions: &'a [Solution],
    mut run_on_sample: impl FnMut(Candidate<'a>) -> SampleRun,
) -> Vec<Candidate<'a>> {
    let sources = Facts::of_all(solutions);
    let Some(last_resort) = first_best(&sources, |source| source.likeness()) else {
        return Vec::new();
    };
    let mut functions = outermost_functions(&sources);
    functions.retain(|function| !sources.iter().any(|source| reads_for(source, function)));
    let runnable: Vec<&Facts> = sources.iter().filter(|source| source.is_runnable).collect();
    let has_a_rival =
        !functions.is_empty() || runnable.iter().any(|source| !source.is(last_resort));
    if !has_a_rival {
        return vec![last_resort.as_program()];
    }

    // Each run shows whether a source is a program. If it is a broken one, it also rules out
    // the functions that it uses.
    let mut programs = Vec::new();
    for source in runnable {
        let run = run_on_sample(source.as_program());
        if is_program(source, run) {
            programs.push(source.as_program());
        }
        functions.retain(|function| !is_broken_program_using(source, run, function));
    }
    if !programs.is_empty() {
        return programs;
    }

    match &functions[..] {
        [] => vec![last_resort.as_program()],
        [only] => vec![only.candidate()],
        [first, ..] => {
            let answering = those_that_answer(&functions, &sources, run_on_sample);
            if answering.is_empty() {
                vec![first.source.as_program()]
            } else {
                answering
            }
        }
    }
}

/// A program reads the input. One with code for that may also have failed before it got so far.
fn is_program(source: &Facts, run: SampleRun) -> bool {
    if run.reads_input {
        return true;
    }
    if !source.has_input_code {
        return false;
    }
    // Such code may also open a scratch file, or stand in for the input in a test.
    let does_something_else = source.is_test || (run.ends_well && !run.names_a_player);
    !does_something_else || source.solution.whole().may_reopen_stdin()
}

/// Whether `source` is meant to read the input for the function. Then the function is its helper,
/// and earns nothing by itself.
fn reads_for(source: &Facts, function: &FunctionInSource) -> bool {
    if source.is(function.source) {
        source.has_input_code
    } else {
        source.leads_to_input && source.refers_to(function.source, function.name())
    }
}

/// Whether `source` is a broken program that the function belongs to, and not just an example of
/// its use. It may have `inptu()`, or print a name without ever asking the function.
fn is_broken_program_using(source: &Facts, run: SampleRun, function: &FunctionInSource) -> bool {
    let name = function.name();
    if source.is(function.source) {
        if !run.builds {
            // It may build with the headers that our driver supplies.
            return false;
        }
    } else if source.is_test || !source.refers_to(function.source, name) {
        return false;
    }
    !run.ends_well || (run.names_a_player && !source.calls(name))
}

/// The functions that name a player. One is left out if another of them calls it.
fn those_that_answer<'a>(
    functions: &[FunctionInSource<'_, 'a>],
    sources: &[Facts<'a>],
    mut run_on_sample: impl FnMut(Candidate<'a>) -> SampleRun,
) -> Vec<Candidate<'a>> {
    if functions.len() > MOST_FUNCTIONS {
        return Vec::new();
    }
    let mut answering = functions.to_vec();
    answering.retain(|function| run_on_sample(function.candidate()).names_a_player);
    let helpers = reached_from(&answering, sources);
    answering.retain(|function| !helpers.contains(&function.key()));
    answering.iter().map(FunctionInSource::candidate).collect()
}
