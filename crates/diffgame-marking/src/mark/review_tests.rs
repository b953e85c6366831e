//! The mark and the reviews of pretended programs.

use std::time::Duration;

use diffgame_judge::{
    problem::{Group, PRESETS, gcd_of, max_of},
    process::{End, Run},
    trial::{Aim, Bug, Kind, Reading, Report, Trial, Verdict, Warning, pretend::*},
};

use super::{
    review::{Circumstances, Review, reviews_of_a_hand_in},
    score::ProgramMark,
    trials::TriedFile,
};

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

fn says(moves: u64) -> Run {
    prints(if moves % 2 == 1 { "Alice" } else { "Bob" })
}

fn outcome_of(report: &Report, groups: &[Group]) -> (u32, Vec<Review>) {
    let tried = TriedFile::of_report(report, &PRESETS[0], groups, "a.py".as_ref());
    (tried.mark().unwrap(), tried.reviews)
}

fn report(reading: Reading, program: fn(&[u64]) -> Run) -> Report {
    let tests = &strong_tests(PRESETS[0], 1).small_first();
    let trial = Trial {
        aim: Aim::Marks,
        reading,
        tests,
        ..plain_trial()
    };
    report_of(trial, &|call| {
        call.sets(PRESETS[0])
            .first()
            .map_or_else(crashes, |set| program(set))
    })
}

/// The mark and the reviews of a program that does this with each set.
fn outcome(program: fn(&[u64]) -> Run) -> (u32, Vec<Review>) {
    outcome_of(&report(Reading::Lenient, program), &Group::ALL)
}

#[track_caller]
fn assert_zero(program: fn(&[u64]) -> Run, expected: Verdict, words: &str) {
    let (mark, reviews) = outcome(program);
    let is_told = matches!(&reviews[..], [Review::Zero { verdict, cause }] if *verdict == expected && cause.contains(words));
    assert!(mark == 0 && is_told, "{mark}: {reviews:?}");
}

#[test]
fn clear_runs_settle_a_mark() {
    assert_eq!(outcome(answers), (100, vec![]));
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
fn no_zero_is_settled_and_its_cause_is_the_reason() {
    use Verdict::*;
    assert_zero(|_| prints("Alice"), WrongAnswer, "always-first");
    assert_zero(
        |_| prints("Enter n: The winner is Bob"),
        WrongAnswer,
        "always-second",
    );
    assert_zero(|set| prints(loser(set)), WrongAnswer, "swapped-winner");
    assert_zero(|_| prints("Player 1"), WrongAnswer, "neither Alice nor Bob");
    assert_zero(|_| crashes(), RuntimeError, "exit status 1");
    assert_zero(|_| out_of_time(1900), TimeLimit, "never ends");
    assert_zero(|set| says(set.len() as u64), WrongAnswer, "");

    let unbuilt = Report::untried(CompileError, "a.c:1: error: oops".into());
    let zero = Review::Zero {
        verdict: CompileError,
        cause: "a.c:1: error: oops".into(),
    };
    assert_eq!(outcome_of(&unbuilt, &Group::ALL), (0, vec![zero]));
}

#[test]
fn a_known_mistake_shows_a_method_and_earns_the_first_group() {
    let forgets_n = |set: &[u64]| says(max_of(set) / gcd_of(set));
    assert_eq!(outcome(forgets_n), (30, vec![]));
    let takes_the_last = |set: &[u64]| says(set[set.len() - 1] / gcd_of(set) + set.len() as u64);
    assert_eq!(outcome(takes_the_last), (30, vec![]));
    // Where the group is all there is, a wrong program must still not get 100.
    assert_eq!(
        outcome_of(&report(Reading::Lenient, forgets_n), &[Group::Basic]).0,
        30
    );
}

#[test]
fn unclear_runs_do_not_settle_a_mark() {
    let turning = |word: &str| Review::TurningWord(word.into());
    assert_eq!(
        outcome(|set| prints(&format!("{} loses", winner(set)))),
        (100, vec![turning("loses")])
    );
    assert_eq!(
        outcome(|set| prints(&format!("{} verliert", winner(set)))),
        (100, vec![turning("verliert")])
    );
    let (mark, reviews) = outcome(|set| prints(&format!("{} loses", loser(set))));
    assert_eq!((mark, &reviews[1..]), (0, &[turning("loses")][..]));
    assert_eq!(
        outcome(|set| if max_of(set) > 100 {
            out_of_time(30)
        } else {
            answers(set)
        }),
        (70, vec![Review::Waited])
    );
}

#[test]
fn a_failure_that_a_lenient_trial_would_pass_is_reviewed() {
    let strictly = |program| outcome_of(&report(Reading::Strict, program), &Group::ALL);
    fn with_its_gcd(set: &[u64], name: &str) -> Run {
        match gcd_of(set) {
            1 => answers(set),
            gcd => prints(&format!("gcd {gcd}\n{name}")),
        }
    }
    assert_eq!(
        strictly(|set| with_its_gcd(set, winner(set))),
        (30, vec![Review::LenientWouldPass])
    );
    assert_eq!(strictly(|set| with_its_gcd(set, loser(set))), (30, vec![]));
    let ends_badly_if_large = |set: &[u64]| Run {
        end: End::Exited(i32::from(max_of(set) > 100)),
        ..answers(set)
    };
    assert_eq!(
        strictly(ends_badly_if_large),
        (70, vec![Review::LenientWouldPass])
    );
}

#[test]
fn a_mark_that_rests_on_an_unset_variable_is_reviewed() {
    let mut report = report(Reading::Strict, answers);
    report.warnings.push(Warning::Bug(Bug {
        line: 3,
        kind: Kind::NotSet("g".into()),
    }));
    assert_eq!(
        outcome_of(&report, &Group::ALL),
        (100, vec![Review::Varies])
    );
}

#[test]
fn a_file_that_was_not_run_has_no_mark_and_is_reviewed() {
    let unrun = TriedFile::not_run("it is a picture", &PRESETS[0]);
    assert_eq!(unrun.mark(), None);
    assert_eq!(unrun.reviews, [Review::NoMark("it is a picture".into())]);
}

#[test]
fn the_rest_of_the_hand_in_and_of_the_class_may_raise_a_doubt() {
    let earning = |mark| ProgramMark {
        file: "a.py".into(),
        function: None,
        mark,
        is_accepted: mark == Some(100),
    };
    for (other, is_settled) in [(Some(100), true), (Some(30), false), (None, false)] {
        let programs = &[earning(Some(100)), earning(other)];
        let reviews = reviews_of_a_hand_in(
            Some(100),
            Circumstances {
                programs,
                ..Default::default()
            },
        );
        assert_eq!(reviews.is_empty(), is_settled, "{other:?}");
    }
    for (mark, expected) in [(100, vec![]), (70, vec![Review::UnrunCode("a.rar".into())])] {
        let circumstances = Circumstances {
            unrun_code: Some("a.rar".as_ref()),
            ..Default::default()
        };
        assert_eq!(reviews_of_a_hand_in(Some(mark), circumstances), expected);
    }
    let circumstances = Circumstances {
        others_with_the_file: vec!["Bo".into()],
        roster_doubt: Some("whose?"),
        ..Default::default()
    };
    assert_eq!(
        reviews_of_a_hand_in(Some(100), circumstances),
        [
            Review::Roster("whose?".into()),
            Review::SameFile(vec!["Bo".into()])
        ]
    );
}

#[test]
fn a_crash_after_the_answer_is_reviewed_if_a_faulty_line_may_be_behind_it() {
    let crashes_if_large = |set: &[u64]| Run {
        end: if set.len() > 50 {
            End::Signalled(11)
        } else {
            End::Exited(0)
        },
        ..answers(set)
    };
    let mut report = report(Reading::Lenient, crashes_if_large);
    assert_eq!(outcome_of(&report, &Group::ALL), (100, vec![]));
    report.warnings.push(Warning::Bug(Bug {
        line: 3,
        kind: Kind::BadIndex,
    }));
    assert_eq!(
        outcome_of(&report, &Group::ALL),
        (100, vec![Review::CrashesAfterItsAnswer])
    );
}
