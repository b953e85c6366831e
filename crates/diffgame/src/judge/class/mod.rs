//! Marking a class: whose each file is, which files are programs, and what each student has earned.

mod hand_in;
mod marking;
mod programs;

pub use hand_in::{HandIn, Student, hand_ins};
pub use marking::{Marked, MarkedFile, grade};
pub use programs::is_archive;
