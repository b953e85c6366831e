//! The small sets that a solution is tried on, to learn whether it is ever wrong in a group.

use std::collections::BTreeSet;

use diffgame_judge::{
    generate::{Random, every_set, small_set},
    problem::{Group, PRESETS, SMALL_SIZE, SMALL_VALUE, Set, Test},
};

/// The judge draws its own small sets with other seeds than this.
const SEED: u64 = 27_182;
const DRAWS: usize = 1500;

/// Different sets of a small group, in no order.
pub fn pool(group: Group) -> Vec<Set> {
    let random = &mut Random::new(SEED, 0);
    let mut sets = BTreeSet::new();
    sets.extend(every_set(2, 32));
    sets.extend(every_set(3, 12));
    sets.extend(every_set(4, 6));
    // Only an even gcd changes the winner, and few of the sets above have one.
    for unit in [2, 4] {
        let times_unit = |set: Set| Set::from_iter(set.iter().map(|value| value * unit));
        sets.extend(every_set(3, 12).into_iter().map(times_unit));
    }
    sets.extend(nearly_finished_games());
    sets.extend((0..DRAWS).map(|_| small_set(random, PRESETS[0], group)));
    sets.retain(|set| Group::of(&Test::of(&[set])) == group);
    let mut sets = Vec::from_iter(sets);
    random.shuffle(&mut sets);
    sets
}

/// Finished games, and each of them less one number.
fn nearly_finished_games() -> Vec<Set> {
    let mut sets = Vec::new();
    for size in [3, 4, 5, 7, 8, SMALL_SIZE as u64] {
        for unit in (1..=4).filter(|unit| unit * size <= SMALL_VALUE) {
            for left_out in 1..=size + 1 {
                let kept = (1..=size).filter(|&step| step != left_out);
                sets.push(kept.map(|step| step * unit).collect());
            }
        }
    }
    sets
}
