//! What each student has earned, and whether the runs settle it.

mod copies;
#[cfg(test)]
mod luck_tests;
mod marked;
mod marking;
mod review;
mod score;
mod sources;
mod starters;

pub use marked::{Marked, MarkedFile};
pub use marking::{Instructions, grade};
pub use review::Review;
pub use score::ProgramMark;
pub use sources::is_archive;
pub use starters::Starters;
