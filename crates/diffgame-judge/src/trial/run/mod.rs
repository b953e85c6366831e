//! From a program to its results: running it on the tests.

mod examiner;
mod habits;
mod lowest_group;
mod names;
mod results;
mod search;

pub use examiner::{Examiner, Habits};
pub use habits::learn_habits;
pub use lowest_group::failure_in_lowest_group;
pub use names::names_for;
pub use results::{Failure, Origin, Results};
pub use search::{Tally, search};
