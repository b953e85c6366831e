//! Which column holds the students, and which rows may be each one's.

use std::collections::HashMap;

use anyhow::{Result, bail};
use diffgame_judge::ranking::first_best;

use super::{
    layout::{common_label, group_columns, is_worksheet},
    name_columns::{TableNames, places_for_a_name, text_in},
};
use crate::{
    export::Student,
    names::{given_name_first, in_ascii, is_damaged, plain_id, squashed},
    table::{Table, quoted},
};

/// What the hand-ins are looked up by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Id,
    Name,
    /// The name of a group, which has a row for each member.
    Group,
}

/// Where most of the students were found.
pub struct StudentsColumn {
    /// Several if the first and last names stand apart.
    pub columns: Vec<usize>,
    pub key: Key,
    /// For each student, in the order given, the rows that may be theirs.
    pub rows: Vec<Vec<usize>>,
    /// By the student's place, a row that has the id but another name.
    pub rows_of_others: HashMap<usize, usize>,
}

impl StudentsColumn {
    pub fn find(table: &Table, students: &[&Student]) -> Result<Self> {
        let mut found = by_name(table, students);
        let with_ids = students.iter().filter(|student| !student.id.is_empty());
        let have_ids = 2 * with_ids.count() >= students.len();
        // A group's id may also be some student's.
        let are_groups = found.iter().any(|column| column.key == Key::Group);
        if have_ids && !are_groups {
            let by_id = by_id(table, students);
            // A worksheet with the same names and other ids is that of another task.
            if !by_id.is_empty() || is_worksheet(table) {
                found = by_id;
            }
        }

        let Some(best) = first_best(0..found.len(), |&nth| found[nth].count()) else {
            bail!(
                "no column holds most of the hand-ins{}. Is it the table of this task and this \
                 class? Hand-ins of groups need a column `Group`. {}",
                example(students),
                table.list_titles(0..table.width())
            );
        };
        let best = found.swap_remove(best);
        if let Some(rival) = found.iter().find(|other| other.contradicts(&best)) {
            bail!(
                "the columns {} and {} both hold most of the hand-ins, in different rows: delete \
                 the wrong one from a copy of the table",
                best.title(table),
                rival.title(table)
            );
        }
        Ok(best)
    }

    /// For a message.
    pub fn title(&self, table: &Table) -> String {
        let columns = self.columns.iter();
        let titles: Vec<_> = columns
            .map(|&column| quoted(&table.title(column)))
            .collect();
        titles.join(" with ")
    }

    /// How many of the students it holds.
    fn count(&self) -> usize {
        self.rows.iter().filter(|rows| !rows.is_empty()).count()
    }

    /// Whether it holds most of those who have its key.
    fn holds_most(&self, students: &[&Student]) -> bool {
        let has_key = |student: &&&Student| self.key != Key::Id || !student.id.is_empty();
        2 * self.count() > students.iter().filter(has_key).count()
    }

    /// Whether both hold some student, and in no row that they have in common.
    fn contradicts(&self, other: &Self) -> bool {
        self.rows.iter().zip(&other.rows).any(|(own, others)| {
            let have_both = !own.is_empty() && !others.is_empty();
            have_both && !own.iter().any(|row| others.contains(row))
        })
    }
}

fn example(students: &[&Student]) -> String {
    match students.first() {
        None => String::new(),
        Some(Student { name, id }) if id.is_empty() => format!(", such as {}", quoted(name)),
        Some(Student { name, id }) => {
            format!(", such as {} with the id {}", quoted(name), quoted(id))
        }
    }
}

/// The columns that hold most of the ids.
///
/// A number may be in a column by chance: as a mark, a row's number, or the id of a group. So where
/// both the export and the row give a name, it must agree too.
fn by_id(table: &Table, students: &[&Student]) -> Vec<StudentsColumn> {
    let names = TableNames::of(table, students);
    let mut found = Vec::new();
    for column in (0..table.width()).filter(|&column| column != table.marks_column) {
        let ids = rows_by_id(table, column);
        let rows = students
            .iter()
            .map(|student| ids.get(&plain_id(&student.id)).cloned().unwrap_or_default());
        let mut candidate = StudentsColumn {
            columns: vec![column],
            key: Key::Id,
            rows: rows.collect(),
            rows_of_others: HashMap::new(),
        };
        if !candidate.holds_most(students) {
            continue;
        }
        for (place, rows) in candidate.rows.iter_mut().enumerate() {
            let name = &students[place].name;
            let others = rows.extract_if(.., |row| names.contradict(name, *row, column));
            candidate
                .rows_of_others
                .extend(others.map(|row| (place, row)));
        }
        found.push(candidate);
    }
    found.retain(|column| column.holds_most(students));
    found
}

/// The rows of a column by their ids, which may stand after a label, as in `Participant 101`.
fn rows_by_id(table: &Table, column: usize) -> HashMap<String, Vec<usize>> {
    let label = common_label(table, column).unwrap_or_default();
    let mut rows = HashMap::new();
    for (row, cell) in table.column(column).enumerate() {
        add_row(&mut rows, plain_id(&cell), row);
        if let Some(id) = cell.strip_prefix(&label) {
            add_row(&mut rows, plain_id(id), row);
        }
    }
    rows
}

/// An empty key is nobody's. The rows must come in order.
fn add_row(rows: &mut HashMap<String, Vec<usize>>, key: String, row: usize) {
    if key.is_empty() {
        return;
    }
    let rows = rows.entry(key).or_default();
    if rows.last() != Some(&row) {
        rows.push(row);
    }
}

/// The columns that hold most of the names.
fn by_name(table: &Table, students: &[&Student]) -> Vec<StudentsColumn> {
    let groups = group_columns(table);
    let mut found = Vec::new();
    for columns in places_for_a_name(table) {
        let key = match columns[..] {
            [column] if groups.contains(&column) => Key::Group,
            _ => Key::Name,
        };
        let candidate = StudentsColumn {
            rows: rows_by_name(table, &columns, students),
            columns,
            key,
            rows_of_others: HashMap::new(),
        };
        if candidate.holds_most(students) {
            found.push(candidate);
        }
    }
    found
}

/// For each student, the rows with that name in these columns. `Lee, Ann` is read both ways round,
/// and so are `Lee` and `Ann` in two cells.
fn rows_by_name(table: &Table, columns: &[usize], students: &[&Student]) -> Vec<Vec<usize>> {
    let mut whole = HashMap::new();
    let mut damaged = HashMap::new();
    for row in 0..table.height() {
        let name = text_in(table, row, columns);
        let rows = if is_damaged(&name) {
            &mut damaged
        } else {
            &mut whole
        };
        // A name may also be a student's number.
        add_row(rows, squashed(&plain_id(&name)), row);
        add_row(rows, squashed(&given_name_first(&name)), row);
    }

    let mut rows_of_students = Vec::new();
    for student in students {
        let name = given_name_first(&plain_id(&student.name));
        let found = [whole.get(&squashed(&name)), damaged.get(&in_ascii(&name))];
        let mut rows: Vec<_> = found.into_iter().flatten().flatten().copied().collect();
        rows.sort_unstable();
        rows_of_students.push(rows);
    }
    rows_of_students
}
