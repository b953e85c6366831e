//! The oracle. It knows the rules of the game and nothing else: no gcd, no formula.

use std::collections::{BTreeSet, HashMap};

use diffgame_core::Player;

pub type Set = BTreeSet<u64>;

/// The numbers that one move can add.
pub fn new_numbers(set: &Set) -> Set {
    let mut numbers = Set::new();
    for larger in set {
        for smaller in set.range(..larger) {
            numbers.insert(larger - smaller);
        }
    }
    &numbers - set
}

/// The set at the end of one game.
pub fn played_out(start: &Set) -> Set {
    let mut set = start.clone();
    while let Some(&next) = new_numbers(&set).first() {
        set.insert(next);
    }
    set
}

pub fn winner_if(first_wins: bool) -> Player {
    if first_wins {
        Player::First
    } else {
        Player::Second
    }
}

/// What all the lines of play from a set have to show.
#[derive(Clone)]
pub struct Lines {
    pub mover_wins: bool,
    /// The length of every line of play.
    pub lengths: Set,
}

/// Tries every line of play. `known` holds the sets that have been searched.
pub fn search(set: &Set, known: &mut HashMap<Set, Lines>) -> Lines {
    if let Some(lines) = known.get(set) {
        return lines.clone();
    }
    let mut lines = Lines {
        mover_wins: false,
        lengths: Set::new(),
    };
    for number in new_numbers(set) {
        let after = search(&(set | &Set::from([number])), known);
        lines.mover_wins |= !after.mover_wins;
        lines
            .lengths
            .extend(after.lengths.iter().map(|length| length + 1));
    }
    if lines.lengths.is_empty() {
        lines.lengths.insert(0);
    }
    known.insert(set.clone(), lines.clone());
    lines
}

/// Every set that is not empty within 1..=top.
pub fn sets_within(top: u64) -> impl Iterator<Item = Set> {
    (1..1_u64 << top).map(move |bits| (1..=top).filter(|k| bits >> (k - 1) & 1 == 1).collect())
}

pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(346);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}
