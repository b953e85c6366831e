//! A hand-in with its mark, and with the reasons to review that.

use diffgame_judge::ranking::first_best;
use serde::{Deserialize, Serialize};

use super::{
    copies::Copies,
    reasons::{in_words, name_and_id},
    review::{Circumstances, Review, reviews_of_a_hand_in},
    sources::{is_archive, may_hold_a_source},
    trials::{Trials, TriedFile},
};
use crate::{
    export::{File, HandIn, Student},
    gradebook::Author,
};

/// What the instructor has typed for a student.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Decision {
    /// From 0 to 100. It replaces ours, and closes the review.
    pub mark: Option<f64>,
    pub comment: String,
}

pub struct Marked<'a> {
    pub hand_in: &'a HandIn,
    pub trials: Trials,
    pub decision: Decision,
    /// The place of the file that stands for the hand-in.
    best: usize,
    /// Why the runs do not settle the mark.
    reviews: Vec<Review>,
}

impl<'a> Marked<'a> {
    pub(crate) fn new(
        hand_in: &'a HandIn,
        trials: Trials,
        decision: Decision,
        copies: &Copies,
    ) -> Self {
        let mut marked = Self {
            hand_in,
            best: place_of_the_best(hand_in, &trials),
            trials,
            decision,
            reviews: Vec::new(),
        };
        if let Some(student) = &hand_in.student {
            marked.reviews = marked.find_reviews(student, copies);
        }
        marked
    }

    pub fn files(&self) -> impl Iterator<Item = (&'a File, &TriedFile)> {
        self.hand_in.files.iter().zip(&self.trials.files)
    }

    /// The file that stands for the hand-in.
    pub fn best_file(&self) -> &'a File {
        &self.hand_in.files[self.best]
    }

    /// What the runs showed of that file.
    pub fn best(&self) -> &TriedFile {
        &self.trials.files[self.best]
    }

    /// The cause of the mark, in one line, with whatever we chose.
    pub fn cause(&self) -> String {
        let mut parts = self.best().account.in_brief(&self.best_file().name);
        let programs = self.trials.programs.len();
        if programs > 1 {
            parts.push(format!("the best of {programs} programs"));
        }
        if self.decision.mark.is_some() {
            parts.push("marked by the instructor".into());
        }
        parts.join("; ")
    }

    /// The instructor's mark, or else that of the runs, settled or not.
    pub fn mark(&self) -> Option<f64> {
        self.decision.mark.or(self.best().mark().map(f64::from))
    }

    /// The mark and whose it is, if it can be published.
    pub(crate) fn final_mark(&self) -> Option<(f64, Author)> {
        match self.decision.mark {
            Some(mark) => Some((mark, Author::Instructor)),
            None if self.reviews.is_empty() => Some((self.mark()?, Author::Runs)),
            None => None,
        }
    }

    /// Why the mark still needs review, if it does.
    pub fn review(&self) -> Option<String> {
        self.review_of_the_runs()
            .filter(|_| self.decision.mark.is_none())
    }

    /// The same, whatever the instructor has decided.
    pub(crate) fn review_of_the_runs(&self) -> Option<String> {
        in_words(&self.reviews)
    }

    fn find_reviews(&self, student: &Student, copies: &Copies) -> Vec<Review> {
        let best = self.best();
        let others_with_the_file = if best.is_program {
            copies.others_with(self.best_file(), student)
        } else {
            Vec::new()
        };
        let mut names = self.hand_in.files.iter().map(|file| file.name.as_path());
        let circumstances = Circumstances {
            programs: &self.trials.programs,
            met_a_full_disk: self.trials.met_a_full_disk,
            unrun_code: names.find(|name| may_hold_a_source(name)),
            others_with_the_file: others_with_the_file.iter().map(name_and_id).collect(),
            roster_doubt: self.hand_in.doubt_with(self.trials.programs.len()),
        };
        [
            best.reviews.clone(),
            reviews_of_a_hand_in(best.mark(), circumstances),
        ]
        .concat()
    }
}

/// The best program, and the first of equals. With none, it is the file whose reason for not being
/// run best says what to do: an archive, or else any that could be read.
fn place_of_the_best(hand_in: &HandIn, trials: &Trials) -> usize {
    let best = first_best(0..hand_in.files.len(), |&place| {
        let file = &hand_in.files[place];
        (
            trials.files[place].merit(),
            is_archive(&file.path),
            file.obstacle.is_none(),
        )
    });
    best.expect("a hand-in has a file")
}
