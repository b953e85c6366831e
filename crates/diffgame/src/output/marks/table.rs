//! The table on the terminal, with a row for each student.

use std::io::{self, Write};

use diffgame_judge::{
    escape::{escaped, path_name},
    trial::Verdict,
};
use diffgame_marking::{export::HandIn, mark::Marked};

use crate::output::terminal::{BAD, BOLD, GOOD};

/// A longer name pushes the rest of its own row to the right, and no other.
const WIDEST_STUDENT: usize = 40;
const WIDEST_FILE: usize = 30;
const VERDICT_WIDTH: usize = "compile-error".len();

/// The columns are as wide as the whole class needs, so that each row can be printed at once.
pub struct Columns {
    student_width: usize,
    file_width: usize,
}

impl Columns {
    pub fn fitting(hand_ins: &[HandIn]) -> Self {
        let mut student_width = "Student".len();
        let mut file_width = "File".len();
        for hand_in in hand_ins {
            if let Some(student) = &hand_in.student {
                student_width = student_width.max(student.name.chars().count());
            }
            for file in &hand_in.files {
                if file.is_source() {
                    file_width = file_width.max(path_name(&file.name).chars().count());
                }
            }
        }
        Self {
            student_width: student_width.min(WIDEST_STUDENT),
            file_width: file_width.min(WIDEST_FILE),
        }
    }

    pub fn write_titles(&self, out: &mut impl Write) -> io::Result<()> {
        let start = self.first_three("Student", "Mark", "File");
        writeln!(
            out,
            "{BOLD}{start}  {:VERDICT_WIDTH$}  Cause{BOLD:#}",
            "Verdict"
        )
    }

    pub fn write_row(&self, out: &mut impl Write, marked: &Marked, cause: &str) -> io::Result<()> {
        let Some(student) = &marked.hand_in.student else {
            return Ok(());
        };
        let best = marked.best();
        let mark = marked
            .mark()
            .map(|mark| mark.to_string())
            .unwrap_or_default();
        let start = self.first_three(
            &escaped(&student.name, 100),
            &mark,
            &path_name(&marked.best_file().name),
        );
        let style = if best.account.verdict == Verdict::Accepted {
            GOOD
        } else {
            BAD
        };
        let verdict = best.account.verdict.id();
        let padding = " ".repeat(VERDICT_WIDTH - verdict.len());
        let line = format!("{start}  {style}{verdict}{style:#}{padding}  {cause}");
        writeln!(out, "{}", line.trim_end())
    }

    fn first_three(&self, student: &str, mark: &str, file: &str) -> String {
        let Self {
            student_width,
            file_width,
        } = *self;
        format!("{student:student_width$}  {mark:>4}  {file:file_width$}")
    }
}
