//! What a solution is tried on, and how.

use diffgame_core::Names;

use super::{answer::Reading, test_list::Tests};
use crate::{problem::Problem, process::Sandbox};

#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    /// Take time to make the failure small.
    Counterexample,
    /// Spend little time on the failure, and keep it in its group.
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
