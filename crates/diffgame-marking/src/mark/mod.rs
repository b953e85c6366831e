//! Marking a class: whose each file is, which files are programs, and what each student has earned.

mod copies;
mod export;
mod hand_in;
#[cfg(test)]
mod luck_tests;
mod marked;
mod marking;

mod review;
mod score;
mod sources;
mod starters;

pub use export::{Export, Form, System};
pub use hand_in::{File, HandIn, Student};
pub use marked::{Marked, MarkedFile};
pub use marking::{Instructions, grade};
pub use review::Review;
pub use score::ProgramMark;
pub use sources::is_archive;

pub use starters::Starters;
