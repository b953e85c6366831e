//! What the text of each source says of its part in a hand-in.

use std::collections::{HashMap, HashSet};

use super::{
    candidate::{Call, Candidate},
    solution::Solution,
};
use crate::{
    source::{Entry, Routine},
    words::parts_by_capitals,
};

pub struct Facts<'a> {
    /// Its place among the hand-in's sources.
    pub index: usize,
    pub solution: &'a Solution,
    pub entry: Entry<'a>,
    pub has_input_code: bool,
    /// It has input code, or uses a function of a source that has.
    pub leads_to_input: bool,
    /// It can be started, and may then do something.
    pub is_runnable: bool,
    /// Its name says that it tests another source.
    pub is_test: bool,
    tokens: HashSet<&'a str>,
    /// The place of each name among the entry's routines.
    routines: HashMap<&'a str, usize>,
}

/// How much a source looks like a program, in order of weight.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Likeness {
    leads_to_input: bool,
    is_not_a_test: bool,
    is_runnable: bool,
}

impl<'a> Facts<'a> {
    pub fn of_all(solutions: &'a [Solution]) -> Vec<Self> {
        let mut all = Vec::new();
        for (index, solution) in solutions.iter().enumerate() {
            all.push(Self::of(index, solution));
        }
        let has_something_to_test = all.iter().any(|source| !source.is_test);
        for index in 0..all.len() {
            let mut readers = all.iter().filter(|other| other.has_input_code);
            let uses_a_reader = readers.any(|reader| all[index].uses_any_function_of(reader));
            all[index].leads_to_input |= uses_a_reader;
            all[index].is_test &= has_something_to_test;
        }
        all
    }

    fn of(index: usize, solution: &'a Solution) -> Self {
        let source = solution.whole();
        let entry = source.entry();
        let has_input_code = source.has_input_code();
        let names = entry.routines.iter().map(|routine| routine.name);
        Self {
            index,
            solution,
            has_input_code,
            leads_to_input: has_input_code,
            is_runnable: !source.lacks_main() && (has_input_code || entry.runs_by_itself),
            is_test: is_a_file_of_tests(solution),
            tokens: source.tokens().into_iter().collect(),
            routines: names.zip(0..).collect(),
            entry,
        }
    }

    pub fn is(&self, other: &Facts) -> bool {
        self.index == other.index
    }

    pub fn as_program(&self) -> Candidate<'a> {
        Candidate {
            solution: self.solution,
            call: Call::Whole,
        }
    }

    pub fn likeness(&self) -> Likeness {
        Likeness {
            leads_to_input: self.leads_to_input,
            is_not_a_test: !self.is_test,
            is_runnable: self.is_runnable,
        }
    }

    pub fn routine(&self, name: &str) -> Option<&Routine<'a>> {
        Some(&self.entry.routines[*self.routines.get(name)?])
    }

    /// Whether `name` stands in this source, and there means the function of the `other`.
    pub fn refers_to(&self, other: &Facts, name: &str) -> bool {
        self.solution.language.name == other.solution.language.name
            && self.tokens.contains(name)
            && self.routine(name).is_none()
    }

    /// Whether any of its code calls `name`. To import it is not enough.
    pub fn calls(&self, name: &str) -> bool {
        self.entry.main_calls.contains(name)
            || self
                .entry
                .routines
                .iter()
                .any(|routine| routine.calls.contains(name))
    }

    fn uses_any_function_of(&self, other: &Facts) -> bool {
        other
            .entry
            .routines
            .iter()
            .any(|routine| self.refers_to(other, routine.name))
    }
}

/// A file named just `test` or `test2` is as often the solution itself.
fn is_a_file_of_tests(solution: &Solution) -> bool {
    let stem = solution
        .path
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy();
    let letters = stem.trim_matches(|c: char| !c.is_alphabetic());
    is_named_as_a_test(&stem) && !letters.eq_ignore_ascii_case("test")
}

/// Like `test_game`, `runTests` or `GameTest`, but not `contest`.
pub fn is_named_as_a_test(name: &str) -> bool {
    let words = name.split(|c: char| !c.is_alphabetic());
    words
        .flat_map(parts_by_capitals)
        .any(|word| word.eq_ignore_ascii_case("test") || word.eq_ignore_ascii_case("tests"))
}
