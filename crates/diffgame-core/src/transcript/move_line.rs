//! One move, as a pupil would type it.

use std::str::FromStr;

use super::lines::without_comment;
use crate::{
    Move, Number, ParseNumberError,
    excerpt::excerpt,
    number::Cause,
    words::{ends_number, holds_a_move, is_colon, is_digit, is_minus},
};

const ONE_MOVE: &str = "write one move on each line";
const BULLETS: [char; 3] = ['-', '*', '•'];
const ENDS_OF_NUMBERING: [char; 2] = ['.', ')'];

/// Why a piece of text is not a [`Move`]. It is worded for a pupil.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct ParseMoveError {
    message: String,
    /// How many characters come before the fault.
    pub(super) offset: usize,
}

/// A move, and how it was written.
pub(super) struct WrittenMove<'a> {
    /// What stands before the numbers, or "".
    pub name: &'a str,
    pub attempt: Move,
    pub has_the_larger_first: bool,
    pub has_minus: bool,
    pub states_difference: bool,
}

impl<'a> WrittenMove<'a> {
    /// `move_number` counts from 1, where it is known.
    pub fn parse(line: &'a str, move_number: Option<u64>) -> Result<Self, ParseMoveError> {
        let line = line.trim_end();
        let line = line.strip_suffix('.').unwrap_or(line);
        let mut cursor = Cursor {
            line,
            rest: line.trim_start(),
        };
        cursor.skip_numbering(move_number);
        let name = cursor.name()?;

        let has_bars = cursor.skip(|c| c == '|');
        let first = cursor.number()?;
        let has_minus = cursor.skip(is_minus);
        if !has_minus {
            cursor.skip_comma_or_and();
        }
        let second = cursor.number()?;
        let has_the_larger_first = first > second;
        let mut attempt = Move::new(first, second);
        if has_bars {
            cursor.skip(|c| c == '|');
        }

        let states_difference = cursor.skip(|c| c == '=');
        if states_difference {
            attempt.difference = cursor.number()?;
        }
        if !cursor.rest.is_empty() {
            return Err(cursor.unexpected());
        }
        Ok(Self {
            name,
            attempt,
            has_the_larger_first,
            has_minus,
            states_difference,
        })
    }

    /// Whether it cannot be a list, as `25, 36` can.
    pub fn is_a_sum(&self) -> bool {
        self.has_minus || self.states_difference
    }
}

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(line: &str) -> Result<Self, Self::Err> {
        let written = WrittenMove::parse(without_comment(line), None)?;
        Ok(written.attempt)
    }
}

struct Cursor<'a> {
    line: &'a str,
    /// What is still to be read. It starts with no blank.
    rest: &'a str,
}

impl<'a> Cursor<'a> {
    /// Skips the `1.` or the bullet of a list.
    fn skip_numbering(&mut self, move_number: Option<u64>) {
        let after_digits = self.rest.trim_start_matches(is_digit);
        let after_numbering = after_digits.strip_prefix(ENDS_OF_NUMBERING);
        let Some(rest) = after_numbering.or(self.rest.strip_prefix(BULLETS)) else {
            return;
        };
        let digits = &self.rest[..self.rest.len() - after_digits.len()];
        if rest.starts_with(char::is_whitespace)
            || is_numbering_without_a_blank(digits, after_digits, move_number)
        {
            self.rest = rest.trim_start();
        }
    }

    fn name(&mut self) -> Result<&'a str, ParseMoveError> {
        let (name, rest) = split_name(self.rest).unwrap_or(("", self.rest));
        if name.contains('#') {
            return Err(self.error("a comment starts with `#` and a space"));
        }
        if holds_a_move(name) {
            return Err(self.error(ONE_MOVE));
        }
        self.rest = rest.trim_start();
        let after_digits = name.trim_start_matches(is_digit);
        let after_numbering = after_digits.strip_prefix(ENDS_OF_NUMBERING);
        Ok(after_numbering.unwrap_or(name).trim())
    }

    /// Skips one character if it is such a mark, and says whether it was.
    fn skip(&mut self, is_mark: impl Fn(char) -> bool) -> bool {
        let Some(rest) = self.rest.strip_prefix(is_mark) else {
            return false;
        };
        self.rest = rest.trim_start();
        true
    }

    fn skip_comma_or_and(&mut self) {
        let after_comma = self.rest.strip_prefix(',');
        if let Some(rest) = after_comma.or(self.rest.strip_prefix("and ")) {
            self.rest = rest.trim_start();
        }
    }

    fn number(&mut self) -> Result<Number, ParseMoveError> {
        let length = self.rest.find(ends_number).unwrap_or(self.rest.len());
        let (word, rest) = self.rest.split_at(length);
        let number = word
            .parse()
            .map_err(|error| self.not_a_number(word, &error))?;
        self.rest = rest.trim_start();
        Ok(number)
    }

    #[cold]
    fn not_a_number(&self, word: &str, error: &ParseNumberError) -> ParseMoveError {
        // A full stop ends a move, so more text after it is most likely a second one.
        if word.trim_start_matches(is_digit) == "." {
            return self.error(ONE_MOVE);
        }
        match error.cause {
            Cause::DecimalPoint => self.error("use whole numbers, with no decimal point"),
            Cause::Sign | Cause::Other => self.unexpected(),
            cause => self.error(cause.to_string().trim_start_matches(": ")),
        }
    }

    #[cold]
    fn unexpected(&self) -> ParseMoveError {
        let result = match self.line.rsplit_once('=') {
            Some((_, result)) => result.trim_start(),
            None => "",
        };
        let advice = if self.line.contains(['+', '×', '÷']) {
            "a move is always a subtraction"
        } else if result.starts_with(is_minus) {
            "take the smaller number from the larger one"
        } else {
            "write a move like 7 - 5 = 2, and `#` before a comment"
        };
        self.error(advice)
    }

    #[cold]
    fn error(&self, advice: &str) -> ParseMoveError {
        ParseMoveError {
            message: format!("{} is not a move: {advice}", excerpt(self.line.trim())),
            offset: self.line.chars().count() - self.rest.chars().count(),
        }
    }
}

/// Whether `digits` number the move in a line like `1)36-25` or `1.36-25`.
/// `after_digits` starts with the `)` or the `.`.
fn is_numbering_without_a_blank(
    digits: &str,
    after_digits: &str,
    move_number: Option<u64>,
) -> bool {
    // Before a colon, the number goes with the name.
    if digits.is_empty() || after_digits.contains(is_colon) {
        return false;
    }
    if after_digits.starts_with(')') {
        return true;
    }
    // `1.36` could be a decimal, unless this is move 1 or a stated difference checks it.
    let is_in_order = move_number.is_some() && digits.parse().ok() == move_number;
    !after_digits.starts_with(".0") && (is_in_order || after_digits.contains('='))
}

/// Splits `Alice: 7 - 5`, `Alice played 7 - 5` or `Alice 7 - 5` into the name and the move.
fn split_name(line: &str) -> Option<(&str, &str)> {
    if let Some(parts) = line.rsplit_once(is_colon) {
        return Some(parts);
    }
    if !line.starts_with(char::is_alphabetic) {
        return None;
    }
    for verb in [" played ", " plays "] {
        if let Some(parts) = line.split_once(verb) {
            return Some(parts);
        }
    }
    let (word, rest) = line.split_once(char::is_whitespace)?;
    word.chars()
        .all(char::is_alphanumeric)
        .then_some((word, rest))
}
