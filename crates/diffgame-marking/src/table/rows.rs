//! The rows of a text, and the place of each cell in its bytes.

use std::{borrow::Cow, ops::Range};

use anyhow::{Result, ensure};
use csv::{ByteRecord, ReaderBuilder};

use super::titles::{Fit, fit};

/// It is read after the text. A quote that is never closed swallows it, which `csv` does not tell.
const LAST_ROW: &[u8] = b"\nend";

pub struct Row {
    /// The line of the file on which it starts.
    pub line: usize,
    /// At least one, each with its quotes.
    pub cells: Vec<Range<usize>>,
}

impl Row {
    pub fn start(&self) -> usize {
        self.cells[0].start
    }

    pub fn end(&self) -> usize {
        self.cells[self.cells.len() - 1].end
    }

    /// What a cell holds, with U+FFFD for each byte that is not UTF-8.
    pub fn cell<'a>(&self, text: &'a [u8], column: usize) -> Cow<'a, str> {
        let Some(place) = self.cells.get(column) else {
            return "".into();
        };
        match String::from_utf8_lossy(&text[place.clone()]) {
            Cow::Borrowed(cell) => unquoted(cell),
            Cow::Owned(cell) => unquoted(&cell).into_owned().into(),
        }
    }

    pub fn contents<'a>(&self, text: &'a [u8]) -> impl Iterator<Item = Cow<'a, str>> {
        (0..self.cells.len()).map(move |column| self.cell(text, column))
    }

    pub fn count_filled(&self, text: &[u8]) -> usize {
        self.contents(text).filter(|cell| !cell.is_empty()).count()
    }

    /// How well it would serve as the titles, whatever their case. A single cell is a heading.
    pub fn fit(&self, text: &[u8], title: &str) -> Fit {
        if self.count_filled(text) < 2 {
            return Fit::None;
        }
        let fits = self.contents(text).map(|cell| fit(&cell, title));
        fits.fold(Fit::None, Fit::max).min(Fit::Whole)
    }
}

fn unquoted(cell: &str) -> Cow<'_, str> {
    let cell = cell.trim();
    let quoted = cell
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    match quoted {
        Some(inner) => inner.trim().replace("\"\"", "\"").into(),
        None => cell.into(),
    }
}

/// An empty line is no row.
pub fn split_rows(text: &[u8], separator: u8) -> Result<Vec<Row>> {
    let mut copy = with_quotes_first(text, separator);
    copy.extend(LAST_ROW);
    let mut reader = ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(&copy[..]);

    let mut rows = Vec::new();
    let mut record = ByteRecord::new();
    let mut line = 1;
    let mut previous = 0..0;
    while reader.read_byte_record(&mut record)? {
        let end = reader.position().byte() as usize;
        let place = without_line_ends(&copy, previous.end..end);
        if place.start > text.len() {
            break;
        }
        line += count_line_ends(&text[previous.start..place.start]);
        ensure!(
            place.end <= text.len(),
            "a quote in the row on line {line} is never closed"
        );
        let cells = places_of_cells(&record, &text[place.clone()], place.start, separator);
        rows.push(Row { line, cells });
        previous = place;
    }
    Ok(rows)
}

/// People type `1, "Lee, Ann"`, but for `csv` a quote opens a cell only as its first byte. So in
/// this copy, it has changed places with the first blank. Each cell keeps its place.
fn with_quotes_first(text: &[u8], separator: u8) -> Vec<u8> {
    let mut copy = text.to_vec();
    for start in 0..text.len() {
        if start > 0 && ![separator, b'\r', b'\n'].contains(&text[start - 1]) {
            continue;
        }
        let blanks = text[start..].iter().take_while(|&&byte| byte == b' ');
        let quote = start + blanks.count();
        // Two quotes may stand for one, inside a quoted cell.
        if text[quote..].starts_with(b"\"") && !text[quote..].starts_with(b"\"\"") {
            copy.swap(start, quote);
        }
    }
    copy
}

fn without_line_ends(text: &[u8], place: Range<usize>) -> Range<usize> {
    let bytes = &text[place.clone()];
    let is_line_end = |byte: &&u8| matches!(byte, b'\r' | b'\n');
    let before = bytes.iter().take_while(is_line_end).count();
    let after = bytes.iter().rev().take_while(is_line_end).count();
    place.start + before..place.end - after
}

/// `csv` tells only where a record lies. But a cell ends at the first separator that it does not
/// hold itself. The record's `bytes` lie at `start`.
fn places_of_cells(
    record: &ByteRecord,
    bytes: &[u8],
    mut start: usize,
    separator: u8,
) -> Vec<Range<usize>> {
    let mut pieces = bytes.split(|&byte| byte == separator);
    let mut places = Vec::new();
    for cell in record {
        let held = cell.iter().filter(|&&byte| byte == separator).count();
        let own_pieces = pieces.by_ref().take(held + 1);
        let end = start + held + own_pieces.map(<[u8]>::len).sum::<usize>();
        places.push(start..end);
        start = end + 1;
    }
    places
}

pub fn count_line_ends(text: &[u8]) -> usize {
    let bytes = text.iter().filter(|byte| matches!(byte, b'\r' | b'\n'));
    let pairs = text.windows(2).filter(|pair| pair == b"\r\n");
    bytes.count() - pairs.count()
}
