//! What `grade` says of the gradebook: the columns that it found, and what it left as it was.

use diffgame_judge::{escape::escaped, prose::counted};
use diffgame_marking::{
    export::Student,
    gradebook::{Enrolment, Gradebook, Place},
};

use super::terminal::note;

pub fn note_columns(gradebook: &Gradebook) {
    note(format_args!(
        "the gradebook has the students' {} under {}, and gets the marks under {}",
        gradebook.key(),
        gradebook.students_title(),
        gradebook.marks_title()
    ));
}

pub fn note_summary(gradebook: &Gradebook) {
    let mut filled = 0;
    let mut unsettled = 0;
    // On a second run, these are most of the class. A line for each would hide those who differ.
    let mut up_to_date = Vec::new();
    for entry in &gradebook.entries {
        if entry.is_up_to_date() {
            up_to_date.push(with_id(entry.student));
        } else if let Some(reason) = why_left_out(entry, gradebook.key()) {
            let student = with_id(entry.student);
            match &entry.points {
                Some(points) => note(format_args!("{student}, who earned {points}, {reason}")),
                None => note(format_args!("{student} {reason}")),
            }
        } else if entry.points.is_some() {
            filled += 1;
        } else {
            unsettled += 1;
        }
    }
    if !up_to_date.is_empty() {
        let students = up_to_date.join(", ");
        note(format_args!(
            "kept, as the gradebook has the same mark: {students}"
        ));
    }
    note(format_args!(
        "gradebook.csv has {}. Left as they were: {} with no settled mark, and {} with no hand-in",
        counted(filled, "new mark"),
        counted(unsettled, "row"),
        counted(gradebook.rows_with_no_hand_in(), "row")
    ));
}

/// Why no mark can be written for the student, even if it is settled.
fn why_left_out(entry: &Enrolment, key: &str) -> Option<String> {
    let reason = match &entry.place {
        Place::Free { .. } => return None,
        Place::Taken { by } => format!("keeps the gradebook's `{}`", escaped(by, 40)),
        Place::NoRow => format!("has no row in the gradebook, going by its {key}"),
        Place::SeveralRows { lines } => {
            let lines: Vec<_> = lines.iter().map(usize::to_string).collect();
            let lines = lines.join(", ");
            format!("fits several rows of the gradebook (lines {lines}): enter the mark yourself")
        }
        Place::SharedRow { line } => format!(
            "fits line {line} of the gradebook, as another hand-in does: enter the mark yourself"
        ),
    };
    Some(reason)
}

fn with_id(student: &Student) -> String {
    let name = escaped(&student.name, 100);
    if student.id.is_empty() {
        name
    } else {
        format!("{name} ({})", escaped(&student.id, 40))
    }
}
