//! A solution made ready to run, in a temporary folder that goes when it does.

use std::{ffi::OsString, fs, time::Duration};

use anyhow::{Context, Result, bail};
use tempfile::TempDir;

use super::recipe::Recipe;
use crate::judge::process::{
    run::{End, Limits, Program},
    runner::Runner,
};

const BUILD_LIMITS: Limits = Limits { time: Duration::from_secs(120), memory_mib: 4096 };

pub struct Solution {
    program: Program,
    scratch: TempDir,
}

/// What the compiler said.
pub struct CompileError(pub Vec<u8>);

impl Solution {
    pub fn of_command(command: &[OsString]) -> Result<Self> {
        let scratch = TempDir::with_prefix("diffgame-").context("cannot make a temporary folder")?;
        Ok(Self { program: Program { command: command.into(), folder: None }, scratch })
    }

    pub fn build(recipe: Recipe) -> Result<Result<Self, CompileError>> {
        let mut solution = Self::of_command(&recipe.build)?;
        solution.program.folder = Some(solution.scratch.path().into());
        for (name, text) in &recipe.files {
            fs::write(solution.scratch.path().join(name), text).context("cannot write a temporary file")?;
        }
        let build = solution.runner()?.run(b"", BUILD_LIMITS)?;
        match build.end {
            End::Exited(0) => solution.program.command = recipe.run,
            End::OutOfTime | End::OutOfMemory => bail!("the build took over 2 minutes or 4 GiB"),
            _ => return Ok(Err(CompileError([build.stderr_start, build.stdout].concat()))),
        }
        if solution.program.command[0].is_empty() {
            solution.program.command[0] = String::from_utf8_lossy(&build.stdout).trim_end().into();
        }
        Ok(Ok(solution))
    }

    pub fn runner(&self) -> Result<Runner> {
        Runner::start(&self.program, self.scratch.path())
    }
}
