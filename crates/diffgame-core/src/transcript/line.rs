//! One move, as a pupil would type it.

use std::str::FromStr;

use crate::{Move, Number, ParseNumberError, excerpt::excerpt};

/// Why a piece of text is not a [`Move`].
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct ParseMoveError {
    message: String,
    /// How many characters come before the fault.
    pub(super) offset: usize,
}

fn is_minus(c: char) -> bool {
    matches!(c, '-' | '−' | '\u{2010}'..='\u{2015}' | '\u{fe63}' | '\u{ff0d}')
}

fn is_colon(c: char) -> bool {
    matches!(c, ':' | '：')
}

fn ends_number(c: char) -> bool {
    c.is_whitespace() || is_minus(c) || matches!(c, ',' | '=' | '|')
}

/// Whether `text` has two numbers in it. Skipping it as a name could then skip a move.
pub(crate) fn holds_a_move(text: &str) -> bool {
    let words = text.split(|c| ends_number(c) || is_colon(c) || c == ';');
    words
        .filter(|word| word.starts_with(|c: char| c.is_ascii_digit()) && word.parse::<Number>().is_ok())
        .nth(1)
        .is_some()
}

/// `#` starts a comment, except before a digit: `#1: 7 - 5` may be a numbered move.
pub(super) fn without_comment(line: &str) -> &str {
    match line.split_once('#') {
        Some((text, comment)) if !comment.starts_with(|c: char| c.is_ascii_digit()) => text,
        _ => line,
    }
}

struct Cursor<'a> {
    line: &'a str,
    rest: &'a str,
}

impl Cursor<'_> {
    /// Skips the `1.` or the bullet of a list.
    fn skip_numbering(&mut self) {
        let after_digits = self.rest.trim_start_matches(|c: char| c.is_ascii_digit());
        let numbered = after_digits.strip_prefix(['.', ')']);
        if let Some(rest) = numbered.or(self.rest.strip_prefix(['-', '*', '•']))
            && rest.starts_with(char::is_whitespace)
        {
            self.rest = rest.trim_start();
        }
    }

    fn skip_name(&mut self) -> Result<(), ParseMoveError> {
        let one_word = || {
            self.rest.split_once(char::is_whitespace).filter(|(word, _)| {
                word.starts_with(char::is_alphabetic) && word.chars().all(char::is_alphanumeric)
            })
        };
        let (name, rest) = self.rest.rsplit_once(is_colon).or_else(one_word).unwrap_or(("", self.rest));
        if let Some(hash) = name.find('#') {
            return Err(self.error(ParseNumberError::of_word(&name.as_bytes()[hash..])));
        } else if holds_a_move(name) {
            return Err(self.unexpected("one move on the line"));
        }
        self.rest = rest.trim_start();
        Ok(())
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

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(line: &str) -> Result<Self, Self::Err> {
        let line = without_comment(line).trim_end();
        let line = line.strip_suffix('.').unwrap_or(line);
        let mut cursor = Cursor { line, rest: line.trim_start() };
        if !line.contains(|c: char| c.is_ascii_digit()) {
            return Err(cursor.unexpected("a move like `7 - 5 = 2`, or `#` before a comment"));
        }
        cursor.skip_numbering();
        cursor.skip_name()?;
        let barred = cursor.skip(|c| c == '|');
        let first = cursor.number()?;
        cursor.skip(|c| is_minus(c) || c == ',');
        let mut parsed = Self::new(first, cursor.number()?);
        cursor.skip(|c| barred && c == '|');
        if cursor.skip(|c| c == '=') {
            parsed.difference = cursor.number()?;
        }
        if !cursor.rest.is_empty() {
            return Err(cursor.unexpected("the end of a move like `7 - 5 = 2`"));
        }
        Ok(parsed)
    }
}
