//! What the runs showed of one hand-in. It is plain data, so that it can be kept for a later run.

use std::path::Path;

use diffgame_judge::{
    account::Account,
    problem::{Group, Problem},
    trial::{Report, Verdict},
};
use serde::{Deserialize, Serialize};

use super::{
    review::{Review, reviews_of_a_program},
    score::{GroupScore, ProgramMark, scores},
};

#[derive(Serialize, Deserialize)]
pub struct Trials {
    /// One for each file of the hand-in, in the same order.
    pub files: Vec<TriedFile>,
    /// All that was judged. One file may hold several functions.
    pub programs: Vec<ProgramMark>,
    pub met_a_full_disk: bool,
}

#[derive(Serialize, Deserialize)]
pub struct TriedFile {
    pub is_program: bool,
    pub account: Account,
    /// One for each group that has tests. Empty if the file was not run.
    pub scores: Vec<GroupScore>,
    /// Why its runs do not settle its mark.
    pub reviews: Vec<Review>,
}

/// What makes one file a better choice than another to stand for the hand-in, in order of weight.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Merit {
    mark: Option<u32>,
    /// Of two programs that fall short alike, one that gave no clear answer may deserve more.
    may_deserve_more: bool,
    tests_passed: usize,
    is_program: bool,
}

impl Trials {
    /// Whether the student has a program, and every program is accepted.
    pub fn is_flawless(&self) -> bool {
        !self.programs.is_empty() && self.programs.iter().all(|program| program.is_accepted)
    }

    /// Whether the same files could fare better once the machine is put right: a compiler was
    /// missing, the disk was full, or a run had to wait.
    pub fn may_be_the_machines_fault(&self) -> bool {
        let lacks_a_mark = self.programs.iter().any(|program| program.mark.is_none());
        let has_waited = self
            .files
            .iter()
            .any(|file| file.reviews.contains(&Review::Waited));
        self.met_a_full_disk || lacks_a_mark || has_waited
    }
}

impl TriedFile {
    /// A program that was judged on tests of these `groups`. Its file is called `name`.
    pub(super) fn of_report(
        report: &Report,
        problem: &Problem,
        groups: &[Group],
        name: &Path,
    ) -> Self {
        let account = Account::of(report, problem);
        let scores = scores(groups, report);
        let cause = account.in_brief(name).join("; ");
        Self {
            is_program: true,
            reviews: reviews_of_a_program(total(&scores), report, &cause),
            account,
            scores,
        }
    }

    pub(super) fn not_run(reason: &str, problem: &Problem) -> Self {
        Self {
            is_program: false,
            account: Account::of(&Report::untried(Verdict::NotRun, reason.into()), problem),
            scores: Vec::new(),
            reviews: vec![Review::NoMark(reason.into())],
        }
    }

    pub fn mark(&self) -> Option<u32> {
        (!self.scores.is_empty()).then(|| total(&self.scores))
    }

    pub fn earned_in(&self, group: Group) -> Option<u32> {
        let score = self.scores.iter().find(|score| score.group == group)?;
        Some(score.earned)
    }

    pub(super) fn merit(&self) -> Merit {
        let is_in_doubt = match self.mark() {
            None | Some(100) => false,
            // Every 0 is reviewed, but one for a known mistake leaves little to hope for.
            Some(0) => self.account.mistake().is_none(),
            Some(_) => !self.reviews.is_empty(),
        };
        Merit {
            mark: self.mark(),
            may_deserve_more: is_in_doubt,
            tests_passed: self.account.passed,
            is_program: self.is_program,
        }
    }
}

fn total(scores: &[GroupScore]) -> u32 {
    scores.iter().map(|score| score.earned).sum()
}
