//! From a program to its results: running it on the tests.

mod examiner;
mod habits;
mod names;
mod results;
mod search;

pub use examiner::{Examiner, Habits};
pub use habits::learn_habits;
pub use names::names_for;
pub use results::{Failure, Results};
pub use search::search;
