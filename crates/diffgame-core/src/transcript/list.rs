//! A line that lists numbers, like `Start: 25, 36`, `{25, 36}` or `25 and 36`.

use std::io::Read;

use super::{
    digits::digit_groups,
    label::{Label, OPENERS, words_length},
    lines::{Line, Lines, MAX_BYTES},
};
use crate::{
    Format, Position, ReadError, Reader,
    words::{is_colon, is_digit},
};

const CLOSERS: [char; 3] = [')', ']', '}'];
/// These belong to a date, a time or a sum.
const SIGNS_IN_NO_LIST: [&str; 4] = ["/", ":", "=", " - "];

/// A line that is meant as a list. Its numbers may still be faulty, as in `2.5, 3`.
#[derive(Clone, Copy)]
pub(super) struct List {
    pub label: Option<Label>,
    /// How many bytes of the line come before the numbers.
    offset: usize,
}

impl List {
    /// The list on this line, if it is one, whatever words stand before it.
    pub fn on(line: &str) -> Option<Self> {
        let offset = words_length(line);
        let (words, numbers) = line.split_at(offset);
        // `Set: 7` is the name of a class, but `S = [7,` goes on in the next line.
        let is_a_variable = words.ends_with('=') && numbers.trim_start().starts_with(OPENERS);
        let is_a_set = is_a_variable || is_more_than_a_number(numbers);
        if offset > 0 && is_a_set && is_list(numbers) {
            let label = Some(Label::of(words, numbers));
            return Some(Self { label, offset });
        }
        is_list(line).then_some(Self {
            label: None,
            offset: 0,
        })
    }

    /// Whether its label says that it is no move.
    pub fn names_the_set(self) -> bool {
        matches!(self.label, Some(Label::Start | Label::Set))
    }

    /// Whether it is like `{25, 36}`, `[25, 36]` or `S = 25, 36`, as titles and moves seldom are.
    pub fn is_in_set_notation(self, line: &Line) -> bool {
        self.words(line).contains('=') || line.text[self.offset..].contains(['{', '['])
    }

    /// What stands before the numbers.
    pub fn words(self, line: &Line) -> &str {
        &line.text[..self.offset]
    }

    /// Whether it is like `7`, `1.`, `(1)` or `2024-25`.
    pub fn is_a_lone_number(self, line: &Line) -> bool {
        self.label.is_none() && !is_more_than_a_number(&line.text)
    }

    /// Hands the numbers to the one reader. Blanks stand in for the label, so that an error keeps
    /// its column.
    pub fn read(self, line: &Line) -> Result<Position, ReadError> {
        let (label, numbers) = line.text.split_at(self.offset);
        let mut text = " ".repeat(label.chars().count());
        push_with_commas(&mut text, numbers.strip_suffix('.').unwrap_or(numbers));
        Reader::new(text.as_bytes(), Format::Lists)
            .only_position()
            .map_err(|error| error.moved_down(line.number - 1))
    }
}

/// Whether `text` is meant as a list of numbers. `7B`, `10:30` and `[Homework 3]` are not.
fn is_list(text: &str) -> bool {
    let text = text.trim_start();
    if !text.contains(is_digit) {
        // An empty set, or one whose numbers are on the next line.
        return text.starts_with(OPENERS) && !text.contains(char::is_alphabetic);
    }
    // No title has braces, so `{5, six}` is a set with a fault in it.
    if text.starts_with('{') {
        return true;
    }
    let has_a_sign = SIGNS_IN_NO_LIST.iter().any(|sign| text.contains(sign));
    !has_a_sign && words(text).all(may_be_in_a_list)
}

/// `and`, `25`, `1e9` and the faulty `2.5` may be. `Homework`, `7E` and `12.05.24` may not.
fn may_be_in_a_list(word: &str) -> bool {
    if word.eq_ignore_ascii_case("and") {
        return true;
    }
    let is_between_digits =
        word.starts_with(is_digit) && word.trim_end_matches('.').ends_with(is_digit);
    let has_a_letter = word.chars().any(|c| {
        let is_exponent = is_between_digits && matches!(c, 'e' | 'E');
        c.is_alphabetic() && !is_exponent
    });
    !has_a_letter && digit_groups(word).count() < 3
}

fn is_more_than_a_number(list: &str) -> bool {
    let mut numbers = words(list).filter(|word| word.contains(is_digit));
    list.contains('{') || numbers.nth(1).is_some()
}

/// The words of `text`. A date, a decimal or a signed number is one word.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && !matches!(c, '.' | '+' | '-' | '/'))
}

/// Appends `list`, with a comma of the same width in place of each `and`.
fn push_with_commas(text: &mut String, list: &str) {
    let ends_word = |c: char| !c.is_alphanumeric();
    for piece in list.split_inclusive(ends_word) {
        let word = piece.trim_end_matches(ends_word);
        if word.eq_ignore_ascii_case("and") {
            text.push_str(",  ");
            text.push_str(&piece[word.len()..]);
        } else {
            text.push_str(piece);
        }
    }
}

/// While `list` has a bracket open, appends the next line to it. Line ends stand in for blank
/// lines and comments, so that an error keeps its line.
pub(super) fn read_to_closing_bracket(list: &mut Line, lines: &mut Lines<impl Read>) {
    let mut open = brackets_open_after(&list.text, 0);
    let mut last_number = list.number;
    while open > 0 && list.text.len() < MAX_BYTES {
        lines.note_data();
        let Some(next) = lines.next_readable() else {
            return;
        };
        // A label or a sum shows that the closing bracket was forgotten.
        if next.text.contains(|c| is_colon(c) || c == '=') {
            return lines.give_back(Ok(next));
        }
        for _ in last_number..next.number {
            list.text.push('\n');
        }
        list.text.push_str(&next.text);
        last_number = next.number;
        open = brackets_open_after(&next.text, open);
    }
}

fn brackets_open_after(text: &str, open_before: usize) -> usize {
    let opened = open_before + text.matches(OPENERS).count();
    opened.saturating_sub(text.matches(CLOSERS).count())
}
