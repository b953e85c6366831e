//! The words before a list: where they end, and what they say of it.

use crate::{
    reader::label_length,
    words::{holds_a_move, is_colon, is_digit, is_minus},
};

pub(super) const OPENERS: [char; 3] = ['(', '[', '{'];
const WORDS_FOR_THE_START: [&str; 2] = ["start", "starting"];
/// `Start date:` and `Start time:` are the lesson's start, and not the game's.
const WORDS_FOR_THE_LESSON: [&str; 2] = ["date", "time"];
const WORDS_FOR_THE_SET: [&str; 3] = ["set", "numbers", "board"];
/// The search for the end of a heading stops here, as a list may be very long.
const MAX_HEADING_BYTES: usize = 200;

/// What the words before a list call it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Label {
    /// `Start:` or `Starting with`.
    Start,
    /// `Numbers:`, `Set:` or `Board:`.
    Set,
    /// `S =`, `Our numbers:`, or any words before braces. Below the start, it may be the name on a move.
    NamedSet,
    /// `Game 1:`, `We took`, `Pages` or `Tom:`, which may stand before a start, a title or a move.
    Unknown,
}

impl Label {
    /// What `text` calls the `numbers` after it.
    pub fn of(text: &str, numbers: &str) -> Self {
        let text = text.to_lowercase();
        let words: Vec<&str> = text
            .split(|c: char| !c.is_alphabetic())
            .filter(|word| !word.is_empty())
            .collect();
        let begins_with = |known: &[&str]| words.first().is_some_and(|word| known.contains(word));
        let has = |known: &[&str]| words.iter().any(|word| known.contains(word));
        let is_written_as_a_set = text.contains('=') || numbers.contains(['{', '[']);
        // `Tom took the numbers 25 and 36` tells of a move.
        let is_a_sentence = text.trim_end().ends_with(char::is_alphabetic);
        let names_a_set = !is_a_sentence && (has(&WORDS_FOR_THE_START) || has(&WORDS_FOR_THE_SET));
        let is_numbered = text.contains(is_digit);

        if has(&WORDS_FOR_THE_LESSON) && !numbers.contains('{') {
            Self::Unknown
        } else if begins_with(&WORDS_FOR_THE_START) {
            Self::Start
        } else if begins_with(&WORDS_FOR_THE_SET) && !is_numbered {
            Self::Set
        } else if names_a_set || is_written_as_a_set {
            Self::NamedSet
        } else {
            Self::Unknown
        }
    }
}

/// How many bytes of `line` are words that may stand before a list: a heading like `Game 1:`, and
/// then plain words like `we took`. It is 0 where they would hide numbers of the list.
pub(super) fn words_length(line: &str) -> usize {
    let indent = line.len() - line.trim_start().len();
    if let Some(variable) = label_length(&line.as_bytes()[indent..]) {
        return indent + variable;
    }
    let heading = heading_length(line).unwrap_or(0);
    let length = heading + plain_words_length(&line[heading..]).unwrap_or(0);
    let mut sentences = line[..length].split(['.', '(', ')', '[', ']', '{', '}']);
    if sentences.any(holds_a_move) {
        return 0;
    }
    length
}

/// The length of `Game 1:`, `S =`, `1.`, `(a)` or `Start -`.
fn heading_length(line: &str) -> Option<usize> {
    if let Some((before, after)) = line.rsplit_once(|c| is_colon(c) || c == '=') {
        let is_a_time = before.ends_with(is_digit) && after.starts_with(is_digit);
        // Markdown writes `**Start:**`.
        return (!is_a_time).then(|| line.len() - after.trim_start_matches('*').len());
    }
    let mut length = 0;
    for word in line.split_inclusive(char::is_whitespace) {
        // `36 - 25, 11` has no heading, as no word stands before its dash.
        let follows_a_word = line[..length].contains(char::is_alphabetic);
        length += word.len();
        let word = word.trim_end();
        let is_a_dash = word.starts_with(is_minus) && word.chars().all(is_minus);
        let is_a_bullet = matches!(line[..length].trim(), "-" | "*" | "•");
        let ends_a_heading = word.ends_with(['.', ')']) || is_a_dash && follows_a_word;
        if (ends_a_heading || is_a_bullet) && length < line.len() {
            return Some(length);
        }
        if length > MAX_HEADING_BYTES {
            break;
        }
    }
    None
}

/// The length of `We took ` or `Game 1 `, before a number or a bracket.
fn plain_words_length(text: &str) -> Option<usize> {
    let bracket = text.find(OPENERS);
    let words = &text[..bracket.or(text.find(is_digit))?];
    if !words.trim_start().starts_with(char::is_alphabetic) {
        return None;
    }
    // In `five, 6, 7` and `five and 6`, the word is part of the list. So is the sign of `Start -3`.
    let last_word = words.split_whitespace().next_back()?;
    let ends_in_a_word = words.ends_with(char::is_whitespace)
        && last_word.ends_with(char::is_alphabetic)
        && !last_word.eq_ignore_ascii_case("and");
    (bracket.is_some() || ends_in_a_word).then_some(words.len())
}
