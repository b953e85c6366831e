//! What a judge would say of a run.

use diffgame_core::{Names, Player};

use crate::judge::{
    languages::says_out_of_memory,
    problem::Test,
    process::{End, Run},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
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
    pub fn of(run: &Run, test: &Test, names: &Names) -> Self {
        match run.end {
            End::OutOfTime => Self::TimeLimit,
            End::OutOfMemory => Self::MemoryLimit,
            End::TooMuchOutput => Self::OutputLimit,
            End::Exited(0) if tokens(&run.stdout).eq(tokens(test.answer(names).as_bytes())) => Self::Accepted,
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

/// The words of an output. As in testlib, a byte order mark before them is skipped.
fn tokens(output: &[u8]) -> impl Iterator<Item = &[u8]> {
    let output = output.strip_prefix("\u{feff}".as_bytes()).unwrap_or(output);
    output.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty())
}

/// The winners that an output names, if it holds nothing else.
pub fn winners_named(output: &[u8], names: &Names) -> Option<Vec<Player>> {
    let name_of = |player| (player, tokens(names.of(player).as_bytes()).collect::<Vec<_>>());
    let mut names = [Player::First, Player::Second].map(name_of);
    // One name may begin with the other, as in "Win" and "Win not".
    names.sort_by_key(|(_, name)| std::cmp::Reverse(name.len()));
    let (words, mut winners) = (tokens(output).collect::<Vec<_>>(), Vec::new());
    let mut rest = &words[..];
    while !rest.is_empty() {
        let (player, name) = names.iter().find(|(_, name)| rest.starts_with(name))?;
        winners.push(*player);
        rest = &rest[name.len()..];
    }
    Some(winners)
}
