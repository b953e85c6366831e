//! What the marking of one hand-in found, as data.

use diffgame_judge::{
    account::Account,
    candidates::Call,
    problem::{Group, Problem},
    ranking::first_best,
    trial::{Report, Verdict},
};

use super::{
    reasons::in_words,
    review::{Review, doubt_of_the_runs},
    score::{GroupScore, ProgramMark},
    sources::is_archive,
};
use crate::export::{File, HandIn};

pub struct Marked<'a> {
    pub hand_in: &'a HandIn,
    pub files: Vec<MarkedFile<'a>>,
    /// All that was judged. One file may hold several functions.
    pub programs: Vec<ProgramMark>,
    /// Why the mark is not settled, if it is not.
    pub reviews: Vec<Review>,
}

pub struct MarkedFile<'a> {
    pub file: &'a File,
    pub is_program: bool,
    pub report: Report,
    pub account: Account,
    /// One for each group that has tests. Empty if the file was not run.
    pub scores: Vec<GroupScore>,
}

/// What makes one file a better choice than another to stand for the hand-in, in order of weight.
/// The last three decide only among files that were not run.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Merit {
    mark: Option<u32>,
    /// Of two programs that fall short alike, the one in doubt may deserve more.
    may_deserve_more: bool,
    tests_passed: usize,
    is_program: bool,
    is_archive: bool,
    is_readable: bool,
}

impl<'a> MarkedFile<'a> {
    pub(super) fn not_run(file: &'a File, reason: &str, problem: &Problem) -> Self {
        let report = Report::untried(Verdict::NotRun, reason.into());
        Self {
            file,
            is_program: false,
            account: Account::of(&report, problem),
            report,
            scores: Vec::new(),
        }
    }

    pub fn mark(&self) -> Option<u32> {
        if self.scores.is_empty() {
            return None;
        }
        Some(self.scores.iter().map(|score| score.earned).sum())
    }

    /// The mark of this program, which was called in this way.
    pub(super) fn program_mark(&self, call: Call) -> ProgramMark {
        ProgramMark {
            file: self.file.name.clone(),
            function: call.function().map(String::from),
            mark: self.mark(),
            is_accepted: self.report.verdict == Verdict::Accepted,
        }
    }

    pub fn earned_in(&self, group: Group) -> Option<u32> {
        let score = self.scores.iter().find(|score| score.group == group)?;
        Some(score.earned)
    }

    pub(super) fn merit(&self) -> Merit {
        let mark = self.mark();
        let falls_short = mark.is_some_and(|mark| mark < 100);
        Merit {
            mark,
            may_deserve_more: falls_short && doubt_of_the_runs(mark, &self.report).is_some(),
            tests_passed: self.report.results.passed.len(),
            is_program: self.is_program,
            is_archive: is_archive(&self.file.path),
            is_readable: self.file.obstacle.is_none(),
        }
    }
}

/// The best program, and the first of equals. With none, it is the file whose report best says
/// what to do.
pub(super) fn best_of<'files, 'a>(files: &'files [MarkedFile<'a>]) -> &'files MarkedFile<'a> {
    first_best(files, |file| file.merit()).expect("a hand-in has a file")
}

impl<'a> Marked<'a> {
    /// The file that stands for the hand-in.
    pub fn best(&self) -> &MarkedFile<'a> {
        best_of(&self.files)
    }

    /// The cause of the mark, in one line, with whatever we chose.
    pub fn cause(&self) -> String {
        let best = self.best();
        let mut parts = best.account.in_brief(&best.file.name);
        let programs = self.programs.len();
        if programs > 1 {
            parts.push(format!("the best of {programs} programs"));
        }
        parts.join("; ")
    }

    /// Why the mark needs review, or `None` if it is settled.
    pub fn review(&self) -> Option<String> {
        in_words(&self.reviews)
    }

    /// The mark, if it can be published without a person's look.
    pub fn settled_mark(&self) -> Option<u32> {
        if !self.reviews.is_empty() {
            return None;
        }
        self.best().mark()
    }

    /// Whether the student has a program, and every program is accepted.
    pub fn is_flawless(&self) -> bool {
        !self.programs.is_empty() && self.programs.iter().all(|program| program.is_accepted)
    }
}
