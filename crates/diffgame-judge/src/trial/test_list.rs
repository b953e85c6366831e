//! The tests of a trial: generated as they are needed, or listed.

use std::{borrow::Cow, collections::BTreeSet};

use crate::{
    generate::{Generated, Suite},
    problem::{Group, Test},
};

pub enum Tests {
    Generated(Suite),
    Listed(Vec<ListedTest>),
}

pub struct ListedTest {
    /// The name of its file or family.
    pub origin: String,
    pub test: Test,
}

impl Tests {
    pub fn count(&self) -> usize {
        match self {
            Self::Generated(suite) => suite.count,
            Self::Listed(tests) => tests.len(),
        }
    }

    pub fn get(&self, index: usize) -> Cow<'_, Test> {
        match self {
            Self::Generated(suite) => Cow::Owned(suite.test(index).test),
            Self::Listed(tests) => Cow::Borrowed(&tests[index].test),
        }
    }

    /// The name of a test's file or family.
    pub fn origin(&self, index: usize) -> &str {
        match self {
            Self::Generated(suite) => suite.test(index).family,
            Self::Listed(tests) => &tests[index].origin,
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = Cow<'_, Test>> {
        (0..self.count()).map(|index| self.get(index))
    }

    /// The groups that have tests, in order.
    pub fn groups(&self) -> Vec<Group> {
        let groups: BTreeSet<Group> = self.iter().map(|test| Group::of(&test)).collect();
        groups.into_iter().collect()
    }

    /// The same tests in the order of their groups, so that the first to fail is of the lowest
    /// group that fails.
    pub fn small_first(self) -> Self {
        let mut tests = self.into_list();
        tests.sort_by_cached_key(|listed| Group::of(&listed.test));
        Self::Listed(tests)
    }

    fn into_list(self) -> Vec<ListedTest> {
        let suite = match self {
            Self::Listed(tests) => return tests,
            Self::Generated(suite) => suite,
        };
        let mut tests = Vec::new();
        for index in 0..suite.count {
            let Generated { family, test } = suite.test(index);
            tests.push(ListedTest {
                origin: family.into(),
                test,
            });
        }
        tests
    }
}
