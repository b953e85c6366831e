//! Where there is no Unix, `test` and `grade` say so, and every other command works.

use std::{path::Path, process::ExitCode};

use anyhow::{Result, bail};

use super::run::{Command, Limits, Run};

pub enum Watched {}

impl Watched {
    pub fn start(_: &Command, _input: &Path, _folder: Option<&Path>, _temp: &Path) -> Result<Self> {
        bail!(
            "running a solution needs Linux or another Unix: on Windows, use WSL, or write the \
             tests out with `gen`"
        )
    }

    pub fn run(&mut self, _: Limits) -> Result<Run> {
        match *self {}
    }
}

pub fn until_interrupted<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    work()
}

pub fn is_interrupted() -> bool {
    false
}

pub fn serve_if_warden() -> Option<ExitCode> {
    None
}

pub fn signal_name(_: i32) -> Option<&'static str> {
    None
}

pub fn free_bytes(_: &Path) -> Option<u64> {
    None
}
