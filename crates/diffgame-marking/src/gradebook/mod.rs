//! The instructor's table of marks, with one column to fill in. It knows no course system's titles:
//! the user names the column of the marks, and that of the students is found by what it holds.

mod points;
mod rows;
mod students;
mod table;
#[cfg(test)]
mod tests;

use std::{
    collections::{BTreeMap, HashMap},
    path::Path,
    ptr,
};

use anyhow::{Context, Result, bail};
use diffgame_judge::{
    escape::{escaped, path_name},
    files,
};

use self::{students::StudentsColumn, table::Table};
use crate::export::Student;

pub use points::Points;

/// What a cell with no mark may hold: a dash in Moodle, and these words in Blackboard.
const NO_MARK: [&str; 3] = ["", "-", "Needs Grading"];

/// No message lists more titles.
const MOST_TITLES: usize = 100;

pub struct Gradebook<'a> {
    table: Table,
    marks_column: usize,
    students_column: StudentsColumn,
    points: Points,
    decimal_sign: char,
    /// In the order of the class.
    pub entries: Vec<Enrolment<'a>>,
}

/// A student who handed in.
pub struct Enrolment<'a> {
    pub student: &'a Student,
    pub place: Place,
    /// The points that the student has earned, once the mark is settled.
    pub points: Option<String>,
}

/// Where a student's mark would go.
#[derive(Debug, PartialEq)]
pub enum Place {
    /// The cell in this row, which has no mark yet.
    Free {
        row: usize,
    },
    /// A cell that holds this already. It may be the result of an appeal, so it is kept.
    Taken {
        by: String,
    },
    NoRow,
    /// Any of the rows on these lines could be the student's.
    SeveralRows {
        lines: Vec<usize>,
    },
    /// The row on this line fits another hand-in too.
    SharedRow {
        line: usize,
    },
}

impl<'a> Gradebook<'a> {
    /// Reads the table, and finds the column with this title and each student's row.
    pub fn open(
        path: &Path,
        title: &str,
        points: Points,
        students: &[&'a Student],
    ) -> Result<Self> {
        let bytes = files::read(path, files::MAX_BYTES)?;
        Self::of_bytes(&bytes, title, points, students).with_context(|| path_name(path))
    }

    fn of_bytes(
        bytes: &[u8],
        title: &str,
        points: Points,
        students: &[&'a Student],
    ) -> Result<Self> {
        let table = Table::read(bytes)?;
        let marks_column = column_titled(&table, title)?;
        let students_column = StudentsColumn::find(&table, marks_column, students)?;
        let places = places(&table, marks_column, &students_column.rows);
        let entries = students
            .iter()
            .zip(places)
            .map(|(student, place)| Enrolment {
                student,
                place,
                points: None,
            })
            .collect();
        Ok(Self {
            decimal_sign: decimal_sign(&table),
            table,
            marks_column,
            students_column,
            points,
            entries,
        })
    }

    /// Takes the settled mark of one of the students that it was opened with.
    pub fn enter(&mut self, student: &Student, mark: u32) {
        for entry in &mut self.entries {
            // Two hand-ins may have one name, so an equal student is not enough.
            if ptr::eq(entry.student, student) {
                entry.points = Some(self.points.for_mark(mark, self.decimal_sign));
            }
        }
    }

    /// The table as it was given, with the marks so far in their free cells.
    pub fn filled(&self) -> String {
        let mut numbers = BTreeMap::new();
        for entry in &self.entries {
            if let (Place::Free { row }, Some(points)) = (&entry.place, &entry.points) {
                numbers.insert(*row, points.clone());
            }
        }
        self.table.with_numbers(self.marks_column, &numbers)
    }

    pub fn marks_title(&self) -> String {
        quoted(&self.table.title(self.marks_column))
    }

    pub fn students_title(&self) -> String {
        quoted(&self.table.title(self.students_column.column))
    }

    /// What the students' column holds: "ids" or "names".
    pub fn key(&self) -> &'static str {
        self.students_column.key.plural()
    }

    /// How many rows have someone in the students' column who handed in nothing.
    pub fn rows_with_no_hand_in(&self) -> usize {
        let claims = claims(&self.students_column.rows);
        let column = self.students_column.column;
        (0..self.table.height())
            .filter(|row| !claims.contains_key(row) && !self.table.cell(*row, column).is_empty())
            .count()
    }
}

impl Enrolment<'_> {
    /// Whether the student's cell already holds what was earned, as `7.50` does for 7.5.
    pub fn is_up_to_date(&self) -> bool {
        let (Place::Taken { by }, Some(points)) = (&self.place, &self.points) else {
            return false;
        };
        number_in(by) == number_in(points)
    }
}

fn number_in(cell: &str) -> Option<f64> {
    cell.replace(',', ".").parse().ok()
}

/// The column with exactly this title, or else in another case, or else with this start.
fn column_titled(table: &Table, wanted: &str) -> Result<usize> {
    let wanted = wanted.trim();
    let lower = wanted.to_lowercase();
    let mut fitting = columns_where(table, |title| title == wanted);
    if fitting.is_empty() {
        fitting = columns_where(table, |title| title.to_lowercase() == lower);
    }
    if fitting.is_empty() {
        fitting = columns_where(table, |title| title.to_lowercase().starts_with(&lower));
    }
    match fitting[..] {
        [column] => Ok(column),
        [] => bail!(
            "no column's title starts with {}. {}. If that line is not the titles, delete it",
            quoted(wanted),
            list_titles(table, 0..table.width())
        ),
        _ => bail!(
            "{} fits {} columns: give more of the title, or rename one. {}",
            quoted(wanted),
            fitting.len(),
            list_titles(table, fitting.iter().copied())
        ),
    }
}

fn columns_where(table: &Table, title_fits: impl Fn(&str) -> bool) -> Vec<usize> {
    (0..table.width())
        .filter(|&column| title_fits(&table.title(column)))
        .collect()
}

/// Each student's place, given the rows that may be theirs. A row is never chosen by a guess.
fn places(table: &Table, marks_column: usize, rows_of_students: &[Vec<usize>]) -> Vec<Place> {
    let claims = claims(rows_of_students);
    let mut places = Vec::new();
    for rows in rows_of_students {
        places.push(match rows[..] {
            [] => Place::NoRow,
            [row] if claims[&row] > 1 => Place::SharedRow {
                line: table.line_of(row),
            },
            [row] => place_in(row, &table.cell(row, marks_column)),
            _ => Place::SeveralRows {
                lines: rows.iter().map(|&row| table.line_of(row)).collect(),
            },
        });
    }
    places
}

fn place_in(row: usize, cell: &str) -> Place {
    if NO_MARK.iter().any(|word| cell.eq_ignore_ascii_case(word)) {
        Place::Free { row }
    } else {
        Place::Taken { by: cell.into() }
    }
}

/// For each row that may be a student's, how many students that is true of.
fn claims(rows_of_students: &[Vec<usize>]) -> HashMap<usize, usize> {
    let mut claims = HashMap::new();
    for &row in rows_of_students.iter().flatten() {
        *claims.entry(row).or_default() += 1;
    }
    claims
}

/// A comma if the table's own fractions all have one. Moodle and Canvas take a point in any
/// language, but a spreadsheet that expects a comma reads `7.5` as a date.
fn decimal_sign(table: &Table) -> char {
    let has_fraction_with = |sign| {
        let mut cells = (0..table.height()).flat_map(|row| table.cells(row));
        cells.any(|cell| is_fraction(&cell, sign))
    };
    if has_fraction_with(',') && !has_fraction_with('.') {
        ','
    } else {
        '.'
    }
}

/// Whether the cell is a number with one or two decimals. With three, the sign may group thousands.
fn is_fraction(cell: &str, sign: char) -> bool {
    let Some((whole, decimals)) = cell.split_once(sign) else {
        return false;
    };
    whole.parse::<u32>().is_ok() && decimals.len() < 3 && decimals.parse::<u32>().is_ok()
}

/// A sentence that gives the titles of these columns.
fn list_titles(table: &Table, columns: impl ExactSizeIterator<Item = usize>) -> String {
    let end = if columns.len() > MOST_TITLES {
        ", ..."
    } else {
        ""
    };
    let titles: Vec<_> = columns
        .take(MOST_TITLES)
        .map(|column| quoted(&table.title(column)))
        .collect();
    let line = table.line_of_titles();
    format!("The titles on line {line}: {}{end}", titles.join(", "))
}

fn quoted(text: &str) -> String {
    format!("`{}`", escaped(text, 100))
}
