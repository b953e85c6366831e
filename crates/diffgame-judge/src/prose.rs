//! Text for a person: counted, cut short and wrapped.

use std::{fmt::Display, io::Write};

use anyhow::Result;

use crate::escape::{as_text, escaped};

const BLOCK_LINES: usize = 20;
const BLOCK_WIDTH: usize = 160;
const PROSE_WIDTH: usize = 80;
/// What the later lines of a wrapped text begin with.
const INDENT: &str = "  ";
/// The room kept after a word like `--names`, so that it can be copied with its value.
const FLAG_VALUE_WIDTH: usize = 14;

/// "1 move", "2 moves".
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = format!("{count:#}");
    let plural = if count == "1" { "" } else { "s" };
    format!("{count} {noun}{plural}")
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

/// The lines of users' bytes, escaped and cut short.
pub fn excerpt(bytes: &[u8]) -> Vec<String> {
    let text = as_text(bytes);
    let lines = text
        .lines()
        .map(|line| escaped(line.replace('\t', "    "), BLOCK_WIDTH));
    without_middle(lines.collect(), BLOCK_LINES, "line")
}

/// Writes an [`excerpt`], indented.
pub fn write_block(out: &mut impl Write, lines: &[String]) -> Result<()> {
    if lines.is_empty() {
        writeln!(out, "{INDENT}(nothing)")?;
    }
    for line in lines {
        writeln!(out, "{INDENT}{line}")?;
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
