//! Trying a solution, in steps that each return a value:
//! program, results, smallest failure, cause, report.

mod answer;
mod candidate;
mod cause;
mod diagnosis;
mod easy_tests;
mod habits;
mod investigate;
#[cfg(test)]
mod lenient_tests;
mod lowest_group;
mod manners;
mod mention;
mod near_miss;
mod neighbours;
#[cfg(test)]
pub mod pretend;
mod primes;
mod report;
mod search;
mod setting;
mod shrink;
mod smallest;

mod steps;
mod test_list;
#[cfg(test)]
mod tests;
mod unused_input;
mod verdict;
mod wording;

pub use answer::Reading;
pub use candidate::{judge, judge_source, run_on_sample};
pub use cause::Cause;
pub use neighbours::Neighbour;
pub use report::{Failure, Origin, Report, Warning};
pub use setting::{Aim, NO_HABITS, Progress, Trial};

pub use steps::judge_command;
pub use test_list::{ListedTest, Tests};
pub use verdict::Verdict;
pub use wording::Wording;
