//! Text made fit to show: escaped, cut short, counted and wrapped.

use std::{fmt::Display, io::Write};

use anyhow::Result;
use diffgame_judge::{
    escape::{as_text, escaped},
    problem::Problem,
};

const BLOCK_LINES: usize = 20;
const BLOCK_WIDTH: usize = 160;
const PROSE_WIDTH: usize = 80;
/// What the later lines of a wrapped text begin with.
const INDENT: &str = "  ";
/// The room kept after a flag, so that it stays on the line of its value, ready to be copied.
const FLAG_VALUE_WIDTH: usize = 14;
const SEPARATOR: &str = ", ";
/// From 100000 up, a power of ten is easier to read with an exponent.
const LEAST_EXPONENT: u32 = 5;

/// As many of `numbers` as fit in about `width` characters, taken from both ends.
pub fn listed(mut numbers: impl DoubleEndedIterator<Item = impl Display>, width: usize) -> String {
    let mut front = Vec::new();
    let mut back = Vec::new();
    let mut used = 0;
    for taken in 0.. {
        // The front tells the pattern, so it gets three numbers to the back's one.
        let is_from_back = taken % 4 == 1;
        let number = if is_from_back {
            numbers.next_back()
        } else {
            numbers.next()
        };
        let Some(number) = number else {
            break;
        };
        let text = format!("{number:#}");
        used += text.len() + SEPARATOR.len();
        let has_both_ends = !back.is_empty();
        if used > width && has_both_ends {
            // Dots never stand for just one number.
            let is_last = numbers.next().is_none();
            if !is_last {
                front.push("...".into());
                break;
            }
        }
        if is_from_back {
            back.push(text);
        } else {
            front.push(text);
        }
    }
    front.extend(back.into_iter().rev());
    front.join(SEPARATOR)
}

/// "1 move", "2 moves".
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = format!("{count:#}");
    let plural = if count == "1" { "" } else { "s" };
    format!("{count} {noun}{plural}")
}

/// `1e18` for a large power of ten.
pub fn short_number(number: u64) -> String {
    let exponent = number.ilog10();
    if exponent >= LEAST_EXPONENT && 10_u64.pow(exponent) == number {
        format!("1e{exponent}")
    } else {
        number.to_string()
    }
}

/// Like `N <= 100, values <= 1e9`.
pub fn input_limits(problem: &Problem) -> String {
    let cases = if problem.counts_cases {
        format!("T <= {}, ", problem.max_cases)
    } else {
        String::new()
    };
    format!(
        "{cases}N <= {}, values <= {}",
        short_number(problem.max_size as u64),
        short_number(problem.max_value)
    )
}

/// The name of the problem's judge, or else its limits.
pub fn problem_name(problem: &Problem) -> String {
    match problem.preset {
        Some(name) => name.into(),
        None => input_limits(problem),
    }
}

/// At most `most` lines, and one that counts the `noun`s left out between them.
pub fn without_middle(mut lines: Vec<String>, most: usize, noun: &str) -> Vec<String> {
    if lines.len() > most + 1 {
        let middle = most / 2..lines.len() - most / 2;
        let gap = format!("... {} left out ...", counted(middle.len(), noun));
        lines.splice(middle, [gap]);
    }
    lines
}

/// Users' bytes, indented, escaped and cut short.
pub fn write_block(out: &mut impl Write, bytes: &[u8]) -> Result<()> {
    let text = as_text(bytes);
    let lines: Vec<_> = text
        .lines()
        .map(|line| escaped(line.replace('\t', "    "), BLOCK_WIDTH))
        .collect();
    if lines.is_empty() {
        writeln!(out, "  (nothing)")?;
    }
    for line in without_middle(lines, BLOCK_LINES, "line") {
        writeln!(out, "  {line}")?;
    }
    Ok(())
}

/// Writes a paragraph, broken at spaces and with its later lines indented.
pub fn write_wrapped(out: &mut impl Write, text: &str) -> Result<()> {
    let mut column = 0;
    for word in text.split(' ') {
        let width = visible_width(word);
        let mut needed = width;
        if word.starts_with("--") {
            needed += FLAG_VALUE_WIDTH;
        }
        if column == 0 {
            write!(out, "{word}")?;
            column = width;
        } else if column + needed < PROSE_WIDTH {
            write!(out, " {word}")?;
            column += 1 + width;
        } else {
            write!(out, "\n{INDENT}{word}")?;
            column = INDENT.len() + width;
        }
    }
    writeln!(out)?;
    Ok(())
}

/// How many characters a word has, without the codes that colour it.
fn visible_width(word: &str) -> usize {
    let plain = anstream::adapter::strip_str(word).to_string();
    plain.chars().count()
}
