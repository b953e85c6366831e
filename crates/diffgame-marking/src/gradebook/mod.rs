//! The instructor's table of marks, with one column to fill in. The user names that column, and the
//! students' is found by what it holds.
//!
//! `layout` has the habits of the course systems, `students` finds each hand-in's rows, and
//! `enrolment` says what becomes of its cells.

mod enrolment;
mod layout;
mod name_columns;
mod points;
mod students;
#[cfg(test)]
mod tests;

use std::{
    collections::{BTreeMap, HashSet},
    path::Path,
    ptr,
};

use anyhow::{Context, Result};
use diffgame_judge::{escape::path_name, files};

use self::{enrolment::places, points::is_fraction, students::StudentsColumn};
use crate::{
    export::Student,
    names::is_damaged,
    table::{Table, quoted},
};

pub use enrolment::{Author, Cell, Earned, Enrolment, Fate, Place};
pub use points::{Maximum, Points, PointsError};
pub use students::Key;

/// Its methods take the very students that it was opened with, as two hand-ins may have one name.
pub struct Gradebook<'a> {
    table: Table,
    students_column: StudentsColumn,
    decimal_sign: char,
    /// What a mark of 100 becomes.
    pub points: Points,
    pub maximum: Option<Maximum>,
    /// In the order of the class.
    pub entries: Vec<Enrolment<'a>>,
}

impl<'a> Gradebook<'a> {
    /// Reads the table, and finds the column with this title and each student's row. With no
    /// `points`, the table must state them: the error is then a [`PointsError`].
    pub fn open(
        path: &Path,
        title: &str,
        points: Option<Points>,
        students: &[&'a Student],
    ) -> Result<Self> {
        let bytes = files::read(path, files::MAX_BYTES)?;
        Self::of_bytes(&bytes, title.trim(), points, students).with_context(|| path_name(path))
    }

    fn of_bytes(
        bytes: &[u8],
        title: &str,
        points: Option<Points>,
        students: &[&'a Student],
    ) -> Result<Self> {
        let table = Table::read(bytes, title)?;
        let students_column = StudentsColumn::find(&table, students)?;
        let first_student = students_column.rows.iter().flatten().min();
        table.check_titles_above(first_student.copied().unwrap_or(0), title)?;
        let maximum = layout::maximum(&table);
        let entries = students
            .iter()
            .zip(places(&table, &students_column))
            .map(|(student, place)| Enrolment {
                student,
                place,
                earned: None,
            })
            .collect();
        Ok(Self {
            decimal_sign: decimal_sign(&table),
            table,
            students_column,
            points: Points::choose(points, maximum.as_ref())?,
            maximum,
            entries,
        })
    }

    /// Takes a settled mark, from 0 to 100. Only the instructor's replaces what a cell holds.
    pub fn enter(&mut self, student: &Student, mark: f64, author: Author) {
        let points = self.points.for_mark(mark, self.decimal_sign);
        let mut entries = self.entries.iter_mut();
        if let Some(entry) = entries.find(|entry| ptr::eq(entry.student, student)) {
            entry.earned = Some(Earned { points, author });
        }
    }

    /// Whether a cell that is kept holds something other than this mark. Once an instructor's mark
    /// has been entered, no such cell is kept.
    pub fn contradicts(&self, student: &Student, mark: f64) -> bool {
        let Some(entry) = self.entry_of(student) else {
            return false;
        };
        let points = self.points.for_mark(mark, self.decimal_sign);
        entry.cells().iter().any(|cell| {
            let is_kept = matches!(entry.fate_of(cell), Fate::Kept | Fate::Agrees);
            is_kept && !cell.holds(&points)
        })
    }

    /// Like `3 of 10`.
    pub fn in_points(&self, mark: f64) -> String {
        let out_of = self
            .maximum
            .as_ref()
            .map_or(self.points, |most| most.points);
        format!("{} of {out_of}", self.points.for_mark(mark, '.'))
    }

    /// The table's name for a student of whom the export has only a word, like `leeann` or a login.
    pub fn name_of(&self, student: &Student) -> Option<String> {
        let [cell] = self.entry_of(student)?.cells() else {
            return None;
        };
        if student.name.contains(' ') || self.key() == Key::Group {
            return None;
        }
        let name = layout::name_in_row(&self.table, cell.row, &student.name);
        (!name.is_empty() && !is_damaged(&name)).then_some(name)
    }

    /// The table as it was given, with the marks so far. Canvas's loses its other tasks.
    pub fn filled(&self) -> Vec<u8> {
        let mut numbers = BTreeMap::new();
        for entry in &self.entries {
            let Some(earned) = &entry.earned else {
                continue;
            };
            for cell in entry.cells() {
                if matches!(entry.fate_of(cell), Fate::Filled | Fate::Replaced) {
                    numbers.insert(cell.row, earned.points.as_str());
                }
            }
        }
        let kept = layout::canvas_student_columns(&self.table).unwrap_or(usize::MAX);
        self.table.with_marks(&numbers, kept)
    }

    /// Whether [`Self::filled`] leaves out any column, as Canvas would take it for a change.
    pub fn leaves_out_columns(&self) -> bool {
        layout::canvas_student_columns(&self.table)
            .is_some_and(|kept| self.table.width() > kept + 1)
    }

    pub fn marks_title(&self) -> String {
        quoted(&self.table.title(self.table.marks_column))
    }

    pub fn students_title(&self) -> String {
        self.students_column.title(&self.table)
    }

    /// What the students' column holds.
    pub fn key(&self) -> Key {
        self.students_column.key
    }

    /// How many rows have someone in the students' column who handed in nothing.
    pub fn rows_with_no_hand_in(&self) -> usize {
        let claimed: HashSet<_> = self.students_column.rows.iter().flatten().collect();
        let cells = self.table.column(self.students_column.columns[0]);
        cells
            .enumerate()
            .filter(|(row, cell)| !claimed.contains(row) && !cell.is_empty())
            .count()
    }

    fn entry_of(&self, student: &Student) -> Option<&Enrolment<'a>> {
        let mut entries = self.entries.iter();
        entries.find(|entry| ptr::eq(entry.student, student))
    }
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
