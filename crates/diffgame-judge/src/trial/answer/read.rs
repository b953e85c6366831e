//! Reading the answer from a run.

use std::cmp::Reverse;

use diffgame_core::{Names, Player};

use super::{
    mention::{Mention, NameFinder, Phrase, plain_words},
    turning::turning_word,
};
use crate::process::{End, Run};

/// How the winners are read from an output.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Reading {
    /// As testlib does: the names and nothing else, but for blanks and a byte order mark.
    Strict,
    /// Only the names count, and neither what stands around them nor what follows the answer.
    Lenient,
}

/// One winner for each case.
#[derive(Debug, Clone, PartialEq)]
pub struct Answer {
    pub winners: Vec<Player>,
    /// A word beside a name, which may thus be the loser's.
    pub turning_word: Option<String>,
}

pub fn strict_answer(run: &Run, names: &Names, cases: usize) -> Option<Answer> {
    if run.end != End::Exited(0) {
        return None;
    }
    let winners = names_alone(&run.stdout, names)?;
    (winners.len() == cases).then_some(Answer {
        winners,
        turning_word: None,
    })
}

/// The names in an output, or `None` if it holds anything else.
pub fn names_alone(output: &[u8], names: &Names) -> Option<Vec<Player>> {
    let mut players = [Player::First, Player::Second];
    // One name may begin with the other, as in `Win` and `Win not`.
    players.sort_by_key(|&player| Reverse(names.of(player).len()));
    let spellings = players.map(|player| Vec::from_iter(names.of(player).split_ascii_whitespace()));

    let text = String::from_utf8_lossy(output);
    let text = text.strip_prefix('\u{feff}').unwrap_or(&text);
    let words: Vec<&str> = text.split_ascii_whitespace().collect();
    let mut rest = &words[..];
    let mut winners = Vec::new();
    while !rest.is_empty() {
        let which = spellings.iter().position(|name| rest.starts_with(name))?;
        winners.push(players[which]);
        rest = &rest[spellings[which].len()..];
    }
    Some(winners)
}

pub fn lenient_answer(run: &Run, names: &Names, titles: &[Phrase], cases: usize) -> Option<Answer> {
    // Nothing shows whether these limits were passed before the answer or after it.
    if matches!(run.end, End::OutOfMemory | End::FileTooLarge) {
        return None;
    }
    let mentions = mentions(run, names, titles, cases);
    if mentions.len() != cases {
        return None;
    }
    Some(Answer {
        winners: mentions.iter().map(|mention| mention.player).collect(),
        turning_word: mentions.iter().find_map(turning_word),
    })
}

/// The names in a run's output, but for those in `titles`.
///
/// A run that had to be stopped may answer again and again. So it is read only until it has named
/// `enough` players, and to the end of that line.
pub fn mentions(run: &Run, names: &Names, titles: &[Phrase], enough: usize) -> Vec<Mention> {
    let finder = NameFinder::new(names);
    let mut mentions = Vec::new();
    let text = String::from_utf8_lossy(&run.stdout);
    let mut lead_in = "";
    for line in text.split_inclusive('\n') {
        if is_endless(run) && mentions.len() >= enough {
            break;
        }
        let mut found = finder.mentions_in(&format!("{lead_in} {line}"));
        lead_in = if found.is_empty() && leads_into_the_next(line) {
            line
        } else {
            ""
        };
        if is_endless(run) && !line.ends_with('\n') {
            // The run was stopped in this line. A phrase that was cut short would match no title.
            found.retain(Mention::has_a_whole_phrase);
        }
        found.retain(|mention| !titles.contains(&mention.phrase()));
        mentions.extend(found);
    }
    mentions
}

/// Whether a line's sentence goes on below it, as that of `The loser is:` does.
fn leads_into_the_next(line: &str) -> bool {
    let line = line.trim_end();
    line.ends_with(':') || line.ends_with(" is")
}

pub fn is_endless(run: &Run) -> bool {
    matches!(run.end, End::OutOfTime | End::TooMuchOutput)
}

impl Reading {
    pub fn can_tell_apart(self, names: &Names) -> bool {
        self == Self::Strict
            || plain_words(names.of(Player::First)) != plain_words(names.of(Player::Second))
    }
}
