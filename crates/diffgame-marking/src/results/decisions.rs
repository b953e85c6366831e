//! `decisions.csv`: the marks and comments that the instructor types. We only ever add rows to it.

use std::{
    collections::HashMap,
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
    names::is_damaged,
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
    needed_review: bool,
    suggested: Option<f64>,
    decision: Decision,
}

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

    fn of_bytes(path: &Path, bytes: &[u8]) -> Result<Self> {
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

    /// What was typed for each student, by key. `keys` are those of all who have ever had a row.
    pub fn decisions(&self, keys: &[&str]) -> Result<HashMap<String, Decision>> {
        self.decisions_of(keys)
            .with_context(|| path_name(&self.path))
    }

    fn decisions_of(&self, keys: &[&str]) -> Result<HashMap<String, Decision>> {
        let mut decisions: HashMap<String, Decision> = HashMap::new();
        let mut line_of_mark = HashMap::new();
        for row in self
            .rows
            .iter()
            .filter(|row| row.decision != Decision::default())
        {
            let Some(key) = row.label.find_among(keys) else {
                bail!(
                    "line {}: nobody who handed in is {} with the id {}. Put back the first two \
                     cells as marks.csv has them, or delete the row",
                    row.line,
                    quoted(&row.label.name),
                    quoted(&row.label.id)
                );
            };
            let decision = decisions.entry(key.into()).or_default();
            if let Some(mark) = row.decision.mark {
                let first_line = *line_of_mark.entry(key).or_insert(row.line);
                ensure!(
                    decision.mark.is_none_or(|earlier| earlier == mark),
                    "lines {first_line} and {} give {} different marks: empty one of them",
                    row.line,
                    quoted(&row.label.name)
                );
                decision.mark = Some(mark);
            }
            if !decision.comment.contains(&row.decision.comment) {
                let both = format!("{}\n{}", decision.comment, row.decision.comment);
                decision.comment = both.trim().into();
            }
        }
        Ok(decisions)
    }

    /// Adds a row for each student whose last row says something else, or who has none. Those to
    /// review come first.
    pub fn add(&self, mut suggestions: Vec<&Suggestion>, keys: &[&str]) -> Result<()> {
        let mut last_rows = HashMap::new();
        for row in &self.rows {
            if let Some(key) = row.label.find_among(keys) {
                last_rows.insert(key, row);
            }
        }
        suggestions.retain(|suggestion| {
            let last_row = last_rows.get(suggestion.label.key().as_str());
            last_row.is_none_or(|row| !row.says(suggestion))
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
            needed_review: !table.cell(row, columns.review).is_empty(),
            suggested: mark_in(&table.cell(row, columns.suggested)),
            decision: Decision {
                mark,
                comment: comment.into(),
            },
        })
    }

    /// The words of a review are not compared, as a spreadsheet may have changed them.
    fn says(&self, suggestion: &Suggestion) -> bool {
        self.suggested == suggestion.mark.map(f64::from)
            && self.needed_review == suggestion.review.is_some()
    }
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

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    const TITLES: &str = "student,id,review,suggested,mark of 100,comment";
    const KEYS: [&str; 4] = ["Zoë Ng\t7", "Bo\t", "=Cy\t", "202612345678\t"];

    fn read(bytes: impl AsRef<[u8]>) -> Result<HashMap<String, Decision>> {
        DecisionsFile::of_bytes("decisions.csv".as_ref(), bytes.as_ref())?.decisions(&KEYS)
    }

    fn error_in(rows: &str) -> String {
        format!("{:#}", read(format!("{TITLES}\n{rows}")).unwrap_err())
    }

    #[test]
    fn it_is_read_as_spreadsheets_save_it() {
        let tabs = format!("\u{feff}{TITLES}\r\nZoë Ng,7,,30,87.5,Good\r\n").replace(',', "\t");
        let files: [Vec<u8>; 6] = [
            format!("{TITLES}\nZoë Ng,007,,30,87.5,Good").into(),
            format!(
                "\u{feff}{}\r\n;;;;;\r\nZoë Ng;7;;30;87,5;Good\r\n",
                TITLES.replace(',', ";")
            )
            .into(),
            format!("Class 9B,,,,,\n{TITLES}\n\"Zoë Ng\",\"7\",\"a\nb\",30,\" 87,50 \",\"Good\"\n")
                .into(),
            "Comment,Mark of 100,mine,id,student,review,suggested\nGood,87.5,x,7,Zoe\u{308} Ng\n"
                .into(),
            [TITLES.as_bytes(), b"\r\nZo\xeb Ng,7,,30,87.5,Good\r\n"].concat(),
            tabs.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        ];
        let good = Decision {
            mark: Some(87.5),
            comment: "Good".into(),
        };
        for file in files {
            let expected = HashMap::from([(KEYS[0].into(), good.clone())]);
            assert_eq!(read(&file).unwrap(), expected, "{}", file.escape_ascii());
        }
        let kept_as_text = read(format!("{TITLES}\n'=Cy,,,,0,\n'202612345678,,,,100,")).unwrap();
        assert_eq!(kept_as_text[KEYS[2]].mark, Some(0.0));
        assert_eq!(kept_as_text[KEYS[3]].mark, Some(100.0));
    }

    #[test]
    fn what_cannot_be_used_is_an_error_with_its_line() {
        for mark in ["101", "-1", "80%", "8/10", "1e2", "NaN", "A", ".", "1.2.3"] {
            let error = error_in(&format!("\nBo,,,,{mark},"));
            assert!(
                error.contains(&format!("line 3: the mark `{mark}`")),
                "{error}"
            );
        }
        assert!(error_in("Bo,,,,50,\nBo,,,,60,").contains("lines 2 and 3"));
        assert!(error_in("Zoé Ng,7,,,50,").contains("line 2: nobody"));
        let older_encoding = read([TITLES.as_bytes(), b"\nBo,,,,50,tr\xe8s bien"].concat());
        assert!(
            older_encoding
                .unwrap_err()
                .to_string()
                .contains("line 2: the comment")
        );
    }

    #[test]
    fn a_students_rows_count_together() {
        let decisions = read(format!(
            "{TITLES}\nBo,,,0,,First.\nBo,,,30,50,Second.\nBo,,,70,50,Second."
        ))
        .unwrap();
        assert_eq!(
            decisions[KEYS[1]],
            Decision {
                mark: Some(50.0),
                comment: "First.\nSecond.".into()
            }
        );
    }

    #[test]
    fn rows_are_added_in_the_form_that_the_file_was_saved_in() {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("decisions.csv");
        let saved =
            b"id;student;mine;review;suggested;mark of 100;comment\r\n7;Zo\xeb Ng;x;;30;50;\r\n";
        std::fs::write(&path, saved).unwrap();
        let suggestion = |name: &str, id: &str, review: Option<&str>| Suggestion {
            label: Label {
                name: name.into(),
                id: id.into(),
            },
            review: review.map(String::from),
            mark: Some(30),
        };
        let all = [
            suggestion("Zoë Ng", "7", None),
            suggestion("Bo", "", None),
            suggestion("=Cy", "", Some("a; b")),
        ];
        for _ in 0..2 {
            DecisionsFile::read(folder.path())
                .unwrap()
                .add(all.iter().collect(), &KEYS)
                .unwrap();
            let added = b";'=Cy;;\"a; b\";30;;\r\n;Bo;;;30;;\r\n";
            assert_eq!(std::fs::read(&path).unwrap(), [&saved[..], added].concat());
        }
    }
}
