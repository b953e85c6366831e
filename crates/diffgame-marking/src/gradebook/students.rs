//! Which column holds the students, and which row is each one's.

use std::collections::{HashMap, HashSet};

use anyhow::{Result, bail};
use diffgame_judge::ranking::first_best;
use unicode_normalization::UnicodeNormalization;

use super::{list_titles, quoted, table::Table};
use crate::export::Student;

/// What the students are looked up by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Id,
    Name,
}

/// A column that holds most of the students.
pub struct StudentsColumn {
    pub column: usize,
    pub key: Key,
    /// For each student, in the order given, the rows that may be theirs.
    pub rows: Vec<Vec<usize>>,
}

impl StudentsColumn {
    /// Looks in every column but that of the marks.
    pub fn find(table: &Table, marks_column: usize, students: &[&Student]) -> Result<Self> {
        let columns: Vec<_> = (0..table.width())
            .filter(|&column| column != marks_column)
            .collect();
        let with_ids = students.iter().filter(|student| !student.id.is_empty());
        let mut key = Key::Name;
        let mut found = Vec::new();
        if 2 * with_ids.count() >= students.len() {
            key = Key::Id;
            found = by_id(table, &columns, students);
        }
        // Other ids beside the same names are likely another task's, so names must not stand in.
        let has_ids = |&column: &usize| looks_like_ids(table, column);
        if found.is_empty() && (key == Key::Name || !columns.iter().any(has_ids)) {
            key = Key::Name;
            found = by_name(table, &columns, students);
        }

        let Some(best) = first_best(0..found.len(), |&nth| found[nth].count()) else {
            bail!(
                "no column holds most of the hand-ins' {}, such as {}, in those students' rows. \
                 Is it the table of this task and this class? {}",
                key.plural(),
                quoted(key.example(students)),
                list_titles(table, 0..table.width())
            );
        };
        let best = found.swap_remove(best);
        if let Some(rival) = found.iter().find(|other| other.contradicts(&best)) {
            bail!(
                "the columns {} and {} both hold most of the hand-ins' {}, in different rows: \
                 delete the wrong one from a copy of the table",
                quoted(&table.title(best.column)),
                quoted(&table.title(rival.column)),
                key.plural()
            );
        }
        Ok(best)
    }

    /// How many of the students it holds.
    fn count(&self) -> usize {
        self.rows.iter().filter(|rows| !rows.is_empty()).count()
    }

    /// Whether it holds most of those who have its key.
    fn holds_most(&self, students: &[&Student]) -> bool {
        let keys = students.iter().map(|student| self.key.of(student));
        2 * self.count() > keys.filter(|key| !key.is_empty()).count()
    }

    /// Whether both hold some student, and in no row that they have in common.
    fn contradicts(&self, other: &Self) -> bool {
        self.rows.iter().zip(&other.rows).any(|(own, others)| {
            let have_both = !own.is_empty() && !others.is_empty();
            have_both && !own.iter().any(|row| others.contains(row))
        })
    }
}

impl Key {
    pub fn plural(self) -> &'static str {
        match self {
            Self::Id => "ids",
            Self::Name => "names",
        }
    }

    fn of(self, student: &Student) -> &str {
        match self {
            Self::Id => &student.id,
            Self::Name => &student.name,
        }
    }

    fn example<'a>(self, students: &[&'a Student]) -> &'a str {
        let mut keys = students.iter().map(|student| self.of(student));
        keys.find(|key| !key.is_empty()).unwrap_or_default()
    }
}

/// The columns that hold most of the ids.
///
/// A number may be in a column by chance: as a mark, a row's number, or the id of a group. So a row
/// does not count if the student's name stands in other rows only.
fn by_id(table: &Table, columns: &[usize], students: &[&Student]) -> Vec<StudentsColumn> {
    let names = rows_by_letters(table, students);
    let mut found = Vec::new();
    for &column in columns {
        let ids = rows_by_id(table, column);
        let mut rows = Vec::new();
        for student in students {
            let mut own_rows = ids.get(&plain_id(&student.id)).cloned().unwrap_or_default();
            if let Some(rows_with_name) = names.get(&letters(&student.name)) {
                own_rows.retain(|row| rows_with_name.contains(row));
            }
            rows.push(own_rows);
        }
        let key = Key::Id;
        found.push(StudentsColumn { column, key, rows });
    }
    found.retain(|column| column.holds_most(students));
    found
}

/// The columns that hold most of the names.
fn by_name(table: &Table, columns: &[usize], students: &[&Student]) -> Vec<StudentsColumn> {
    let mut found = Vec::new();
    for &column in columns {
        let names = rows_by(table, column, plain_name);
        let rows = students
            .iter()
            .map(|student| names.get(&plain_name(&student.name)))
            .map(|rows| rows.cloned().unwrap_or_default())
            .collect();
        let key = Key::Name;
        found.push(StudentsColumn { column, key, rows });
    }
    found.retain(|column| column.holds_most(students));
    found
}

/// The rows of a column, by what `key_of` makes of their cells. An empty key is nobody's.
fn rows_by(
    table: &Table,
    column: usize,
    key_of: impl Fn(&str) -> String,
) -> HashMap<String, Vec<usize>> {
    let mut rows: HashMap<_, Vec<_>> = HashMap::new();
    for row in 0..table.height() {
        let key = key_of(&table.cell(row, column));
        if !key.is_empty() {
            rows.entry(key).or_default().push(row);
        }
    }
    rows
}

/// The rows of a column by their ids, which may stand after a label.
fn rows_by_id(table: &Table, column: usize) -> HashMap<String, Vec<usize>> {
    let mut rows = rows_by(table, column, plain_id);
    if let Some(label) = common_label(table, column) {
        let after_label = |cell: &str| plain_id(cell.strip_prefix(&label).unwrap_or_default());
        rows.extend(rows_by(table, column, after_label));
    }
    rows
}

/// The text before the number, if it is the same wherever a cell of the column ends in a number.
/// Moodle's is `Participant `, in the user's language.
fn common_label(table: &Table, column: usize) -> Option<String> {
    let mut labels = HashSet::new();
    for row in 0..table.height() {
        let cell = table.cell(row, column);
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

/// Whether the column has a different whole number for each of its students, after a label or not.
fn looks_like_ids(table: &Table, column: usize) -> bool {
    let Some(label) = common_label(table, column) else {
        return false;
    };
    let has_word = label.contains(char::is_alphabetic);
    let rows = rows_by(table, column, str::to_string);
    // Short numbers by themselves are marks, or count the rows.
    let is_id = |cell: &String| {
        cell.ends_with(|c: char| c.is_ascii_digit()) && (has_word || cell.len() > 3)
    };
    rows.iter()
        .all(|(cell, rows)| is_id(cell) && rows.len() == 1)
}

/// The rows in which each student's name stands, by its letters. It may take two cells in a row.
fn rows_by_letters(table: &Table, students: &[&Student]) -> HashMap<Vec<char>, HashSet<usize>> {
    let mut names: HashSet<_> = students
        .iter()
        .map(|student| letters(&student.name))
        .collect();
    names.remove(&Vec::new());

    let mut rows: HashMap<_, HashSet<_>> = HashMap::new();
    for row in 0..table.height() {
        let cells: Vec<_> = table.cells(row).collect();
        let singles = cells.iter().map(|cell| letters(cell));
        let pairs = cells.windows(2).map(|pair| letters(&pair.concat()));
        for name in singles.chain(pairs).filter(|name| names.contains(name)) {
            rows.entry(name).or_default().insert(row);
        }
    }
    rows
}

/// The letters and digits of a name, sorted, so that Canvas's `leeann` is found in `Ann Lee`.
fn letters(name: &str) -> Vec<char> {
    let name = lower_case(name);
    let mut letters: Vec<_> = name.chars().filter(|c| c.is_alphanumeric()).collect();
    letters.sort_unstable();
    letters
}

/// The name in lower case, with each accent joined to its letter. macOS may store the two apart.
fn lower_case(name: &str) -> String {
    name.to_lowercase().nfc().collect()
}

/// An id without Brightspace's `#`, and a number without the zeros that a spreadsheet drops.
fn plain_id(id: &str) -> String {
    let id = id.trim().trim_start_matches('#');
    match id.parse::<u128>() {
        Ok(number) => number.to_string(),
        Err(_) => id.into(),
    }
}

/// `ann lee` for `Ann Lee`, `ann_lee` and `Lee, Ann`. A name may also be a student's number.
fn plain_name(name: &str) -> String {
    let name = lower_case(&plain_id(name));
    let in_order = match name.split_once(',') {
        Some((family, given)) => format!("{given} {family}"),
        None => name,
    };
    let spaced = in_order.replace('_', " ");
    spaced.split_whitespace().collect::<Vec<_>>().join(" ")
}
