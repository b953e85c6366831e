//! What a solution is tried on, and how.

use diffgame_core::Names;

use super::{answer::Reading, test_list::Tests};
use crate::{problem::Problem, process::Sandbox};

#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    /// Stop at the first failure, and take time to make it small.
    Counterexample,
    /// Run every test, for partial credit, and spend little time on the failure.
    Marks,
}

pub enum Progress {
    Passed,
    Shrinking,
}

#[derive(Clone, Copy)]
pub struct Trial<'a> {
    pub problem: Problem,
    pub tests: &'a Tests,
    pub aim: Aim,
    pub jobs: usize,
    /// If none are given they are Alice and Bob, though a function may also go by A and B.
    pub names: Option<&'a Names>,
    pub reading: Reading,
    pub sandbox: Option<&'a Sandbox>,
    pub progress: &'a (dyn Fn(Progress) + Sync),
}

impl Trial<'_> {
    pub fn names(&self) -> Names {
        self.names.cloned().unwrap_or_default()
    }
}
