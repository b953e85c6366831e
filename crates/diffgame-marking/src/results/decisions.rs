//! `decisions.csv`: the marks and comments that the instructor types. We only ever add rows to it.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use diffgame_judge::escape::path_name;

use super::{
    label::Label,
    spreadsheet::escape_csv_formula,
    written::{read_if_there, write_whole},
};
use crate::{
    mark::Decision,
    names::{in_ascii, is_damaged},
    table::{Table, quoted},
};

const MARK: &str = "mark of 100";

/// A stored format. The byte order mark makes Excel read it as UTF-8, and save it so.
const NEW_FILE: &str = "\u{feff}student,id,review,suggested,mark of 100,comment\n";

pub struct DecisionsFile {
    path: PathBuf,
    table: Table,
    columns: Columns,
    rows: Vec<Row>,
}

/// The instructor may move the columns, and add others.
struct Columns {
    student: usize,
    id: usize,
    review: usize,
    suggested: usize,
    comment: usize,
}

struct Row {
    line: usize,
    label: Label,
    review: String,
    suggested: String,
    decision: Decision,
}

/// What the instructor has typed in all the rows of one student.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Typed {
    /// The student's, as the file has it.
    pub name: String,
    pub decision: Decision,
    /// A later row has a newer suggestion than the one beside the mark.
    pub is_beside_an_old_suggestion: bool,
}

/// For each student who has ever had a row, by key, the marks that we have suggested.
pub type Suggested = BTreeMap<String, BTreeSet<u32>>;

/// What we have to say of a student.
pub struct Suggestion {
    pub label: Label,
    pub review: Option<String>,
    pub mark: Option<u32>,
}

impl DecisionsFile {
    /// A file that is not there yet has no rows.
    pub fn read(folder: &Path) -> Result<Self> {
        let path = folder.join("decisions.csv");
        let bytes = read_if_there(&path)?.unwrap_or(NEW_FILE.into());
        Self::of_bytes(&path, &bytes).with_context(|| path_name(&path))
    }

    pub fn of_bytes(path: &Path, bytes: &[u8]) -> Result<Self> {
        let table = Table::read(bytes, MARK)?;
        let columns = Columns {
            student: table.column_titled("student")?,
            id: table.column_titled("id")?,
            review: table.column_titled("review")?,
            suggested: table.column_titled("suggested")?,
            comment: table.column_titled("comment")?,
        };
        let rows = (0..table.height())
            .map(|row| Row::read(&table, &columns, row))
            .collect::<Result<_>>()?;
        Ok(Self {
            path: path.into(),
            table,
            columns,
            rows,
        })
    }

    /// What was typed for each student, by key.
    pub fn typed(&self, suggested: &Suggested) -> Result<BTreeMap<String, Typed>> {
        let mut typed_by_key = BTreeMap::new();
        for (key, rows) in self.rows_by_key(suggested)? {
            let typed = typed_in(&rows, &suggested[key]).with_context(|| path_name(&self.path))?;
            if typed.decision != Decision::default() {
                typed_by_key.insert(key.into(), typed);
            }
        }
        Ok(typed_by_key)
    }

    fn rows_by_key<'a>(&self, suggested: &'a Suggested) -> Result<BTreeMap<&'a str, Vec<&Row>>> {
        let keys: Vec<&str> = suggested.keys().map(String::as_str).collect();
        let mut rows_by_key: BTreeMap<&str, Vec<&Row>> = BTreeMap::new();
        for row in &self.rows {
            match row.label.find_among(&keys) {
                Some(key) => rows_by_key.entry(key).or_default().push(row),
                None if row.decision == Decision::default() => {}
                None => bail!(
                    "{}: line {}: nobody who handed in is {} with the id {}. Put back those two \
                     cells as marks.csv has them, or delete the row",
                    path_name(&self.path),
                    row.line,
                    quoted(&row.label.name),
                    quoted(&row.label.id)
                ),
            }
        }
        Ok(rows_by_key)
    }

    /// Adds a row for each student whose last row says something else, or who has none. Those to
    /// review come first.
    pub fn add(&self, mut suggestions: Vec<&Suggestion>, suggested: &Suggested) -> Result<()> {
        let rows_by_key = self.rows_by_key(suggested)?;
        suggestions.retain(|suggestion| {
            let rows = rows_by_key.get(suggestion.label.key().as_str());
            rows.and_then(|rows| rows.last())
                .is_none_or(|last| !last.matches(suggestion))
        });
        if suggestions.is_empty() {
            return Ok(());
        }
        suggestions.sort_by_key(|suggestion| suggestion.review.is_none());
        let rows: Vec<_> = suggestions
            .iter()
            .map(|suggestion| self.cells_of(suggestion))
            .collect();
        write_whole(&self.path, &self.table.with_rows_added(&rows)?)
    }

    fn cells_of(&self, suggestion: &Suggestion) -> Vec<String> {
        let mut cells = vec![String::new(); self.table.width()];
        cells[self.columns.student] = escape_csv_formula(&suggestion.label.name);
        cells[self.columns.id] = escape_csv_formula(&suggestion.label.id);
        if let Some(review) = &suggestion.review {
            cells[self.columns.review] = escape_csv_formula(review);
        }
        if let Some(mark) = suggestion.mark {
            cells[self.columns.suggested] = mark.to_string();
        }
        cells
    }
}

impl Row {
    fn read(table: &Table, columns: &Columns, row: usize) -> Result<Self> {
        let line = table.line_of(row);
        let typed = table.cell(row, table.marks_column);
        let mark = mark_in(&typed);
        ensure!(
            mark.is_some() || typed.is_empty(),
            "line {line}: the mark {} is not a number from 0 to 100",
            quoted(&typed)
        );
        let comment = table.cell(row, columns.comment);
        ensure!(
            !is_damaged(&comment),
            "line {line}: the comment has letters that are not in UTF-8. Save the file as \
             \"CSV UTF-8\""
        );
        Ok(Self {
            line,
            label: Label {
                name: table.cell(row, columns.student).into(),
                id: table.cell(row, columns.id).into(),
            },
            review: table.cell(row, columns.review).into(),
            suggested: table.cell(row, columns.suggested).into(),
            decision: Decision {
                mark,
                comment: comment.into(),
            },
        })
    }

    /// Of a review only the ASCII letters count, as a spreadsheet may have changed the rest.
    fn matches(&self, suggestion: &Suggestion) -> bool {
        let review = suggestion.review.as_deref().unwrap_or_default();
        mark_in(&self.suggested) == suggestion.mark.map(f64::from)
            && in_ascii(&self.review) == in_ascii(review)
    }

    /// `suggested` is the only column with numbers in it, so it invites typing.
    fn has_a_mark_in_our_column(&self, our_marks: &BTreeSet<u32>) -> bool {
        let is_ours = our_marks
            .iter()
            .any(|&mark| mark_in(&self.suggested) == Some(mark.into()));
        self.decision.mark.is_none() && !self.suggested.is_empty() && !is_ours
    }
}

/// What these rows of one student come to. We have suggested `our_marks` for that student.
fn typed_in(rows: &[&Row], our_marks: &BTreeSet<u32>) -> Result<Typed> {
    let mut last_with_a_mark: Option<&Row> = None;
    let mut comments = Vec::new();
    for &row in rows {
        ensure!(
            !row.has_a_mark_in_our_column(our_marks),
            "line {}: we did not suggest {}. Type your mark under `{MARK}`",
            row.line,
            quoted(&row.suggested)
        );
        if row.decision.mark.is_some() {
            if let Some(earlier) = last_with_a_mark {
                ensure!(
                    earlier.decision.mark == row.decision.mark,
                    "lines {} and {} give {} different marks: empty one of them",
                    earlier.line,
                    row.line,
                    quoted(&row.label.name)
                );
            }
            last_with_a_mark = Some(row);
        }
        let comment = row.decision.comment.as_str();
        if !comment.is_empty() && !comments.contains(&comment) {
            comments.push(comment);
        }
    }
    let last = rows[rows.len() - 1];
    Ok(Typed {
        name: last.label.name.clone(),
        decision: Decision {
            mark: last_with_a_mark.and_then(|row| row.decision.mark),
            comment: comments.join("\n"),
        },
        is_beside_an_old_suggestion: last_with_a_mark.is_some_and(|row| row.line != last.line),
    })
}

/// Digits from 0 to 100, with a decimal point or comma if need be.
fn mark_in(cell: &str) -> Option<f64> {
    let number = cell.replace(',', ".");
    let is_plain = number.chars().all(|c| c.is_ascii_digit() || c == '.');
    number
        .parse()
        .ok()
        .filter(|&mark| is_plain && mark <= 100.0)
}
