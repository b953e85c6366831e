//! One run of a program: what it is given, and what it did.
#![cfg_attr(not(unix), allow(dead_code, reason = "only Unix makes a run"))]

use std::{ffi::OsString, path::PathBuf, time::Duration};

use anyhow::Result;
use serde::{Deserialize, Serialize};

/// The limit on output, unless the right answer could come near it.
pub const MAX_OUTPUT_BYTES: usize = 1 << 20;

/// The most that a run may write to one file. The manual states this number.
pub const MAX_FILE_MIB: u32 = 64;

pub const BUILD_LIMITS: Limits = Limits {
    time: Duration::from_secs(120),
    memory_mib: 4096,
    output_bytes: MAX_OUTPUT_BYTES,
    // A compiled header takes over 100 MiB.
    file_mib: 1024,
    keeps_input_open: false,
};

/// A program and its arguments. No shell sees them.
pub type Command = Vec<OsString>;

/// Runs one solution, again and again. Tests put a function in the place of the process.
pub trait Runner: Send {
    fn run(&mut self, input: &[u8], limits: Limits) -> Result<Run>;

    /// A run that no other run or build of ours can slow down.
    fn run_alone(&mut self, input: &[u8], limits: Limits) -> Result<Run> {
        self.run(input, limits)
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Limits {
    /// By the clock on the wall, so that sleeping counts.
    pub time: Duration,
    /// The stack may take all of it.
    pub memory_mib: u32,
    pub output_bytes: usize,
    /// For each file that it writes.
    pub file_mib: u32,
    /// The input has no end, so a program that wants more of it waits. It must be a few bytes.
    pub keeps_input_open: bool,
}

impl Limits {
    pub fn file_bytes(&self) -> u64 {
        u64::from(self.file_mib) << 20
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum End {
    Exited(i32),
    Signalled(i32),
    #[default]
    OutOfTime,
    OutOfMemory,
    TooMuchOutput,
    FileTooLarge,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Run {
    pub end: End,
    pub time: Duration,
    /// User plus system, of the program and all its descendants. Far below `time`, it shows that
    /// the program waited, or that the machine was busy.
    pub cpu_time: Duration,
    /// The peak resident size of its largest process.
    pub peak_bytes: u64,
    /// Whether it read from standard input. Opening `/dev/stdin` afresh does not show here.
    pub read_input: bool,
    /// The name of a file that it left in its own folder.
    pub left_file: Option<PathBuf>,
    #[serde(skip)]
    pub stdout: Vec<u8>,
    /// A compiler says what matters first, and a crash says it last.
    #[serde(skip)]
    pub stderr_start: Vec<u8>,
    #[serde(skip)]
    pub stderr_end: Vec<u8>,
}
