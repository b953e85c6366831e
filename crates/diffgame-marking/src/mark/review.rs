//! Which marks the runs settle, and why a person must look at the others.

use std::path::{Path, PathBuf};

use diffgame_judge::trial::{Cause, Report, Verdict, Wording};

use super::score::ProgramMark;
use crate::export::Student;

/// A reason why a mark cannot be published as it is.
#[derive(Debug, Clone, PartialEq)]
pub enum Review {
    /// The files may not be one student's. The roster has worded it.
    Roster(String),
    /// Nothing could be run, for this reason.
    NoMark(String),
    /// The mark is 0, but not for a plainly wrong answer.
    NoPlainAnswer(Verdict),
    /// This word stands beside a name, which may thus be the loser's.
    TurningWord(&'static str),
    /// It ran out of time, but hardly used the CPU.
    Waited,
    /// It earned something, but its result may vary between runs.
    Varies,
    /// This file, which could not be run, may hold a better program.
    UnrunCode(PathBuf),
    DifferentMarks(Vec<ProgramMark>),
    /// These students handed in the very same file.
    SameFile(Vec<Student>),
}

/// What is known of a hand-in once its programs are judged.
pub struct Findings<'a> {
    /// The best program's.
    pub mark: Option<u32>,
    pub report: &'a Report,
    pub programs: &'a [ProgramMark],
    /// A file that is no source, but may hold one.
    pub unrun_code: Option<&'a Path>,
    /// The other students who have the best program's file.
    pub others_with_the_file: Vec<Student>,
    pub roster_doubt: Option<&'a str>,
}

/// Every reason for a review. With none, the mark is settled.
pub fn reviews(findings: Findings) -> Vec<Review> {
    let Findings {
        mark,
        report,
        programs,
        ..
    } = findings;
    let mut reviews = Vec::new();
    if let Some(doubt) = findings.roster_doubt {
        reviews.push(Review::Roster(doubt.into()));
    }
    if let Some(review) = doubt_of_the_runs(mark, report) {
        reviews.push(review);
    }
    if let Some(file) = findings.unrun_code
        && mark.is_some_and(|mark| mark < 100)
    {
        reviews.push(Review::UnrunCode(file.into()));
    }
    if programs.iter().any(|program| program.mark != mark) {
        reviews.push(Review::DifferentMarks(programs.to_vec()));
    }
    if !findings.others_with_the_file.is_empty() {
        reviews.push(Review::SameFile(findings.others_with_the_file));
    }
    reviews
}

/// Why the runs of a program do not settle its mark.
pub fn doubt_of_the_runs(mark: Option<u32>, report: &Report) -> Option<Review> {
    let Some(mark) = mark else {
        return Some(Review::NoMark(
            String::from_utf8_lossy(&report.message).into(),
        ));
    };
    if let Some(word) = report.turning_word() {
        Some(Review::TurningWord(word))
    } else if report
        .failure
        .as_ref()
        .is_some_and(|failure| failure.has_waited())
    {
        Some(Review::Waited)
    } else if mark == 0 && !has_a_plainly_wrong_answer(report) {
        Some(Review::NoPlainAnswer(report.verdict))
    } else if mark > 0 && report.may_vary() {
        Some(Review::Varies)
    } else {
        None
    }
}

/// Whether it clearly gave the wrong player as the winner of the input that it was given.
fn has_a_plainly_wrong_answer(report: &Report) -> bool {
    let may_answer_another_input = match &report.cause {
        Some(Cause::OtherFormat | Cause::UnusedInput) => true,
        // It may work out an example of its own.
        Some(Cause::NoProgram {
            may_hold_a_solution,
            ..
        }) => *may_hold_a_solution,
        _ => false,
    };
    let is_clear = report
        .wrong_answer()
        .is_some_and(|answer| answer.wording == Wording::Plain);
    is_clear && !may_answer_another_input
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use diffgame_judge::{
        build::sanitize::{Bug, Kind},
        problem::{Group, PRESETS, gcd_of, max_of},
        process::{End, Run},
        trial::{Aim, Reading, Trial, Warning, pretend::*},
    };

    use super::*;
    use crate::mark::score::{failed_group, scores};

    fn settled(mark: Option<u32>, report: &Report) -> Findings<'_> {
        Findings {
            mark,
            report,
            programs: &[],
            unrun_code: None,
            others_with_the_file: Vec::new(),
            roster_doubt: None,
        }
    }

    fn out_of_time(cpu_millis: u64) -> Run {
        Run {
            time: Duration::from_secs(2),
            cpu_time: Duration::from_millis(cpu_millis),
            ..times_out()
        }
    }

    fn crashes() -> Run {
        Run {
            end: End::Exited(1),
            ..prints("")
        }
    }

    /// The mark and the reviews of a program that does this with each set.
    fn outcome(program: fn(&[u64]) -> Run) -> (u32, Vec<Review>) {
        let trial = Trial {
            aim: Aim::Marks,
            reading: Reading::Lenient,
            ..plain_trial()
        };
        let report = tried(trial, &|call| {
            call.sets(PRESETS[0])
                .first()
                .map_or_else(crashes, |set| program(set))
        });
        let scores = scores(&Group::ALL, failed_group(&report));
        let mark = scores.iter().map(|score| score.earned).sum();
        (mark, reviews(settled(Some(mark), &report)))
    }

    #[test]
    fn clear_runs_settle_a_mark() {
        assert_eq!(outcome(answers), (100, vec![]));
        assert_eq!(outcome(|_| prints("Bob")), (0, vec![]));
        assert_eq!(
            outcome(|_| prints("Enter n: The winner is Bob")),
            (0, vec![])
        );
        assert_eq!(outcome(|set| prints(loser(set))), (0, vec![]));
        assert_eq!(
            outcome(|set| if gcd_of(set) > 1 {
                crashes()
            } else {
                answers(set)
            }),
            (30, vec![])
        );
        assert_eq!(
            outcome(|set| if max_of(set) > 100 {
                out_of_time(1900)
            } else {
                answers(set)
            }),
            (70, vec![])
        );
    }

    #[test]
    fn unclear_runs_do_not() {
        use Review::*;
        use Verdict::*;
        assert_eq!(
            outcome(|_| crashes()),
            (0, vec![NoPlainAnswer(RuntimeError)])
        );
        assert_eq!(
            outcome(|_| out_of_time(1900)),
            (0, vec![NoPlainAnswer(TimeLimit)])
        );
        assert_eq!(
            outcome(|_| prints("Player 1")),
            (0, vec![NoPlainAnswer(WrongAnswer)])
        );
        assert_eq!(
            outcome(|set| prints(&format!("{} verliert", loser(set)))),
            (0, vec![NoPlainAnswer(WrongAnswer)])
        );
        assert_eq!(
            outcome(|set| prints(&format!("{} loses", winner(set)))),
            (100, vec![TurningWord("loses")])
        );
        assert_eq!(
            outcome(|set| prints(&format!("{} loses", loser(set)))),
            (0, vec![TurningWord("loses")])
        );
        assert_eq!(
            outcome(|set| if max_of(set) > 100 {
                out_of_time(30)
            } else {
                answers(set)
            }),
            (70, vec![Waited])
        );
    }

    #[test]
    fn a_mark_that_rests_on_an_unset_variable_is_reviewed() {
        let mut report = tested(&|call| answers(call.set()));
        report.warnings.push(Warning::Bug(Bug {
            line: 3,
            kind: Kind::NotSet("g".into()),
        }));
        assert_eq!(reviews(settled(Some(100), &report)), [Review::Varies]);
    }

    #[test]
    fn a_program_that_was_not_run_is_reviewed() {
        let unbuilt = Report::untried(Verdict::CompileError, Vec::new());
        assert_eq!(
            reviews(settled(Some(0), &unbuilt)),
            [Review::NoPlainAnswer(Verdict::CompileError)]
        );
        let unrun = Report::untried(Verdict::NotRun, "unzip it".into());
        assert_eq!(
            reviews(settled(None, &unrun)),
            [Review::NoMark("unzip it".into())]
        );
    }

    #[test]
    fn the_rest_of_the_hand_in_and_of_the_class_may_raise_a_doubt() {
        let report = &tested(&|call| answers(call.set()));
        let earning = |mark| ProgramMark {
            file: "a.py".into(),
            function: None,
            mark,
            is_accepted: mark == Some(100),
        };
        for (other, is_settled) in [(Some(100), true), (Some(30), false), (None, false)] {
            let programs = &[earning(Some(100)), earning(other)];
            let reviews = reviews(Findings {
                programs,
                ..settled(Some(100), report)
            });
            assert_eq!(reviews.is_empty(), is_settled, "{other:?}");
        }
        for (mark, expected) in [(100, vec![]), (70, vec![Review::UnrunCode("a.zip".into())])] {
            assert_eq!(
                reviews(Findings {
                    unrun_code: Some("a.zip".as_ref()),
                    ..settled(Some(mark), report)
                }),
                expected
            );
        }
        let others = vec![Student {
            name: "Bo".into(),
            id: String::new(),
        }];
        let findings = Findings {
            others_with_the_file: others.clone(),
            roster_doubt: Some("whose?"),
            ..settled(Some(100), report)
        };
        assert_eq!(
            reviews(findings),
            [Review::Roster("whose?".into()), Review::SameFile(others)]
        );
    }
}
