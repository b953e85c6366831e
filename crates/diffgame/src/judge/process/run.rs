//! One run of a program: what it is given, and what it did.
#![cfg_attr(not(unix), allow(dead_code, reason = "only the Unix runner makes a run"))]

use std::{ffi::OsString, path::PathBuf, time::Duration};

/// The right output is ten names at most.
pub const MAX_OUTPUT_BYTES: usize = 1 << 20;

#[derive(Clone)]
pub struct Program {
    /// The program and its arguments. No shell sees them.
    pub command: Vec<OsString>,
    /// Where it runs, if not in the user's own folder.
    pub folder: Option<PathBuf>,
}

#[derive(Clone, Copy)]
pub struct Limits {
    /// By the clock on the wall, so that sleeping counts.
    pub time: Duration,
    pub memory_mib: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum End {
    Exited(i32),
    Signalled(i32),
    OutOfTime,
    OutOfMemory,
    TooMuchOutput,
}

pub struct Run {
    pub end: End,
    pub time: Duration,
    /// The peak resident size of its largest process.
    pub peak_bytes: u64,
    pub stdout: Vec<u8>,
    /// A compiler says what matters first, and a crash says it last.
    pub stderr_start: Vec<u8>,
    pub stderr_end: Vec<u8>,
}
