//! One move, as a pupil would type it.

use std::str::FromStr;

use super::label::{ends_number, holds_a_move, is_colon, is_digit, is_minus, split_name};
use crate::{Move, Number, ParseNumberError, excerpt::excerpt, reader::starts_transcript_comment};

/// Why a piece of text is not a [`Move`].
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct ParseMoveError {
    message: String,
    /// How many characters come before the fault.
    pub(super) offset: usize,
}

pub(super) fn without_comment(line: &str) -> &str {
    match line.split_once('#') {
        Some((text, comment)) if starts_transcript_comment(comment.chars().next()) => text,
        _ => line,
    }
}

struct Cursor<'a> {
    line: &'a str,
    rest: &'a str,
}

impl<'a> Cursor<'a> {
    /// Skips the `1.` or the bullet of a list.
    fn skip_numbering(&mut self, move_number: Option<u64>) {
        let after_digits = self.rest.trim_start_matches(is_digit);
        let digits = &self.rest[..self.rest.len() - after_digits.len()];
        let numbered = after_digits.strip_prefix(['.', ')']);
        let Some(rest) = numbered.or(self.rest.strip_prefix(['-', '*', '•'])) else { return };
        // `1.36-25` could start with a decimal, unless this is move 1 or a stated difference checks it.
        let is_no_decimal = || {
            let is_in_order = move_number.is_some() && digits.parse().ok() == move_number;
            after_digits.starts_with(')') || !rest.starts_with('0') && (is_in_order || rest.contains('='))
        };
        // Before a colon, the number goes with the name.
        if rest.starts_with(char::is_whitespace)
            || !digits.is_empty() && !rest.contains(is_colon) && is_no_decimal()
        {
            self.rest = rest.trim_start();
        }
    }

    fn name(&mut self) -> Result<&'a str, ParseMoveError> {
        let (name, rest) = split_name(self.rest);
        if let Some(hash) = name.find('#') {
            return Err(self.error(ParseNumberError::of_word(&name.as_bytes()[hash..])));
        } else if holds_a_move(name) {
            return Err(self.unexpected("one move on the line"));
        }
        self.rest = rest.trim_start();
        let after_numbering = name.trim_start_matches(is_digit).strip_prefix(['.', ')']);
        Ok(after_numbering.unwrap_or(name).trim())
    }

    fn skip(&mut self, is_mark: impl Fn(char) -> bool) -> bool {
        let after = self.rest.strip_prefix(is_mark);
        self.rest = after.map_or(self.rest, str::trim_start);
        after.is_some()
    }

    fn number(&mut self) -> Result<Number, ParseMoveError> {
        let (word, rest) = self.rest.split_at(self.rest.find(ends_number).unwrap_or(self.rest.len()));
        if word.is_empty() {
            return Err(self.unexpected("a number, as in `7 - 5 = 2`"));
        }
        // A full stop ends a move, so more text after it is most likely a second one.
        if word.strip_suffix('.').is_some_and(|digits| digits.chars().all(is_digit)) {
            return Err(self.unexpected("one move on the line"));
        }
        let number = word.parse().map_err(|error| self.error(error))?;
        self.rest = rest.trim_start();
        Ok(number)
    }

    #[cold]
    fn unexpected(&self, expected: &str) -> ParseMoveError {
        let found = if self.rest.is_empty() { "the end of the line".into() } else { excerpt(self.rest) };
        self.error(format_args!("expected {expected}, found {found}"))
    }

    #[cold]
    fn error(&self, message: impl ToString) -> ParseMoveError {
        let offset = self.line.chars().count() - self.rest.chars().count();
        ParseMoveError { message: message.to_string(), offset }
    }
}

/// The name on a line, or "", and its move. `move_number` counts from 1, where it is known.
pub(super) fn named_move(line: &str, move_number: Option<u64>) -> Result<(&str, Move), ParseMoveError> {
    let line = without_comment(line).trim_end();
    let line = line.strip_suffix('.').unwrap_or(line);
    let mut cursor = Cursor { line, rest: line.trim_start() };
    if !line.contains(is_digit) {
        return Err(cursor.unexpected("a move like `7 - 5 = 2`, or `#` before a comment"));
    }
    cursor.skip_numbering(move_number);
    let name = cursor.name()?;
    let barred = cursor.skip(|c| c == '|');
    let first = cursor.number()?;
    if !cursor.skip(|c| is_minus(c) || c == ',') {
        cursor.rest = cursor.rest.strip_prefix("and ").map_or(cursor.rest, str::trim_start);
    }
    let mut parsed = Move::new(first, cursor.number()?);
    cursor.skip(|c| barred && c == '|');
    if cursor.skip(|c| c == '=') {
        parsed.difference = cursor.number()?;
    }
    if !cursor.rest.is_empty() {
        return Err(cursor.unexpected("the end of a move like `7 - 5 = 2`"));
    }
    Ok((name, parsed))
}

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(line: &str) -> Result<Self, Self::Err> {
        named_move(line, None).map(|(_, parsed)| parsed)
    }
}
