//! Where there is no Unix, `test` says so, and every other command works.

use std::{path::Path, process::ExitCode};

use anyhow::{Result, bail};

use super::run::{Limits, Program, Run};

pub enum Runner {}

impl Runner {
    pub fn start(_: &Program, _scratch: &Path) -> Result<Self> {
        bail!("`test` needs Linux or another Unix: on Windows, use WSL, or write the tests out with `gen`")
    }

    pub fn run(&mut self, _input: &[u8], _: Limits) -> Result<Run> {
        match *self {}
    }
}

pub fn until_interrupted<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    work()
}

pub fn serve_if_warden() -> Option<ExitCode> {
    None
}

pub fn signal_name(_: i32) -> Option<&'static str> {
    None
}
