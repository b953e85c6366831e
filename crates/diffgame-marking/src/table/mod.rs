//! A table as bytes, and where each cell lies in them. A cell can then be replaced while every other
//! byte stays as it was, in whatever encoding.

mod rows;
mod titles;

use std::{borrow::Cow, collections::BTreeMap};

use anyhow::{Result, anyhow, bail, ensure};
use csv::{Terminator, WriterBuilder};
use diffgame_judge::{escape::escaped, files, ranking::first_best};

use self::{
    rows::{Row, count_line_ends, split_rows},
    titles::{Fit, fit},
};

/// Of two that fit equally well, the later is taken.
const SEPARATORS: [u8; 3] = *b",;\t";

/// Short rows count as full ones, since every column is searched in every row.
const MOST_CELLS: usize = 10_000_000;

/// No message lists more titles.
const MOST_TITLES: usize = 100;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// How a workbook starts: `.xlsx` and `.ods` are zip files, and `.xls` is a compound file.
const WORKBOOK_STARTS: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];

pub struct Table {
    text: Vec<u8>,
    needs_byte_order_mark: bool,
    separator: u8,
    titles: Row,
    /// The rows below the titles.
    rows: Vec<Row>,
    /// The column with the title that the user gave.
    pub marks_column: usize,
}

/// The rows that one separator makes of a text, from the titles on.
struct Split {
    separator: u8,
    rows: Vec<Row>,
    /// How well the titles fit the one that the user gave.
    fit: Fit,
}

impl Table {
    /// Reads the table that has a column with this title.
    pub fn read(bytes: &[u8], title: &str) -> Result<Self> {
        let text = text_of(bytes)?;
        let mut split = best_split(&text, title)?;
        // Without the mark, Excel would take what was UTF-16 for the local code page.
        let was_utf16 = text != bytes;
        let needs_byte_order_mark =
            bytes.starts_with(BYTE_ORDER_MARK) || was_utf16 && !text.is_ascii();
        let mut table = Self {
            text,
            needs_byte_order_mark,
            separator: split.separator,
            titles: split.rows.remove(0),
            rows: split.rows,
            marks_column: 0,
        };
        table.marks_column = table.column_titled(title)?;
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

    pub fn line_of(&self, row: usize) -> usize {
        self.rows[row].line
    }

    /// What a cell holds, without the blanks around it. Past the end of a short row, it is empty.
    pub fn cell(&self, row: usize, column: usize) -> Cow<'_, str> {
        self.rows[row].cell(&self.text, column)
    }

    /// The cells that a row really has.
    pub fn cells(&self, row: usize) -> impl Iterator<Item = Cow<'_, str>> {
        self.rows[row].contents(&self.text)
    }

    /// The cells of a column, below its title.
    pub fn column(&self, column: usize) -> impl Iterator<Item = Cow<'_, str>> {
        (0..self.height()).map(move |row| self.cell(row, column))
    }

    /// A sentence that gives the titles of these columns.
    pub fn list_titles(&self, columns: impl ExactSizeIterator<Item = usize>) -> String {
        let end = if columns.len() > MOST_TITLES {
            ", ..."
        } else {
            ""
        };
        let titles: Vec<_> = columns
            .take(MOST_TITLES)
            .map(|column| quoted(&self.title(column)))
            .collect();
        let line = self.titles.line;
        format!("The titles on line {line}: {}{end}", titles.join(", "))
    }

    /// A heading such as `Class,Grade 9B` may have been taken for the titles. The real ones then
    /// stand above the first student too, and may have the marks in another column.
    pub fn check_titles_above(&self, first_student: usize, title: &str) -> Result<()> {
        let own_fit = self.titles.fit(&self.text, title);
        for row in &self.rows[..first_student] {
            let is_rival = row.fit(&self.text, title) >= own_fit;
            ensure!(
                !is_rival || fit(&row.cell(&self.text, self.marks_column), title) >= own_fit,
                "lines {} and {} both have a title like {}: give the whole title, or delete the \
                 lines above the titles",
                self.titles.line,
                row.line,
                quoted(title)
            );
        }
        Ok(())
    }

    /// The table with these numbers, by row, as its marks. Of the other columns, only the first
    /// `kept` are in it.
    pub fn with_marks(&self, numbers: &BTreeMap<usize, &str>, kept: usize) -> Vec<u8> {
        let mut filled = Vec::new();
        if self.needs_byte_order_mark {
            filled.extend(BYTE_ORDER_MARK);
        }
        filled.extend(&self.text[..self.titles.start()]);
        filled.extend(self.rewritten(&self.titles, None, kept));
        let mut copied = self.titles.end();
        for (index, row) in self.rows.iter().enumerate() {
            filled.extend(&self.text[copied..row.start()]);
            filled.extend(self.rewritten(row, numbers.get(&index).copied(), kept));
            copied = row.end();
        }
        filled.extend(&self.text[copied..]);
        filled
    }

    /// The table with these rows below its last, in its own separator and line ends.
    pub fn with_rows_added(&self, rows: &[Vec<String>]) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        if self.needs_byte_order_mark {
            bytes.extend(BYTE_ORDER_MARK);
        }
        bytes.extend(&self.text);
        let line_end = if self.text[self.titles.end()..].starts_with(b"\r\n") {
            Terminator::CRLF
        } else {
            Terminator::Any(b'\n')
        };
        if !bytes.ends_with(b"\n") {
            bytes.push(b'\n');
        }
        let mut writer = WriterBuilder::new()
            .delimiter(self.separator)
            .terminator(line_end)
            .from_writer(bytes);
        for row in rows {
            writer.write_record(row)?;
        }
        Ok(writer.into_inner()?)
    }

    fn rewritten(&self, row: &Row, number: Option<&str>, kept: usize) -> Vec<u8> {
        let places = row.cells.iter().cloned();
        let mut cells: Vec<&[u8]> = places.map(|place| &self.text[place]).collect();
        let new_cell;
        if let Some(number) = number {
            // A short row is lengthened up to the column.
            cells.resize(cells.len().max(self.marks_column + 1), b"");
            let had_quotes = cells[self.marks_column].contains(&b'"');
            new_cell = if had_quotes || number.as_bytes().contains(&self.separator) {
                format!("\"{number}\"")
            } else {
                number.into()
            };
            cells[self.marks_column] = new_cell.as_bytes();
        }
        let kept_cells: Vec<_> = (0..cells.len())
            .filter(|&column| column < kept || column == self.marks_column)
            .map(|column| cells[column])
            .collect();
        kept_cells.join(&self.separator)
    }

    /// The one column whose title fits best.
    pub fn column_titled(&self, wanted: &str) -> Result<usize> {
        let titles = self.titles.contents(&self.text);
        let fits: Vec<_> = titles.map(|title| fit(&title, wanted)).collect();
        let best = *fits.iter().max().expect("a row has a cell");
        ensure!(
            best != Fit::None,
            "no column's title starts with {}. {}",
            quoted(wanted),
            self.list_titles(0..self.width())
        );
        let columns: Vec<_> = (0..self.width())
            .filter(|&column| fits[column] == best)
            .collect();
        ensure!(
            columns.len() == 1,
            "{} fits {} columns: give more of the title, or rename one. {}",
            quoted(wanted),
            columns.len(),
            self.list_titles(columns.into_iter())
        );
        Ok(columns[0])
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

/// A user's text, for a message.
pub fn quoted(text: &str) -> String {
    format!("`{}`", escaped(text, 100))
}

/// The bytes without a byte order mark. UTF-16 becomes UTF-8, and anything else stays as it is.
fn text_of(bytes: &[u8]) -> Result<Vec<u8>> {
    ensure!(
        !WORKBOOK_STARTS.iter().any(|start| bytes.starts_with(start)),
        "it is a workbook or an archive: save the table as CSV"
    );
    let text = files::decode_keeping_bytes(bytes)?;
    if let Some(place) = text.iter().position(|&byte| byte == 0) {
        bail!(
            "line {} has a zero byte, as UTF-16 without a byte order mark does: download the \
             table again, or save it as CSV",
            1 + count_line_ends(&text[..place])
        );
    }
    Ok(text)
}

/// The split whose titles fit best. Of equals, it is the one in which most rows are as wide as the
/// titles, and then the one with most titles.
fn best_split(text: &[u8], title: &str) -> Result<Split> {
    let mut splits = Vec::new();
    let mut fault = anyhow!("it has no titles with commas, semicolons or tabs between them");
    for separator in SEPARATORS {
        match split_rows(text, separator) {
            Ok(rows) => splits.extend(Split::of(rows, separator, text, title)),
            Err(error) => fault = error,
        }
    }
    let best = splits.into_iter().max_by_key(|split| {
        let width = split.rows[0].cells.len();
        let as_wide = split.rows.iter().filter(|row| row.cells.len() == width);
        (split.fit, as_wide.count(), width)
    });
    best.ok_or(fault)
}

impl Split {
    /// The titles are the first row that has `title` whole, or else as the start of a cell. With no
    /// such row, the fullest stands in, so that the error can list it.
    fn of(mut rows: Vec<Row>, separator: u8, text: &[u8], title: &str) -> Option<Self> {
        let fits: Vec<_> = rows.iter().map(|row| row.fit(text, title)).collect();
        let mut titles = first_best(0..rows.len(), |&row| fits[row])?;
        let fit = fits[titles];
        if fit == Fit::None {
            titles = first_best(0..rows.len(), |&row| rows[row].count_filled(text))?;
        }
        rows.drain(..titles);
        (rows[0].count_filled(text) > 1).then_some(Self {
            separator,
            rows,
            fit,
        })
    }
}
