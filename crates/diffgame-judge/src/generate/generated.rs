//! A generated test.

use crate::problem::{Set, Test};

/// A test, and the name of its family.
#[derive(Clone)]
pub struct Generated {
    pub family: &'static str,
    pub test: Test,
}

impl Generated {
    pub fn new(family: &'static str, cases: Vec<Set>) -> Self {
        let test = Test { cases };
        Self { family, test }
    }
}
