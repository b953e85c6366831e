//! What each student has earned, and whether the runs settle it.

mod copies;
#[cfg(test)]
mod luck_tests;
mod marked;
mod marking;
mod reasons;
mod review;
mod score;
mod sources;
mod starters;

pub use marked::{Marked, MarkedFile};
pub use marking::{Instructions, grade};
pub use reasons::name_and_id;
pub use sources::is_archive;
pub use starters::Starters;
