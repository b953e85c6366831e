//! A lenient trial judges the answer, not the manners.

use std::time::Duration;

use diffgame_core::Names;

use crate::{
    problem::{PRESETS, Test, gcd_of, max_of},
    process::{End, Limits, Run, Runner},
    trial::{
        Cause, Reading, Report, Trial, Verdict, Warning,
        pretend::*,
        run::{Examiner, Habits},
    },
};

/// What a program prints, with `WINNER` and `LOSER` for the names, and how it ends.
struct Manners(&'static str, End);

const WELL: End = End::Exited(0);
const CRASHES: End = End::Exited(1);

fn run_with(manners: &Manners, winner: &str) -> Run {
    let loser = if winner == "Alice" { "Bob" } else { "Alice" };
    let output = manners.0.replace("WINNER", winner).replace("LOSER", loser);
    Run {
        end: manners.1,
        ..prints(&output)
    }
}

fn leniently(behaviour: Behaviour) -> Report {
    tried(
        Trial {
            reading: Reading::Lenient,
            ..plain_trial()
        },
        behaviour,
    )
}

fn right_with(manners: &Manners) -> impl Fn(&Call) -> Run {
    |call| match call.sets(PRESETS[0]).first() {
        Some(set) => run_with(manners, winner(set)),
        None => Run {
            end: CRASHES,
            ..prints("")
        },
    }
}

const FORGIVEN: [Manners; 12] = [
    Manners("Type the valuesWINNER\n", WELL),
    Manners("Alice and Bob\nWINNER\n", WELL),
    Manners("Alice or Bob? WINNER\n", WELL),
    Manners(
        "Alice wins if it is odd\nBob wins if not\nWINNER wins\n",
        WELL,
    ),
    Manners("WINNER\nGoodbye, Alice and Bob\n", WELL),
    Manners("WINNER\nPress Enter", CRASHES),
    Manners("WINNERPress Enter", CRASHES),
    Manners("WINNER\n", End::Signalled(11)),
    Manners("Alice starts\nWINNER\n", CRASHES),
    Manners("WINNER\nPress Enter", End::OutOfTime),
    Manners(
        "WINNER\nAgain? Bob\nAgain? Bob\nAgain? Bo",
        End::TooMuchOutput,
    ),
    Manners(
        "Alice and Bob\nWINNER\nAlice and Bob\nBob\nAlice an",
        End::TooMuchOutput,
    ),
];

#[test]
fn a_right_answer_passes_whatever_surrounds_or_follows_it() {
    for manners in &FORGIVEN {
        let report = leniently(&right_with(manners));
        assert_eq!(report.verdict, Verdict::Accepted, "{}", manners.0);
        assert_eq!(report.turning_word(), None, "{}", manners.0);
        let is_told = report.warnings.contains(&Warning::EndingNotCounted);
        assert_eq!(is_told, manners.1 != WELL, "{}", manners.0);
    }
}

#[test]
fn without_the_flag_it_fails_and_the_flag_is_named() {
    for manners in &FORGIVEN {
        let expected = if manners.1 == WELL {
            Cause::ExtraText
        } else {
            Cause::BadEnding
        };
        assert_eq!(
            tested(&right_with(manners)).cause,
            Some(expected),
            "{}",
            manners.0
        );
    }
}

#[test]
fn a_wrong_answer_is_found_behind_the_same_manners() {
    for manners in &FORGIVEN {
        let report = leniently(&|call| {
            let moves = max_of(call.set()) - call.set().len() as u64;
            run_with(manners, if moves % 2 == 1 { "Alice" } else { "Bob" })
        });
        assert_eq!(
            report.cause,
            Some(Cause::KnownMistake("no-gcd")),
            "{}",
            manners.0
        );
    }
}

#[test]
fn two_names_that_vary_never_pass() {
    for output in [
        "LOSER wins, WINNER loses\n",
        "WINNER loses, LOSER wins\n",
        "Alice and Bob\nWINNER loses, LOSER wins\n",
        "WINNER wins, LOSER loses\n",
    ] {
        for end in [WELL, CRASHES, End::OutOfTime, End::TooMuchOutput] {
            let report = leniently(&right_with(&Manners(output, end)));
            assert_eq!(report.runs(), 1, "{output}, {end:?}");
            let answer = report.failure.and_then(|failure| failure.answer);
            assert_eq!(answer, None, "{output}, {end:?}");
            assert_ne!(report.verdict, Verdict::Accepted, "{output}, {end:?}");
        }
    }
}

#[test]
fn names_that_never_change_are_no_answer_unless_the_last_stands_alone() {
    let title = leniently(&right_with(&Manners("Alice and Bob\n", WELL)));
    assert_eq!(title.cause, Some(Cause::OnlyTitles));
    let crashes_early = leniently(&right_with(&Manners("Alice starts\n", CRASHES)));
    assert_eq!(crashes_early.verdict, Verdict::RuntimeError);
    for manners in [
        Manners("Alice and Bob\nWinner: Bob\n", WELL),
        Manners("Bob\n", CRASHES),
    ] {
        let always_bob = leniently(&right_with(&manners));
        assert_eq!(always_bob.cause, Some(Cause::KnownMistake("always-second")));
    }
}

#[test]
fn a_report_of_the_moves_is_no_answer() {
    let trial = Trial {
        problem: PRESETS[0].at_most(1, 10, 100),
        reading: Reading::Lenient,
        ..plain_trial()
    };
    let report = tried(trial, &|call| {
        let set = call.set();
        let moves = (max_of(set) / gcd_of(set)) as usize - set.len();
        let mut output = String::from("numbers: ");
        for player in ["Alice", "Bob"].into_iter().cycle().take(moves) {
            output += &format!("{player} adds 7\n");
        }
        prints(&format!("{output}Winner: {}", winner(set)))
    });
    assert_eq!(report.verdict, Verdict::Accepted);
}

#[test]
fn a_report_of_the_moves_is_no_answer_even_where_it_is_cut_off() {
    let report = leniently(&|call| {
        if max_of(call.set()) > 100 {
            return Run {
                end: End::OutOfTime,
                ..prints("Alice adds 4\nBob adds 3\nAlice adds ")
            };
        }
        run_with(
            &Manners("Alice adds 1\nBob adds 2\nWINNER wins\n", WELL),
            winner(call.set()),
        )
    });
    assert_eq!(report.verdict, Verdict::TimeLimit);
    assert!(!report.warnings.contains(&Warning::EndingNotCounted));
}

#[test]
fn a_title_before_each_of_several_cases_is_passed_over() {
    let problem = PRESETS[1].at_most(10, 100, 1000);
    let trial = Trial {
        problem,
        reading: Reading::Lenient,
        ..plain_trial()
    };
    let report = tried(trial, &|call| {
        let lines = call
            .sets(problem)
            .into_iter()
            .map(|set| format!("Alice to move: {}\n", winner(set)));
        prints(&lines.collect::<String>())
    });
    assert_eq!(report.verdict, Verdict::Accepted);
    assert_eq!(report.warnings, [Warning::TitlesNotCounted]);
}

#[test]
fn a_word_that_may_turn_the_answer_round_is_told_and_no_mistake_is_named() {
    let says_the_winner_loses = leniently(&right_with(&Manners("WINNER loses", WELL)));
    assert_eq!(says_the_winner_loses.verdict, Verdict::Accepted);
    assert_eq!(
        says_the_winner_loses.warnings,
        [Warning::TurningWord("loses".into())]
    );
    for output in ["The loser is\nWINNER\n", "Loser:\nWINNER\n"] {
        let on_the_line_above = leniently(&right_with(&Manners(output, WELL)));
        assert_eq!(
            on_the_line_above.turning_word(),
            Some("loser".into()),
            "{output}"
        );
    }
    let names_the_loser = leniently(&right_with(&Manners("LOSER cannot move and loses", WELL)));
    assert_eq!(names_the_loser.cause, Some(Cause::MayNameTheLoser));
    assert_eq!(
        names_the_loser.warnings,
        [Warning::TurningWord("cannot".into())]
    );
}

/// Answers once it has had `needs`, and then never ends.
struct Lingers {
    needs: Duration,
    given: Vec<Duration>,
}

impl Runner for Lingers {
    fn run(&mut self, _: &[u8], limits: Limits) -> anyhow::Result<Run> {
        self.given.push(limits.time);
        let output = if limits.time >= self.needs {
            "Alice\n"
        } else {
            ""
        };
        Ok(Run {
            end: End::OutOfTime,
            ..prints(output)
        })
    }
}

#[test]
fn a_program_that_lingers_is_given_only_the_time_that_it_needs() {
    let habits = Habits {
        titles: Vec::new(),
        lingers: true,
    };
    let examiner = Examiner {
        problem: PRESETS[0],
        names: &Names::default(),
        reading: Reading::Lenient,
        habits: &habits,
    };
    for (needs, expected) in [
        (10, vec![125]),
        (200, vec![125, 500]),
        (1900, vec![125, 500, 2000]),
    ] {
        let mut runner = Lingers {
            needs: Duration::from_millis(needs),
            given: Vec::new(),
        };
        assert!(examiner.passes(&mut runner, &Test::of(&[&[2, 3]])).unwrap());
        let given: Vec<_> = runner.given.iter().map(Duration::as_millis).collect();
        assert_eq!(given, expected);
    }
}
