//! Which marks the runs settle, and why a person must look at the others.

use std::path::Path;

use diffgame_judge::{
    escape::path_name,
    trial::{Report, Verdict},
};
use serde::{Deserialize, Serialize};

use super::score::ProgramMark;

/// A reason why a mark cannot be published as it is. `reasons.rs` puts each into words.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Review {
    /// The files may not be one student's, or not all could be read. The export has worded it.
    Roster(String),
    /// Nothing could be run, for this reason.
    NoMark(String),
    /// The mark is 0, for this verdict and this cause. The runs cannot see a method behind that.
    Zero {
        verdict: Verdict,
        cause: String,
    },
    /// A lenient trial would have passed the test that it fails.
    LenientWouldPass,
    /// This word stands beside a name, which may thus be the loser's.
    TurningWord(String),
    /// It ran out of time, but hardly used the CPU.
    Waited,
    /// It earned something, but its result may vary between runs.
    Varies,
    /// It has a faulty line, and crashes after an answer that a lenient trial passed.
    CrashesAfterItsAnswer,
    /// The disk was full, even when the hand-in was tried alone.
    FullDisk,
    /// This file, which could not be run, may hold a better program.
    UnrunCode(String),
    DifferentMarks(Vec<ProgramMark>),
    /// These students handed in the very same file.
    SameFile(Vec<String>),
}

/// Why the runs of one program do not settle its `mark`. `cause` is its report in a few words.
pub fn reviews_of_a_program(mark: u32, report: &Report, cause: &str) -> Vec<Review> {
    let mut reviews = Vec::new();
    if mark == 0 {
        reviews.push(Review::Zero {
            verdict: report.verdict,
            cause: cause.into(),
        });
    }
    if report.lenient_would_pass {
        reviews.push(Review::LenientWouldPass);
    }
    if let Some(word) = report.turning_word() {
        reviews.push(Review::TurningWord(word));
    }
    if report
        .failure
        .as_ref()
        .is_some_and(|failure| failure.has_waited())
    {
        reviews.push(Review::Waited);
    }
    if mark > 0 && report.passed_despite_a_bug() {
        reviews.push(Review::CrashesAfterItsAnswer);
    }
    if mark > 0 && report.may_vary() {
        reviews.push(Review::Varies);
    }
    reviews
}

/// What is known of a hand-in, beside the runs of its best program.
#[derive(Default)]
pub struct Circumstances<'a> {
    pub programs: &'a [ProgramMark],
    pub met_a_full_disk: bool,
    /// A file that is no source, but may hold one.
    pub unrun_code: Option<&'a Path>,
    /// The other students who have the best program's file.
    pub others_with_the_file: Vec<String>,
    pub roster_doubt: Option<&'a str>,
}

/// Why the rest of the hand-in, or of the class, leaves the best program's `mark` in doubt.
pub fn reviews_of_a_hand_in(mark: Option<u32>, circumstances: Circumstances) -> Vec<Review> {
    let mut reviews = Vec::new();
    if let Some(doubt) = circumstances.roster_doubt {
        reviews.push(Review::Roster(doubt.into()));
    }
    if circumstances.met_a_full_disk {
        reviews.push(Review::FullDisk);
    }
    if let Some(file) = circumstances.unrun_code
        && mark.is_some_and(|mark| mark < 100)
    {
        reviews.push(Review::UnrunCode(path_name(file)));
    }
    if circumstances
        .programs
        .iter()
        .any(|program| program.mark != mark)
    {
        reviews.push(Review::DifferentMarks(circumstances.programs.to_vec()));
    }
    if !circumstances.others_with_the_file.is_empty() {
        reviews.push(Review::SameFile(circumstances.others_with_the_file));
    }
    reviews
}
