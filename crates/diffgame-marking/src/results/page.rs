//! What is said of one student: the row of `marks.csv`, and the page of feedback.

use std::io::Write;

use anyhow::Result;
use diffgame_judge::{
    escape::{escaped, path_name},
    problem::Group,
};
use serde::Serialize;
use serde_json::{Value, json};

use crate::{
    export::Student,
    mark::{Marked, TriedFile},
};

/// A longer name is cut short on a page and in a row.
const NAME_CHARS: usize = 300;

/// The released columns of `marks.csv`, in order. New ones go at the end.
#[derive(Serialize)]
struct StudentRow<'a> {
    student: String,
    id: &'a str,
    mark: Option<u32>,
    basic: Option<u32>,
    gcd: Option<u32>,
    limits: Option<u32>,
    verdict: &'static str,
    cause: String,
    file: String,
    review: Option<String>,
}

pub fn student_row(student: &Student, marked: &Marked) -> Value {
    let best = marked.best();
    json!(StudentRow {
        student: escaped(&student.name, NAME_CHARS),
        id: &student.id,
        mark: best.mark(),
        basic: best.earned_in(Group::Basic),
        gcd: best.earned_in(Group::Gcd),
        limits: best.earned_in(Group::Limits),
        verdict: best.account.verdict.id(),
        cause: marked.cause(),
        file: path_name(&marked.best_file().shown),
        review: marked.review(),
    })
}

/// The student's feedback: the mark, the report of the best program, and the other files.
pub fn page(student: &Student, marked: &Marked, report: &[u8]) -> Result<Vec<u8>> {
    let best = marked.best();
    let mut page = Vec::new();
    writeln!(page, "Student: {}", escaped(&student.name, NAME_CHARS))?;
    writeln!(page, "File: {}", path_name(&marked.best_file().name))?;
    writeln!(page, "Mark: {}", mark_in_full(best))?;
    if let Some(failure) = &best.account.failure {
        let group = failure.group.name();
        writeln!(
            page,
            "The input below is in the group {group}, so only earlier groups count."
        )?;
    }
    if marked.review().is_some() {
        // The reason is left out, as it may name other students.
        writeln!(
            page,
            "This mark is not final until the instructor has reviewed it."
        )?;
    }
    writeln!(page)?;
    page.extend(report);
    write_other_files(&mut page, marked)?;
    Ok(page)
}

/// Like `30 of 100 (basic 30 of 30, gcd 0 of 40, limits 0 of 30)`.
fn mark_in_full(file: &TriedFile) -> String {
    let Some(mark) = file.mark() else {
        return "none".into();
    };
    let mut groups = Vec::new();
    for score in &file.scores {
        groups.push(format!(
            "{} {} of {}",
            score.group.name(),
            score.earned,
            score.worth
        ));
    }
    format!("{mark} of 100 ({})", groups.join(", "))
}

fn write_other_files(page: &mut impl Write, marked: &Marked) -> Result<()> {
    let best = &marked.best_file().path;
    let others: Vec<_> = marked
        .files()
        .filter(|(other, _)| other.obstacle.is_none() && other.path != *best)
        .collect();
    if !others.is_empty() {
        writeln!(page)?;
    }
    for (file, other) in others {
        let name = path_name(&file.name);
        if other.is_program {
            writeln!(
                page,
                "Also handed in: {name} ({})",
                other.account.verdict.id()
            )?;
        } else {
            writeln!(page, "Also handed in: {name}")?;
        }
    }
    Ok(())
}
