//! What `grade` says of the gradebook: the columns that it found, and what it left as it was.

use anyhow::{Error, anyhow};
use diffgame_judge::{escape::escaped, prose::counted};
use diffgame_marking::{
    export::Student,
    gradebook::{Cell, Enrolment, Fate, Gradebook, Key, Place, PointsError},
};

use super::terminal::note;

/// An error from opening the gradebook, with the flag that mends it, if one does.
pub fn with_advice(error: Error) -> Error {
    let advice = match error.downcast_ref() {
        Some(PointsError::Unknown) => "say with --points what a mark of 100 becomes",
        Some(PointsError::AboveMaximum(_)) => "leave out --points, or give no more than that",
        None => return error,
    };
    anyhow!("{error:#}: {advice}")
}

pub fn note_columns(gradebook: &Gradebook) {
    note(format_args!(
        "the gradebook has the students' {} under {}, and gets the marks under {}, with 100 as {}",
        plural(gradebook.key()),
        gradebook.students_title(),
        gradebook.marks_title(),
        counted(gradebook.points, "point")
    ));
    if let Some(maximum) = &gradebook.maximum
        && gradebook.points < maximum.points
    {
        note(format_args!(
            "the gradebook gives the task {} points, so nobody can earn all: to use them, leave \
             out --points",
            maximum.text
        ));
    }
    if gradebook.leaves_out_columns() {
        note("gradebook.csv leaves out the other tasks, so that Canvas undoes no later mark there");
    }
}

pub fn note_summary(gradebook: &Gradebook) {
    let mut written = 0;
    let mut unsettled = 0;
    let mut zeros = 0;
    // With a later download, these are most of the class. A line for each would hide the others.
    let mut up_to_date = 0;
    let mut kept = 0;
    for entry in &gradebook.entries {
        if let Some(reason) = why_left_out(&entry.place, gradebook.key()) {
            note_on(entry, &reason);
        }
        for cell in entry.cells() {
            match entry.fate_of(cell) {
                Fate::Waits => unsettled += 1,
                Fate::Filled => written += 1,
                Fate::Agrees => up_to_date += 1,
                Fate::Replaced => {
                    written += 1;
                    note_on(entry, &format!("has your mark in place of {}", held(cell)));
                }
                Fate::Kept => {
                    kept += 1;
                    zeros += usize::from(cell.holds("0"));
                    note_on(entry, &format!("keeps {}", held(cell)));
                }
            }
        }
    }
    if up_to_date > 0 {
        note(format_args!(
            "kept {} with the same mark as ours",
            counted(up_to_date, "cell")
        ));
    }
    if kept > 0 {
        note(
            "a student whose cell was kept gets no page in upload/. To replace the cell, type the \
              mark into decisions.csv",
        );
    }
    if zeros > 0 {
        note(format_args!(
            "kept the 0 in {}. If it only stands for no mark yet, empty those cells in the table \
             that you gave to --gradebook, and run this again",
            counted(zeros, "cell")
        ));
    }
    note(format_args!(
        "gradebook.csv has {}. Left as they were: {} with no settled mark, and {} with no hand-in",
        counted(written, "new mark"),
        counted(unsettled, "row"),
        counted(gradebook.rows_with_no_hand_in(), "row")
    ));
}

fn note_on(entry: &Enrolment, fact: &str) {
    let student = with_id(entry.student);
    match &entry.earned {
        Some(earned) => note(format_args!(
            "{student}, who earned {}, {fact}",
            earned.points
        )),
        None => note(format_args!("{student} {fact}")),
    }
}

fn held(cell: &Cell) -> String {
    let text = escaped(cell.held.as_deref().unwrap_or_default(), 40);
    format!("the gradebook's `{text}` on line {}", cell.line)
}

/// Why no mark can be written for the student, even if it is settled.
fn why_left_out(place: &Place, key: Key) -> Option<String> {
    let reason = match place {
        Place::Cells(_) => return None,
        Place::NoRow => format!("has no row in the gradebook, going by its {}", plural(key)),
        Place::OtherName { line } => format!(
            "has the id on line {line} of the gradebook, but not the name: if that row is theirs, \
             enter the mark yourself"
        ),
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

fn plural(key: Key) -> &'static str {
    match key {
        Key::Id => "ids",
        Key::Name => "names",
        Key::Group => "groups",
    }
}

fn with_id(student: &Student) -> String {
    let name = escaped(&student.name, 100);
    if student.id.is_empty() {
        name
    } else {
        format!("{name} ({})", escaped(&student.id, 40))
    }
}
