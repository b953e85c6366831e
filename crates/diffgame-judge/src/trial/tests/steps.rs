//! Searching, shrinking and investigating, with a function in the place of a process.

use std::{
    collections::HashSet,
    sync::{
        Mutex,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
    time::Duration,
};

use crate::{
    generate::{DEFAULT_SEED, STRONG_RUNS},
    problem::{Group, PRESETS, Test, gcd_of, max_of},
    process::{Folder, Run},
    trial::{
        Aim, Cause, ListedTest, Neighbour, Progress, Reading, Report, Tests, Trial, Verdict,
        Warning, pretend::*,
    },
};

fn marked(behaviour: Behaviour) -> Report {
    tried(
        Trial {
            aim: Aim::Marks,
            ..plain_trial()
        },
        behaviour,
    )
}

#[test]
fn the_result_does_not_depend_on_the_jobs() {
    let wrong_past_40 = |call: &Call| answers_wrongly_if(call.set().len() > 40, call.set());
    let alone = tested(&wrong_past_40);
    let smallest = &alone.failure.as_ref().unwrap().test;
    assert_eq!(smallest.cases[0].len(), 41);
    assert_eq!(alone.results.passed.len() + 1, alone.runs());
    for jobs in [2, 7] {
        let report = tried(
            Trial {
                jobs,
                ..plain_trial()
            },
            &wrong_past_40,
        );
        assert_eq!(report.runs(), alone.runs());
        assert_eq!(report.results.passed.len(), alone.results.passed.len());
        assert_eq!(report.failure.unwrap().test, *smallest);
    }
}

#[test]
fn a_stall_is_repeated_alone_even_on_the_first_test() {
    let report = tested(&|call| {
        if call.is_alone {
            answers(call.set())
        } else {
            times_out()
        }
    });
    assert_eq!(report.verdict, Verdict::Accepted);
    assert_eq!(report.runs(), 30);
}

#[test]
fn a_command_that_trips_over_its_other_runs_goes_on_alone() {
    let calls = AtomicUsize::new(0);
    let trips_once = |call: &Call| answers_wrongly_if(calls.fetch_add(1, Relaxed) == 5, call.set());
    let tests = &strong_tests(PRESETS[0], DEFAULT_SEED);
    let trial = Trial {
        tests,
        jobs: 4,
        ..plain_trial()
    };
    let report = report_in(Folder::Current, trial, &trips_once);
    assert_eq!(report.verdict, Verdict::Accepted);
    assert_eq!(report.warnings, [Warning::NeedsToRunAlone]);
}

#[test]
fn a_short_input_that_takes_the_cpu_for_the_whole_limit_is_waited_for_once() {
    for (cpu_millis, expected) in [(1990, 1), (1000, 2)] {
        let time_outs = AtomicUsize::new(0);
        let report = marked(&|call| {
            if max_of(call.set()) / gcd_of(call.set()) < 1_000_000 {
                return answers(call.set());
            }
            time_outs.fetch_add(1, Relaxed);
            Run {
                cpu_time: Duration::from_millis(cpu_millis),
                ..times_out()
            }
        });
        assert_eq!(report.cause, Some(Cause::PlaysTheGameOut));
        assert_eq!(report.results.passed.len() + 1, report.runs());
        assert_eq!(time_outs.into_inner(), expected);
    }
}

#[test]
fn a_test_that_was_marked_is_not_run_again_as_a_probe() {
    let inputs = Mutex::new(Vec::new());
    let report = marked(&|call| {
        inputs.lock().unwrap().push(call.input.clone());
        let moves = max_of(call.set()) - call.set().len() as u64;
        prints(if moves % 2 == 1 { "Alice" } else { "Bob" })
    });
    assert_eq!(report.cause, Some(Cause::KnownMistake("no-gcd")));
    let inputs = inputs.into_inner().unwrap();
    let (marked, later) = inputs.split_at(report.results.passed.len());
    // Only the smallest failure and the easy tests, which have up to three values, may come again.
    assert!(
        later
            .iter()
            .all(|input| input[0] <= 3 || !marked.contains(input))
    );
    assert!(inputs.iter().collect::<HashSet<_>>().len() > STRONG_RUNS);
}

#[test]
fn a_right_program_is_run_once_on_each_test_and_no_more() {
    for reading in [Reading::Strict, Reading::Lenient] {
        let runs = AtomicUsize::new(0);
        let trial = Trial {
            aim: Aim::Marks,
            reading,
            ..plain_trial()
        };
        let report = tried(trial, &|call| {
            runs.fetch_add(1, Relaxed);
            answers(call.set())
        });
        assert_eq!(report.verdict, Verdict::Accepted);
        assert_eq!(runs.into_inner(), 30);
    }
}

#[test]
fn an_answer_that_varies_is_given_no_mistake() {
    let calls = AtomicUsize::new(0);
    let report = tested(&|call| {
        answers_wrongly_if(calls.fetch_add(1, Relaxed).is_multiple_of(3), call.set())
    });
    assert_eq!(report.cause, Some(Cause::Varies));
}

#[test]
fn an_unknown_mistake_gets_a_neighbour_that_passes() {
    fn neighbour(is_wrong: fn(&[u64]) -> bool) -> Neighbour {
        let report = tested(&|call| answers_wrongly_if(is_wrong(call.set()), call.set()));
        match report.cause {
            Some(Cause::Passes(neighbour)) => neighbour,
            other => panic!("{other:?}"),
        }
    }
    assert_eq!(neighbour(|set| !set.is_sorted()), Neighbour::Rising);
    assert_eq!(
        neighbour(|set| gcd_of(set).is_multiple_of(4)),
        Neighbour::Halved
    );
    assert!(matches!(
        neighbour(|set| set.len() > 5),
        Neighbour::Without(_)
    ));
}

#[test]
fn only_a_solution_that_never_reads_is_told_so() {
    let reads = tested(&|_| prints("Alice"));
    assert_eq!(reads.cause, Some(Cause::KnownMistake("always-first")));
    let fixed = tested(&|_| Run {
        read_input: false,
        ..prints("Alice")
    });
    assert_eq!(fixed.cause, Some(Cause::NoProgram { functions: None }));
    let opens_it_afresh = tested(&|call| Run {
        read_input: false,
        ..prints(loser(first_set(call)))
    });
    assert_eq!(opens_it_afresh.mistake().unwrap().id, "swapped-winner");
}

/// The set that a solution reads if it expects no count of cases, whatever the input has.
fn first_set(call: &Call) -> &[u64] {
    &call.input[1..=call.input[0] as usize]
}

#[test]
fn the_other_format_is_blamed_only_when_it_is_the_cause() {
    let several_cases = Trial {
        problem: PRESETS[1].at_most(10, 100, 1000),
        ..plain_trial()
    };
    let reads_no_count = tried(several_cases, &|call| answers(first_set(call)));
    assert_eq!(reads_no_count.cause, Some(Cause::OtherFormat));
    let stops_after_one_case = tried(several_cases, &|call| {
        let end = call.input.len().min(2 + call.input[1] as usize);
        answers(&call.input[2..end])
    });
    assert_eq!(stops_after_one_case.cause, Some(Cause::WrongCount));
}

#[test]
fn other_names_are_offered_only_if_both_fit() {
    fn cause_if_bob_is(name: &str) -> Option<Cause> {
        tested(&|call| {
            prints(if winner(call.set()) == "Alice" {
                "1"
            } else {
                name
            })
        })
        .cause
    }
    assert_eq!(
        cause_if_bob_is("2"),
        Some(Cause::OtherNames("1,2".parse().unwrap()))
    );
    assert_eq!(cause_if_bob_is("7"), Some(Cause::NoNames));
}

#[test]
fn a_winner_that_is_missing_only_here_is_not_blamed_on_the_names() {
    let report = tested(&|call| {
        if max_of(call.set()) > 1000 {
            prints("Invalid input")
        } else {
            answers(call.set())
        }
    });
    assert_eq!(report.cause, Some(Cause::NoNameHere));
}

#[test]
fn probes_that_run_out_of_time_are_not_taken_for_a_mismatch() {
    let report = tested(&|call| {
        if call.set().len() > 50 {
            times_out()
        } else {
            prints("Bob")
        }
    });
    assert_eq!(report.cause, Some(Cause::ProbesCutShort));
}

#[test]
fn a_time_out_with_little_cpu_is_not_taken_for_an_endless_loop() {
    fn cause_with_cpu(millis: u64) -> Option<Cause> {
        let time = Duration::from_secs(2);
        let cpu_time = Duration::from_millis(millis);
        tested(&|_| Run {
            time,
            cpu_time,
            ..times_out()
        })
        .cause
    }
    assert_eq!(cause_with_cpu(30), Some(Cause::Waited));
    assert_eq!(cause_with_cpu(1900), Some(Cause::SlowOnSmallInput));
}

#[test]
fn a_stall_while_shrinking_lowers_no_mark() {
    let is_shrinking = AtomicBool::new(false);
    let progress = &|progress| {
        if matches!(progress, Progress::Shrinking) {
            is_shrinking.store(true, Relaxed);
        }
    };
    let trial = Trial {
        aim: Aim::Marks,
        progress,
        ..plain_trial()
    };
    let report = tried(trial, &|call| {
        let stalls = is_shrinking.load(Relaxed) && !call.is_alone;
        if stalls || max_of(call.set()) > 1000 {
            times_out()
        } else {
            answers(call.set())
        }
    });
    assert_eq!(Group::of(&report.failure.unwrap().test), Group::Limits);
}

#[test]
fn the_shrinker_keeps_to_one_kind_of_failure() {
    // Large sets get the wrong winner, and some small ones the right winner with a remark.
    let report = tested(&|call| match call.set() {
        [1, 3] => prints("Alice, surely"),
        set => answers_wrongly_if(set.contains(&1_000_000_000), set),
    });
    assert!(
        report
            .failure
            .unwrap()
            .test
            .values()
            .any(|value| value == 1_000_000_000)
    );
}

#[test]
fn the_shrinker_stops_by_its_count_of_runs() {
    let time_outs = AtomicUsize::new(0);
    let report = marked(&|call| {
        if call.set().len() <= 20 {
            return answers(call.set());
        }
        time_outs.fetch_add(1, Relaxed);
        times_out()
    });
    assert!(report.failure.unwrap().was_cut_short);
    // The test is run twice, and the shrinker's budget for marks pays for one more.
    assert_eq!(time_outs.into_inner(), 3);
}

#[test]
fn a_second_bug_reveals_no_bug_that_the_tests_miss() {
    let listed = |set: &[u64]| ListedTest {
        origin: String::new(),
        test: Test::of(&[set]),
    };
    let tests = &Tests::Listed(vec![listed(&[2, 3]), listed(&[2, 6]), listed(&[1, 1000])]);
    let trial = Trial {
        tests,
        aim: Aim::Marks,
        ..plain_trial()
    };
    // It is wrong on every set with a 1, and the only test that has one is in the last group.
    let report = report_in(Folder::Own, trial, &|call| {
        answers_wrongly_if(call.set().contains(&1), call.set())
    });
    assert_eq!(report.failure.unwrap().test, Test::of(&[&[1, 101]]));
}
