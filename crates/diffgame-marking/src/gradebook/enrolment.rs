//! One hand-in's place in the gradebook, and what is written there.

use std::collections::HashMap;

use super::students::{Key, StudentsColumn};
use crate::{export::Student, table::Table};

/// What a cell with no mark may hold: a dash in Moodle, and these words in Blackboard.
const NO_MARK: [&str; 3] = ["", "-", "Needs Grading"];

/// A student or a group that handed in.
pub struct Enrolment<'a> {
    pub student: &'a Student,
    pub place: Place,
    /// Nothing until the mark is settled.
    pub earned: Option<Earned>,
}

pub struct Earned {
    /// As they are written in the table.
    pub points: String,
    pub author: Author,
}

/// Who gave a mark.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Author {
    Runs,
    Instructor,
}

/// Where a mark would go.
#[derive(Debug, PartialEq)]
pub enum Place {
    /// A student's cell, or one for each member of a group.
    Cells(Vec<Cell>),
    NoRow,
    /// The row on this line has the student's id, but another name.
    OtherName {
        line: usize,
    },
    /// Any of the rows on these lines could be the student's.
    SeveralRows {
        lines: Vec<usize>,
    },
    /// The row on this line fits another hand-in too.
    SharedRow {
        line: usize,
    },
}

#[derive(Debug, PartialEq)]
pub struct Cell {
    pub(super) row: usize,
    pub line: usize,
    /// The mark that the table came with, or whatever else stands in its place.
    pub held: Option<String>,
}

/// What becomes of a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    /// It is empty, and stays so until the mark is settled.
    Waits,
    Filled,
    /// It holds what was earned already, as `7.50` does for 7.5.
    Agrees,
    /// It holds something else, which may be the result of an appeal.
    Kept,
    /// It holds something else, but the instructor has decided.
    Replaced,
}

impl Enrolment<'_> {
    pub fn cells(&self) -> &[Cell] {
        match &self.place {
            Place::Cells(cells) => cells,
            _ => &[],
        }
    }

    pub fn fate_of(&self, cell: &Cell) -> Fate {
        match (&self.earned, &cell.held) {
            (None, None) => Fate::Waits,
            (Some(_), None) => Fate::Filled,
            (Some(earned), _) if cell.holds(&earned.points) => Fate::Agrees,
            (Some(earned), _) if earned.author == Author::Instructor => Fate::Replaced,
            _ => Fate::Kept,
        }
    }
}

impl Cell {
    fn in_row(row: usize, table: &Table) -> Self {
        let text = table.cell(row, table.marks_column);
        let is_free = NO_MARK.iter().any(|word| text.eq_ignore_ascii_case(word));
        Self {
            row,
            line: table.line_of(row),
            held: (!is_free).then(|| text.into()),
        }
    }

    /// Whether it came with this number, however that is spelled.
    pub fn holds(&self, number: &str) -> bool {
        let held = self.held.as_deref().and_then(number_in);
        held.is_some() && held == number_in(number)
    }
}

fn number_in(text: &str) -> Option<f64> {
    text.replace(',', ".").parse().ok()
}

/// Each student's place. A row is never chosen by a guess.
pub fn places(table: &Table, found: &StudentsColumn) -> Vec<Place> {
    let mut claims: HashMap<usize, usize> = HashMap::new();
    for &row in found.rows.iter().flatten() {
        *claims.entry(row).or_default() += 1;
    }
    let mut places = Vec::new();
    for (student, rows) in found.rows.iter().enumerate() {
        let place = if rows.is_empty() {
            match found.rows_of_others.get(&student) {
                Some(&row) => Place::OtherName {
                    line: table.line_of(row),
                },
                None => Place::NoRow,
            }
        } else if rows.len() > 1 && !are_one_group(table, found, rows) {
            Place::SeveralRows {
                lines: rows.iter().map(|&row| table.line_of(row)).collect(),
            }
        } else if let Some(&row) = rows.iter().find(|row| claims[row] > 1) {
            Place::SharedRow {
                line: table.line_of(row),
            }
        } else {
            Place::Cells(rows.iter().map(|&row| Cell::in_row(row, table)).collect())
        };
        places.push(place);
    }
    places
}

/// `Team C+` and `Team C#` have the same letters, but are two groups.
fn are_one_group(table: &Table, found: &StudentsColumn, rows: &[usize]) -> bool {
    let group_in = |row| table.cell(row, found.columns[0]).to_lowercase();
    found.key == Key::Group && rows.iter().all(|&row| group_in(row) == group_in(rows[0]))
}
