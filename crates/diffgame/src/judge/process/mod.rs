//! Running a program under limits. All the Unix-only and `unsafe` code is here.

pub mod run;

#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(not(unix), path = "not_unix.rs")]
pub mod runner;
