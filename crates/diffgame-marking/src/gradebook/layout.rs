//! What a table says of itself, by its titles and by the habits of the course systems.

use std::{borrow::Cow, collections::HashSet, sync::LazyLock};

use regex_lite::Regex;

use super::points::Maximum;
use crate::{names::squashed, table::Table};

// Titles, squashed. In other languages, a column is known only by the names in it.
const GIVEN_NAME: [&str; 2] = ["firstname", "givenname"];
const WHOLE_NAME: [&str; 4] = ["name", "fullname", "student", "studentname"];
const FAMILY_NAME: [&str; 3] = ["lastname", "familyname", "surname"];
const GROUP: [&str; 2] = ["group", "team"];

/// Blackboard's `Game [Total Pts: 10 Score] |6617`, or Brightspace's `Game <Numeric MaxPoints:10>`.
static POINTS_IN_TITLE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\[Total Pts: ([\d.,]+)(?: Score)?\]|MaxPoints:([\d.,]+)")
        .expect("the pattern is valid")
});

/// Whether it is Moodle's worksheet, which starts each row like `Participant 101` in the user's
/// language. Its ids belong to one task. `s101` and Brightspace's `#user101` are logins.
pub fn is_worksheet(table: &Table) -> bool {
    common_label(table, 0).is_some_and(|label| label.chars().count() > 2 && !label.contains('#'))
}

/// The text before the number, if it is the same wherever a cell of the column ends in a number.
pub fn common_label(table: &Table, column: usize) -> Option<String> {
    let mut labels = HashSet::new();
    for cell in table.column(column) {
        let label = cell.trim_end_matches(|c: char| c.is_ascii_digit());
        if label.len() < cell.len() {
            labels.insert(label.to_string());
        }
    }
    // In `7.00` and `2026-10-01`, the digits at the end are only a part of the value.
    let label = labels.iter().next().filter(|_| labels.len() == 1)?;
    let has_digits = label.contains(|c: char| c.is_ascii_digit());
    (!has_digits).then(|| label.clone())
}

/// The columns that are titled as a name or a part of one, with the given name first.
pub fn titled_as_names(table: &Table) -> Vec<usize> {
    let mut columns = columns_titled(table, &GIVEN_NAME);
    columns.extend(columns_titled(table, &WHOLE_NAME));
    columns.extend(columns_titled(table, &FAMILY_NAME));
    columns
}

/// The table's name for the person in this row, without a cell that only repeats the `login`.
pub fn name_in_row(table: &Table, row: usize, login: &str) -> String {
    let whole_names = columns_titled(table, &WHOLE_NAME);
    let mut parts = Vec::new();
    for column in titled_as_names(table) {
        let cell = table.cell(row, column);
        if whole_names.contains(&column) && cell.contains(' ') {
            return cell.into();
        }
        if cell != login && cell.contains(char::is_alphabetic) {
            parts.push(cell);
        }
    }
    parts.join(" ")
}

/// The columns that may name each student's group.
pub fn group_columns(table: &Table) -> Vec<usize> {
    let mut columns = columns_titled(table, &GROUP);
    // Moodle has the id and the name first, and the group just before the mark.
    if table.marks_column > 2 && maximum_after_the_mark(table).is_some() {
        columns.push(table.marks_column - 1);
    }
    columns
}

/// The task's points, if the table states them.
pub fn maximum(table: &Table) -> Option<Maximum> {
    let column = table.marks_column;
    if let Some(groups) = POINTS_IN_TITLE.captures(&table.title(column)) {
        return Maximum::read(groups.get(1).or(groups.get(2))?.as_str());
    }
    if let Some(row) = points_possible(table) {
        return Maximum::read(&table.cell(row, column));
    }
    match columns_titled(table, &["maximumgrade"])[..] {
        [titled] => same_in_all(table.column(titled).filter(|cell| !cell.is_empty())),
        _ => maximum_after_the_mark(table),
    }
}

/// In any language, Moodle repeats the points just after the mark, with two decimals.
fn maximum_after_the_mark(table: &Table) -> Option<Maximum> {
    let students = (0..table.height()).filter(|&row| !table.cell(row, 0).is_empty());
    let maximum = same_in_all(students.map(|row| table.cell(row, table.marks_column + 1)))?;
    (is_worksheet(table) && maximum.text.contains(['.', ','])).then_some(maximum)
}

fn same_in_all<'a>(mut cells: impl Iterator<Item = Cow<'a, str>>) -> Option<Maximum> {
    let first = cells.next()?;
    Maximum::read(&first).filter(|_| cells.all(|cell| cell == first))
}

/// In Canvas's gradebook, the number of columns that say who a student is. Its importer wants all
/// of them, up to `Section`. It takes each later column as a change, even where a cell is empty.
pub fn canvas_student_columns(table: &Table) -> Option<usize> {
    points_possible(table)?;
    let section = *columns_titled(table, &["section"]).first()?;
    Some(section + 1)
}

/// The row in which Canvas gives each task's points, in English whatever the user's language.
fn points_possible(table: &Table) -> Option<usize> {
    table.column(0).position(|cell| cell == "Points Possible")
}

fn columns_titled(table: &Table, titles: &[&str]) -> Vec<usize> {
    (0..table.width())
        .filter(|&column| column != table.marks_column)
        .filter(|&column| titles.contains(&squashed(&table.title(column)).as_str()))
        .collect()
}
