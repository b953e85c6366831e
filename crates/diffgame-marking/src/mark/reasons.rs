//! Why a mark needs review, in an instructor's words.

use diffgame_judge::{escape::escaped, trial::Verdict};

use super::{review::Review, score::ProgramMark};
use crate::export::Student;

/// A longer list ends with a count of the rest.
const MOST_LISTED: usize = 5;

/// `None` if the mark is settled.
pub fn in_words(reviews: &[Review]) -> Option<String> {
    if reviews.is_empty() {
        return None;
    }
    let reasons: Vec<String> = reviews.iter().map(reason).collect();
    Some(reasons.join("; "))
}

fn reason(review: &Review) -> String {
    match review {
        Review::Roster(doubt) => doubt.clone(),
        Review::NoMark(why) => format!("nothing was run, as {}", escaped(why, 300)),
        Review::Zero { verdict, cause } if cause.is_empty() => {
            format!("the mark is 0, as the program {}", failing(*verdict))
        }
        Review::Zero { verdict, cause } => {
            format!(
                "the mark is 0, as the program {} ({cause})",
                failing(*verdict)
            )
        }
        Review::LenientWouldPass => {
            "the program names the right winner, and fails only by its other text \
             or by how it ends"
                .into()
        }
        Review::TurningWord(word) => format!(
            "the program prints \"{}\" beside the name, so it may be naming the loser",
            escaped(word, 60)
        ),
        Review::CrashesAfterItsAnswer => "the program has a faulty line, and crashes after some \
                                          of the answers that were counted"
            .into(),
        Review::FullDisk => {
            "the disk was full while it ran, so free some room and grade again".into()
        }
        Review::Waited => "the program ran out of time but hardly used the CPU, so look for a \
                           sleep, or grade it again on a quiet machine"
            .into(),
        Review::Varies => "the program's result may vary between runs, and so may its mark".into(),
        Review::UnrunCode(name) => format!(
            "{name} could not be run but may hold a better program, so take its source out and \
             grade again"
        ),
        Review::DifferentMarks(programs) => {
            let marks = listed(programs.iter().map(program_and_mark).collect());
            format!("the programs earn different marks ({marks}), and the best was taken")
        }
        Review::SameFile(students) => format!(
            "{} handed in the very same file, so it is a copy, or a starter file of yours",
            listed(students.clone())
        ),
    }
}

fn failing(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::CompileError => "does not build",
        Verdict::RuntimeError => "crashes",
        Verdict::TimeLimit => "runs out of time",
        Verdict::MemoryLimit => "runs out of memory",
        Verdict::OutputLimit => "writes too much",
        _ => "has an output that is not accepted",
    }
}

fn program_and_mark(program: &ProgramMark) -> String {
    let file = program.file.clone();
    let name = match &program.function {
        Some(function) => format!("{} in {file}", escaped(function, 60)),
        None => file,
    };
    match program.mark {
        Some(mark) => format!("{name}: {mark}"),
        None => format!("{name}: not run"),
    }
}

pub fn name_and_id(student: &Student) -> String {
    let name = escaped(&student.name, 100);
    if student.id.is_empty() || student.id == student.name {
        name
    } else {
        format!("{name} ({})", escaped(&student.id, 100))
    }
}

fn listed(items: Vec<String>) -> String {
    match items.split_at_checked(MOST_LISTED) {
        Some((first, rest)) if !rest.is_empty() => {
            format!("{} and {} more", first.join(", "), rest.len())
        }
        _ => items.join(", "),
    }
}
