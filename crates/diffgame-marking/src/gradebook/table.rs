//! A table as text, and where each cell lies in it. A cell can then be replaced while every other
//! byte stays as it was, quotes and line ends too.

use std::{borrow::Cow, collections::BTreeMap};

use anyhow::{Result, bail, ensure};
use diffgame_judge::files;

use super::rows::{Row, count_line_ends, split_rows};

/// Of two that fit equally well, the later is taken.
const SEPARATORS: [u8; 3] = *b",;\t";

/// Short rows count as full ones, since every column is searched in every row.
const MOST_CELLS: usize = 10_000_000;

const BYTE_ORDER_MARK: &str = "\u{feff}";

/// How a workbook starts: `.xlsx` and `.ods` are zip files, and `.xls` is a compound file.
const WORKBOOK_STARTS: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];

pub struct Table {
    text: String,
    needs_byte_order_mark: bool,
    separator: char,
    titles: Row,
    /// The rows below the titles.
    rows: Vec<Row>,
}

/// The rows that one separator makes of a text, from the titles on.
struct Split {
    separator: u8,
    rows: Vec<Row>,
}

impl Table {
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let text = text_of(bytes)?;
        let Split {
            separator,
            mut rows,
        } = best_split(&text)?;
        let titles = rows.remove(0);

        // Without the mark, Excel would take what was UTF-16 for the local code page.
        let was_utf16 = str::from_utf8(bytes).is_err();
        let needs_byte_order_mark =
            bytes.starts_with(BYTE_ORDER_MARK.as_bytes()) || was_utf16 && !text.is_ascii();
        let table = Self {
            text,
            needs_byte_order_mark,
            separator: separator.into(),
            titles,
            rows,
        };
        ensure!(
            table.width().saturating_mul(table.height()) <= MOST_CELLS,
            "its rows and titles make more than {MOST_CELLS} cells"
        );
        table.check_widths()?;
        Ok(table)
    }

    pub fn width(&self) -> usize {
        self.titles.cells.len()
    }

    /// The number of rows below the titles.
    pub fn height(&self) -> usize {
        self.rows.len()
    }

    pub fn title(&self, column: usize) -> Cow<'_, str> {
        self.titles.cell(&self.text, column)
    }

    pub fn line_of_titles(&self) -> usize {
        self.titles.line
    }

    pub fn line_of(&self, row: usize) -> usize {
        self.rows[row].line
    }

    /// What a cell holds, without the blanks around it. Past the end of a short row, it is empty.
    pub fn cell(&self, row: usize, column: usize) -> Cow<'_, str> {
        self.rows[row].cell(&self.text, column)
    }

    /// The cells that a row really has.
    pub fn cells(&self, row: usize) -> impl Iterator<Item = Cow<'_, str>> {
        (0..self.rows[row].cells.len()).map(move |column| self.cell(row, column))
    }

    /// The table in UTF-8, with these numbers, by row, in the column.
    pub fn with_numbers(&self, column: usize, numbers: &BTreeMap<usize, String>) -> String {
        let mut filled = String::new();
        if self.needs_byte_order_mark {
            filled += BYTE_ORDER_MARK;
        }
        let mut copied = 0;
        for (&row, number) in numbers {
            let cells = &self.rows[row].cells;
            let end_of_row = cells[cells.len() - 1].end;
            let old = cells.get(column).cloned().unwrap_or(end_of_row..end_of_row);
            filled += &self.text[copied..old.start];
            // A short row is lengthened up to the column.
            for _ in cells.len()..=column {
                filled.push(self.separator);
            }
            if self.text[old.clone()].contains('"') || number.contains(self.separator) {
                filled += &format!("\"{number}\"");
            } else {
                filled += number;
            }
            copied = old.end;
        }
        filled + &self.text[copied..]
    }

    /// In a row that is too long, the cells are not under their titles.
    fn check_widths(&self) -> Result<()> {
        for row in 0..self.height() {
            let mut surplus = self.cells(row).skip(self.width());
            ensure!(
                surplus.all(|cell| cell.is_empty()),
                "line {} has more cells than line {} has titles. Put quotes around a cell that \
                 holds the separator, and delete any lines above the titles",
                self.line_of(row),
                self.titles.line
            );
        }
        Ok(())
    }
}

impl Row {
    fn cell<'a>(&self, text: &'a str, column: usize) -> Cow<'a, str> {
        let Some(place) = self.cells.get(column) else {
            return "".into();
        };
        let cell = text[place.clone()].trim();
        let quoted = cell
            .strip_prefix('"')
            .and_then(|rest| rest.strip_suffix('"'));
        match quoted {
            Some(inner) => inner.trim().replace("\"\"", "\"").into(),
            None => cell.into(),
        }
    }

    /// A heading above the table has one cell, or none.
    fn could_be_titles(&self, text: &str) -> bool {
        let columns = 0..self.cells.len();
        let filled = columns.filter(|&column| !self.cell(text, column).is_empty());
        filled.count() > 1
    }
}

/// The bytes as text. No letter is replaced or guessed, as that would change a student's name.
fn text_of(bytes: &[u8]) -> Result<String> {
    ensure!(
        !WORKBOOK_STARTS.iter().any(|start| bytes.starts_with(start)),
        "it is a workbook or an archive: save the table as CSV UTF-8"
    );
    let text = files::decode(bytes)?;
    let line_at = |place| 1 + count_line_ends(&text.as_bytes()[..place]);
    let advice = "download the table again, or save it as CSV UTF-8";
    if let Some(place) = text.find('\0') {
        let line = line_at(place);
        bail!("line {line} has a zero byte, as UTF-16 without a byte order mark does: {advice}");
    }
    // Valid UTF-8 may hold this character in its own right.
    if let Some(place) = text.find(char::REPLACEMENT_CHARACTER)
        && str::from_utf8(bytes).is_err()
    {
        let line = line_at(place);
        bail!("line {line} is neither UTF-8 nor UTF-16: {advice}");
    }
    Ok(text)
}

/// The split in which most rows are as wide as the titles, and then the one with most titles.
fn best_split(text: &str) -> Result<Split> {
    let mut splits = Vec::new();
    let mut fault = None;
    for separator in SEPARATORS {
        match split_rows(text.as_bytes(), separator) {
            Ok(mut rows) => {
                if let Some(titles) = rows.iter().position(|row| row.could_be_titles(text)) {
                    rows.drain(..titles);
                    splits.push(Split { separator, rows });
                }
            }
            Err(error) => fault = Some(error),
        }
    }
    let best = splits.into_iter().max_by_key(|split| {
        let width = split.rows[0].cells.len();
        let as_wide = split.rows.iter().filter(|row| row.cells.len() == width);
        (as_wide.count(), width)
    });
    match (best, fault) {
        (Some(split), _) => Ok(split),
        (None, Some(error)) => Err(error),
        (None, None) => bail!("it has no titles with commas, semicolons or tabs between them"),
    }
}
