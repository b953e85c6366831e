//! What each student has earned, and whether the runs settle it.

mod copies;
mod jobs;
mod marked;
mod marker;
mod reasons;
mod review;
#[cfg(test)]
mod review_tests;
mod score;
mod sources;
mod starters;
mod trials;

pub(crate) use copies::Copies;
pub(crate) use jobs::try_hand_ins;
pub use marked::{Decision, Marked};
pub use marker::Instructions;
pub use reasons::name_and_id;
pub use sources::is_archive;
pub use starters::Starters;
pub use trials::{Trials, TriedFile};
