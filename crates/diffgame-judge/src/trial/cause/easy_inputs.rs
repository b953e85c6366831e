//! What a few easy tests show: a solution's names for the players, and the format that it reads.

use anyhow::Result;
use diffgame_core::Names;

use super::{
    answer::{Reading, mentions, names_alone},
    report::Failure,
    setting::Trial,
    verdict::Verdict,
};
use crate::judge::{
    build::Program,
    generate::first_sample,
    problem::{Problem, Test},
    process::{Run, Runner},
};

/// Sets that each side wins in turn. Their gcd is 1, so most wrong formulas get them right.
const EASY: [&[u64]; 6] = [&[2, 3], &[1, 2], &[3, 5], &[5, 6, 7], &[1, 4], &[1, 2, 4]];

/// What other judges and tutorials call the players.
const OTHER_NAMES: [&str; 9] = [
    "Alice,Bob",
    "A,B",
    "First,Second",
    "1,0",
    "1,2",
    "YES,NO",
    "Yes,No",
    "true,false",
    "True,False",
];

/// What a function may call the players without being told to.
fn letters() -> Names {
    "A,B".parse().expect("they are two names")
}

impl Trial<'_> {
    pub fn easy_tests(&self) -> impl Iterator<Item = Test> {
        EASY.into_iter()
            .map(|set| Test::of(&[set]))
            .filter(|test| self.problem.allows(test))
    }

    /// The names that were given, or else Alice and Bob, or A and B for a function that goes by
    /// those.
    pub fn names_for(&self, program: &Program, first_run: &Run) -> Names {
        let may_use_letters = self.names.is_none() && program.is_function();
        if may_use_letters && !self.mentions_a_player(first_run) {
            let letters = letters();
            let renamed = Trial {
                names: Some(&letters),
                ..*self
            };
            if renamed.gives_names(first_run) {
                return letters;
            }
        }
        self.names()
    }

    /// Whether a name stands anywhere in the output.
    pub fn mentions_a_player(&self, run: &Run) -> bool {
        !mentions(run, &self.names(), &[], 1).is_empty()
    }

    /// Whether the output has names, and nothing else that this trial refuses.
    fn gives_names(&self, run: &Run) -> bool {
        match self.reading {
            Reading::Strict => {
                names_alone(&run.stdout, &self.names()).is_some_and(|names| !names.is_empty())
            }
            Reading::Lenient => self.mentions_a_player(run),
        }
    }

    /// The names by which the solution gets the first `count` easy tests right, ours or other ones.
    pub fn names_in_use(&self, runner: &mut impl Runner, count: usize) -> Result<Option<Names>> {
        let mut fitting = vec![self.names()];
        for pair in OTHER_NAMES {
            fitting.push(pair.parse()?);
        }
        for test in self.easy_tests().take(count) {
            let run = self.attempt(runner, &test)?;
            fitting.retain(|names| {
                let renamed = Trial {
                    names: Some(names),
                    ..*self
                };
                renamed.verdict(&run, &test) == Verdict::Accepted
            });
            if fitting.is_empty() {
                return Ok(None);
            }
        }
        Ok(fitting.into_iter().next())
    }

    /// Whether it gets every easy test right in the other format, and not in this one.
    pub fn reads_the_other_format(
        &self,
        runner: &mut impl Runner,
        failure: &Failure,
    ) -> Result<bool> {
        // Where the sample is known to be too slow, there is no need to wait for that again.
        let is_known_slow =
            failure.verdict == Verdict::TimeLimit && failure.test == first_sample(self.problem);
        if !is_known_slow && self.passes_easy_tests(runner)? {
            return Ok(false);
        }
        let problem = Problem {
            counts_cases: !self.problem.counts_cases,
            ..self.problem
        };
        Trial { problem, ..*self }.passes_easy_tests(runner)
    }

    /// Whether it gets every easy test right, by any names.
    fn passes_easy_tests(&self, runner: &mut impl Runner) -> Result<bool> {
        Ok(self.names_in_use(runner, EASY.len())?.is_some())
    }
}
