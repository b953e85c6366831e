//! A student's row in `marks.csv`.

use diffgame_judge::{
    escape::{escaped, path_name},
    problem::Group,
};
use serde::Serialize;
use serde_json::{Value, json};

use super::label::NAME_CHARS;
use crate::{export::Student, mark::Marked};

/// The released columns of `marks.csv`, in order. New ones go at the end.
#[derive(Serialize)]
struct StudentRow<'a> {
    student: String,
    id: &'a str,
    mark: Option<String>,
    basic: Option<u32>,
    gcd: Option<u32>,
    limits: Option<u32>,
    verdict: &'static str,
    cause: String,
    file: String,
    review: Option<String>,
}

pub fn marks_row(student: &Student, marked: &Marked) -> Value {
    let best = marked.best();
    // The groups would not add up to a mark that was typed.
    let earned_in = |group| {
        best.earned_in(group)
            .filter(|_| marked.decision.mark.is_none())
    };
    json!(StudentRow {
        student: escaped(&student.name, NAME_CHARS),
        id: &student.id,
        mark: marked.mark().map(|mark| mark.to_string()),
        basic: earned_in(Group::Basic),
        gcd: earned_in(Group::Gcd),
        limits: earned_in(Group::Limits),
        verdict: best.account.verdict.id(),
        cause: marked.cause(),
        file: path_name(&marked.best_file().shown),
        review: marked.review(),
    })
}
