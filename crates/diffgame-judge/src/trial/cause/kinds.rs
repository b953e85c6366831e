//! Why a solution fails. `account/advice.rs` puts each cause into words.

use std::path::PathBuf;

use diffgame_core::Names;

use super::neighbours::Neighbour;

#[derive(Debug, Clone, PartialEq)]
pub enum Cause {
    /// Its id in the catalogue.
    KnownMistake(&'static str),
    /// It passes with a first line of 1 where the problem has no count of cases, or the reverse.
    OtherFormat,
    /// It has no main, or makes no use of its input.
    NoProgram {
        /// Those that could be tested instead. `None` if its language cannot test a function alone.
        functions: Option<Vec<String>>,
    },
    /// It has code for reading, but makes no use of its standard input.
    UnusedInput,
    /// It reads, but names a winner before it has been given the values.
    ValuesUnread,
    /// What a known symptom of its language means.
    Symptom(&'static str),
    WritesAFile(PathBuf),
    /// A probe for the known mistakes ran out of time.
    ProbesCutShort,
    /// Two runs on one input ended differently.
    Varies,
    PrintedNothing,
    NoLineEnds,
    WrongCase,
    ExtraText,
    OtherNames(Names),
    NoNames,
    /// It names no player on this input, though it does on easy ones.
    NoNameHere,
    WrongCount,
    /// It names players, but in the same words whoever wins.
    OnlyTitles,
    /// It answers, and then crashes, goes on, or ends with a status other than 0.
    BadEnding,
    /// The words beside its answer may turn it round, so no mistake is looked for.
    MayNameTheLoser,
    /// It ran out of time, but hardly used the CPU.
    Waited,
    PlaysTheGameOut,
    SlowOnLargeInput,
    SlowOnSmallInput,
    EndlessOutput,
    FileTooLarge,
    /// A test much like the failing one, which it passes.
    Passes(Neighbour),
}
