//! The known mistakes: what each one computes, and what to do about it.

use diffgame_core::Player;

use crate::judge::problem::{
    input::{Set, Test, gcd_of, max_of},
    limits::Judge,
};

pub struct Mistake {
    pub id: &'static str,
    /// The number of moves, as each form of the mistake counts it.
    counts: &'static [Count],
    /// The cases of an input that every model of the mistake gets wrong.
    fails_on: &'static [&'static [u64]],
    /// What is wrong, then how to put it right.
    pub advice: &'static str,
}

pub const MISTAKES: &[Mistake] = &[
    Mistake {
        id: "no-gcd",
        counts: &[|case| case.moves(case.max(), 1)],
        fails_on: &[&[2, 6]],
        advice: "It counts max - n moves, as if every number below the maximum could be played. \
                 Only multiples of the gcd can be, so count max / gcd - n.",
    },
    Mistake {
        id: "span",
        counts: &[span, |case| if case.n() == 2 { 1 } else { span(case) }],
        fails_on: &[&[2, 3, 4]],
        advice: "It fills only the gaps between the least value and the largest, but a difference can fall \
                 below the least value. Count max / gcd - n, with the gcd of the values and no special case.",
    },
    Mistake {
        id: "max-skips-first",
        counts: &[|case| case.moves(max_of(&case.set[1..]), case.gcd())],
        fails_on: &[&[3, 2]],
        advice: "The maximum misses the first value. Start it at the first value, as you do the gcd.",
    },
    Mistake {
        id: "max-skips-last",
        counts: &[|case| case.moves(max_of(case.all_but_last()), case.gcd())],
        fails_on: &[&[2, 3]],
        advice: "The maximum misses the last value. Let its loop run over all n values.",
    },
    Mistake {
        id: "last-as-max",
        counts: &[|case| case.moves(case.set[case.set.len() - 1], case.gcd())],
        fails_on: &[&[3, 2]],
        advice: "It takes the last value for the maximum. The input is not sorted, so look at every value.",
    },
    Mistake {
        id: "gcd-of-prefix",
        counts: &[|case| case.moves(case.max(), gcd_of(case.first(3)))],
        fails_on: &[&[10, 4, 2, 1]],
        advice: "It takes the gcd of the first three values only. Any later value can lower it, so fold in all n.",
    },
    Mistake {
        id: "gcd-of-two",
        counts: &[
            |case| case.moves(case.max(), gcd_of(case.first(2))),
            |case| case.moves(case.max(), gcd_of(&case.set[case.set.len() - 2..])),
            |case| case.moves(case.max(), gcd_of(&[case.set[0], case.set[case.set.len() - 1]])),
            |case| case.moves(case.max(), gcd_of(&[case.min(), case.max()])),
            |case| case.moves(case.max(), gcd_of(&case.sorted()[..2])),
            |case| case.moves(case.max(), gcd_of(&case.sorted()[case.set.len() - 2..])),
        ],
        fails_on: &[&[2, 4, 5, 6, 10]],
        advice: "It ends up with the gcd of only two of the values. \
                 Carry it through the whole loop: g = gcd(g, a[i]).",
    },
    Mistake {
        id: "gcd-skips-first",
        counts: &[|case| case.moves(case.max(), gcd_of(&case.set[1..]))],
        fails_on: &[&[1, 2, 6]],
        advice: "The gcd misses the first value. Start it at 0 and fold in all n values.",
    },
    Mistake {
        id: "gcd-skips-last",
        counts: &[|case| case.moves(case.max(), gcd_of(case.all_but_last()))],
        fails_on: &[&[2, 6, 1]],
        advice: "The gcd misses the last value. Let its loop run over all n values.",
    },
    Mistake {
        id: "gcd-of-gaps",
        counts: &[|case| case.moves(case.max(), case.gcd_of_gaps())],
        fails_on: &[&[3, 5]],
        advice: "It takes the gcd of the differences between the values, which can be too large. \
                 Take the gcd of the values themselves.",
    },
    Mistake {
        id: "min-as-gcd",
        counts: &[|case| case.moves(case.max(), case.min())],
        fails_on: &[&[2, 5]],
        advice: "It divides by the least value, but play can go below that. Divide by the gcd of all values.",
    },
    Mistake {
        id: "forgets-n",
        counts: &[|case| case.moves(case.max(), case.gcd()) + case.n()],
        fails_on: &[&[1, 2, 3]],
        advice: "It counts every number of the final set as a move. \
                 The n values are there from the start, so count max / gcd - n.",
    },
    Mistake {
        id: "divides-last",
        counts: &[|case| (case.max() as i64 - case.n()) / case.gcd() as i64],
        fails_on: &[&[2, 6]],
        advice: "It counts (max - n) / gcd. Divide first: max / gcd - n.",
    },
    Mistake {
        id: "single-precision",
        counts: &[
            |case| (case.max() as f32 / case.gcd() as f32) as i64 - case.n(),
            |case| (case.max() as f32 / case.gcd() as f32 - case.n() as f32) as i64,
        ],
        fails_on: &[&[1, 999_999_999]],
        advice: "It divides in 32-bit floating point, which loses the last digits of a large count. \
                 The gcd divides the maximum, so use integers.",
    },
    Mistake {
        id: "swapped-winner",
        counts: &[|case| case.moves(case.max(), case.gcd()) + 1],
        fails_on: &[&[2, 3]],
        advice: "The parity is the wrong way round, or the count is off by one. \
                 The first player wins when max / gcd - n is odd.",
    },
    Mistake {
        id: "always-first",
        counts: &[|_| 1],
        fails_on: &[&[1, 2]],
        advice: "It always names the first player. The second wins when max / gcd - n is even.",
    },
    Mistake {
        id: "always-second",
        counts: &[|_| 0],
        fails_on: &[&[2, 3]],
        advice: "It always names the second player. The first wins when max / gcd - n is odd.",
    },
    Mistake {
        id: "stale-max",
        counts: &[|case| case.moves(max_of(&case.so_far()), case.gcd())],
        fails_on: &[&[1, 3], &[1, 2]],
        advice: "The maximum is left over from the case before. Reset it for each case.",
    },
    Mistake {
        id: "stale-gcd",
        counts: &[|case| case.moves(case.max(), gcd_of(&case.so_far()))],
        fails_on: &[&[1, 2], &[2, 6]],
        advice: "The gcd is left over from the case before. Reset it for each case.",
    },
    Mistake {
        id: "stale-values",
        counts: &[stale_max_and_gcd, |case| stale_max_and_gcd(case) + case.n() - case.so_far().len() as i64],
        fails_on: &[&[1, 5], &[1, 2]],
        advice: "Values from the case before still count. \
                 Clear the array, and reset the maximum and the gcd, for each case.",
    },
];

fn span(case: &Case) -> i64 {
    case.moves(case.max() - case.min(), case.gcd_of_gaps()) + 1
}

fn stale_max_and_gcd(case: &Case) -> i64 {
    let values = case.so_far();
    case.moves(max_of(&values), gcd_of(&values))
}

impl Mistake {
    pub fn models(&self) -> impl Iterator<Item = Model> {
        self.counts.iter().copied().flat_map(Model::both)
    }

    pub fn example(&self) -> Test {
        Test::of(self.fails_on)
    }

    /// State left over from one case needs an input with two.
    pub fn can_show_on(&self, judge: Judge) -> bool {
        self.fails_on.len() <= judge.max_cases()
    }
}

pub type Count = fn(&Case) -> i64;

/// A wrong solution, run in this process.
#[derive(Clone, Copy)]
pub struct Model {
    count: Count,
    is_odd: fn(i64) -> bool,
}

impl Model {
    /// A wrong count can be negative, and -1 % 2 is -1 in C or Java but 1 in Python.
    pub fn both(count: Count) -> [Self; 2] {
        [Self { count, is_odd: |moves| moves % 2 == 1 }, Self { count, is_odd: |moves| moves % 2 != 0 }]
    }

    pub fn answers(&self, test: &Test) -> Vec<Player> {
        let answer = |(place, set): (usize, &Set)| {
            let moves = (self.count)(&Case { set, before: &test.cases[..place] });
            if (self.is_odd)(moves) { Player::First } else { Player::Second }
        };
        test.cases.iter().enumerate().map(answer).collect()
    }
}

/// What a solution has read when it answers a case.
pub struct Case<'a> {
    pub set: &'a [u64],
    pub before: &'a [Set],
}

impl Case<'_> {
    /// The right formula, for a maximum and a gcd that may be wrong.
    pub fn moves(&self, max: u64, gcd: u64) -> i64 {
        (max / gcd) as i64 - self.n()
    }

    pub fn n(&self) -> i64 {
        self.set.len() as i64
    }

    pub fn max(&self) -> u64 {
        max_of(self.set)
    }

    pub fn min(&self) -> u64 {
        self.set.iter().copied().fold(u64::MAX, u64::min)
    }

    pub fn gcd(&self) -> u64 {
        gcd_of(self.set)
    }

    pub fn first(&self, most: usize) -> &[u64] {
        &self.set[..most.min(self.set.len())]
    }

    pub fn sorted(&self) -> Set {
        let mut sorted = self.set.to_vec();
        sorted.sort_unstable();
        sorted
    }

    fn all_but_last(&self) -> &[u64] {
        self.first(self.set.len() - 1)
    }

    fn gcd_of_gaps(&self) -> u64 {
        gcd_of(&self.set.iter().map(|value| value.abs_diff(self.set[0])).collect::<Set>())
    }

    /// The values of this case and of all before it.
    fn so_far(&self) -> Set {
        self.before.iter().flatten().chain(self.set).copied().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_model_fails_on_its_example() {
        for mistake in MISTAKES {
            let example = mistake.example();
            for model in mistake.models() {
                assert_ne!(model.answers(&example), example.winners(), "{}", mistake.id);
            }
        }
    }

    #[test]
    fn the_sign_of_a_remainder_decides_who_fails_a_negative_count() {
        use Player::{First, Second};
        for (id, set, c_and_python) in [
            ("max-skips-first", &[3, 1][..], [Second, First]),
            ("gcd-of-prefix", &[6, 4, 2, 1], [Second, First]),
        ] {
            let mistake = MISTAKES.iter().find(|mistake| mistake.id == id).unwrap();
            let answers: Vec<_> =
                mistake.models().flat_map(|model| model.answers(&Test::of(&[set]))).collect();
            assert_eq!(answers, c_and_python, "{id}");
        }
    }

    #[test]
    fn advice_is_two_sentences() {
        for mistake in MISTAKES {
            assert_eq!(mistake.advice.split(". ").count(), 2, "{}", mistake.id);
        }
    }
}
