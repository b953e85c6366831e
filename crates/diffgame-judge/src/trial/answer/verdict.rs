//! What a judge would say of a run.

use serde::{Deserialize, Serialize};

use super::read::Answer;
use crate::{
    languages::says_out_of_memory,
    problem::Test,
    process::{End, Run},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
    /// Among many submissions, one that could not be tried at all.
    NotRun,
}

impl Verdict {
    /// The verdict on a run, from which `answer` was read.
    pub fn of(run: &Run, answer: Option<&Answer>, test: &Test) -> Self {
        if let Some(answer) = answer {
            let is_right = answer.winners == test.winners();
            return if is_right {
                Self::Accepted
            } else {
                Self::WrongAnswer
            };
        }
        match run.end {
            End::OutOfTime => Self::TimeLimit,
            End::OutOfMemory => Self::MemoryLimit,
            End::TooMuchOutput | End::FileTooLarge => Self::OutputLimit,
            End::Exited(0) => Self::WrongAnswer,
            End::Exited(_) if says_out_of_memory(&run.stderr_start) => Self::MemoryLimit,
            End::Exited(_) | End::Signalled(_) => Self::RuntimeError,
        }
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong-answer",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::OutputLimit => "output-limit",
            Self::RuntimeError => "runtime-error",
            Self::CompileError => "compile-error",
            Self::NotRun => "not-run",
        }
    }
}
