//! The known mistakes: what each one computes, and what to do about it.

use std::{borrow::Borrow, collections::HashSet};

use super::{
    case::Case,
    model::{Count, Model, keep_agreeing},
};
use crate::problem::{Test, gcd, gcd_of, max_of};

pub struct Mistake {
    pub id: &'static str,
    /// The number of moves, as each form of the mistake counts it.
    counts: &'static [Count],
    /// The count in Python, for a wrong submission in a problem package. It may use `values`, and
    /// their gcd `divisor`.
    pub in_python: Option<&'static str>,
    /// What is wrong, as a sentence.
    pub fault: &'static str,
    /// How to put it right.
    pub fix: &'static str,
}

impl Mistake {
    pub fn named(id: &str) -> &'static Self {
        MISTAKES
            .iter()
            .find(|mistake| mistake.id == id)
            .expect("the id is in the catalogue")
    }
}

/// Every model of every known mistake, in the order of the catalogue.
pub fn known_models() -> Vec<Model> {
    let mut models = Vec::new();
    for mistake in MISTAKES {
        for &count in mistake.counts {
            models.extend(Model::both(mistake.id, count));
        }
    }
    models
}

/// Those of the known models that answer all these tests rightly.
pub fn known_models_passing(tests: impl Iterator<Item = impl Borrow<Test>>) -> Vec<Model> {
    let mut models = known_models();
    for test in tests {
        let test = test.borrow();
        keep_agreeing(&mut models, test, &test.winners());
    }
    models
}

pub const MISTAKES: &[Mistake] = &[
    Mistake {
        id: "no-gcd",
        counts: &[|case| case.with_gcd(1)],
        in_python: Some("max(values) - len(values)"),
        fault: "It counts max - n moves, as if every number below the maximum could be played.",
        fix: "Only multiples of the gcd can be, so count max / gcd - n.",
    },
    Mistake {
        id: "span",
        counts: &[span, |case| if case.n() == 2 { 1 } else { span(case) }],
        in_python: None,
        fault: "It fills only the gaps between the least value and the largest, but a difference \
                can fall below the least value.",
        fix: "Count max / gcd - n, with the gcd of the values and no special case.",
    },
    Mistake {
        id: "max-skips-first",
        counts: &[|case| case.with_max(max_of(&case.set[1..]))],
        in_python: None,
        fault: "The maximum misses the first value.",
        fix: "Start it at the first value, as you do the gcd.",
    },
    Mistake {
        id: "max-skips-last",
        counts: &[|case| case.with_max(max_of(case.all_but_last()))],
        in_python: None,
        fault: "The maximum misses the last value.",
        fix: "Let its loop run over all n values.",
    },
    Mistake {
        id: "last-as-max",
        counts: &[|case| case.with_max(case.last())],
        in_python: Some("values[-1] // divisor - len(values)"),
        fault: "It takes the last value for the maximum.",
        fix: "The input is not sorted, so look at every value.",
    },
    Mistake {
        id: "text-order",
        counts: &[|case| case.with_max(max_as_text(case.set))],
        in_python: None,
        fault: "It compares the values as text, in which 9 comes after 10.",
        fix: "Turn them into numbers first, and give a sort a numeric comparison.",
    },
    Mistake {
        id: "gcd-of-prefix",
        counts: &[|case| case.with_gcd(gcd_of(case.first(3)))],
        in_python: None,
        fault: "It takes the gcd of the first three values only.",
        fix: "Any later value can lower it, so fold in all n.",
    },
    Mistake {
        id: "gcd-of-two",
        counts: &[
            |case| case.with_gcd(gcd_of(case.first(2))),
            |case| case.with_gcd(gcd_of(&case.set[case.set.len() - 2..])),
            |case| case.with_gcd(gcd_of(&[case.set[0], case.last()])),
            |case| case.with_gcd(gcd_of(&[case.min(), case.max])),
            |case| case.with_gcd(gcd_of(&case.sorted()[..2])),
            |case| case.with_gcd(gcd_of(&case.sorted()[case.set.len() - 2..])),
        ],
        in_python: None,
        fault: "It ends up with the gcd of only two of the values.",
        fix: "Carry it through the whole loop: g = gcd(g, a[i]).",
    },
    Mistake {
        id: "gcd-of-one",
        counts: &[
            |case| case.with_gcd(case.last()),
            |case| case.with_gcd(case.set[0]),
        ],
        in_python: None,
        fault: "Its gcd ends up as just one of the values, the last or the first.",
        fix: "Look at Euclid's step: after a = b, the line b = a % b always gives 0. Keep the \
              remainder first: r = a % b; a = b; b = r.",
    },
    Mistake {
        id: "gcd-skips-first",
        counts: &[|case| case.with_gcd(gcd_of(&case.set[1..]))],
        in_python: None,
        fault: "The gcd misses the first value.",
        fix: "Start it at 0 and fold in all n values.",
    },
    Mistake {
        id: "gcd-skips-last",
        counts: &[|case| case.with_gcd(gcd_of(case.all_but_last()))],
        in_python: None,
        fault: "The gcd misses the last value.",
        fix: "Let its loop run over all n values.",
    },
    Mistake {
        id: "gcd-of-gaps",
        counts: &[|case| case.with_gcd(case.gaps().fold(0, gcd))],
        in_python: None,
        fault: "It takes the gcd of the differences between the values, which can be too large.",
        fix: "Take the gcd of the values themselves.",
    },
    Mistake {
        id: "min-as-gcd",
        counts: &[|case| case.with_gcd(case.min())],
        in_python: Some("max(values) // min(values) - len(values)"),
        fault: "It divides by the least value, but play can go below that.",
        fix: "Divide by the gcd of all values.",
    },
    Mistake {
        id: "least-gap",
        counts: &[
            |case| case.with_gcd(case.gaps().fold(case.max, u64::min)),
            |case| case.with_gcd(case.gaps().fold(case.min(), u64::min)),
        ],
        in_python: None,
        fault: "It takes the least gap between two values for the gcd, but play can make smaller \
                gaps.",
        fix: "Divide by the gcd of all values.",
    },
    Mistake {
        id: "one-round",
        counts: &[one_round],
        in_python: None,
        fault: "It counts only the differences of the starting values, but each new number makes \
                more.",
        fix: "Play fills in every multiple of the gcd, so count max / gcd - n.",
    },
    Mistake {
        id: "forgets-n",
        counts: &[|case| case.right() + case.n()],
        in_python: Some("max(values) // divisor"),
        fault: "It counts every number of the final set as a move.",
        fix: "The n values are there from the start, so count max / gcd - n. If you do, see \
              whether a loop has counted n down to 0.",
    },
    Mistake {
        id: "n-used-up",
        counts: &[|case| case.right() + case.n() + 1],
        in_python: None,
        fault: "It counts as if n were -1, which is what a loop such as while (n--) leaves in n.",
        fix: "Count the loop with another variable, so that max / gcd - n has the n that was read.",
    },
    Mistake {
        id: "divides-last",
        counts: &[|case| (case.max as i64 - case.n()) / case.gcd as i64],
        in_python: None,
        fault: "It counts (max - n) / gcd.",
        fix: "Divide first: max / gcd - n.",
    },
    Mistake {
        id: "single-precision",
        counts: &[
            |case| (case.max as f32 / case.gcd as f32) as i64 - case.n(),
            |case| (case.max as f32 / case.gcd as f32 - case.n() as f32) as i64,
        ],
        in_python: None,
        fault: "It counts in 32-bit floating point, which loses the last digits of a large \
                count.",
        fix: "The gcd divides the maximum, so use integers.",
    },
    Mistake {
        id: "double-precision",
        counts: &[
            |case| (case.max / case.gcd) as f64 as i64 - case.n(),
            |case| (case.max as f64 / case.gcd as f64 - case.n() as f64) as i64,
        ],
        in_python: None,
        fault: "It goes wrong just past 2^53, where floating point starts to lose the last digit.",
        fix: "Keep to integers: // and not / in Python, and BigInt in JavaScript.",
    },
    Mistake {
        id: "int-overflow",
        counts: &[in_32_bits],
        in_python: None,
        fault: "It goes wrong just past the reach of a 32-bit integer.",
        fix: "Hold the values, the gcd and the count in 64 bits, such as long long in C++ or \
              long in Java.",
    },
    Mistake {
        id: "swapped-winner",
        counts: &[|case| case.right() + 1],
        in_python: Some("max(values) // divisor - len(values) + 1"),
        fault: "The parity is the wrong way round, or the count is off by one.",
        fix: "The first player wins when max / gcd - n is odd.",
    },
    Mistake {
        id: "always-first",
        counts: &[|_| 1],
        in_python: Some("1"),
        fault: "It always names the first player.",
        fix: "The second wins when max / gcd - n is even. Look for missing brackets, as in \
              if (max / g - n % 2), which is always true, or in moves & 1 == 0, which in C and C++ \
              never is.",
    },
    Mistake {
        id: "always-second",
        counts: &[|_| 0],
        in_python: Some("0"),
        fault: "It always names the second player.",
        fix: "The first wins when max / gcd - n is odd. Look for missing brackets, as in \
              max / g - n % 2 == 1, which is never true, or for a count below 0: in C and Java, \
              -1 % 2 is not 1.",
    },
    Mistake {
        id: "stale-max",
        counts: &[|case| case.with_max(case.so_far.max)],
        in_python: None,
        fault: "The maximum is left over from the case before.",
        fix: "Reset it for each case.",
    },
    Mistake {
        id: "stale-gcd",
        counts: &[|case| case.with_gcd(case.so_far.gcd)],
        in_python: None,
        fault: "The gcd is left over from the case before.",
        fix: "Reset it for each case.",
    },
    Mistake {
        id: "stale-values",
        counts: &[stale_max_and_gcd, stale_max_gcd_and_n],
        in_python: None,
        fault: "Values from the case before still count.",
        fix: "Clear the array, and reset the maximum and the gcd, for each case.",
    },
];

/// The steps from the least value to the largest that are still free.
fn span(case: &Case) -> i64 {
    let step = case.gaps().fold(0, gcd);
    case.moves(case.max - case.min(), step) + 1
}

fn max_as_text(set: &[u64]) -> u64 {
    set.iter().copied().max_by_key(u64::to_string).unwrap_or(0)
}

fn stale_max_and_gcd(case: &Case) -> i64 {
    case.moves(case.so_far.max, case.so_far.gcd)
}

fn stale_max_gcd_and_n(case: &Case) -> i64 {
    let earlier_values = case.so_far.count - case.n();
    stale_max_and_gcd(case) - earlier_values
}

fn one_round(case: &Case) -> i64 {
    // All pairs of a larger set would take too long, so it is never said to catch this mistake.
    const MOST_VALUES: i64 = 200;
    if case.n() > MOST_VALUES {
        return case.right();
    }
    let mut board: HashSet<u64> = case.set.iter().copied().collect();
    for (place, x) in case.set.iter().enumerate() {
        for &y in &case.set[..place] {
            board.insert(x.abs_diff(y));
        }
    }
    board.len() as i64 - case.n()
}

fn in_32_bits(case: &Case) -> i64 {
    let mut max = 0;
    let mut divisor = 0;
    for &value in case.set {
        let wrapped = value as i32;
        max = max.max(wrapped);
        divisor = gcd(divisor, wrapped.unsigned_abs().into());
    }
    case.moves(max as u64, divisor.max(1))
}

#[cfg(test)]
mod tests {
    use diffgame_core::Player::{First, Second};

    use super::*;
    use crate::problem::Test;

    #[test]
    fn the_sign_of_a_remainder_decides_who_fails_a_negative_count() {
        for (id, set) in [
            ("max-skips-first", &[3, 1][..]),
            ("gcd-of-prefix", &[6, 4, 2, 1]),
        ] {
            let c_and_python: Vec<_> = known_models()
                .iter()
                .filter(|model| model.mistake == id)
                .flat_map(|model| model.answers(&Test::of(&[set])))
                .collect();
            assert_eq!(c_and_python, [Second, First], "{id}");
        }
    }
}
