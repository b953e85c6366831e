//! The functions that could be the solution: they may take the array, and are no other's helper.

use std::collections::HashSet;

use super::{
    candidate::{Call, Candidate},
    facts::{Facts, is_named_as_a_test},
};
use crate::source::Routine;

/// A function, and the source that it stands in.
#[derive(Clone, Copy)]
pub struct FunctionInSource<'facts, 'a> {
    pub source: &'facts Facts<'a>,
    routine: &'facts Routine<'a>,
}

/// What tells one function of a hand-in from all others.
#[derive(PartialEq, Eq, Hash)]
pub struct Key<'a> {
    source: usize,
    name: &'a str,
}

impl<'a> FunctionInSource<'_, 'a> {
    pub fn name(&self) -> &'a str {
        self.routine.name
    }

    pub fn key(&self) -> Key<'a> {
        Key {
            source: self.source.index,
            name: self.name(),
        }
    }

    pub fn candidate(&self) -> Candidate<'a> {
        Candidate {
            solution: self.source.solution,
            call: Call::Chosen(self.name()),
        }
    }

    /// What such a function calls is its helper, even if it is broken itself. A test, such as
    /// `check(values, name)` or `run_tests(cases)`, does not look like a solution.
    fn looks_like_a_solution(&self) -> bool {
        self.routine.takes_only_the_array && !is_named_as_a_test(self.name())
    }
}

pub fn outermost_functions<'facts, 'a>(
    sources: &'facts [Facts<'a>],
) -> Vec<FunctionInSource<'facts, 'a>> {
    let mut functions = Vec::new();
    for source in sources {
        if source.is_test || source.solution.language.driver.is_none() {
            continue;
        }
        for routine in &source.entry.routines {
            if routine.may_take_the_array {
                functions.push(FunctionInSource { source, routine });
            }
        }
    }
    let callers: Vec<FunctionInSource> = functions
        .iter()
        .copied()
        .filter(FunctionInSource::looks_like_a_solution)
        .collect();
    let helpers = reached_from(&callers, sources);
    functions.retain(|function| !helpers.contains(&function.key()));
    functions
}

/// The functions that these call, directly or through others.
pub fn reached_from<'a>(
    callers: &[FunctionInSource<'_, 'a>],
    sources: &[Facts<'a>],
) -> HashSet<Key<'a>> {
    let mut reached = HashSet::new();
    let mut to_follow = callers.to_vec();
    while let Some(caller) = to_follow.pop() {
        for name in &caller.routine.calls {
            for callee in functions_meant(caller.source, name, sources) {
                let is_new = reached.insert(callee.key());
                if is_new {
                    to_follow.push(callee);
                }
            }
        }
    }
    reached
}

/// What `name` means in `user`: its own function of that name, or else those of other sources.
fn functions_meant<'facts, 'a>(
    user: &Facts,
    name: &str,
    sources: &'facts [Facts<'a>],
) -> Vec<FunctionInSource<'facts, 'a>> {
    let mut meant = Vec::new();
    for source in sources {
        if let Some(routine) = source.routine(name)
            && (source.is(user) || user.refers_to(source, name))
        {
            meant.push(FunctionInSource { source, routine });
        }
    }
    meant
}
