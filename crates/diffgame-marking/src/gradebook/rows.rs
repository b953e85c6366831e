//! The rows of a text, and the place of each cell in its bytes.

use std::ops::Range;

use anyhow::{Result, ensure};
use csv::{ByteRecord, ReaderBuilder};

/// It is read after the text. A quote that is never closed swallows it, which `csv` does not tell.
const LAST_ROW: &[u8] = b"\nend";

pub struct Row {
    /// The line of the file on which it starts.
    pub line: usize,
    /// At least one, each with its quotes.
    pub cells: Vec<Range<usize>>,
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
