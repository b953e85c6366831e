//! A program gets one mark, whatever the seed. None of these bugs is in the catalogue.

use diffgame_judge::{
    problem::{Group, PRESETS, Problem, Test, gcd, gcd_of, max_of},
    process::Folder,
    trial::{
        Aim, Trial,
        pretend::{plain_trial, prints, report_in, strong_tests},
    },
};

use super::score::scores;

struct Bug {
    name: &'static str,
    /// Its count of the moves.
    moves: fn(&[u64]) -> u64,
    /// An input of the lowest group that it fails, worked out from the rules.
    fails_on: &'static [u64],
    mark: u32,
}

/// The parity is all that matters, so the size is added, which cannot go below 0.
fn count(set: &[u64], max: u64, gcd: u64) -> u64 {
    max / gcd + set.len() as u64
}

fn right_count(set: &[u64]) -> u64 {
    count(set, max_of(set), gcd_of(set))
}

const BUGS: [Bug; 14] = [
    Bug {
        name: "the maximum is the last value that is above its neighbour",
        moves: |set| {
            let last_rise = set.windows(2).rfind(|pair| pair[1] > pair[0]);
            count(set, last_rise.map_or(set[0], |pair| pair[1]), gcd_of(set))
        },
        fails_on: &[3, 1, 2],
        mark: 0,
    },
    Bug {
        name: "the maximum is the larger of the two ends",
        moves: |set| count(set, set[0].max(set[set.len() - 1]), gcd_of(set)),
        fails_on: &[1, 3, 2],
        mark: 0,
    },
    Bug {
        name: "the maximum is the larger of the last two values",
        moves: |set| count(set, max_of(&set[set.len() - 2..]), gcd_of(set)),
        fails_on: &[3, 1, 2],
        mark: 0,
    },
    Bug {
        name: "the first player wins if the maximum is even",
        moves: |set| max_of(set) + 1,
        fails_on: &[1, 2],
        mark: 0,
    },
    Bug {
        name: "the first player wins if n is odd",
        moves: |set| set.len() as u64,
        fails_on: &[2, 3],
        mark: 0,
    },
    Bug {
        name: "the array has room for ten values",
        moves: |set| right_count(&set[..set.len().min(10)]),
        fails_on: &[31, 29, 23, 19, 17, 13, 11, 7, 5, 3, 2],
        mark: 0,
    },
    Bug {
        name: "a game with no moves is given to the first player",
        moves: |set| (max_of(set) / gcd_of(set) - set.len() as u64).max(1),
        fails_on: &[1, 2],
        mark: 0,
    },
    Bug {
        name: "n is taken into the gcd",
        moves: |set| count(set, max_of(set), gcd(gcd_of(set), set.len() as u64)),
        fails_on: &[2, 4, 6],
        mark: 30,
    },
    Bug {
        name: "the gcd is that of the first and the last value",
        moves: |set| count(set, max_of(set), gcd(set[0], set[set.len() - 1])),
        fails_on: &[2, 1, 6],
        mark: 30,
    },
    Bug {
        name: "the gcd is the least that two neighbours have",
        moves: |set| count(set, max_of(set), set.windows(2).map(gcd_of).min().unwrap()),
        fails_on: &[10, 6, 3],
        mark: 30,
    },
    Bug {
        name: "even values are halved only once",
        moves: |set| count(set, max_of(set), gcd(gcd_of(set), 2)),
        fails_on: &[4, 12],
        mark: 30,
    },
    Bug {
        name: "the least value is the gcd if it divides all, and otherwise 1 is",
        moves: |set| {
            let divides_all = set.contains(&gcd_of(set));
            count(set, max_of(set), if divides_all { gcd_of(set) } else { 1 })
        },
        fails_on: &[4, 6],
        mark: 30,
    },
    Bug {
        name: "values have 16 bits",
        moves: |set| count(set, max_of(set) & 0xffff, gcd_of(set)),
        fails_on: &[1 << 17, 3 << 17],
        mark: 70,
    },
    Bug {
        name: "a simulation gives up after a million moves",
        moves: |set| (max_of(set) / gcd_of(set) - set.len() as u64).min(1_000_000),
        fails_on: &[1, 1_000_003],
        mark: 70,
    },
];

fn mark(bug: &Bug, problem: Problem, seed: u64) -> u32 {
    let tests = &strong_tests(problem, seed).small_first();
    let trial = Trial {
        problem,
        tests,
        aim: Aim::Marks,
        ..plain_trial()
    };
    let report = report_in(Folder::Own, trial, &|call| {
        let mut output = String::new();
        for set in call.sets(problem) {
            output += if (bug.moves)(set) % 2 == 1 {
                "Alice\n"
            } else {
                "Bob\n"
            };
        }
        prints(&output)
    });
    scores(&Group::ALL, &report)
        .iter()
        .map(|score| score.earned)
        .sum()
}

#[test]
fn each_bug_fails_where_its_mark_says() {
    for bug in &BUGS {
        assert_ne!(
            (bug.moves)(bug.fails_on) % 2,
            right_count(bug.fails_on) % 2,
            "{}",
            bug.name
        );
        let group = Group::of(&Test::of(&[bug.fails_on]));
        let expected = match bug.mark {
            0 => Group::Basic,
            30 => Group::Gcd,
            _ => Group::Limits,
        };
        assert_eq!(group, expected, "{}", bug.name);
    }
}

#[test]
fn a_bug_gets_one_mark_whatever_the_seed() {
    let several_cases = PRESETS[1].at_most(10, 100, 1_000_000_000);
    for problem in [PRESETS[0], several_cases] {
        for seed in 0..12 {
            for bug in &BUGS {
                assert_eq!(
                    mark(bug, problem, seed),
                    bug.mark,
                    "{}, seed {seed}",
                    bug.name
                );
            }
        }
    }
}

#[test]
fn a_low_limit_on_the_values_changes_no_mark_for_a_small_group() {
    let problem = PRESETS[0].with_limits(None, None, Some(100)).unwrap();
    for seed in 0..6 {
        for bug in BUGS.iter().filter(|bug| bug.mark < 70) {
            assert_eq!(
                mark(bug, problem, seed),
                bug.mark,
                "{}, seed {seed}",
                bug.name
            );
        }
    }
}
