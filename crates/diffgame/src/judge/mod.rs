//! Testing other people's solutions, and their tests. Findings are data: nothing here prints.

pub mod audit;
pub mod contest;
mod diagnosis;
mod families;
pub mod files;
mod function;
pub mod generator;
mod hints;
pub mod mistakes;
mod outline;
pub mod pack;
mod random;
pub mod run;
mod shrink;
#[cfg(test)]
mod slips;
pub mod solution;
pub mod test;
pub mod toolchain;
pub mod trial;
mod validate;
pub mod verdict;

#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(not(unix), path = "not_unix.rs")]
pub mod runner;
