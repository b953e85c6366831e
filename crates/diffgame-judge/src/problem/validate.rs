//! Checking an input against the problem's format and limits.
//!
//! This parser is not the library's reader. That one forgives commas, brackets and the like, which
//! a judge's input must not have, and it knows no limits.

use std::{collections::HashSet, fmt};

use super::{
    input::{Set, Test},
    limits::{MIN_SIZE, Problem},
};
use crate::escape::escaped;

const LINE_END: &str = "a line end (LF)";

#[derive(Clone, Copy, PartialEq)]
pub enum Strictness {
    /// Byte for byte as a judge gives it: single spaces, LF, a final newline, no leading zeros.
    Testlib,
    /// The right numbers, with any white space between them.
    NumbersOnly,
}

/// The first thing wrong with a file. It displays as `LINE:COLUMN: message`.
#[derive(Debug, PartialEq)]
pub struct Fault {
    line: usize,
    column: usize,
    message: String,
}

impl Fault {
    /// A fault at the place in `text` where `rest` begins.
    pub fn at(text: &str, rest: &str, message: String) -> Self {
        let before = &text[..text.len() - rest.len()];
        let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
        Self {
            line: before.matches('\n').count() + 1,
            column,
            message,
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: {}", self.line, self.column, self.message)
    }
}

pub fn parse(bytes: &[u8], problem: Problem, strictness: Strictness) -> Result<Test, Fault> {
    let text = String::from_utf8_lossy(bytes);
    let mut parser = Parser {
        text: &text,
        rest: &text,
        strictness,
    };
    if bytes.starts_with(b"\xff\xfe") || bytes.starts_with(b"\xfe\xff") {
        return Err(parser.fault("the file is UTF-16: save it as ASCII".into()));
    }
    parser.test(problem)
}

struct Parser<'a> {
    text: &'a str,
    rest: &'a str,
    strictness: Strictness,
}

impl Parser<'_> {
    fn test(&mut self, problem: Problem) -> Result<Test, Fault> {
        let mut count = 1;
        if problem.counts_cases {
            count = self.number("the number of cases", 1, problem.max_cases as u64)?;
            self.separator('\n', LINE_END)?;
        }
        let mut cases = Vec::new();
        for _ in 0..count {
            cases.push(self.case(problem)?);
        }
        if !self.rest.is_empty() {
            return Err(self.expected("the end of the file"));
        }
        Ok(Test { cases })
    }

    fn case(&mut self, problem: Problem) -> Result<Set, Fault> {
        let max_size = problem.max_size as u64;
        let size = self.number("the number of values", MIN_SIZE as u64, max_size)?;
        self.separator('\n', LINE_END)?;
        let mut set = Set::new();
        let mut seen = HashSet::with_capacity(size as usize);
        for place in 1..=size {
            if place > 1 {
                self.separator(' ', format_args!("a space and value {place} of {size}"))?;
            }
            let start = self.rest;
            let value = self.number(
                format_args!("value {place} of {size}"),
                1,
                problem.max_value,
            )?;
            let is_new = seen.insert(value);
            if !is_new {
                let message = format!("{value} is repeated: expected distinct values");
                return Err(Fault::at(self.text, start, message));
            }
            set.push(value);
        }
        self.separator('\n', LINE_END)?;
        Ok(set)
    }

    fn number(&mut self, what: impl fmt::Display, least: u64, most: u64) -> Result<u64, Fault> {
        self.skip_blanks_if_lenient();
        let word = self.word();
        if word.is_empty() || !word.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(self.expected(what));
        }
        let has_leading_zero = word.len() > 1 && word.starts_with('0');
        if has_leading_zero && self.strictness == Strictness::Testlib {
            return Err(self.expected(format_args!("{what} without a leading zero")));
        }
        match word.parse() {
            Ok(number) if (least..=most).contains(&number) => {
                self.rest = &self.rest[word.len()..];
                Ok(number)
            }
            _ => Err(self.expected(format_args!("{what} to be from {least} to {most}"))),
        }
    }

    /// Reads just this character if strict, and otherwise any white space.
    fn separator(&mut self, separator: char, what: impl fmt::Display) -> Result<(), Fault> {
        self.skip_blanks_if_lenient();
        if self.strictness == Strictness::Testlib {
            let Some(rest) = self.rest.strip_prefix(separator) else {
                return Err(self.expected(what));
            };
            self.rest = rest;
        }
        Ok(())
    }

    fn skip_blanks_if_lenient(&mut self) {
        if self.strictness == Strictness::NumbersOnly {
            self.rest = self.rest.trim_start();
        }
    }

    fn word(&self) -> &str {
        self.rest
            .split(char::is_whitespace)
            .next()
            .unwrap_or_default()
    }

    fn expected(&self, what: impl fmt::Display) -> Fault {
        let found = match self.rest.chars().next() {
            None => "the end of the file".into(),
            Some(' ') => "a space".into(),
            Some('\t') => "a tab".into(),
            Some('\n') => "a line end".into(),
            Some('\r') => "a carriage return (CR)".into(),
            Some('\u{feff}') => "a byte order mark (BOM)".into(),
            Some(blank) if blank.is_whitespace() => format!("the blank U+{:04X}", u32::from(blank)),
            Some(_) => format!("`{}`", escaped(self.word(), 24)),
        };
        self.fault(format!("expected {what}, found {found}"))
    }

    fn fault(&self, message: String) -> Fault {
        Fault::at(self.text, self.rest, message)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::PRESETS;

    fn fault(text: &str, problem: Problem, strictness: Strictness) -> String {
        parse(text.as_bytes(), problem, strictness)
            .unwrap_err()
            .to_string()
    }

    #[test]
    fn layout_is_a_fault_only_when_strict() {
        for (text, message) in [
            (
                "2\n2 3",
                "2:4: expected a line end (LF), found the end of the file",
            ),
            (
                "2\r\n2 3\r\n",
                "1:2: expected a line end (LF), found a carriage return (CR)",
            ),
            ("2\n2  3\n", "2:3: expected value 2 of 2, found a space"),
            (
                "2\n2\t3\n",
                "2:2: expected a space and value 2 of 2, found a tab",
            ),
            (
                "2\n2\u{a0}3\n",
                "2:2: expected a space and value 2 of 2, found the blank U+00A0",
            ),
            (
                "2\n2\n3\n",
                "2:2: expected a space and value 2 of 2, found a line end",
            ),
            ("2\n2 3 \n", "2:4: expected a line end (LF), found a space"),
            ("2 2 3\n", "1:2: expected a line end (LF), found a space"),
            (
                " 2\n2 3\n",
                "1:1: expected the number of values, found a space",
            ),
            (
                "2\n2 3\n\n",
                "3:1: expected the end of the file, found a line end",
            ),
            (
                "2\n2 03\n",
                "2:3: expected value 2 of 2 without a leading zero, found `03`",
            ),
        ] {
            assert_eq!(fault(text, PRESETS[0], Strictness::Testlib), message);
            assert_eq!(
                parse(text.as_bytes(), PRESETS[0], Strictness::NumbersOnly),
                Ok(Test::of(&[&[2, 3]]))
            );
        }
    }

    #[test]
    fn wrong_numbers_are_always_a_fault() {
        let [single, multi] = PRESETS;
        for (problem, text, message) in [
            (
                single,
                "",
                "1:1: expected the number of values, found the end of the file",
            ),
            (
                single,
                "1\n5\n",
                "1:1: expected the number of values to be from 2 to 100, found `1`",
            ),
            (
                single,
                "101\n",
                "1:1: expected the number of values to be from 2 to 100, found `101`",
            ),
            (
                single,
                "2\n0 3\n",
                "2:1: expected value 1 of 2 to be from 1 to 1000000000, found `0`",
            ),
            (
                single,
                "2\n+2 3\n",
                "2:1: expected value 1 of 2, found `+2`",
            ),
            (
                single,
                "2\n2 3.0\n",
                "2:3: expected value 2 of 2, found `3.0`",
            ),
            (
                single,
                "3\n7 12 7\n",
                "2:6: 7 is repeated: expected distinct values",
            ),
            (
                single,
                "2\n2 3\n4\n",
                "3:1: expected the end of the file, found `4`",
            ),
            (
                multi,
                "11\n",
                "1:1: expected the number of cases to be from 1 to 10, found `11`",
            ),
            (
                multi,
                "2\n2\n2 3\n",
                "4:1: expected the number of values, found the end of the file",
            ),
            (
                single,
                "2\n1 1000000001\n",
                "2:3: expected value 2 of 2 to be from 1 to 1000000000, found `1000000001`",
            ),
            (
                single,
                "2\n1 18446744073709551618\n",
                "2:3: expected value 2 of 2 to be from 1 to 1000000000, \
                 found `18446744073709551618`",
            ),
        ] {
            assert_eq!(fault(text, problem, Strictness::Testlib), message);
            assert_eq!(fault(text, problem, Strictness::NumbersOnly), message);
        }
    }
}
