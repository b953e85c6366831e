//! Why a solution fails. `output/advice.rs` puts each cause into words.

use std::path::PathBuf;

use diffgame_core::{Names, Player};

use crate::judge::problem::Test;

#[derive(Debug, Clone, PartialEq)]
pub enum Cause {
    /// Its id in the catalogue.
    KnownMistake(&'static str),
    /// It passes the samples only with a count of cases where the problem has none, or the other way.
    OtherFormat,
    /// It has no main or never reads its input. These are the functions that could be tested instead.
    NoProgram {
        candidates: Vec<String>,
    },
    /// What a known symptom of its language means.
    Symptom(&'static str),
    WritesAFile(PathBuf),
    /// Two runs on one input ended differently.
    Varies,
    PrintedNothing,
    NoLineEnds,
    WrongCase,
    ExtraText,
    OtherNames(Names),
    NoNames,
    WrongCount,
    PlaysTheGameOut,
    SlowOnLargeInput,
    SlowOnSmallInput,
    EndlessOutput,
    /// A test much like the failing one, which it passes.
    Passes(Neighbour),
}

/// How a test differs from the failing one.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Neighbour {
    /// Its last case is alone in the input.
    LastCaseAlone,
    Rising,
    Falling,
    Halved,
    Doubled,
    Without(u64),
}

/// What is wrong with an output, if it is something other than who wins.
pub fn near_miss(output: &[u8], test: &Test, names: &Names) -> Option<Cause> {
    let (text, expected) = (String::from_utf8_lossy(output), test.answer(names));
    let both = [Player::First, Player::Second].map(|player| names.of(player));
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    // A name may hold a space or a mark, so the lines are tried too.
    let lines: Vec<_> = text.lines().map(str::trim).filter(|line| both.contains(line)).collect();
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| both.contains(word)).collect();
    let named = std::cmp::max_by_key(words, lines, Vec::len);
    Some(if text.trim().is_empty() {
        Cause::PrintedNothing
    } else if squeezed(&text) == squeezed(&expected) {
        Cause::NoLineEnds
    } else if squeezed(&text).to_lowercase() == squeezed(&expected).to_lowercase() {
        Cause::WrongCase
    } else if named.iter().copied().eq(expected.lines()) {
        Cause::ExtraText
    } else if !both.iter().any(|name| text.contains(name)) {
        Cause::NoNames
    } else if named.len() != test.cases.len() {
        Cause::WrongCount
    } else {
        return None;
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn near_misses_are_told_apart() {
        let test = Test::of(&[&[2, 3], &[1, 2]]);
        for (output, expected) in [
            (" \n", Some(Cause::PrintedNothing)),
            ("AliceBob", Some(Cause::NoLineEnds)),
            ("ALICE\nbob\n", Some(Cause::WrongCase)),
            ("Enter n: Alice\nEnter n:Bob wins!\n", Some(Cause::ExtraText)),
            ("Anna\nBoris\n", Some(Cause::NoNames)),
            ("Alice\n", Some(Cause::WrongCount)),
            ("Bob\nBob\n", None),
        ] {
            assert_eq!(near_miss(output.as_bytes(), &test, &Names::default()), expected, "{output}");
        }
        assert_eq!(near_miss(b"Player 2\nPlayer 2\n", &test, &"Player 1,Player 2".parse().unwrap()), None);
    }
}
