//! The generated tests, mended so that the strong ones catch every known mistake whatever the seed.

use super::{
    catch::catch_all,
    order::{Generated, Generator},
    strong::STRONG_RUNS,
};
use crate::{
    mistakes::{keep_agreeing, known_models},
    problem::Test,
};

pub struct Suite {
    pub generator: Generator,
    pub count: usize,
    /// They catch what the other strong tests miss. The first stands in for the last strong test,
    /// the second for the one before that, and so on.
    patches: Vec<Test>,
}

impl Suite {
    pub fn new(generator: Generator, count: usize) -> Self {
        Self {
            generator,
            count,
            patches: patches_for(generator),
        }
    }

    pub fn test(&self, index: usize) -> Generated {
        let is_patched = (STRONG_RUNS - self.patches.len()..STRONG_RUNS).contains(&index);
        if !is_patched {
            return self.generator.test(index);
        }
        Generated {
            family: "known-mistake",
            test: self.patches[STRONG_RUNS - 1 - index].clone(),
        }
    }
}

/// A strong test that gives up its place may have been the only one to catch some mistake. So more
/// and more places are freed, until the patches fit in them.
fn patches_for(generator: Generator) -> Vec<Test> {
    for free_places in 0..STRONG_RUNS {
        let mut uncaught = known_models();
        for test in generator.quick_tests(STRONG_RUNS - free_places) {
            keep_agreeing(&mut uncaught, &test, &test.winners());
        }
        let patches = catch_all(&uncaught, generator.problem);
        if patches.len() <= free_places {
            return patches;
        }
    }
    unreachable!("a few tests catch every known mistake")
}
