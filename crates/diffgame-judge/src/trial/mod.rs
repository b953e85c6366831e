//! Trying a solution, in steps that each return a value. `steps.rs` calls them in turn:
//!
//! | Step | Folder |
//! |---|---|
//! | A program to its results | `run/`, which has each output read by `answer/` |
//! | The first failure to the smallest | `shrink/` |
//! | The failure to its cause | `cause/` |

mod answer;
mod candidate;
mod cause;
#[cfg(any(test, feature = "pretend"))]
pub mod pretend;
mod report;
mod run;
mod setting;
mod shrink;
mod steps;
mod test_list;
#[cfg(test)]
mod tests;

pub use crate::build::sanitize::{Bug, Kind};
pub use answer::{Reading, Verdict};
pub use candidate::{judge, judge_source, run_on_sample};
pub use cause::{Cause, Neighbour};
pub use report::{Report, Warning};
pub use run::Failure;
pub use setting::{Aim, Progress, Trial};
pub use steps::judge_command;
pub use test_list::{ListedTest, Tests};
